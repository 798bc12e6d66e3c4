import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest

from baccarat.house.players.registry import own_table
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import FILE_NAME, Database
from baccarat.house.storage.errors import BusyError, StorageError
from tests.samples import PUNTO_BANCO


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def scribble(path):
    content = bytearray(path.read_bytes())
    content[-4096:] = b"\xff" * 4096
    path.write_bytes(content)


def another_programs(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


@pytest.fixture
def saved_file(data_folder):
    with closing(Database.open(data_folder)) as database:
        own_table(database, PUNTO_BANCO, None)
    return data_folder / FILE_NAME


@pytest.mark.parametrize("opener", [Database.open, Database.open_if_present])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("not a database " * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (scribble, "damaged"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 999"), "newer baccarat"),
        (another_programs, "another program's"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_and_left_alone(saved_file, opener, spoil, cause):
    spoil(saved_file)
    before = {path: path.read_bytes() for path in saved_file.parent.iterdir()}
    with pytest.raises(StorageError, match=cause):
        opener(saved_file.parent)
    assert {path: path.read_bytes() for path in saved_file.parent.iterdir()} == before


@pytest.mark.parametrize("state", ["{", "{}", "[]"])
def test_a_damaged_game_inside_a_sound_file(saved_file, state):
    run_sql(saved_file, f"UPDATE tables SET state = '{state}'")
    with (
        closing(Database.open(saved_file.parent)) as database,
        pytest.raises(StorageError, match="damaged"),
    ):
        RunningTable(database, 1)


@pytest.mark.parametrize("below", ["", "deeper"])
def test_a_file_is_not_a_data_folder(tmp_path, below):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(StorageError, match="not a folder"):
        Database.open(tmp_path / "file" / below)
    assert (tmp_path / "file").read_text() == "mine"


def test_the_log_of_a_removed_file_is_set_aside_and_not_replayed(database, tmp_path):
    own_table(database, PUNTO_BANCO, None)
    log = database.path.with_name(f"{FILE_NAME}-wal").read_bytes()
    (tmp_path / f"{FILE_NAME}-wal").write_bytes(log)
    with closing(Database.open(tmp_path)) as new, new.reading() as connection:
        assert connection.execute("SELECT count(*) FROM players").fetchone() == (0,)
    assert (tmp_path / "log-of-a-removed-file").read_bytes() == log


def test_reporting_makes_nothing(data_folder):
    assert Database.open_if_present(data_folder) is None
    assert not data_folder.exists()


def test_odd_characters_in_the_folders_name(tmp_path):
    folder = tmp_path / "my games #1 100% é"
    Database.open(folder).close()
    assert (folder / FILE_NAME).exists()


def test_commits_are_durable(database):
    with database.reading() as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)


def test_first_runs_that_start_together_share_one_player_and_table(data_folder):
    def first_run(_):
        with closing(Database.open(data_folder)) as database:
            return own_table(database, PUNTO_BANCO, None)

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(first_run, range(6))) == {(1, 1)}


def test_a_failed_part_of_a_write_undoes_only_its_own_changes_in_memory(database):
    undone = []
    with database.writing():
        database.unless_saved(lambda: undone.append("whole"))
        with suppress(KeyError), database.writing(), database.reading():
            database.unless_saved(lambda: undone.append("part"))
            raise KeyError
    assert undone == ["part"]


@pytest.mark.skipif(os.name == "nt", reason="The name would be a real server's.")
@pytest.mark.parametrize("name", ["a?b#c%20é", "plain"])
def test_any_folder_can_be_named_even_one_that_starts_as_a_unc_path_does(tmp_path, name):
    with closing(Database.open(Path(f"/{tmp_path}/{name}"))) as database:
        own_table(database, PUNTO_BANCO, None)
    assert (tmp_path / name / FILE_NAME).exists()


def test_commits_ask_for_a_full_sync(database):
    with database.reading() as connection:
        settings = (connection.execute(f"PRAGMA {name}") for name in ("synchronous", "fullfsync"))
        assert [each.fetchone() for each in settings] == [(2,), (1,)]


def test_nobody_writes_until_a_commit_and_its_checkpoint_are_over(database):
    with closing(Database.reopen(database.path)) as other, database.writing() as connection:
        # SQLite gives up its own lock here, and then checkpoints.
        connection.commit()
        other.never_wait()
        with pytest.raises(BusyError), other.writing():
            pass
