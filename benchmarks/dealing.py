"""Coups a second through the public library: shuffle, burn, deal and settle one bet."""

import random
import statistics
import time

from baccarat import Money, Rules, deal

SHOES = 2_000
RUNS = 7
TARGET = 150_000


def coups_a_second(preset: str, bet: str) -> float:
    rules, stake, generator = Rules.load(preset), Money(25), random.Random(1)
    coups = net_cents = 0
    start = time.perf_counter()
    for _ in range(SHOES):
        shoe = rules.new_shoe(generator)
        while not shoe.finished:
            net_cents += rules.settle(bet, stake, deal(shoe)).net.cents
            coups += 1
    return coups / (time.perf_counter() - start)


def main() -> None:
    print(f"Median of {RUNS} runs of {SHOES:,} shoes; the target is {TARGET:,} for a main bet")
    for preset, bet in (
        ("punto-banco", "banker"),
        ("no-commission", "banker"),
        ("punto-banco", "player-pair"),
    ):
        rate = statistics.median(coups_a_second(preset, bet) for _ in range(RUNS))
        print(f"{preset:14} {bet:12} {rate:9,.0f} coups a second")


if __name__ == "__main__":
    main()
