import csv
import json
import random
import re
import shutil
import subprocess
import time
from contextlib import closing

import pytest

from baccarat import Money
from baccarat.house.history.french_outcomes import outcomes_of_shoe
from baccarat.house.storage.database import Database
from tests.samples import ROOT

GAMES = pytest.mark.parametrize("game", ["chemin-de-fer", "banque"])
# Whatever is being asked, one of these answers it, so the player takes every role in turn.
EAGER = "hint\n300\n20\ntake\ndeal\n\n"


def play(baccarat, game, typed, *flags):
    return baccarat("play", "--rules", game, "--seed", "1", *flags, typed=typed)


def record(baccarat, *flags):
    report = baccarat.json("history", "--seed", "1", "--last", "999", *flags)
    for coup in report["recent"]:
        del coup["time"]
    return report


@GAMES
def test_a_newcomer_is_told_each_term_once_within_80_columns(baccarat, game):
    shown = play(baccarat, game, f"help\nrules\nstatus\nshoe\n{EAGER * 12}history\n", "--ascii")
    assert max(map(len, shown.splitlines())) <= 80
    assert shown.isascii()
    for term in ("The cagnotte is", "Banco covers the", "A natural is"):
        assert shown.count(f"({term}") == 1
    assert "BANKER (You)" in shown
    assert "To play: " in shown


def test_hints_say_once_that_betting_loses(baccarat):
    shown = play(baccarat, "chemin-de-fer", "no\nhint\nhint\n")
    assert shown.count("Betting loses a little") == 1


@GAMES
def test_enter_alone_never_risks_a_chip(baccarat, game):
    play(baccarat, game, "\n" * 25)
    report = record(baccarat)
    assert (report["balance"], report["bets"]) == ("1000.00", {})
    assert report["coups"] > 5


@GAMES
def test_every_turn_survives_a_quit(baccarat, game, tmp_path):
    lines = ["100", "deal", "", "", "20", "", "", "banco", "", "", "10", ""]
    for line in lines:
        play(baccarat, game, f"{line}\nquit\n")
    elsewhere = ("--data", tmp_path / "elsewhere")
    play(baccarat, game, "\n".join(lines) + "\n", *elsewhere)
    assert record(baccarat) == record(baccarat, *elsewhere)
    assert record(baccarat)["coups"] >= 2


@GAMES
def test_a_kill_at_any_moment_leaves_a_game_that_goes_on(baccarat, game, tmp_path):
    generator = random.Random(1)
    command = [*baccarat.command, "play", "--rules", game, "--seed", "1"]
    for _ in range(2):
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            process.stdin.write(EAGER.encode() * 100)
            process.stdin.flush()
            next(line for line in process.stdout if line.startswith(b"Coup"))
            time.sleep(generator.uniform(0, 0.3))
            process.kill()
    play(baccarat, game, "leave\n")
    report = record(baccarat, "--export", tmp_path / "games.json")
    assert Money(report["balance"]) == Money(1000) + Money(report["net"])
    assert baccarat.json("verify", tmp_path / "games.json")["failed"] == 0


def test_chips_on_the_table_are_accounted_for_and_come_back_on_leaving(baccarat):
    shown = play(baccarat, "banque", "bid 900\n")
    assert "You leave with 100.00, and" in shown
    report = record(baccarat)
    assert Money(report["on_tables"]) == Money(900) + Money(report["net"])
    assert "You leave the table" in play(baccarat, "banque", "leave\n")
    assert record(baccarat)["on_tables"] == "0.00"


@pytest.mark.parametrize(
    ("game", "typed", "told"),
    [
        ("chemin-de-fer", "all\n", "You open a bank of 1,000.00."),
        ("banque", "bid 0.9k\n", "You bid 900.00 for the bank."),
        ("chemin-de-fer", "no\nno\n6,25\ndouble\n", "You stake 12.50."),
    ],
)
def test_amounts_as_people_type_them(baccarat, game, typed, told):
    assert told in play(baccarat, game, typed)


def beads(drawn):
    """The winners on a bead plate of up to seven columns, in the order played."""
    rows = drawn.splitlines()[1:7]
    return "".join(row[column] for column in range(0, 14, 2) for row in rows).rstrip("·")


@GAMES
def test_the_roads_follow_each_tableau_through_the_shoe(baccarat, game):
    assert "No coup of this shoe" in play(baccarat, game, "roads\n")
    shown = play(baccarat, game, "\n" * 12 + "roads\n").split("> roads")[1]
    coups = record(baccarat)["recent"]
    results = [coup["tableaux"] for coup in coups if f"Shoe {coup['shoe']}." in shown]
    assert results
    assert [beads(each) for each in shown.split("Bead plate")[1:]] == [
        "".join(each["winner"][0].upper() for each in side) for side in zip(*results, strict=True)
    ]


def test_chemin_de_fer_draws_the_big_road_beside_each_showdown(baccarat):
    shown = play(baccarat, "chemin-de-fer", "\n" * 12)
    winners = [coup["tableaux"][0]["winner"] for coup in record(baccarat)["recent"]]
    roads = [
        "".join(row[52:] for row in each.splitlines()[1:7]) for each in shown.split("Big road")[1:]
    ]
    assert [(road.count("B"), road.count("P")) for road in roads] == [
        (winners[:played].count("banker"), winners[:played].count("player"))
        for played in range(1, len(winners) + 1)
    ]


