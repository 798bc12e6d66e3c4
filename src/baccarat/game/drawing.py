"""The drawing rules. Everything that deals, prices, solves or explains reads them here."""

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


# In chemin de fer and banque the punter may draw or stand on this total, and has no other choice.
PUNTER_CHOOSES_ON = 5
# A guided banker follows the table above, but for these totals against these third cards.
GUIDED_BANKER_CHOOSES_ON = ((3, 9), (5, 4))


def punter_must_draw(total: int) -> bool | None:
    """Tell whether the punter must draw. None where he chooses."""
    return None if total == PUNTER_CHOOSES_ON else total < PUNTER_CHOOSES_ON


def guided_banker_must_draw(total: int, third_value: int | None) -> bool | None:
    """Tell whether a guided banker must draw. None where he chooses."""
    if (total, third_value) in GUIDED_BANKER_CHOOSES_ON:
        return None
    return banker_decision(total, third_value).draws
