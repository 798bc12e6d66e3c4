"""What each release stored and printed. These files are never made again."""

import csv
import json
import shlex
import shutil
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import pytest

from baccarat import Rules, deal
from baccarat.house.storage.database import Database
from baccarat.house.storage.saved_tables import read_events, read_table, write_events, write_state
from tests.crashing import check_the_books
from tests.web.clients import READY, Casino, bet

HERE = Path(__file__).parent
FACTS = {
    path.parent.name: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(HERE.glob("release-*/facts.json"))
}
LABELS = (".lines.when", ".lines.pays", ".activities.title", ".activities.status")


def each_of(part):
    return [(release, name) for release, facts in FACTS.items() for name in facts[part]]


@pytest.fixture(autouse=True)
def restored(release, data_folder, monkeypatch):
    data_folder.mkdir()
    shutil.copy(HERE / release / "baccarat.sqlite3", data_folder)
    monkeypatch.chdir(HERE / release)


def without_additions(new, old):
    """`new`, less any keys that `old` lacks: a later release may add those."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: without_additions(new[key], old[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(without_additions, new, old))
    return old if isinstance(old, float) and new == pytest.approx(old) else new


def without_prose(report, path=""):
    """Words for people may change. Any other text is a value, and may not."""
    if isinstance(report, dict):
        return {key: without_prose(value, f"{path}.{key}") for key, value in report.items()}
    if isinstance(report, list):
        return [without_prose(each, path) for each in report]
    # The facts hold no text that had a space in it.
    is_prose = isinstance(report, str) and (" " in report or path.endswith(LABELS))
    return "words" if is_prose else report


@pytest.mark.parametrize(("release", "command"), each_of("reports"))
def test_each_command_gives_the_same_json(baccarat, release, command):
    status, old = FACTS[release]["reports"][command]
    new = without_prose(baccarat.json(*shlex.split(command), status=status))
    if command == "rules":  # More presets and bets may follow those that there were.
        new = {key: new[key][: len(listed)] for key, listed in old.items()}
    assert without_additions(new, old) == without_prose(old)


@pytest.mark.parametrize("release", FACTS)
def test_the_history_exports_as_it_did(baccarat, tmp_path):
    old = json.loads(Path("export.json").read_text(encoding="utf-8"))
    baccarat("history", "--export", tmp_path / "now.json")
    assert (
        without_additions(json.loads((tmp_path / "now.json").read_text(encoding="utf-8")), old)
        == old
    )


@pytest.mark.parametrize("release", FACTS)
def test_no_stored_field_is_dropped(data_folder):
    Database.open(data_folder).close()
    with closing(sqlite3.connect(data_folder / "baccarat.sqlite3")) as connection:
        for table, state in connection.execute("SELECT id, state FROM tables").fetchall():
            again = json.loads(write_state(read_table(connection, table)))
            assert without_additions(again, json.loads(state)) == json.loads(state)
        for (events,) in connection.execute("SELECT events FROM actions"):
            again = json.loads(write_events(read_events(events, 1)))
            assert without_additions(again, json.loads(events)) == json.loads(events)


@pytest.mark.parametrize(("release", "game"), each_of("tables"))
def test_each_game_goes_on_from_mid_coup_with_the_same_cards(data_folder, release, game):
    saved = FACTS[release]["tables"][game]
    with ExitStack() as stack:
        casino = Casino(data_folder, stack)
        casino.start()
        stack.callback(casino.stop)
        seats = []
        for cookie in FACTS[release]["cookies"]:
            person = casino.stranger()
            person.http.cookies.set(*cookie.split("="))
            seats.append(person.watch(saved["code"]))
        views = without_prose([seat.table for seat in seats])
        assert without_additions(views, saved["views"]) == without_prose(saved["views"])
        told = finish_the_coup(seats)
        assert without_additions(told, saved["ending"]) == saved["ending"]
    check_the_books(data_folder)


def finish_the_coup(seats):
    """Gives its cards and payouts."""
    while not (seats[0].catch_up().events("coup-dealt") or seats[0].events("showdown")):
        for seat in seats:
            if seat.catch_up().table["kind"] == "punto-banco":
                seat.act(READY)
            elif seat.table["kind"] == "tournament":
                if seat.you["seat"] in seat.table["awaited"]:
                    seat.act(bet(banker="200"))
            elif seat.table["hands"] and seat.you["question"]:
                seat.answer()
    return [
        event for kind in ("coup-dealt", "showdown", "settled") for event in seats[0].events(kind)
    ]


@pytest.mark.parametrize(("release", "game"), each_of("practice_shoes"))
def test_a_seed_deals_the_same_shoes(baccarat, tmp_path, release, game):
    assert practice_shoe(baccarat, game, tmp_path) == FACTS[release]["practice_shoes"][game]


def practice_shoe(baccarat, game, folder):
    options = ("--seed", "first release é", "--rules", game, "--data", folder / "practice")
    has_free_hands = game in ("punto-banco", "no-commission", "seven-up")
    baccarat("play", *options, typed="free 100\n" if has_free_hands else "\n" * 30)
    baccarat("history", *options, "--export", folder / "shoes.csv")
    with (folder / "shoes.csv").open(encoding="utf-8") as file:
        return [f"{row['player']} / {row['banker']}" for row in csv.DictReader(file)]


@pytest.mark.parametrize("release", ["release-1"])
def test_a_generator_deals_the_same_shoe(release):
    shoe = Rules.load().new_shoe(Random(1))
    assert [" ".join(map(str, deal(shoe).cards)) for _ in range(70)] == FACTS[release][
        "library_shoe"
    ]
