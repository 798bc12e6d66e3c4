"""A tournament in the terminal, and in the library."""

import re

import pytest

from baccarat import IllegalActionError, Money, Table
from tests.crashing import check_the_books, check_the_shoes

SHORT = ("play", "--tournament", "--coups", "3", "--computers", "2")


def test_a_whole_tournament_and_its_history(baccarat, data_folder):
    # Enter repeats the bet, through any play-off.
    screen = baccarat(*SHORT, typed="b 200\np 300 t 100\nhint\n" + "\n" * 4)
    assert "Coup 1 of 3. You have 10,000.00: bet 100 to 5,000." in screen
    assert re.search(r"Chance of finishing first\n.*\d\.\d\d%", screen)
    assert "all equally likely" in " ".join(screen.split())
    assert re.search(r"\|\s+1\s+\|", screen)
    history = baccarat.json("history")
    (tournament,) = history["tournaments"]
    assert len(tournament["standings"]) == 3
    (own,) = (each for each in tournament["standings"] if each["seat"] == tournament["seat"])
    assert re.search(rf"{own['place']} +You +{float(own['chips']):,.2f} +[▁-█]{{4}}", screen)
    assert (history["balance"], history["bets"]) == ("1000.00", {})
    assert re.search(rf"Won by\n[\d-]+ +{own['place']} +3 ", baccarat("history"))
    check_the_books(data_folder)
    assert check_the_shoes(data_folder) >= 3


def test_it_waits_for_you_and_again_starts_a_rematch(baccarat):
    assert "The tournament will wait for you" in baccarat(*SHORT, typed="b 200\nquit\n")
    screen = baccarat(*SHORT, typed="\n" * 5)
    assert screen.index("Welcome back.") < screen.index("Coup 2 of 3")
    assert "Coup 1 of 3. You have 10,000.00" in baccarat(*SHORT, typed="again\n")


def test_leaving_gives_it_up(baccarat):
    baccarat(*SHORT, typed="leave\n")
    (tournament,) = baccarat.json("history")["tournaments"]
    assert (tournament["place"], tournament["standings"][-1]["status"]) == (3, "left")


def test_a_seed_repeats_it(baccarat, tmp_path):
    first, second = (
        baccarat(*SHORT, "--seed", "7", typed="\n" * 6, BACCARAT_DATA=str(tmp_path / name))
        for name in "ab"
    )
    assert first == second


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--coups", "5"], "--tournament"),
        (["--tournament", "--coups", "0"], "1 to 200"),
        (["--tournament", "--computers", "7"], "1 to 6"),
        (["--tournament", "--rules", "banque"], 'game = "tournament"'),
    ],
)
def test_bad_flags(baccarat, arguments, reason):
    assert reason in baccarat.refusal("play", *arguments)


def test_a_rule_file_sets_each_number(baccarat, rule_file):
    path = rule_file('extends = "tournament"\ncoups = 7\nchips = 300\nmin_bet = 5\nmax_bet = 50\n')
    assert "Coup 1 of 7. You have 300.00: bet 5 to 50." in baccarat("play", "--rules", path)


def test_the_library_plays_one():
    table = Table.open("tournament", seed=1)
    table.act("ready")
    with pytest.raises(IllegalActionError):
        table.act("tie", 100)
    settled = table.act("banker", 200, tie=100)
    assert [(each.bet, each.stake) for each in settled] == [
        ("banker", Money(200)),
        ("tie", Money(100)),
    ]
    assert table.view().tournament_chips[1] == Money(10_000) + settled[0].net + settled[1].net
    while (move := table.hint()).name != "ready":
        table.act(move)
    assert table.view().balance == Money(10_000) + table.view().net
    assert len(table.view().tournament_chips) == 5
