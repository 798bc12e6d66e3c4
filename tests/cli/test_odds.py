import csv
from fractions import Fraction

import pytest

from baccarat import Money
from tests.samples import FIGURES


def row(shown, name):
    return next(line.split() for line in shown.splitlines() if line.startswith(f"{name} "))


def test_the_json(baccarat):
    report, expected = baccarat.json("odds"), FIGURES["8 decks"]
    assert (report["sequences"], report["ways"]) == (expected["sequences"], expected["ways"])
    banker = report["bets"]["banker"]
    exact = Fraction(20 * expected["ways"]["player"] - 19 * expected["ways"]["banker"])
    assert Fraction(banker["house_edge_exact"]) == exact / 20 / expected["sequences"]
    assert banker["house_edge"] == pytest.approx(0.01057906)
    assert banker["lines"][0]["ways"] == 2_292_252_566_437_888


def test_json_edges_are_per_coup_and_the_table_shows_the_true_cost(baccarat):
    banker = baccarat.json("odds", "--rules", "no-commission")["bets"]["banker"]
    assert (round(banker["house_edge"], 8), round(banker["cost"], 5)) == (0.01454808, 0.01608)
    shown = baccarat("odds", "--rules", "no-commission")
    assert row(shown, "banker")[-1] == "1.61"
    assert "per decided bet" in " ".join(shown.split())


def test_any_built_in_bet_under_any_preset(baccarat):
    report = baccarat.json("odds", "--decks", "6", "--bet", "Panda-8", "--bet", "tie-0")
    edges = {name: round(100 * bet["house_edge"], 6) for name, bet in report["bets"].items()}
    assert edges == {"panda-8": 10.207383, "tie-0": 12.909889}
    assert len(baccarat.json("odds", "--all")["bets"]) == 48


def test_seen_cards_and_counts_left_agree(baccarat):
    seen = baccarat.json("odds", "--seen", "A,A 10", "--seen", "K")
    assert seen == baccarat.json("odds", "--left", "[30, 32,32,32,32,32,32,32,32 31 32 32 31]")
    assert (seen["cards"], list(seen["unpriced"])) == (412, ["perfect-pair"])
    assert "perfect-pair needs suits" in baccarat("odds", "--seen", "A")


def test_comparisons(baccarat, rule_file):
    assert row(baccarat("odds", "--compare"), "banker")[:5] == [
        "banker",
        "1.06",
        "1.61",
        "1.02",
        "1.46",
    ]
    assert row(baccarat("odds", "--decks", "6,8"), "tie") == ["tie", "14.44", "14.36"]
    assert [each["decks"] for each in baccarat.json("odds", "--decks", "1-3")["compared"]] == [
        1,
        2,
        3,
    ]
    mine = rule_file('extends = "ez"\nbets.mine.pays = [{ when = { cards = 4 }, odds = 1.5 }]')
    shown = baccarat("odds", "--rules", "ez", "--rules", mine, "--bet", "mine")
    assert row(shown, "mine") == ["mine", "-", "5.28"]


def test_removal(baccarat):
    assert row(baccarat("odds", "--removal", "--bet", "banker"), "4") == ["4", "+0.011572"]
    effects = baccarat.json("odds", "--removal", "--bet", "banker")["bets"]["banker"]
    assert round(effects["effects_of_removal"]["6"] * 1e7, 1) == -1132.4


def test_csv(baccarat, rule_file):
    def table(*flags):
        path = rule_file('extends = "punto-banco"\nname = "=1+1"')
        shown = baccarat("odds", "--csv", "--rules", path, "--bet", "tie", *flags)
        return list(csv.DictReader(shown.splitlines()))

    (summary,) = table()
    assert (summary["rules"], round(float(summary["house_edge"]), 8)) == ("'=1+1", 0.14359629)
    win, _ = table("--detail")
    assert (win["pays"], int(win["ways"])) == ("8 to 1", FIGURES["8 decks"]["ways"]["tie"])
    assert [each["card"] for each in table("--removal", "--decks", "6,8")] == [*"A23456789T"] * 2


@pytest.mark.parametrize(
    "flags", ["--all", "--all --detail --decks 24", "--removal", "--decks 1-24", "--seen 9h"]
)
def test_every_view_fits_80_columns_in_ascii(baccarat, flags):
    shown = baccarat("odds", "--ascii", *flags.split())
    assert max(map(len, shown.splitlines())) <= 80
    assert "?" not in shown


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--decks 25", "1 to 24"),
        ("--decks 0", "1 to 24"),
        ("--decks 8-6", "1 to 24"),
        ("--decks six", "not 'six'"),
        (f"--seen {'A,' * 33}", "33 of A"),
        ("--left 1,1,1,1,1,0,0,0,0,0", "only 5 left"),
        ("--left 1,2,x", "not 'x'"),
        ("--seen 9 --bet perfect-pair", "needs suits"),
        ("--bet pand-8", "Did you mean 'panda-8'"),
        ("--csv --json", "not both"),
    ],
)
def test_bad_input(baccarat, flags, cause):
    assert cause in baccarat.refusal("odds", *flags.split())


def test_at_the_table_burned_cards_count_as_unseen(baccarat):
    shown = baccarat("play", "--seed", "42", typed="free 30\nodds\nodds player pair\n")
    coups = baccarat.json("history", "--seed", "42", "--last", "30")["recent"]
    seen = ["9d", *(card for coup in coups for card in coup["player"] + coup["banker"])]
    assert f"{416 - len(seen)} cards unseen" in shown
    expected = baccarat("odds", "--seen", " ".join(seen))
    assert expected in shown
    assert "Hit rate" in shown.split(expected)[1]


def test_history_tells_luck_from_the_edge(baccarat):
    baccarat("play", typed="banker 10\n" * 10)
    baccarat("play", "--rules", "no-commission", typed="banker 50 tie 1\n" * 4)
    report = baccarat.json("history")
    # 100 at 1.058% and 200 at 1.608%; 4 at 14.44%.
    assert {name: bet["expected"] for name, bet in report["bets"].items()} == {
        "banker": "-4.27",
        "tie": "-0.58",
    }
    assert Money(report["luck"]) == Money(report["net"]) + Money("4.85")
    assert 95 < float(report["standard_deviation"]) < 105
    assert "-4.85" in baccarat("history")