def test_the_roads_of_a_shoe_from_the_first_release(baccarat, data_folder):
    release = ROOT / "tests/compatibility/release-1"
    data_folder.mkdir()
    shutil.copy(release / "baccarat.sqlite3", data_folder)
    tables = json.loads((release / "export.json").read_text(encoding="utf-8"))["tables"]
    table = next(each for each in tables if each["rules"]["name"] == "chemin-de-fer")
    winners = [coup["tableaux"][0]["winner"] for coup in table["shoes"][-1]["coups"]]
    with closing(Database.open(data_folder)) as database:
        outcomes = outcomes_of_shoe(database, table["number"], table["shoes"][-1]["number"])
    assert winners
    assert [each.winner for each in outcomes["punter"]] == winners


def test_a_broke_player_can_watch_and_is_shown_the_way_back(baccarat, rule_file):
    path = rule_file('extends = "chemin-de-fer"\nmin_bet = 2000\nmin_bank = 2000\nmax_bank = 9000')
    shown = baccarat("play", "--rules", path, typed="\n\nchips\n")
    assert "Type chips for more" in shown
    assert "You take 20,000.00 more chips" in shown


def test_an_answer_out_of_turn_is_told_so(baccarat):
    shown = play(baccarat, "chemin-de-fer", "no\nno\nbanco\n", "--computers", "1")
    assert "the table waits" in shown
    assert "It is not your turn. Press Enter" in shown


def test_the_company_can_grow_and_shrink(baccarat):
    def names(*flags):
        shown = play(baccarat, "chemin-de-fer", "", *flags)
        return re.findall(r"^  (\w+) +seat", shown, re.MULTILINE)

    assert names("--computers", "1") == names() == ["You", "Owl"]
    assert len(set(names("--computers", "8"))) == 9
    assert names("--computers", "2") == ["You", "Owl", "Fox"]
    assert "1 to 8" in baccarat.refusal("play", "--rules", "chemin-de-fer", "--computers", "9")
    assert "chemin de fer, banque and" in baccarat.refusal("play", "--computers", "2")


def test_bad_answers_are_explained_and_change_nothing(baccarat):
    lines = {
        "bank": "Say how much",
        "bank 5": "20.00 to 2,000.00",
        "bank 1500": "you have 1,000.00",
        "bank -20": "more than zero",
        "bank 20.001": "two decimals",
        "20 30": "one amount",
        "banco": "Choose from: bank, no",
        "foo": "no answer here",
    }
    shown = play(baccarat, "chemin-de-fer", "\n".join(lines) + "\n")
    assert re.search(".*".join(map(re.escape, lines.values())), shown, re.DOTALL)
    assert "You leave with 1,000.00." in shown


@GAMES
def test_export_and_verify(baccarat, game, rule_file, tmp_path):
    path = rule_file(f'extends = "{game}"\ndecks = 1')
    play(baccarat, path, EAGER * 12)
    report = record(baccarat, "--export", tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == report["coups"] * (2 if game == "banque" else 1)
    assert sum(Money(row["net"]) for row in rows) == Money(report["net"])

    export = tmp_path / "games.json"
    record(baccarat, "--export", export)
    assert baccarat.json("verify", export)["verified"] >= 1
    honest = export.read_text()

    def fault_after(tamper):
        content = json.loads(honest)
        tamper(content["tables"][0]["shoes"][0]["coups"][0])
        export.write_text(json.dumps(content))
        return baccarat("verify", export, status=1)

    def change_a_suit(coup):
        cards = coup["tableaux"][-1]["cards"]
        cards[0] = cards[0][0] + ("c" if cards[0][1] != "c" else "d")

    assert "'s cards should be" in fault_after(change_a_suit)
    assert "should be" in fault_after(lambda coup: coup["bets"][0].update(net="0.07"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('extends = "banque"\nguided = true', "'guided' is not a setting of banque"),
        ('extends = "chemin-de-fer"\ncagnote = 0', "Did you mean 'cagnotte'"),
        ('extends = "banque"\nseats = 1', "seats must be from 2 to 11"),
        ('extends = "chemin-de-fer"\ncommission = 0', "called cagnotte"),
        ('extends = "chemin-de-fer"\ncagnotte = 5', "Write 5% as 0.05"),
        ('extends = "chemin-de-fer"\nseats = 10', "seats must be from 2 to 9"),
        ('extends = "banque"\nmin_bank = 1', "must be from min_bet"),
        ('extends = "banque"\ngame = "chemin-de-fer"', "is banque, not"),
        ('game = "poker"', "game: It is"),
    ],
)
def test_bad_rule_files(baccarat, rule_file, text, cause):
    assert cause in baccarat.refusal("rules", rule_file(text))


def test_rule_files_and_punto_banco_commands(baccarat, rule_file):
    path = rule_file('game = "chemin-de-fer"\nguided = true\ncagnotte = "2.5%"')
    rules = baccarat.json("rules", path)
    assert (rules["decks"], rules["guided"], rules["cagnotte"]) == (6, True, "1/40")
    assert "3 against a 9 and 5 against a 4" in " ".join(baccarat("rules", path).split())
    assert "play or solve banque" in baccarat.refusal("odds", "--rules", "banque")
