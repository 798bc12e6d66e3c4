"""A bet as data: pay lines, tried in order."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from baccarat.game.money import Money
from baccarat.game.pairs import Pairs
from baccarat.game.score import Score, Winner

# The two bets that back a hand, and so are returned or left standing on a tie.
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

    @property
    def net_odds(self) -> Fraction:
        return self.odds * (1 - self.commission)

    def matches(self, score: Score, pairs: Pairs) -> bool:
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
    def reads_suits(self) -> bool:
        return any("suited" in fact for line in self.pays for fact in line.when)

    def fate(self, score: Score, pairs: Pairs) -> int:
        """Give the place in `pays` of the first line that matches, or `TIED`, or `LOST`."""
        if self.name in HAND_BETS and score.winner is Winner.TIE:
            return self.TIED
        matching = (place for place, line in enumerate(self.pays) if line.matches(score, pairs))
        return next(matching, self.LOST)

    def line_of(self, fate: int) -> PayLine | None:
        return self.pays[fate] if fate >= 0 else None
