"""The Lab's answers, with no server. tests/web/pages holds them to the commands' figures."""

import csv
import io
import json
import threading
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from baccarat import Rules, odds
from baccarat.game.rules.files import PUNTO_BANCO_PRESETS
from baccarat.game.rules.punto_banco import known_bets
from baccarat.session.lab import refining
from baccarat.session.lab.choices import lab_choices
from baccarat.session.lab.jobs import lab_job
from baccarat.session.language import page_reader
from baccarat.session.limits import GUESTS_IN_THE_LAB
from tests.samples import ROOT

GAMES = {name: Rules.load(name) for name in PUNTO_BANCO_PRESETS}
GAMES["own"] = replace(GAMES["ez"], name="own", decks=2)
EXAMPLES = {
    "odds": {},
    "design": {"name": "mine", "pays": [{"when": {"winner": "tie"}, "odds": 8}]},
    "strategy": {"systems": ["flat"], "sessions": 20},
    "session": {"systems": ["flat"], "length": 5},
    "counting": {"bet": "tie", "shoes": 5},
    "best-play": {},
}


def replies(view, record=b"", **fields):
    typed = {
        name: json.dumps(value) if isinstance(value, list | dict) else value
        for name, value in (EXAMPLES[view] | fields).items()
    }
    body = json.dumps(typed).encode() + b"\n" + record
    lines = lab_job(view, body, GAMES, GUESTS_IN_THE_LAB, page_reader(None))
    return (json.loads(line) for line in lines if line.strip())


def last(view, record=b"", **fields):
    *_, reply = replies(view, record, **fields)
    return reply


def line(**when):
    return {"when": when, "odds": 1}


@pytest.mark.parametrize(
    ("view", "fields", "field", "words"),
    [
        ("odds", {"seen": "9h 11"}, "seen", "11"),
        ("odds", {"seen": "9h 9h", "decks": "1"}, "seen", "9h"),
        ("odds", {"decks": "25"}, "decks", "1 to 24"),
        ("odds", {"rules": "README.md"}, "rules", "No table"),
        ("design", {"name": " "}, "name", "a name"),
        ("design", {"name": "../5"}, "name", "cannot name a bet"),
        ("design", {"pays": "[{"}, "pays", "damaged"),
        ("design", {"pays": [line(), {"when": {}, "odds": "x"}]}, "pays.[2].odds", "'x' is not"),
        ("design", {"pays": [line(margin=[])]}, "pays.[1].when.margin", "never pay"),
        ("design", {"pays": [line(has=[{"hand": "both"}])]}, "pays.[1].when.has[1]", "This needs"),
        ("design", {"target_edge": "5"}, "target_edge", "such as 5%"),
        ("strategy", {"systems": [{"pattern": "BX:P"}]}, "systems.[1].pattern", "not a pattern"),
        ("strategy", {"systems": ["flat", {"on_win": "1,x"}]}, "systems.[2].on_win", "whole"),
        ("strategy", {"systems": ["flat", "flat"]}, "systems.[2]", "already"),
        ("strategy", {"systems": [{}] * 7}, "systems", "1 to 6"),
        ("strategy", {"unit": "ten"}, "unit", "ten"),
        ("strategy", {"unit": "2000"}, "unit", "more than the bankroll"),
        ("strategy", {"table_max": "5"}, "unit", "outside the limits"),
        ("strategy", {"stop_loss": "1000"}, "stop_loss", "less than the bankroll"),
        ("strategy", {"length": "10001"}, "length", "10,000"),
        ("strategy", {"sessions": "1000001"}, "sessions", "1,000,000"),
        ("strategy", {"seed": "x" * 101}, "seed", "100"),
        ("strategy", {"shoes": "record"}, "shoes", "record.csv"),
        ("counting", {"method": "tags", "tags": "1,2"}, "tags", "10 tags"),
        ("counting", {"method": "tags", "tags": "1 " * 10}, "trigger", "unbalanced"),
        ("counting", {"shoes": "2e6"}, "shoes", "1,000,000"),
        ("best-play", {"cagnotte": "12%"}, "cagnotte", "below 10%"),
        ("best-play", {"game": "banque", "share": "2"}, "share", "0 to 1"),
    ],
)
def test_a_refusal_names_its_field(view, fields, field, words):
    refused = last(view, **fields)
    assert (refused["type"], refused["field"]) == ("refused", field)
    assert words in refused["message"]
    assert "--" not in refused["message"]


def test_a_strategy_is_never_a_path():
    path = ROOT / "src/baccarat/analysis/strategies/systems/flat.toml"
    assert path.is_file()
    assert last("strategy", systems=[str(path)])["field"] == "systems.[1]"


ANY_JSON = some.recursive(
    some.none() | some.booleans() | some.floats() | some.sampled_from([1, -1, "", "B:P", "both"]),
    lambda inner: (
        some.lists(inner, max_size=3)
        | some.dictionaries(
            some.sampled_from(["when", "odds", "has", "hand", "pattern", "on_win", "stop", "name"]),
            inner,
            max_size=3,
        )
    ),
    max_leaves=6,
)
FIELDS = "rules compare decks seen bet name pays systems unit length shoes reading tags game share"


@settings(max_examples=max(150, settings().max_examples))
@given(
    some.sampled_from(list(EXAMPLES)),
    some.dictionaries(some.sampled_from(FIELDS.split()), ANY_JSON | some.text(), max_size=2),
)
def test_any_input_gets_an_answer_or_a_refusal(view, fields):
    assert next(replies(view, **fields))["type"] in ("answer", "session", "refused")


