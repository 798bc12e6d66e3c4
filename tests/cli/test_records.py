"""`audit`, `roads FILE` and `simulate --history`."""

import json
import re
import subprocess
from xml.etree import ElementTree

import pytest

from tests.records.audits import read
from tests.samples import ROADS, ROOT

FOLDER = ROOT / "tests/data/histories"
SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def record(rule_file):
    return lambda text: rule_file(text, "record.txt")


@pytest.fixture
def back_test(baccarat, record):
    def run(text, *options, system="flat"):
        arguments = (
            "--system",
            system,
            "--history",
            record(text),
            "--seed",
            "1",
            "--sessions",
            "4000",
        )
        report = baccarat.json("simulate", *arguments, *options)
        return report["history"] | report["history"]["systems"][system]

    return run


def test_audit_exits_with_1_for_faults_and_2_for_a_doubt(baccarat):
    report = baccarat.json("audit", FOLDER / "misdeals.csv", status=1)
    assert (report["coups"], report["shoes"]) == (7, 1)
    assert report["counts"] == {"banker": 4, "player": 2, "tie": 1}
    assert report["faults"][1] == {
        "coup": 3,
        "shoe": "1",
        "hand": "3",
        "label": "Coup 3",
        "place": "line 4",
        "kind": "drawing",
        "message": "Player stood on 4, but must draw on 0-5.",
    }
    assert "--codes" in baccarat.refusal("audit", FOLDER / "digits.txt")
    shown = baccarat("audit", FOLDER / "digits.txt", "--codes", "0=player, 1=Banco, 2=T", "--ascii")
    assert "24 coups in 1 shoe. Banker 12, Player 5, Tie 7." in " ".join(shown.split())
    assert max(map(len, shown.splitlines())) <= 80


@pytest.mark.parametrize("arguments", [["audit"], ["audit", "-"], ["roads", "-"]])
def test_a_record_can_be_piped_in(baccarat, arguments):
    piped = (FOLDER / "simplified-chinese.txt").read_bytes()
    done = subprocess.run(
        [*baccarat.command, *arguments, "--json"], input=piped, capture_output=True
    )
    assert json.loads(done.stdout)["coups"] == 24


def test_a_record_cannot_steer_the_terminal(baccarat, record):
    shown = baccarat("audit", record("winner\n" + "B\nP\n" * 40 + "\x1b[2J[red]\nT"), status=1)
    assert "'?[2J[red]' is not a result" in shown


def test_only_the_first_faults_are_shown_unless_all_are_asked_for(baccarat, record):
    path = record("player,banker,winner\n" + "1,2,P\n" * 60)
    assert "And 10 more. --all lists them." in baccarat("audit", path, status=1)
    assert "Coup 60 (line 61)" in baccarat("audit", path, "--all", status=1)


@pytest.mark.wide
@pytest.mark.parametrize("ending", ["csv", "json"])
def test_our_own_exports_read_back_and_audit_clean(baccarat, tmp_path, rule_file, ending):
    baccarat("play", typed="banker 1\nfree 100\n")
    baccarat("play", "--rules", "no-commission", typed="player 1\n" * 20)
    many_decks = rule_file('extends = "punto-banco"\ndecks = 12')
    baccarat("play", "--rules", many_decks, typed="free 100\nfree 40\n")
    for game in ("chemin-de-fer", "banque"):
        baccarat("play", "--rules", game, typed="20\n\n\n" * 25)
    played = baccarat.json("history", "--export", tmp_path / "games.json")["coups"]
    baccarat("history", "--export", path := tmp_path / f"games.{ending}")
    shoes = [
        shoe["coups"]
        for table in json.loads((tmp_path / "games.json").read_text())["tables"]
        for shoe in table["shoes"]
        if shoe["coups"]
    ]
    found, coups = read(path.read_bytes())
    assert (found.coups, found.shoes, found.faults) == (played, len(shoes), ())
    assert [
        (each.shoe.number, *(list(hand.cards) for hand in each.facts.hands), each.facts.winner)
        for each in coups
    ] == [
        (number, hand.get("cards") or coup["player"], coup["banker"], hand["winner"])
        for number, shoe in enumerate(shoes, 1)
        for coup in shoe
        for hand in coup.get("tableaux", [coup])
    ]


@pytest.mark.parametrize(
    "other", ['extends = "banque"', 'extends = "ez"\nshuffle_every_coup = true']
)
def test_an_export_whose_coup_numbers_repeat(baccarat, tmp_path, rule_file, other):
    baccarat("play", typed="free 10\n")
    baccarat("play", "--rules", rule_file(other), typed="free 20\n" + "\n" * 30)
    played = baccarat.json("history", "--export", tmp_path / "games.csv")["coups"]
    assert baccarat.json("audit", tmp_path / "games.csv")["coups"] == played > 20


def test_the_roads_of_a_file_are_those_of_its_results(baccarat, record):
    for case in ROADS[:4]:
        drawn = baccarat.json(
            "roads", record(f"Shoe 1\nTB\nShoe 2\n{case['results']}"), "--shoe", "last"
        )
        assert drawn.items() >= baccarat.json("roads", case["results"]).items()
        assert (drawn["shoe"], drawn["shoes"]) == (2, 2)
    assert "Shoe 1 of 2: 24 coups" in baccarat("roads", FOLDER / "with-markers.json")
    assert "5 faults" in baccarat("roads", FOLDER / "misdeals.csv")


