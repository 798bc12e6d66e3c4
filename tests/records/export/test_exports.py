import csv
from dataclasses import replace

import pytest

from baccarat import BaccaratError, Money
from baccarat.records.export.layout import write_export
from baccarat.records.export.loading import export_in
from baccarat.records.sources import source_at


@pytest.fixture
def rows(export, tmp_path):
    write_export(export, tmp_path / "games.CSV")
    with (tmp_path / "games.CSV").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_json_reads_back_whole(export, tmp_path):
    write_export(export, tmp_path / "games.json")
    with source_at(tmp_path / "games.json") as source, export_in(source) as read:
        tables = tuple(replace(table, shoes=tuple(table.shoes)) for table in read.tables)
    assert replace(read, tables=tables) == export


def test_csv_has_a_row_a_coup_that_adds_up_to_the_balance(export, rows):
    assert len(rows) == sum(len(shoe.coups) for shoe in export.tables[0].shoes)
    assert Money(1000) + sum(Money(row["net"]) for row in rows) == export.balance


def test_a_stake_that_stands_for_a_redeal_is_counted_once(rows):
    rounds = sum("tie=" in row["bets"] for row in rows)
    assert rounds < len(rows)
    assert sum(Money(row["staked"]) for row in rows) == Money("11.05") * rounds


def test_a_name_cannot_run_as_a_formula(rows):
    assert rows[0]["rules"] == "'=SUM(A1) é"


def test_only_finished_shoes_give_up_their_secrets(export):
    assert [shoe.secret is None for shoe in export.tables[0].shoes] == [False] * 3 + [True]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("games.txt", ".csv or .json"), ("nowhere/games.csv", "No such file"), ("a.csv", "Cannot")],
)
def test_a_bad_destination_leaves_nothing_behind(export, tmp_path, name, cause):
    (tmp_path / "a.csv").mkdir()
    with pytest.raises(BaccaratError, match=cause):
        write_export(export, tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == ["a.csv"]
