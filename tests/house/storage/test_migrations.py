"""An older data folder is brought up to date whole, or left as it was."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from random import Random

import pytest

from baccarat import Rules
from baccarat.house.players.learning import Learner
from baccarat.house.running_table import RunningTable
from baccarat.house.storage import files
from baccarat.house.storage.database import FILE_NAME, Database
from baccarat.house.storage.errors import BusyError, StorageError
from baccarat.training.course import Course
from tests.samples import ROOT

RELEASED = ROOT / "tests/compatibility/release-1" / FILE_NAME
BACKUP = "backup-of-version-1.sqlite3"
KILLS = int(os.environ.get("BACCARAT_KILLS", "12"))
# Opens a folder, and dies without warning at the statement whose number it is given.
MIGRATOR = """
import itertools, os, pathlib, sys
from baccarat.house.storage.database import Database
from baccarat.house.storage import files

statements, connect = itertools.count(1), files.connect
def traced(*arguments):
    connection = connect(*arguments)
    connection.set_trace_callback(lambda _: next(statements) == int(sys.argv[2]) and os._exit(9))
    return connection
files.connect = traced
print(flush=True)
Database.open(pathlib.Path(sys.argv[1])).close()
print(flush=True)
"""


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def contents(path, like=None):
    """Every row, in the columns that the file `like` has."""
    like = like or path
    rows = {}
    for (table,) in sql(like, "SELECT name FROM sqlite_schema WHERE type = 'table'"):
        columns = ", ".join(row[1] for row in sql(like, f"PRAGMA table_info({table})"))
        rows[table] = sql(path, f"SELECT {columns} FROM {table} ORDER BY 1, 2")
    return rows


def layout(path):
    return sql(path, "PRAGMA user_version"), sql(path, "SELECT sql FROM sqlite_schema ORDER BY 1")


@pytest.fixture
def old(tmp_path):
    return shutil.copyfile(RELEASED, tmp_path / "old.sqlite3")


@pytest.fixture
def saved(data_folder):
    data_folder.mkdir()
    return shutil.copyfile(RELEASED, data_folder / FILE_NAME)


@pytest.fixture
def newest(tmp_path):
    Database.open(tmp_path / "new").close()
    return tmp_path / "new" / FILE_NAME


@pytest.mark.parametrize("opener", [Database.open, Database.open_if_present])
def test_an_older_file_is_backed_up_and_then_migrated(saved, old, newest, opener):
    opener(saved.parent).close()
    assert layout(saved) == layout(newest) != layout(old)
    assert contents(saved, like=old) == contents(old)
    backup = saved.with_name(BACKUP)
    assert (layout(backup), contents(backup)) == (layout(old), contents(old))
    games = "SELECT DISTINCT game FROM tables ORDER BY 1"
    assert sql(saved, games) == [("banque",), ("chemin-de-fer",), ("punto-banco",)]


def test_a_new_folder_has_no_backup(newest):
    assert not list(newest.parent.glob("backup*"))


def test_a_failing_step_undoes_the_steps_before_it(saved, old, tmp_path, monkeypatch):
    (failing := tmp_path / "next.sql").write_text("DELETE FROM bets; DELETE FROM ledger;")
    monkeypatch.setitem(files.MIGRATIONS, files.SCHEMA_VERSION + 1, failing)
    monkeypatch.setattr(files, "SCHEMA_VERSION", files.SCHEMA_VERSION + 1)
    with pytest.raises(StorageError, match="append-only"):
        Database.open(saved.parent)
    assert (layout(saved), contents(saved)) == (layout(old), contents(old))


def test_a_damaged_older_file_is_not_migrated_however_large(saved):
    sql(saved, "UPDATE tables SET seed = zeroblob(3000000) WHERE id = 1")
    saved.write_bytes(damaged := saved.read_bytes()[:-8192] + b"\xff" * 8192)
    with pytest.raises(StorageError, match="damaged"):
        Database.open(saved.parent)
    assert {path.name: path.read_bytes() for path in saved.parent.iterdir()} == {FILE_NAME: damaged}


def test_a_file_that_an_older_program_has_open_is_not_migrated(saved, old, monkeypatch):
    monkeypatch.setattr(files, "BUSY_SECONDS", 0.1)
    with closing(sqlite3.connect(saved)) as older:
        older.execute("SELECT * FROM players").fetchall()
        with pytest.raises(BusyError):
            Database.open(saved.parent)
    assert layout(saved) == layout(old)


def test_programs_that_start_together_migrate_once(saved, newest):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: Database.open(saved.parent).close(), range(6)))
    assert layout(saved) == layout(newest)
    assert sql(saved.with_name(BACKUP), "PRAGMA user_version") == [(1,)]


def test_a_read_only_older_folder_can_still_be_reported(baccarat, saved, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda *_: False)
        report = baccarat.json("history")
    assert [path.read_bytes() for path in saved.parent.iterdir()] == [RELEASED.read_bytes()]
    assert report == baccarat.json("history")
    assert report["coups"]


@pytest.mark.parametrize("change", ["state_version = 2", "game = 'whist'"])
def test_a_table_under_an_unknown_tag_is_not_guessed_at(saved, change):
    with closing(Database.open(saved.parent)) as database:
        sql(saved, f"UPDATE tables SET {change}")
        with pytest.raises(StorageError, match="damaged"):
            RunningTable(database, 1)


class Migration:
    """Runs one in a process of its own, on a fresh copy of a file."""

    def __init__(self, saved, old, newest):
        self.saved, self.old = saved, old
        self.layouts, self.contents = [layout(old), layout(newest)], contents(old)

    def start(self, fatal_statement=0):
        shutil.rmtree(self.saved.parent)
        self.saved.parent.mkdir()
        shutil.copy(self.old, self.saved)
        command = [sys.executable, "-c", MIGRATOR, self.saved.parent, str(fatal_statement)]
        program = subprocess.Popen(command, stdout=subprocess.PIPE)
        program.stdout.readline()
        return program

    def check(self):
        """Gives whether the kill left the new layout."""
        left = layout(self.saved)
        assert left in self.layouts
        assert sql(self.saved, "PRAGMA integrity_check") == [("ok",)]
        assert contents(self.saved, like=self.old) == self.contents
        Database.open(self.saved.parent).close()
        assert layout(self.saved) == self.layouts[1]
        assert contents(self.saved.with_name(BACKUP)) == self.contents
        assert not list(self.saved.parent.glob("draft*"))
        return left == self.layouts[1]


def test_a_death_at_any_statement_leaves_the_folder_whole(saved, old, newest):
    migration, outcomes = Migration(saved, old, newest), []
    for statement in count(9):  # Those before it only read.
        with migration.start(statement) as program:
            program.wait()
        outcomes.append(migration.check())
        if not program.returncode:
            break
    assert outcomes == sorted(outcomes)
    assert outcomes.count(False) > 5
    assert outcomes[-1]


def test_a_kill_at_a_random_moment_leaves_the_folder_whole(saved, old, newest):
    sql(
        old,
        "WITH RECURSIVE many(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM many LIMIT 20000)"
        " INSERT INTO actions (table_id, request, time, events)"
        " SELECT 1 + n % 3, hex(randomblob(100)), '2026-01-01T00:00:00Z', '[]' FROM many",
    )
    migration, random = Migration(saved, old, newest), Random(1)
    with migration.start() as program:
        start = time.monotonic()
        program.stdout.readline()
        seconds = time.monotonic() - start
    for _ in range(KILLS):
        with migration.start() as program:
            time.sleep(random.uniform(0, 1.2 * seconds))
            program.kill()
        migration.check()


LINES = (
    '{ when = { winner = "tie", player_total = 0 }, odds = 100 }',
    '{ when = { winner = "tie", player_total = 1 }, odds = 200 }',
)


def test_progress_on_a_pay_line_follows_it_when_the_lines_change_places(saved, rule_file):
    def course(*lines):
        text = f'extends = "ez"\n[bets.low]\npays = [{", ".join(lines)}]'
        return Course("payouts", Rules.load(rule_file(text)))

    # The first release named the second line, a tie on 1, by its position. It is overdue.
    first = course(*LINES)
    seen = "INSERT INTO standings VALUES (1, ?, 1, '1', 0, 3, 999)"
    for former in first.former_cases:
        sql(saved, seen, former)
    missed = "payouts/house/low/1/win/any"
    sql(saved, "UPDATE standings SET recent = '0', level = 0, due = 0 WHERE name = ?", missed)

    with closing(Database.open(saved.parent)) as database:
        learner = Learner(database, 1)
        before = learner.report()
        place = learner.begin(first)
        assert "a tie on 1" in first.cases[place.case]
        learner.answer(first, place, None, 1)
        assert learner.report().answers == before.answers + 1
        assert learner.report().activities == before.activities

        swapped = course(*reversed(LINES))
        sql(saved, "UPDATE standings SET due = 0 WHERE recent = '00'")
        assert "a tie on 1" in swapped.cases[learner.begin(swapped).case]
