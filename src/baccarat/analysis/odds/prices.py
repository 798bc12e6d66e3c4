"""What a bet is worth: the exact count of each way that it can end, and what follows from those."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm, sqrt
from operator import mul
from typing import NamedTuple

from baccarat.game.bets import HAND_BETS, Bet
from baccarat.game.json_form import with_exact
from baccarat.game.rules.punto_banco import Rules, tie_result
from baccarat.game.score import Winner
from baccarat.game.settlement import Result
from baccarat.text.tables import Rows, Tabular


class Ending(NamedTuple):
    """One way that a bet can end, and its net to a stake of one."""

    fate: int
    result: Result
    net: Fraction


def endings_of(rules: Rules, bet: Bet) -> tuple[Ending, ...]:
    endings = [
        Ending(
            fate,
            Result.LOSE if line.loses else Result.WIN if line.odds else Result.PUSH,
            line.net_odds,
        )
        for fate, line in enumerate(bet.pays)
    ]
    if bet.name in HAND_BETS:
        net = Fraction(-1 if rules.on_tie == "lose" else 0)
        endings.append(Ending(Bet.TIED, tie_result(rules), net))
    return (*endings, Ending(Bet.LOST, Result.LOSE, Fraction(-1)))


def nets_by_fate(rules: Rules, bet: Bet) -> dict[int, Fraction]:
    """Give what a stake of one gains by each fate."""
    return {ending.fate: ending.net for ending in endings_of(rules, bet)}


class PayTable:
    """A bet's endings, laid over the cases that a set of bets tells apart."""

    def __init__(self, rules: Rules, bet: Bet, fate_by_case: Sequence[int]) -> None:
        self.endings = endings_of(rules, bet)
        self.fate_by_case = fate_by_case
        # Whole numbers over one denominator, because a sum of Fractions reduces at every step.
        self.denominator = lcm(*(ending.net.denominator for ending in self.endings))
        losses = {ending.fate: int(-ending.net * self.denominator) for ending in self.endings}
        self.loss_by_case = [losses[fate] for fate in fate_by_case]


@dataclass(frozen=True, slots=True)
class LineOdds:
    """One way that a bet can end."""

    result: Result
    """What happens to the stake."""
    net: Fraction
    """What a stake of one gains, after commission."""
    ways: int
    """In how many of the shoe's six-card sequences it ends so."""
    chance: Fraction
    """The ways, as a share of all the sequences."""


class BetOdds:
    """One bet in one shoe. Every figure is for a stake of one, before rounding to the cent."""

    __slots__ = ("_pay_table", "_sequences", "_ways_by_case")

    def __init__(self, pay_table: PayTable, ways_by_case: Sequence[int], sequences: int) -> None:
        self._pay_table = pay_table
        self._ways_by_case = ways_by_case
        self._sequences = sequences

    @property
    def lines(self) -> tuple[LineOdds, ...]:
        """The pay lines in order; then a tie, for Player and Banker; and last the loss."""
        ways: Counter[int] = Counter()
        for fate, count in zip(self._pay_table.fate_by_case, self._ways_by_case, strict=True):
            ways[fate] += count
        return tuple(
            LineOdds(result, net, ways[fate], Fraction(ways[fate], self._sequences))
            for fate, result, net in self._pay_table.endings
        )

    @property
    def house_edge(self) -> Fraction:
        """The expected loss per coup, pushes included."""
        loss = sum(map(mul, self._pay_table.loss_by_case, self._ways_by_case))
        return Fraction(loss, self._pay_table.denominator * self._sequences)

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
        """The chance that the bet wins."""
        return self._chance_of(Result.WIN)

    @property
    def variance(self) -> Fraction:
        """Of what a stake of one gains in a coup."""
        return sum(line.chance * line.net**2 for line in self.lines) - self.house_edge**2

    @property
    def standard_deviation(self) -> float:
        """The square root of :attr:`variance`."""
        return sqrt(self.variance)

    def _chance_of(self, *results: Result) -> Fraction:
        return Fraction(sum(line.chance for line in self.lines if line.result in results))

    def _edge_given(self, *results: Result) -> Fraction | None:
        chance = self._chance_of(*results)
        return self.house_edge / chance if chance else None

    def __eq__(self, other: object) -> bool:
        return self.lines == other.lines if isinstance(other, BetOdds) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.lines)

    def __repr__(self) -> str:
        return f"<BetOdds: house edge {float(self.house_edge):.4%}>"


@dataclass(frozen=True, slots=True)
class Odds(Tabular):
    """Some bets in one shoe, as given by :func:`odds`. A notebook shows it as a table."""

    cards: int
    """How many the shoe holds."""
    sequences: int
    """How many ordered sequences of six cards it holds. All ways are counted out of these."""
    ways: Mapping[Winner, int]
    """The ways that each hand wins, and that they tie."""
    bets: Mapping[str, BetOdds]
    """Each bet's price, by its name."""
    unpriced: Mapping[str, str]
    """Bets on offer that are too intricate, or need unknown ranks or suits, with the reasons."""

    def rows(self) -> Rows:
        """Gives a row for each ``bet``, with its figures as floats and again as ``_exact`` text."""
        figures = ("house_edge", "house_edge_per_decided", "cost", "hit_rate")
        return [
            {"bet": name, **with_exact(**{key: getattr(bet, key) for key in figures})}
            | {"standard_deviation": bet.standard_deviation}
            for name, bet in self.bets.items()
        ]