def test_every_built_in_bet_can_be_copied_and_saved_as_the_same_bet():
    pay_lines = lab_choices(GAMES, is_host=True).pay_lines
    for name in ("dragon-7", "player-dragon-bonus", "player-cow-cow", "all-red"):
        (text,) = last("design", pays=pay_lines[name])["files"].values()
        assert Rules.from_text(text).bets["mine"].pays == known_bets(GAMES["ez"])[name].pays


def test_a_tables_own_rules_come_as_a_file_for_the_command():
    answer = last("odds", rules="own", compare="ez")
    assert answer["command"] == "baccarat odds --rules rules-1.toml --rules ez"
    assert Rules.from_text(answer["files"]["rules-1.toml"]) == GAMES["own"]


def test_a_lucky_sample_does_not_make_a_system_look_like_a_winner():
    answer = last("strategy", systems=["martingale"], stop_win=5, sessions=3, bankroll=100_000)
    rows = {row["measure"]: row for row in csv.DictReader(io.StringIO(answer["csv"]))}
    assert float(rows["net"]["value"]) > 0
    assert "can expect to lose" in answer["headline"]
    assert "over 99% of its sessions end ahead, and under 1% in ruin" in answer["headline"]


def test_a_comparison_says_that_the_smaller_loss_is_of_smaller_stakes():
    answer = last("strategy", systems=["flat", {"stakes": 2}], length=50, unit=10, bankroll=9999)
    assert "5.29 a session, of 500 staked, for Flat stakes, to 11 of 1,000" in answer["headline"]


def test_a_count_gives_no_advantage_without_an_interval_and_no_empty_chart():
    assert "too few shoes to tell" in str(last("counting", bet="banker", shoes=200, seed=1))
    assert "leaves this bet's edge as it is" in str(last("counting", bet="player-pair"))


@pytest.mark.parametrize(("name", "replaces"), [("tie", True), ("mine", False)])
def test_a_designed_bet_says_if_it_replaces_one(name, replaces):
    assert ("takes the place of" in str(last("design", name=name))) == replaces


def test_a_record_is_stepped_through_with_its_reasons_and_roads():
    own = {"pattern": "BB:P", "on_loss": "1,3"}
    shown = last("session", b"BBBTP", systems=[own], shoes="taps")["coups"]
    assert [(x["stakes"][0]["text"], x["balance"]) for x in shown] == [
        ("No stake", "1000.00"),
        ("No stake", "1000.00"),
        ("10 on Player", "990.00"),
        ("30 on Player", "990.00"),
        ("30 on Player", "1020.00"),
    ]
    assert shown[3]["stakes"][0]["reason"] == "After BB. Step 2."
    assert shown[3]["roads"]["big_road"] == [{"winner": "banker", "column": 0, "row": 2, "ties": 1}]


def test_the_records_line_has_no_balance_from_the_middle_of_a_redeal():
    hedged = {"bets": [{"bet": "player"}, {"bet": "tie"}]}
    answer = last("strategy", b"TPTP", systems=[hedged], shoes="taps", rules="no-commission")
    parts = (part for panel in answer["panels"] for part in panel["parts"])
    (line,) = (x for part in parts for x in part.get("series", ()) if x["style"] == "record")
    # Each round wins 80 on the tie, and then 10 on Player in the redeal.
    assert line["values"] == [1000, 1090, 1180]


def test_the_odds_lead_with_a_bet_that_the_cards_left_favour():
    seen = " ".join(rank + suit for rank in "A23456789" for suit in "cdhs")
    # With only tens left every coup is a tie, which pays 8 to 1.
    assert "Tie gains 800.00" in last("odds", decks="1", seen=seen)["headline"]
    assert odds(GAMES["ez"], "tie", decks=1, seen=seen).bets["tie"].house_edge == Fraction(-8)


def test_the_plain_engine_answers_until_the_kernels_are_ready(monkeypatch):
    compiled, begun = threading.Event(), refining._begun
    monkeypatch.setattr(refining, "_begun", lambda make: compiled.wait(60) and begun(make))
    answers = replies("strategy", sessions=12)
    first = next(answers)
    compiled.set()
    *_, final = answers
    assert (first["progress"]["share"], final["progress"]) == (None, None)
    assert first["csv"] == final["csv"]


def test_an_answer_is_refined_until_it_is_whole(monkeypatch):
    monkeypatch.setattr(refining, "_STEP_SECONDS", 0)
    answers = list(replies("strategy", sessions=25_000, length=3))
    shares = [each["progress"] and each["progress"]["share"] for each in answers]
    assert shares[-3:] == [0.4, 0.8, None]
    assert [each["command"].split()[-1] for each in answers[-3:]] == ["10000", "20000", "25000"]


def test_a_chart_of_only_some_sessions_says_how_many():
    assert "The bankroll through a session" in str(last("strategy", sessions=4000, length=5))
    assert "The bankroll, in the first " in str(last("strategy", sessions=30_000, length=5))


def test_a_back_test_says_that_a_stop_ended_it_and_which_figures_are_not_its_own():
    answer = last("strategy", b"BBBPPPPP", bet="banker", stop_win=15, shoes="taps")
    assert answer["headline"].startswith("Flat stakes stops at +19.00 after round 2, by stop-win.")
    own = json.dumps(answer["panels"][1])
    assert "of fair shoes, and not of the record" in own
    assert "Stop-win" in own
