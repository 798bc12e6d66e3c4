"""The punto banco drawing rules. Everything that deals, prices or explains reads them here."""

from enum import StrEnum
from typing import NamedTuple

LOWEST_NATURAL = 8
PLAYER_DRAWS_UP_TO = 5
# By the value of Player's third card; None when Player stood.
BANKER_DRAWS_UP_TO: dict[int | None, int] = {
    None: 5, 0: 3, 1: 3, 2: 4, 3: 4, 4: 5, 5: 5, 6: 6, 7: 6, 8: 2, 9: 3,
}  # fmt: skip


class Side(StrEnum):
    PLAYER = "player"
    BANKER = "banker"


class Decision(NamedTuple):
    """Why one hand did or did not take a third card: its total against the rule's limit."""

    side: Side
    total: int
    draws_up_to: int

    @property
    def draws(self) -> bool:
        return self.total <= self.draws_up_to


def player_decision(total: int) -> Decision:
    return Decision(Side.PLAYER, total, PLAYER_DRAWS_UP_TO)


def banker_decision(total: int, player_third_value: int | None) -> Decision:
    return Decision(Side.BANKER, total, BANKER_DRAWS_UP_TO[player_third_value])
