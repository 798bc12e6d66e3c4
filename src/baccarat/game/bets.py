"""A bet as data: pay lines, tried in order."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil
from typing import ClassVar

from baccarat.game.card_tests import PAIR_TESTS, CardTest
from baccarat.game.money import Money
from baccarat.game.pairs import Pairs
from baccarat.game.score import Score, Winner

# The two bets that back a hand, and so meet `on_tie` when neither wins.
HAND_BETS = ("player", "banker")
MAIN_BETS = (*HAND_BETS, "tie")

# Each fact that a pay line may test, with every value that it can take.
CONDITIONS: dict[str, tuple[str | int, ...]] = {
    "winner": tuple(winner.value for winner in Winner),
    "player_total": tuple(range(10)),
    "banker_total": tuple(range(10)),
    "player_cards": (2, 3),
    "banker_cards": (2, 3),
    "cards": (4, 5, 6),
    "margin": tuple(range(10)),
    "natural": (True, False),
    **dict.fromkeys(Pairs._fields, (True, False)),
}


@dataclass(frozen=True)
class PayLine:
    """Pays `odds` to one, less a `commission` on the win, when every condition holds."""

    when: Mapping[str, tuple[str | int, ...]]
    odds: Fraction
    commission: Fraction = Fraction(0)
    tests: tuple[CardTest, ...] = ()
    loses: Fraction = Fraction(0)
    """How many times the stake is lost, for a line that has this in place of odds."""

    @property
    def net_odds(self) -> Fraction:
        return self.odds * (1 - self.commission) - self.loses

    @cached_property
    def demands(self) -> tuple[tuple[CardTest, bool], ...]:
        """List all that it asks of the cards, pairs included, each with the verdict needed."""
        pairs = ((PAIR_TESTS.get(fact), values) for fact, values in self.when.items())
        return (
            *((test, True) for test in self.tests),
            *((test, bool(values[0])) for test, values in pairs if test and len(values) == 1),
        )

    def fits(self, score: Score) -> bool:
        """Say whether its conditions on the score hold."""
        return all(
            getattr(score, fact) in values
            for fact, values in self.when.items()
            if fact not in PAIR_TESTS
        )

    def matches(self, score: Score, pairs: Pairs) -> bool:
        """Say whether it applies. It must have no card tests."""
        return all(
            getattr(pairs if fact in Pairs._fields else score, fact) in values
            for fact, values in self.when.items()
        )


@dataclass(frozen=True)
class Bet:
    LOST: ClassVar[int] = -1
    TIED: ClassVar[int] = -2

    name: str
    pays: tuple[PayLine, ...]
    minimum: Money
    maximum: Money

    @cached_property
    def reads_pairs(self) -> bool:
        return any(fact in Pairs._fields for line in self.pays for fact in line.when)

    @cached_property
    def reads_cards(self) -> bool:
        """Say whether it has card tests, so that a score and pairs cannot settle it."""
        return any(line.tests for line in self.pays)

    @cached_property
    def reads_ranks(self) -> bool:
        return any(test.reads_ranks for line in self.pays for test, _ in line.demands)

    @cached_property
    def reads_suits(self) -> bool:
        return any(test.reads_suits for line in self.pays for test, _ in line.demands)

    @cached_property
    def stakes_held(self) -> int:
        """Count how many times a stake the table holds, to cover the worst loss."""
        return max(1, *(ceil(line.loses) for line in self.pays))

    @cached_property
    def least_held_cents(self) -> int:
        """Give what the table holds for the smallest stake."""
        return self.minimum.cents * self.stakes_held

    def fate(self, score: Score, pairs: Pairs) -> int:
        """Give the place in `pays` of the first line that matches, or `TIED`, or `LOST`."""
        if self.name in HAND_BETS and score.winner is Winner.TIE:
            return self.TIED
        matching = (place for place, line in enumerate(self.pays) if line.matches(score, pairs))
        return next(matching, self.LOST)

    def fate_by_cards(self, score: Score, passes: Callable[[CardTest], bool]) -> int:
        """Give the fate of any bet, from the verdicts of its card tests."""
        if self.name in HAND_BETS and score.winner is Winner.TIE:
            return self.TIED
        for place, line in enumerate(self.pays):
            if all(passes(test) is wanted for test, wanted in line.demands) and line.fits(score):
                return place
        return self.LOST

    def line_of(self, fate: int) -> PayLine | None:
        return self.pays[fate] if fate >= 0 else None
