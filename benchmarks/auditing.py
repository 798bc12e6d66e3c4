"""Times `audit` on the same coups as CSV, a workbook and JSON, and takes its peak memory."""

import csv
import json
import sys
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from random import Random
from subprocess import PIPE
from tempfile import TemporaryDirectory

import psutil
from openpyxl import Workbook

from baccarat import Rules, deal
from baccarat.game.cards import write_cards

NAMES = ["shoe", "player", "banker", "player_total", "banker_total", "winner"]


def rows_of(coups: int) -> Iterator[list[str | int]]:
    rules, random = Rules.load(), Random(1)
    shoe, shoes = rules.new_shoe(random), 1
    for _ in range(coups):
        if shoe.finished:
            shoe, shoes = rules.new_shoe(random), shoes + 1
        coup = deal(shoe)
        cards = write_cards(coup.player.cards), write_cards(coup.banker.cards)
        yield [shoes, *cards, coup.player.total, coup.banker.total, str(coup.winner)]


def write_record(path: Path, coups: int) -> None:
    rows = rows_of(coups)
    if path.suffix == ".json":
        path.write_text(json.dumps([dict(zip(NAMES, row, strict=True)) for row in rows]))
    elif path.suffix == ".xlsx":
        book = Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in (NAMES, *rows):
            sheet.append(row)
        book.save(path)
    else:
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(chain([NAMES], rows))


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
        for kind, count in (("csv", 10**5), ("xlsx", 10**5), ("json", 10**5), ("csv", 10**6)):
            record = Path(folder, f"record.{kind}")
            write_record(record, count)
            seconds, memory = sorted(time_audit(record, count) for _ in range(3))[1]
            print(f"{count:>9,} coups of {kind}: {seconds:.1f} s, {memory / 1e6:.0f} MB")
