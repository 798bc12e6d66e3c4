"""The library gives the same reports as the commands, in forms that a notebook can use."""

import io
import json
import pickle
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest

from baccarat import (
    InvalidPlanError,
    InvalidRulesError,
    Money,
    RecordError,
    Roads,
    Rules,
    audit,
    count,
    odds,
    simulate_system,
    solve,
)
from tests.samples import ROOT

MISDEALS = ROOT / "tests/data/histories/misdeals.csv"
TAGS = [0, 0, 0, -1, -1, -1, -1, 2, 2, 0]


def test_solve_gives_the_published_values():
    # Kemeny and Snell's game, and then Ethier and Lee's.
    chemin = solve("chemin-de-fer", decks="infinite", knowledge="totals")
    assert chemin.value == -chemin.banker_value == Fraction(-679568, 53094899)
    assert chemin.punter == {"5": Fraction(9, 11)}
    assert chemin.banker["6"]["stood"] == Fraction(859, 2288)
    assert chemin.best_reply_gains == {"punter": 0, "banker": 0}
    assert solve("banque", share=0.5).value == Fraction(-16655514960, 1919414386513)


@pytest.mark.parametrize("cagnotte", ["5%", 0.05, Fraction(1, 20)])
def test_a_cagnotte_is_exact_however_it_is_given(cagnotte):
    value = Fraction(-3135919884845773, 308702808922107600)
    assert solve("chemin-de-fer", cagnotte=cagnotte).banker_value == value


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        ("punto-banco", {}, "Solve chemin-de-fer or banque, not 'punto-banco'"),
        ("banque", {"decks": 3}, "decks is not a setting of banque"),
        ("banque", {"share": 2}, "share runs from 0 to 1"),
        ("chemin-de-fer", {"decks": 0}, "decks takes 1 to 24, or infinite"),
        ("chemin-de-fer", {"knowledge": "all"}, "totals, banker-cards or cards"),
        ("chemin-de-fer", {"cagnotte": "lots"}, "cagnotte: 'lots' is not an exact number"),
    ],
)
def test_what_cannot_be_solved(game, settings, cause):
    with pytest.raises(InvalidRulesError, match=cause):
        solve(game, **settings)


@pytest.mark.parametrize(
    "opened",
    [str, lambda path: io.BytesIO(path.read_bytes()), lambda path: io.StringIO(path.read_text())],
)
def test_an_audit_has_the_commands_keys_and_values(baccarat, opened):
    found, printed = audit(opened(MISDEALS)), baccarat.json("audit", MISDEALS, status=1)
    assert found.rows() == printed["faults"] != []
    assert found.faults[0].coup == printed["faults"][0]["coup"]
    assert all(hasattr(found, key) for key in printed)
    assert pickle.loads(pickle.dumps(found)) == found


def test_an_ambiguous_record_names_the_argument_and_not_a_flag():
    with pytest.raises(RecordError, match="codes=") as refusal:
        audit(io.StringIO("0 1 1 2 0 1"))
    assert "--" not in str(refusal.value)
    found = audit(io.StringIO("0 1 1 2 0 1"), codes={0: "player", 1: "banker", 2: "tie"})
    assert found.counts == {"banker": 3, "player": 2, "tie": 1}


def test_a_file_opened_as_text_is_read():
    with MISDEALS.open(encoding="utf-8") as file:
        assert audit(file).faults == audit(MISDEALS).faults


def test_numpys_integers_are_whole_numbers():
    rules, six = Rules.load(), np.int64(6)
    assert Money.from_cents(six) * 10**20 == 6 * 10**18
    assert odds(rules, "tie", decks=six).cards == 312
    assert count(rules, "dragon-7", tags=TAGS, shoes=six).shoes == 6
    assert simulate_system(rules, "flat", sessions=six, length=six).sessions == 6


def test_a_notebook_shows_that_an_audit_found_nothing():
    assert "No faults" in audit(io.StringIO("B P B B T P"))._repr_html_()


def test_a_missing_record_is_refused(tmp_path):
    with pytest.raises(RecordError, match="Cannot read"):
        audit(tmp_path / "nothing.csv")


def test_a_count_is_the_first_releases(baccarat):
    facts = json.loads((ROOT / "tests/compatibility/release-1/facts.json").read_text("utf-8"))
    ((_, released),) = (each for line, each in facts["reports"].items() if "count" in line)
    result = count(Rules.load(), "dragon-7", tags=TAGS, trigger=4, shoes=200, seed=1)
    assert result.coups_bet == released["coups_bet"]
    assert result.frequency.value == pytest.approx(released["frequency"])
    assert [row["measure"] for row in result.rows()] == list(released["intervals"])


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"trigger": 4}, "trigger goes with tags"),
        ({"tags": TAGS[1:]}, "10 tags"),
        ({"tags": ["x"] * 10}, "tags takes numbers"),
        ({"tags": [1] * 10}, "so give trigger"),
        ({"shoes": 0}, "shoes takes a whole number"),
    ],
)
def test_what_cannot_be_counted(settings, cause):
    with pytest.raises(InvalidPlanError, match=cause):
        count(Rules.load(), "dragon-7", **settings)


def test_rows_are_plain_values_under_the_same_keys():
    rules = Rules.load()
    reports = (
        odds(rules),
        solve("banque"),
        audit(MISDEALS),
        simulate_system(rules, "flat", sessions=9),
    )
    for report in reports:
        rows = report.rows()
        assert len({tuple(row) for row in rows}) == 1
        assert {type(value) for row in rows for value in row.values()} <= {
            str,
            int,
            float,
            type(None),
        }
    (banker,) = (row for row in odds(rules).rows() if row["bet"] == "banker")
    assert round(100 * banker["house_edge"], 4) == 1.0579


def test_a_notebook_shows_odds_as_a_table_and_roads_as_a_picture():
    table = ElementTree.fromstring(odds(Rules.load(), ["player", "tie"])._repr_html_())
    assert [[cell.text for cell in row][:2] for row in table] == [
        ["bet", "house_edge"],
        ["player", "0.012351"],
        ["tie", "0.143596"],
    ]
    picture = ElementTree.fromstring(Roads.of("BBPT")._repr_svg_())
    assert "Banker 2, Player 1, Tie 1." in "".join(picture.itertext())


def test_a_records_own_text_stays_text_in_a_notebook():
    found = audit(io.StringIO("winner\nB\nP\n<b>x</b>\nB\nP\nB\n"))
    assert "&lt;b&gt;x" in found._repr_html_()
