"""How a coup ended, as far as card values decide it."""

from enum import StrEnum
from typing import NamedTuple

from baccarat.game.drawing import LOWEST_NATURAL
from baccarat.text.message import Message


class Winner(StrEnum):
    """How a coup ended: ``PLAYER``, ``BANKER`` or ``TIE``. Each equals its name in lower case."""

    PLAYER = "player"
    BANKER = "banker"
    TIE = "tie"


WINNER_NAMES: dict[str, Message] = {
    Winner.PLAYER: Message("Player"),
    Winner.BANKER: Message("Banker"),
    Winner.TIE: Message("Tie"),
}
"""A `Side` finds its name here too."""


def winner_of(player_total: int, banker_total: int) -> Winner:
    if player_total == banker_total:
        return Winner.TIE
    return Winner.PLAYER if player_total > banker_total else Winner.BANKER


class Score(NamedTuple):
    player_total: int
    banker_total: int
    player_cards: int
    banker_cards: int

    @property
    def winner(self) -> Winner:
        return winner_of(self.player_total, self.banker_total)

    @property
    def cards(self) -> int:
        return self.player_cards + self.banker_cards

    @property
    def margin(self) -> int:
        return abs(self.player_total - self.banker_total)

    @property
    def natural(self) -> bool:
        """Whether either hand is a natural. If so the winning one is, and on a tie both are."""
        return self.cards == 4 and max(self.player_total, self.banker_total) >= LOWEST_NATURAL
