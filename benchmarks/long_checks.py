"""The simulator against exact and independent figures, at sizes too large for the tests."""

import json
import sys
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import psutil

from baccarat import Estimate, Rules, simulate_system
from baccarat.analysis.simulation import workers
from baccarat.analysis.simulation.bets import BetExperiment
from baccarat.analysis.simulation.counts import CountExperiment, Tags
from baccarat.analysis.simulation.seeds import SHUFFLE, VECTOR, Seed
from baccarat.game.rules.punto_banco import groups_of, known_bets

FIGURES = json.loads((Path(__file__).parents[1] / "tests/data/figures.json").read_text("utf-8"))
RULES = Rules.load()


def run(experiment: workers.Experiment) -> None:
    with workers.threads() as pool:
        workers.run(experiment, pool)


def errors_off(estimate: Estimate | None, truth: float) -> float:
    assert estimate
    assert estimate.high is not None
    return abs(estimate.value - truth) / ((estimate.high - estimate.value) / 1.96)


def report(name: str, estimate: Estimate | None, truth: float) -> bool:
    assert estimate
    off = errors_off(estimate, truth)
    print(f"{name}: {estimate.value:.5f} against {truth:.5f}, {off:.1f} standard errors off")
    return off < 4


def fresh_shuffles(seed: Seed) -> bool:
    rules = replace(RULES, shuffle_every_coup=True)
    plain, *by_cards = groups_of(rules, known_bets(rules).values())
    # Each bet on the cards takes a pass of its own.
    return all([
        furthest_from_exact(rules, [bet.name for bet in plain], 10**9, seed),
        furthest_from_exact(rules, [bet.name for [bet] in by_cards], 10**8, seed),
    ])  # fmt: skip


def furthest_from_exact(rules: Rules, bets: list[str], coups: int, seed: Seed) -> bool:
    run(experiment := BetExperiment(rules, bets, coups, seed))
    results = experiment.results()
    exact = {name: float(each.exact_house_edge or 0) for name, each in results.items()}
    off = {name: errors_off(each.house_edge, exact[name]) for name, each in results.items()}
    worst = max(off, key=off.__getitem__)
    print(f"Of {len(off)} bets in {coups:,} fresh shuffles, the furthest from exact is")
    return report(f"  {worst}", results[worst].house_edge, exact[worst])


def coups_a_shoe(seed: Seed) -> bool:
    memory = []
    short, long = (BetExperiment(RULES, ["banker"], coups, seed) for coups in (10**8, 10**10))
    for experiment in (short, long):
        run(experiment)
        memory.append(psutil.Process().memory_info().rss / 1e6)
    length = long.done / long.shoes
    print(f"{length:.4f} coups a shoe, against 81.28")
    print(f"Memory: {memory[0]:.0f} MB after 1e8 coups, and {memory[1]:.0f} MB after 1e10")
    return round(length, 2) == 81.28


def dragon_7_count(seed: Seed) -> bool:
    known = next(each for name, each in FIGURES.items() if name.startswith("counting"))
    tags = Tags([Fraction(tag) for tag in known["tags, ace to ten"]], Fraction(4))
    # As many shoes as the figure had, so its own error doubles the variance.
    run(experiment := CountExperiment(RULES, "dragon-7", tags, 6_000_000, seed))
    names = ("frequency", "advantage", "units_per_100_coups")
    estimates = {name: getattr(experiment.result(), name) for name in names}
    for name, estimate in estimates.items():
        report(f"Dragon 7 {name}", estimate, known[name])
    return all(errors_off(each, known[name]) < 4 * 2**0.5 for name, each in estimates.items())


def gamblers_ruin(seed: Seed) -> bool:
    ways = FIGURES["8 decks"]["ways"]
    against = ways["banker"] / ways["player"]
    result = simulate_system(
        replace(RULES, shuffle_every_coup=True), "flat", sessions=1_000_000, bet="player",
        bankroll=500, unit=10, stop_win=250, length=None, seed=seed.text, dealer=seed.dealer,
    )  # fmt: skip
    return report(
        "Ruin before 50 units become 75", result.ruin, 1 - (against**50 - 1) / (against**75 - 1)
    )


if __name__ == "__main__":
    passed = []
    for dealer in sys.argv[1:] or (VECTOR, SHUFFLE):
        print(f"The {dealer} dealer")
        checks = fresh_shuffles, coups_a_shoe, dragon_7_count, gamblers_ruin
        passed += [check(Seed("long checks", dealer)) for check in checks]
    sys.exit(not all(passed))
