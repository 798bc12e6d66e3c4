"""What a bet's coups or a betting system's sessions came to, and which tags suit a bet."""

from dataclasses import dataclass
from fractions import Fraction

from baccarat.analysis.simulation.estimates import Estimate, estimate_rows
from baccarat.game.money import Money
from baccarat.text.tables import Rows, Tabular

PERCENTILES = (1, 5, 25, 50, 75, 95, 99)


@dataclass(frozen=True)
class BetResult:
    wins: int
    house_edge: Estimate
    """The loss per coup of a stake of one, pushes and redealt ties included."""
    exact_house_edge: Fraction | None
    """From a fresh shoe. None if the bet is too intricate to price."""


@dataclass(frozen=True, kw_only=True)
class SystemResult(Tabular):
    """Many sessions of one system, as given by :func:`simulate_system`. Amounts are in chips."""

    sessions: int
    """How many were played."""
    ruin: Estimate
    """The chance of being left with less than one unit can lose."""
    ahead: Estimate
    """The chance of ending with more than the bankroll."""
    stopped_winning: Estimate
    """The chance of reaching the stop-win."""
    stopped_losing: Estimate
    """The chance of reaching the stop-loss."""
    net: Estimate
    """The mean result of a session."""
    net_percentiles: dict[int, Estimate]
    """The result, by percent: 1, 5, 25, 50, 75, 95 and 99."""
    drawdown: Estimate
    """The mean of a session's deepest fall from a peak."""
    drawdown_percentiles: dict[int, Estimate]
    """That fall, by percent."""
    staked: Estimate
    """The mean total of a session's stakes."""
    rounds: Estimate
    """The mean length of a session."""
    loss_per_unit_staked: Estimate | None
    """It tends to the house edge, whatever the system. ``None`` if nothing was staked."""
    house_edge: float | None = None
    """The exact edge of its bets in a fresh shoe, weighted by its stakes on each."""
    rounds_staked: float = 0.0
    """The mean number of rounds in which it staked anything."""

    def rows(self) -> Rows:
        """Gives each estimate, with the keys ``measure``, ``value``, ``low`` and ``high``."""
        estimates = {key: each for key, each in vars(self).items() if isinstance(each, Estimate)}
        for name, each in (("net", self.net_percentiles), ("drawdown", self.drawdown_percentiles)):
            estimates |= {f"{name}_percentile_{percent}": at for percent, at in each.items()}
        return estimate_rows(estimates)


@dataclass(frozen=True, kw_only=True)
class BackTestResult(Tabular):
    """One system on a record, over all its sessions, as given by :func:`back_test`."""

    total_net: Money
    """What it won or lost."""
    total_staked: Money
    """The sum of its stakes."""
    deepest_drawdown: Money
    """Its deepest fall from a peak, in any session."""
    rounds: int
    """How many it played."""
    endings: dict[str, int]
    """How many sessions ended by ``ruin``, ``stop-win``, ``stop-loss`` and ``length``."""
    chance_mean: float
    """Its mean result on as many fair sessions."""
    chance_percentiles: dict[int, float]
    """That result, by percent."""
    did_worse: float
    """The share of fair runs that ended lower, with half of those that ended level."""
    chance_of_ruin: float
    """In one fair session."""

    def rows(self) -> Rows:
        """Gives one row, which has all but the endings and the percentiles."""
        single = {key: each for key, each in vars(self).items() if not isinstance(each, dict)}
        return [{key: float(x) if isinstance(x, Money) else x for key, x in single.items()}]


@dataclass(frozen=True)
class TagSuggestion:
    """Balanced tags that follow a bet's effects of removal."""

    tags: tuple[int, ...]
    """For ace to nine, and then for all that are worth 0."""
    correlation: float
    """With the effects of removal. The best possible is 1."""
    trigger: float
    """A linear guess at the true count from which the bet pays."""
