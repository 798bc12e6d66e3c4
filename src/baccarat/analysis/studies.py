"""One rule set and one shoe, priced for a report."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from baccarat.analysis.odds.prices import Odds
from baccarat.analysis.odds.pricing import effects_of_removal, odds
from baccarat.game.cards import DECK, Card
from baccarat.game.rules.punto_banco import Rules


@dataclass(frozen=True)
class Study:
    rules: Rules
    decks: int
    seen: Sequence[Card]
    left: Sequence[int] | None
    odds: Odds

    @classmethod
    def of(
        cls,
        rules: Rules,
        bets: Sequence[str] | None = None,
        *,
        decks: int | None = None,
        seen: Sequence[Card] = (),
        left: Sequence[int] | None = None,
    ) -> Self:
        decks = rules.decks if decks is None else decks
        return cls(rules, decks, seen, left, odds(rules, bets, decks=decks, seen=seen, left=left))

    @property
    def is_fresh(self) -> bool:
        return self.odds.cards == self.decks * len(DECK)

    def from_a_fresh_shoe(self) -> Odds:
        return odds(self.rules, self.odds.bets, decks=self.decks)

    def effects_of_removal(self) -> dict[str, dict[str, Fraction]]:
        return {
            bet: effects_of_removal(
                self.rules, bet, decks=self.decks, seen=self.seen, left=self.left
            )
            for bet in self.odds.bets
        }
