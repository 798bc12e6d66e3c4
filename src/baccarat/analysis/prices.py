"""What a bet is worth: the exact count of each way that it can end, and what follows from those."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from baccarat.game.bets import HAND_BETS, Bet, PayLine
from baccarat.game.rules import Rules, tie_result
from baccarat.game.score import Winner
from baccarat.game.settlement import Result


class Ending(NamedTuple):
    """One way that a bet can end, and its net to a stake of one."""

    fate: int
    line: PayLine | None
    result: Result
    net: Fraction


def endings_of(rules: Rules, bet: Bet) -> tuple[Ending, ...]:
    endings = [
        Ending(fate, line, Result.WIN if line.odds else Result.PUSH, line.net_odds)
        for fate, line in enumerate(bet.pays)
    ]
    if bet.name in HAND_BETS:
        endings.append(Ending(Bet.TIED, None, tie_result(rules), Fraction(0)))
    return (*endings, Ending(Bet.LOST, None, Result.LOSE, Fraction(-1)))


@dataclass(frozen=True, slots=True)
class LineOdds:
    result: Result
    net: Fraction
    """What a stake of one gains, after commission."""
    ways: int
    chance: Fraction


class BetOdds:
    """One bet in one shoe. Every figure is for a stake of one, before rounding to the cent."""

    __slots__ = ("_endings", "_sequences", "_ways")

    def __init__(self, endings: Sequence[Ending], ways: Sequence[int], sequences: int) -> None:
        self._endings = endings
        self._ways = ways
        self._sequences = sequences

    @property
    def lines(self) -> tuple[LineOdds, ...]:
        """The pay lines in order; then a tie, for Player and Banker; and last the loss."""
        return tuple(
            LineOdds(ending.result, ending.net, ways, Fraction(ways, self._sequences))
            for ending, ways in zip(self._endings, self._ways, strict=True)
        )

    @property
    def house_edge(self) -> Fraction:
        """The expected loss per coup, pushes included."""
        # In plain integers, because Fraction would reduce at every step.
        numerator, denominator = 0, 1
        for ending, ways in zip(self._endings, self._ways, strict=True):
            gain, per = ending.net.as_integer_ratio()
            numerator, denominator = numerator * per - gain * ways * denominator, denominator * per
        return Fraction(numerator, denominator * self._sequences)

    @property
    def house_edge_per_decided(self) -> Fraction | None:
        """The expected loss per bet that is won or lost. None if none can be."""
        return self._edge_given(Result.WIN, Result.LOSE)

    @property
    def cost(self) -> Fraction | None:
        """The expected loss per stake put down, through any redeals. None if they never end."""
        return self._edge_given(Result.WIN, Result.LOSE, Result.PUSH)

    @property
    def hit_rate(self) -> Fraction:
        return self._chance_of(Result.WIN)

    @property
    def variance(self) -> Fraction:
        return sum(line.chance * line.net**2 for line in self.lines) - self.house_edge**2

    @property
    def standard_deviation(self) -> float:
        return sqrt(self.variance)

    def _chance_of(self, *results: Result) -> Fraction:
        counts = zip(self._endings, self._ways, strict=True)
        return Fraction(
            sum(ways for each, ways in counts if each.result in results), self._sequences
        )

    def _edge_given(self, *results: Result) -> Fraction | None:
        chance = self._chance_of(*results)
        return self.house_edge / chance if chance else None

    def __repr__(self) -> str:
        return f"<BetOdds: house edge {float(self.house_edge):.4%}>"


@dataclass(frozen=True, slots=True)
class Odds:
    """Some bets in one shoe. Counts are of ordered six-card sequences."""

    cards: int
    sequences: int
    ways: Mapping[Winner, int]
    bets: Mapping[str, BetOdds]
    unpriced: Mapping[str, str]
    """Bets on offer that need ranks or suits which were not given, each with the reason."""
