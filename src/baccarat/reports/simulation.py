"""What many coups did to some bets, and to betting systems."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from baccarat.analysis.odds.expectation import expectation
from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.replays import fair_session
from baccarat.analysis.simulation.results import BetResult, SystemResult
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.analysis.simulation.workers import Runner
from baccarat.analysis.strategies.plans import AMOUNTS, Plan
from baccarat.analysis.strategies.sessions import PlayedCoup
from baccarat.analysis.strategies.strategy import Strategy
from baccarat.game.json_form import with_exact
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.text.message import Message
from baccarat.wording.strategies import tell_strategy

_ROUNDING_WORTH_TELLING = Fraction(1, 10_000)


@dataclass(frozen=True)
class BetsReport:
    rules: Rules
    seed: Seed
    coups: int
    shoes: int
    counts: dict[Winner, int]
    bets: dict[str, BetResult]

    def as_json(self) -> dict[str, Any]:
        bets = {
            name: {"wins": each.wins, "house_edge": each.house_edge}
            | with_exact(fresh_shoe_house_edge=each.exact_house_edge)
            for name, each in self.bets.items()
        }
        return vars(self) | {"rules": self.rules.name, "bets": bets} | self.seed.as_json()


@dataclass(frozen=True)
class SystemsReport:
    plan: Plan
    seed: Seed
    sessions: int
    systems: dict[str, SystemResult]
    house_edges: dict[str, Fraction]
    """Exactly, for each bet that a strategy makes."""
    rounded_edges: dict[str, Fraction]
    """What one unit really loses, on the bets where rounding a win down makes that more."""
    experiment: SystemExperiment = field(repr=False)
    """For a plot, which plays some of its sessions again."""

    @property
    def strategies(self) -> Sequence[Strategy]:
        return self.experiment.strategies

    @property
    def in_words(self) -> dict[str, Message]:
        return {strategy.name: tell_strategy(strategy) for strategy in self.strategies}

    def first_session(self, strategy: Strategy) -> Iterator[PlayedCoup]:
        """Play it again, on the plain engine."""
        return fair_session(self.plan, strategy, self.seed, 0)

    def as_json(self) -> dict[str, Any]:
        return {
            "rules": self.plan.rules.name,
            **self.seed.as_json(),
            **{name: getattr(self.plan, name) for name in ("bet", *AMOUNTS, "length")},
            "sessions": self.sessions,
            "strategies": self.in_words,
            "systems": self.systems,
        }


def bets_report(
    rules: Rules, bets: Sequence[str], coups: int, seed: Seed, run: Runner
) -> BetsReport:
    """Deal at least so many coups, and set what each bet did beside its exact edge."""
    from baccarat.analysis.simulation.bets import BetExperiment

    experiment = BetExperiment(rules, bets, coups, seed)
    run(experiment)
    counts, results = experiment.wins(), experiment.results()
    return BetsReport(rules, seed, experiment.done, experiment.shoes, counts, results)


def systems_report(
    plan: Plan, strategies: Sequence[Strategy], sessions: int | None, seed: Seed, run: Runner
) -> SystemsReport:
    """Play some strategies through the same shoes."""
    experiment = SystemExperiment(plan, strategies, sessions, seed)
    run(experiment)
    return systems_so_far(experiment)


def systems_so_far(experiment: SystemExperiment) -> SystemsReport:
    """Report on the sessions that have been played."""
    plan, seed = experiment.plan, experiment.seed
    results = {name: each.result() for name, each in experiment.sessions.items()}
    rules = replace(plan.rules, bets={bet.name: bet for bet in experiment.bets})
    edges = {name: each.cost or Fraction(0) for name, each in odds(rules).bets.items()}
    rounded = {}
    for name in filter(edges.get, edges):
        loss = -expectation(rules, {name: plan.unit}).net_cents[name] / plan.unit.cents
        if loss - edges[name] >= _ROUNDING_WORTH_TELLING:
            rounded[name] = loss
    return SystemsReport(plan, seed, experiment.done, results, edges, rounded, experiment)
