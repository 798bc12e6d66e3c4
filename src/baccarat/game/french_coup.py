"""A coup of chemin de fer or banque, played one decision at a time."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from baccarat.game.cards import Card
from baccarat.game.coup import Hand, third_value_of
from baccarat.game.drawing import guided_banker_must_draw, punter_must_draw
from baccarat.game.score import Winner, winner_of
from baccarat.game.shoe import Shoe, take


@dataclass(frozen=True, repr=False)
class FrenchCoup:
    hands: tuple[tuple[Card, ...], ...]
    """Each tableau's, and last the banker's. That is the order of dealing and of play."""
    played: int = 0
    """The hands before this one have had their turn."""

    @classmethod
    def dealt(cls, shoe: Shoe, tableaux: int) -> Self:
        cards = take(shoe, 2 * (tableaux + 1))
        return cls(tuple(cards[place :: tableaux + 1] for place in range(tableaux + 1)))

    @property
    def banker(self) -> int:
        return len(self.hands) - 1

    @cached_property
    def to_play(self) -> int | None:
        """The hand whose turn it is, or None when the coup is over."""
        *tableaux, banker = (Hand(cards).natural for cards in self.hands)
        if banker or all(tableaux):
            return None
        waiting = range(self.played, len(self.hands))
        return next((place for place in waiting if not Hand(self.hands[place]).natural), None)

    def must_draw(self, *, guided: bool) -> bool | None:
        """Give what the rules require of the hand to play. None where they leave it to choose."""
        assert self.to_play is not None
        total = Hand(self.hands[self.to_play]).total
        if self.to_play != self.banker:
            return punter_must_draw(total)
        return guided_banker_must_draw(total, third_value_of(self.hands[0])) if guided else None

    def after_play(self, shoe: Shoe, *, draw: bool) -> Self:
        place = self.to_play
        assert place is not None
        hands = list(self.hands)
        hands[place] += take(shoe, int(draw))
        return replace(self, hands=tuple(hands), played=place + 1)

    def winner(self, tableau: int) -> Winner:
        hand, banker = Hand(self.hands[tableau]), Hand(self.hands[-1])
        return tableau_winner((hand.total, banker.total), (hand.natural, banker.natural))


def tableau_winner(totals: tuple[int, int], naturals: tuple[bool, ...]) -> Winner:
    """Say who wins, with `PLAYER` for the tableau. Its natural beats any total drawn to."""
    return Winner.PLAYER if naturals == (True, False) else winner_of(*totals)
