"""How long exact odds take through the public library, each time for a shoe not seen before."""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence

from baccarat import Rules, odds
from baccarat.game.rules.files import PUNTO_BANCO_PRESETS
from baccarat.game.rules.pay_tables import built_in_side_bets

SHOES = 2_000
COMMAND_RUNS = 7
MAIN_BETS = ("player", "banker", "tie")


def median_seconds(rules: Rules, bets: Sequence[str] | None, counts: int) -> float:
    generator = random.Random(1)
    most = rules.decks * 52 // counts
    times = []
    for _ in range(SHOES):
        left = [generator.randint(most // 2, most) for _ in range(counts)]
        start = time.perf_counter()
        edges = [bet.house_edge for bet in odds(rules, bets, left=left).bets.values()]
        times.append(time.perf_counter() - start)
        assert len(edges) == len(bets or rules.bets)
    return statistics.median(times)


def first_seconds(rules: Rules, bet: str) -> float:
    start = time.perf_counter()
    odds(rules, bet)
    return time.perf_counter() - start


def command_seconds() -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "baccarat", "odds"]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    main_bets = median_seconds(Rules.load(), MAIN_BETS, counts=13)
    print(f"The three main bets        {main_bets * 1e6:6.0f} µs  (target 200)")
    for preset in PUNTO_BANCO_PRESETS:
        every_bet = median_seconds(Rules.load(preset), None, counts=52)
        print(f"Every bet of {preset:13} {every_bet * 1e3:6.2f} ms  (target 5)")
    times = {name: first_seconds(Rules.load(), name) for name in built_in_side_bets()}
    name = max(times, key=times.__getitem__)
    print(f"The slowest first price    {times[name]:6.2f} s   ({name}; target 1)")
    command = statistics.median(command_seconds() for _ in range(COMMAND_RUNS))
    print(f"The whole odds command     {command:6.2f} s   (target about 1)")


if __name__ == "__main__":
    main()
