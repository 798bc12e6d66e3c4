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
from baccarat.analysis.simulation.seeds import SHUFFLE, VECTOR, Seed
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.analysis.strategies.files import BUILT_IN, load_strategy
from baccarat.analysis.strategies.plans import Plan
from baccarat.game.bets import MAIN_BETS

RUNS = 5
RULES = Rules.load()
SEED = Seed("speed", VECTOR)
DRAGON_TAGS = Tags([Fraction(tag) for tag in (0, 0, 0, -1, -1, -1, -1, 2, 2, 0)], Fraction(4))


def seconds_for(experiment: workers.Experiment, threads: int = 1) -> float:
    start = time.perf_counter()
    with workers.threads(threads) as pool:
        workers.run(experiment, pool)
    return time.perf_counter() - start


def bets(names: tuple[str, ...], threads: int, seed: Seed = SEED) -> float:
    experiment = BetExperiment(RULES, names, 10**8, seed)
    seconds = seconds_for(experiment, threads)
    return experiment.done / seconds


def system(name: str, sessions: int = 150_000, seed: Seed = SEED) -> float:
    """Coups that were played, at the usual settings. Those dealt in vain do not count."""
    plan = Plan(rules=RULES, bet="banker", bankroll=Money(1000), unit=Money(10), length=200)
    experiment = SystemExperiment(plan, [plan.fit(load_strategy(name, RULES))], sessions, seed)
    seconds = seconds_for(experiment)
    return experiment.coups / seconds


def counting(bet: str, tags: Tags | None, shoes: int) -> float:
    experiment = CountExperiment(RULES, bet, tags, shoes, SEED)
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
            "Main bets (target 5x)": partial(bets, MAIN_BETS, 1),
            "  on two cores": partial(bets, MAIN_BETS, 2),
            "  with the shuffle (half as quick)": partial(
                bets, MAIN_BETS, 1, Seed("speed", SHUFFLE)
            ),
            "With all side bets (3.5x)": partial(bets, tuple(RULES.bets), 1),
            **{f"{name} (2x)": partial(system, name) for name in BUILT_IN},
            "Counting with tags (2.5x)": partial(counting, "dragon-7", DRAGON_TAGS, 500_000),
            "Perfect counting of Dragon 7": partial(counting, "dragon-7", None, 3_000),
            "  of Perfect Pair (1 million)": partial(counting, "perfect-pair", None, 20_000),
        }
        # Round by round, so that a slow spell falls on all alike. The first round compiles.
        rounds = [[trial() for trial in trials.values()] for _ in range(RUNS + 1)][1:]
    print(f"Millions of coups a second, and times the baseline; the median of {RUNS} runs")
    for place, name in enumerate(trials):
        rate = statistics.median(each[place] for each in rounds)
        ratio = statistics.median(each[place] / each[0] for each in rounds)
        print(f"{name:40} {rate / 1e6:7.2f} {ratio:6.2f}x")
    plain = system("flat", 1000, Seed("speed", SHUFFLE, is_plain=True))
    print(f"Flat stakes without Numba: {plain:,.0f} coups a second")
    for command in (
        "simulate --coups 1e6",
        "simulate --system flat --sessions 1000",
        "count --bet tie --shoes 100",
    ):
        seconds = statistics.median(whole_command(*command.split()) for _ in range(RUNS))
        print(f"{command:40} {seconds:7.2f} s")


if __name__ == "__main__":
    main()
