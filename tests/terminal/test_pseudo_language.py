"""Plays and learns in the pseudo-language, where any English that was left bare stands out."""

import pytest

from baccarat.table.actions import Choice
from baccarat.training.activities import ACTIVITIES
from baccarat.variants.styles import STYLES
from tests.pseudo import bare_english
from tests.training.learners import FIRST_GAME

pytestmark = pytest.mark.usefixtures("pseudo")

# Besides the lines that a test types, which are echoed: what the program offers to be typed.
AT_ANY_TABLE = "help rules quit chart history shoe chips all double play verify games.json"
AT_PUNTO_BANCO = f"{AT_ANY_TABLE} again free odds"
AT_A_FRENCH_TABLE = " ".join([AT_ANY_TABLE, "ready leave", *Choice, *STYLES])

LOOKING_AROUND = ["help", "rules", "chart", "terms", "roads", "status", "mix 1", "squeeze"]
SLIPS = ["zzz", "hepl", "rules 1", "1" * 2000]
# Whatever is being asked, one of these answers it, so the player takes every role in turn.
EAGER = ["hint", "300", "20", "take", "deal", "", "banco", "", "cheval 20.01", "pass", "avec", ""]


@pytest.fixture
def bare(baccarat):
    """Run a command, type some lines, and give the English that nobody could translate."""

    def run(*arguments, lines=(), offered=""):
        typed = "".join(f"{line}\n" for line in lines)
        shown = baccarat(*arguments, typed=typed)
        assert not shown.isascii()
        return bare_english(shown, f"{typed} {offered} en-XA")

    return run


@pytest.mark.parametrize(
    ("preset", "side_bets"),
    [("punto-banco", "pp 5 banker-dragon-bonus 5"), ("no-commission", "lucky-6 5")],
)
def test_punto_banco(bare, preset, side_bets):
    bad_bets = ["", "double", "b", "25", "b x", "b 1 2", "b all p all", "b 1,000k", "zzz 5", "bet"]
    coups = [f"b 10 p 10 t 5 {side_bets}", *[""] * 12, "free 0", "free 65", "roads", "shuffle"]
    lines = [*LOOKING_AROUND, *SLIPS, *bad_bets, "bets", *coups, *["b all"] * 12, "chips", "b 5"]
    game = ("play", "--rules", preset, "--seed", "3")
    assert bare(*game, lines=lines, offered=AT_PUNTO_BANCO) == {}
    assert bare(*game, offered=AT_PUNTO_BANCO) == {}


@pytest.mark.parametrize("game", ["chemin-de-fer", "banque"])
def test_the_french_games(bare, game):
    lines = [*LOOKING_AROUND, *SLIPS, "1 2", *EAGER * 6, "status", "roads", "chart", "chips"]
    play = ("play", "--rules", game, "--seed", "1")
    assert bare(*play, lines=lines, offered=AT_A_FRENCH_TABLE) == {}
    assert bare(*play, lines=["history", "shoe", "leave"], offered=AT_A_FRENCH_TABLE) == {}


def test_a_tournament(bare):
    lines = [*LOOKING_AROUND, *SLIPS, "t 100", *["hint", "b all t 100", "p 100"] * 2, "history"]
    offered = " ".join([AT_ANY_TABLE, "again leave tournament coups banker player tie", *STYLES])
    assert bare("play", "--tournament", "--coups=2", "--seed=1", lines=lines, offered=offered) == {}


def test_the_reports_and_refusals_at_punto_banco(bare):
    lines = ["b 25", "odds", "odds tie", "history", "shoe", "dragon-7 5", "b 99999", "b 1.234"]
    assert bare("play", "--seed", "1", lines=lines, offered=AT_PUNTO_BANCO) == {}


def test_the_first_game_from_the_menu(bare):
    lines = ["zzz", "", "?", "terms", "help", "12", *FIRST_GAME, "progress", "quit"]
    assert bare("train", lines=lines) == {}


@pytest.mark.parametrize("name", ACTIVITIES)
def test_every_lesson_and_drill_and_the_exam(bare, name):
    # Each question takes one of these, which is right for some and wrong for others.
    guesses = ["d", "5", "r", "s", "l", "b", "skip"]
    lines = ["?", "g", "zzz", *guesses * 60]
    assert bare("train", name, "--seed", "1", lines=lines, offered="train") == {}
    assert bare("train", "progress") == {}
    assert bare("train", lines=["quit"]) == {}


@pytest.mark.parametrize("preset", ["no-commission", "banque"])
def test_payouts_under_other_rules(bare, preset):
    arguments = ("train", "payouts", "--rules", preset, "--seed", "1", "--questions", "30")
    assert bare(*arguments, lines=["skip"] * 30, offered="train") == {}


def test_english_answers_are_still_understood(baccarat):
    shown = baccarat("train", "chemin-de-fer", typed="100\ndraw\neither\ndraw\n190\n")
    assert ": 5 óƒ 5 " in shown
