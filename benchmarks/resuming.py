"""How long `baccarat play` takes to resume after ten stored coups, and after 100,000."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from baccarat import Money, Rules
from baccarat.house.players.registry import own_table
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import FILE_NAME, Database
from baccarat.table.actions import Action, PlaceBets, Ready, Sit, TakeChips

SIZES = (10, 100_000)
RUNS = 15
RULES = Rules.load()


def store_coups(folder: Path, coups: int) -> None:
    with closing(Database.open(folder)) as database:
        player, table_id = own_table(database, RULES, None)
        table = RunningTable(database, table_id)
        table.act(player, "sit", Sit("You"))
        for turn in range(1, coups + 1):
            actions: list[Action] = [PlaceBets(turn, {"banker": Money(1)}), Ready(turn)]
            if turn % 100 == 0 and table.view(player).balance < Money(200):
                actions.append(TakeChips())
            table.act(player, str(turn), *actions)


def resume_in_process(folder: Path) -> None:
    with closing(Database.open(folder)) as database:
        player, table_id = own_table(database, RULES, None)
        with RunningTable.claim(database, table_id) as table:
            table.view(player)


def run_command(folder: Path) -> None:
    command = [sys.executable, "-m", "baccarat", "play", "--data", str(folder)]
    subprocess.run(command, input=b"quit\n", stdout=subprocess.DEVNULL, check=True)


def milliseconds(work: Callable[[], None]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = {coups: Path(scratch, str(coups)) for coups in SIZES}
        for coups, folder in folders.items():
            each = milliseconds(partial(store_coups, folder, coups)) / coups
            megabytes = (folder / FILE_NAME).stat().st_size / 1e6
            print(f"Stored {coups:,} coups: {each:.1f} ms each, {megabytes:.1f} MB", flush=True)
        for title, work in (("open and view", resume_in_process), ("whole command", run_command)):
            # The sizes take turns, so that a busy moment slows both alike.
            runs = [[milliseconds(partial(work, folders[n])) for n in SIZES] for _ in range(RUNS)]
            for coups, times in zip(SIZES, zip(*runs, strict=True), strict=True):
                print(f"{title}, after {coups:7,} coups: {statistics.median(times):6.1f} ms")


if __name__ == "__main__":
    main()
