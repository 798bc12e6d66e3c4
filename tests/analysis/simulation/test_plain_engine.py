"""Without the kernels, a seed deals the same shoes and gives the same results."""

from dataclasses import replace
from fractions import Fraction

import pytest

from baccarat import Money
from baccarat.analysis.simulation.counts import CountExperiment, Tags
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.analysis.simulation.workers import run_on_threads
from baccarat.analysis.strategies.files import load_strategy
from baccarat.analysis.strategies.plans import Plan
from tests.analysis.simulation.dealt import RULE_SETS
from tests.samples import PUNTO_BANCO

SEEDS = Seed("either way", "shuffle"), Seed("either way", "shuffle", is_plain=True)
TAGS = Tags([Fraction(tag) for tag in (0, 0, 0, -1, -1, -1, -1, 2, 2, 0)], Fraction(4))


@pytest.mark.parametrize("name", RULE_SETS)
def test_sessions(name):
    plan = Plan(rules=RULE_SETS[name], bankroll=Money(300), length=130)
    strategies = [plan.fit(load_strategy(x, plan.rules)) for x in ("martingale", "tie-hedge")]
    quick, plain = (SystemExperiment(plan, strategies, 25, seed, (1, 50, 130)) for seed in SEEDS)
    for experiment in (quick, plain):
        run_on_threads(experiment)
    assert plain.balances.shape == (2, 25, 3)
    assert (plain.coups, plain.balances.tolist()) == (quick.coups, quick.balances.tolist())
    for name, sessions in plain.sessions.items():
        assert sessions.result() == quick.sessions[name].result()


@pytest.mark.parametrize(
    ("decks", "bet", "tags", "shoes"),
    [(8, "dragon-7", TAGS, 45), (3, "dragon-7", None, 5), (6, "perfect-pair", None, 13)],
)
def test_counts(decks, bet, tags, shoes):
    rules = replace(PUNTO_BANCO, decks=decks)
    quick, plain = (CountExperiment(rules, bet, tags, shoes, seed) for seed in SEEDS)
    for experiment in (quick, plain):
        run_on_threads(experiment)
    assert plain.result()[:3] == quick.result()[:3]
    assert plain.result().coups_bet > 0
    units = (each.result().units_per_100_coups.value for each in (quick, plain))
    assert next(units) == pytest.approx(next(units))
