"""Times `audit` on CSV files of full cards, ten times apart in size, and takes its peak memory."""

import csv
import json
import sys
import time
from pathlib import Path
from random import Random
from subprocess import PIPE
from tempfile import TemporaryDirectory

import psutil

from baccarat import Rules, deal
from baccarat.game.cards import write_cards


def write_record(path: Path, coups: int) -> None:
    rules, random = Rules.load(), Random(1)
    shoe, shoes = rules.new_shoe(random), 1
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["shoe", "player", "banker", "player_total", "banker_total", "winner"])
        for _ in range(coups):
            if shoe.finished:
                shoe, shoes = rules.new_shoe(random), shoes + 1
            coup = deal(shoe)
            hands = (coup.player, coup.banker)
            cards, totals = (
                (write_cards(hand.cards) for hand in hands),
                (hand.total for hand in hands),
            )
            writer.writerow([shoes, *cards, *totals, coup.winner])


def time_audit(path: Path, coups: int) -> tuple[float, int]:
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "baccarat", "audit", str(path), "--json"]
    with psutil.Popen(command, stdout=PIPE) as program:
        while program.poll() is None:
            peak = max(peak, program.memory_info().rss)
            time.sleep(0.02)
        report = json.load(program.stdout)
    assert (report["coups"], report["faults"]) == (coups, [])
    return time.perf_counter() - start, peak


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for count in (100_000, 1_000_000):
            record = Path(folder, "record.csv")
            write_record(record, count)
            seconds, memory = sorted(time_audit(record, count) for _ in range(3))[1]
            print(f"{count:>9,} coups: {seconds:.1f} s, {memory / 1e6:.0f} MB")
