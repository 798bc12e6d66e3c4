"""A bet as data: pay lines, tried in order."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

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

    def matches(self, score: Score, pairs: Pairs) -> bool:
        return all(
            getattr(pairs if fact in Pairs._fields else score, fact) in values
            for fact, values in self.when.items()
        )


@dataclass(frozen=True)
class Bet:
    name: str
    pays: tuple[PayLine, ...]
    minimum: Money
    maximum: Money

    @cached_property
    def reads_pairs(self) -> bool:
        return any(fact in Pairs._fields for line in self.pays for fact in line.when)

    def line_for(self, score: Score, pairs: Pairs) -> PayLine | None:
        """The first line that matches. With none, the stake is lost."""
        return next((line for line in self.pays if line.matches(score, pairs)), None)
