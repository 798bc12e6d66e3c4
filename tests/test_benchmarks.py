"""What the benchmarks assume of the storage, which their type checks cannot see."""

from contextlib import closing

from baccarat.house.storage.database import Database
from benchmarks import long_jobs


def test_a_long_history_is_made_by_copying_a_table(baccarat, tmp_path, monkeypatch):
    monkeypatch.setattr(long_jobs, "COUPS_PLAYED", 4)
    with closing(Database.open(tmp_path)) as database:
        long_jobs.store_history(database, 12)
    assert baccarat.json("history", "--data", str(tmp_path))["coups"] == 12