def test_the_svg_has_every_mark_in_its_place(baccarat, tmp_path):
    path = FOLDER / "no-winner.jsonl"
    roads = baccarat.json("roads", path, "--svg", tmp_path / "shoe.svg")
    assert baccarat("roads", path, "--svg", "-") == (tmp_path / "shoe.svg").read_text()
    bands = ElementTree.parse(tmp_path / "shoe.svg").findall(f"{SVG}g")
    assert len(bands) == 5
    for band in bands:
        marks = roads[band.get("aria-label").lower().replace(" ", "_")]
        drawn = band.findall(f"{SVG}g")
        assert [each.get("transform") for each in drawn] == [
            f"translate({24 * mark['column'] + 12} {24 * mark['row'] + 12})" for mark in marks
        ]
        assert [each.findtext(f"{SVG}text", "") for each in drawn] == [
            mark.get("winner", "")[:1].upper() for mark in marks
        ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roads", "missing.csv"], "Cannot read missing.csv"),
        (["roads", FOLDER], "Cannot read"),
        (["roads", FOLDER / "letters.txt", "--shoe", "2"], "no shoe 2: the record has 1"),
        (["roads", "BPB", "--shoe", "2"], "--shoe goes with a file"),
        (["roads", "BPB", "--svg", "shoe.csv"], "ends in .svg"),
        (["audit", FOLDER / "digits.txt", "--codes", "0=player,0=banker"], "each code once"),
        (["audit", FOLDER / "misdeals.csv", "--winner-column", "who"], "No column is called 'who'"),
        (["simulate", "--history", FOLDER / "letters.txt"], "--history goes with --system"),
        (["simulate", "--system", "flat", "--codes", "1=b"], "--codes goes with --history"),
    ],
)
def test_bad_options(baccarat, arguments, cause):
    assert cause in baccarat.refusal(*arguments)


def test_a_back_test_pays_as_the_table_does(back_test):
    # Stakes of 10, 20, 40 (pushed) and 40, which wins 38; then 10, which wins 9.50.
    result = back_test("PPTBB", system="martingale")
    assert [result[key] for key in ("total_net", "total_staked", "deepest_drawdown", "rounds")] == [
        "17.50",
        "120.00",
        "30.00",
        5,
    ]
    assert back_test("TBBPP", "--bet", "follow")["total_net"] == "9.50"
    ruined = back_test("PPPB", "--bankroll", "30", system="martingale")
    assert (ruined["total_net"], ruined["rounds"], ruined["endings"]["ruin"]) == ("-30.00", 2, 1)


def test_a_back_test_uses_totals_and_ranks_where_the_rules_do(back_test):
    half_pay = back_test("player,banker\n5,6\n4,4\n1,7", "--rules", "no-commission")
    assert (half_pay["total_net"], half_pay["rounds"]) == ("15.00", 2)
    assert (
        back_test("player,banker\nK K,9 J\nK Q,9 J", "--bet", "player-pair")["total_net"]
        == "100.00"
    )
    flags = "winner,player pair,banker pair\nB,yes,no\nP,no,no"
    assert back_test(flags, "--bet", "player-pair")["total_net"] == "100.00"
    assert back_test("BPT", "--rules", "no-commission", "--bet", "player")["total_net"] == "0.00"


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("PBB", ["--rules", "no-commission"], "takes the totals.* 2 coups, starting with coup 2"),
        ("player,banker\n0 0,9 0", ["--bet", "player-pair"], "takes the cards' ranks"),
        ("player,banker\nK K,9 J", ["--bet", "perfect-pair"], "takes the cards' suits"),
        ("player,banker\n1,7", ["--rules", "ez"], "takes the cards,"),
        ("player,banker,winner\n7,6,B", ["--rules", "no-commission"], "contradicts itself"),
        ("TT", ["--rules", "no-commission"], "No coup in the record would have settled"),
        ("BPB", ["--length", "4"], "only 3 rounds"),
    ],
)
def test_a_back_test_says_what_the_record_lacks(baccarat, record, text, options, cause):
    refusal = baccarat.refusal("simulate", "--system", "flat", "--history", record(text), *options)
    assert re.search(cause, refusal)


def test_the_record_is_ranked_among_fair_shoes(back_test):
    # Three coups on Player all win with chance 0.4462 cubed, and half of those count as beaten.
    assert back_test("PPP", "--bet", "player")["did_worse"] == pytest.approx(
        1 - 0.4462**3 / 2, abs=0.01
    )
    cut = back_test("PPPB", "--bet", "player", "--length", "1")
    assert (cut["sessions"], cut["total_net"]) == (4, "20.00")
    # Of four coups, more than two up has chance 0.0735, and exactly two up 0.1738.
    assert cut["did_worse"] == pytest.approx(1 - 0.0735 - 0.1738 / 2, abs=0.03)


def test_a_back_test_is_shown_and_plotted(baccarat, tmp_path):
    options = ("--system", "all", "--sessions", "2000", "--seed", "1", "--length", "10")
    shown = baccarat(
        "simulate",
        *options,
        "--history",
        FOLDER / "with-markers.json",
        "--plot",
        tmp_path / "p.svg",
    )
    assert "42 recorded coups as 4 sessions" in shown
    assert "The last 2 coups made no whole session" in " ".join(shown.split())
    assert max(map(len, shown.splitlines())) <= 80
    assert "The record's first session" in (tmp_path / "p.svg").read_text()
