"""What many coups did to some bets, and to betting systems. Importing this loads Numba."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from baccarat.analysis.odds.expectation import expectation
from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.bets import BetExperiment, BetResult
from baccarat.analysis.simulation.plans import AMOUNTS, Plan
from baccarat.analysis.simulation.results import SystemResult
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.analysis.simulation.workers import Runner
from baccarat.game.json_form import with_exact
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner

_ROUNDING_WORTH_TELLING = Fraction(1, 10_000)


@dataclass(frozen=True)
class BetsReport:
    rules: Rules
    seed: str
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
        return vars(self) | {"rules": self.rules.name, "bets": bets}


@dataclass(frozen=True)
class SystemsReport:
    plan: Plan
    seed: str
    sessions: int
    systems: dict[str, SystemResult]
    house_edges: dict[str, Fraction]
    """Exactly, for each bet that the plan makes."""
    rounded_edges: dict[str, Fraction]
    """What one unit really loses, on the bets where rounding a win down makes that more."""
    experiment: SystemExperiment = field(repr=False)
    """For a plot, which plays some of its sessions again."""

    def as_json(self) -> dict[str, Any]:
        return {
            "rules": self.plan.rules.name,
            "seed": self.seed,
            **{name: getattr(self.plan, name) for name in ("bet", *AMOUNTS, "length")},
            "sessions": self.sessions,
            "systems": self.systems,
        }


def bets_report(
    rules: Rules, bets: Sequence[str], coups: int, seed: str, run: Runner
) -> BetsReport:
    """Deal at least so many coups, and set what each bet did beside its exact edge."""
    experiment = BetExperiment(rules, bets, coups, seed)
    run(experiment)
    counts, results = experiment.wins(), experiment.results()
    return BetsReport(rules, seed, experiment.done, experiment.shoes, counts, results)


def systems_report(
    plan: Plan, systems: Sequence[str], sessions: int, seed: str, run: Runner
) -> SystemsReport:
    """Play some built-in systems through the same shoes."""
    experiment = SystemExperiment(plan, systems, sessions, seed)
    run(experiment)
    results = {name: each.result() for name, each in experiment.sessions.items()}
    rules = replace(plan.rules, bets={bet.name: bet for bet in plan.bets})
    edges = {name: each.cost or Fraction(0) for name, each in odds(rules).bets.items()}
    rounded = {}
    for name in filter(edges.get, edges):
        loss = -expectation(rules, {name: plan.unit}).net_cents[name] / plan.unit.cents
        if loss - edges[name] >= _ROUNDING_WORTH_TELLING:
            rounded[name] = loss
    return SystemsReport(plan, seed, experiment.done, results, edges, rounded, experiment)
