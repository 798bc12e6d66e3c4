"""The simulator's speed, beside a plain C program's in the same run. It needs gcc."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path

from baccarat import Money, Rules
from baccarat.analysis.simulation import workers
from baccarat.analysis.simulation.bets import BetExperiment
from baccarat.analysis.simulation.counts import CountExperiment, Tags
from baccarat.analysis.simulation.plans import SYSTEMS, Plan
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.game.bets import MAIN_BETS

RUNS = 5
RULES = Rules.load()
DRAGON_TAGS = Tags([Fraction(tag) for tag in (0, 0, 0, -1, -1, -1, -1, 2, 2, 0)], Fraction(4))


def seconds_for(experiment: workers.Experiment, threads: int = 1) -> float:
    start = time.perf_counter()
    with workers.threads(threads) as pool:
        workers.run(experiment, pool)
    return time.perf_counter() - start


def bets(names: tuple[str, ...], threads: int) -> float:
    experiment = BetExperiment(RULES, names, 2 * 10**8, "speed")
    seconds = seconds_for(experiment, threads)
    return experiment.done / seconds


def system(name: str) -> float:
    """Coups that were bet on, at the usual settings. Those dealt in vain do not count."""
    plan = Plan(rules=RULES, bet="banker", bankroll=Money(1000), unit=Money(10), length=200)
    experiment = SystemExperiment(plan, [name], 150_000, "speed")
    seconds = seconds_for(experiment)
    return experiment.coups / seconds


def counting(tags: Tags | None, shoes: int) -> float:
    experiment = CountExperiment(RULES, "dragon-7", tags, shoes, "speed")
    seconds = seconds_for(experiment)
    return experiment.result().coups / seconds


def whole_command(*arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "baccarat", *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "baseline")
        subprocess.run(
            ["gcc", "-O2", Path(__file__).with_name("baseline.c"), "-o", program], check=True
        )
        trials: dict[str, Callable[[], float]] = {
            "baseline.c": lambda: float(subprocess.check_output(program).split()[0]),
            "Main bets, one core (target 2x)": partial(bets, MAIN_BETS, 1),
            "Main bets, two cores (1.8 times one)": partial(bets, MAIN_BETS, 2),
            "With all side bets (0.7x)": partial(bets, tuple(RULES.bets), 1),
            **{f"{name} (0.7x)": partial(system, name) for name in SYSTEMS},
            "Counting with tags": partial(counting, DRAGON_TAGS, 500_000),
            "Perfect counting (0.25 million)": partial(counting, None, 10_000),
        }
        # Round by round, so that a slow spell falls on all alike. The first round compiles.
        rounds = [[trial() for trial in trials.values()] for _ in range(RUNS + 1)][1:]
    rates = [statistics.median(each) for each in zip(*rounds, strict=True)]
    print(f"Millions of coups a second, and times the baseline; the median of {RUNS} runs")
    for name, rate in zip(trials, rates, strict=True):
        print(f"{name:40} {rate / 1e6:7.2f} {rate / rates[0]:6.2f}x")
    for command in (
        "simulate --coups 1e6",
        "simulate --system flat --sessions 1000",
        "count --bet tie --shoes 100",
    ):
        seconds = statistics.median(whole_command(*command.split()) for _ in range(RUNS))
        print(f"{command:40} {seconds:7.2f} s")


if __name__ == "__main__":
    main()
