"""From its title to the next prompt, a coup fits the screen."""

import re

import pytest

from baccarat import Rules

FRENCH_ANSWERS = "20\n\n\n300\ndeal\n\n" * 15


def play(baccarat, rules, typed, *flags, lines=24):
    screen = {"FORCE_COLOR": "1", "COLUMNS": "80", "LINES": str(lines)}
    return baccarat(
        "play", "--rules", rules, "--seed", "1", "--no-color", *flags, typed=typed, **screen
    )


def screens(shown):
    """What stands above each prompt, back to its coup's title or to the prompt before."""
    for before_prompt in re.split(r"^(?:\[Enter.*\] )?> .*\n", shown, flags=re.MULTILINE)[1:-1]:
        yield re.split(r"^(?=Coup \d)", before_prompt, flags=re.MULTILINE)[-1]


def assert_fits(screen, lines=24):
    assert len(screen.splitlines()) < lines, screen
    assert max(map(len, screen.splitlines())) <= 80, screen


@pytest.mark.wide
@pytest.mark.parametrize(
    ("preset", "count", "lines"),
    [
        ("punto-banco", 1, 24),
        ("punto-banco", 5, 24),
        ("punto-banco", 5, 34),
        *((preset, None, 24) for preset in ("punto-banco", "no-commission", "ez", "tiger")),
    ],
)
def test_punto_banco_through_a_whole_shoe(baccarat, preset, count, lines):
    bets = list(Rules.load(preset).bets)[:count]
    typed = " ".join(f"{bet} 1" for bet in bets) + "\n" * 90
    shown = play(baccarat, preset, typed, lines=lines)
    assert "cut card is out" in shown
    assert "Shoe 2 is shuffled" in shown
    for screen in screens(shown):
        assert_fits(screen, lines)
        assert len(re.findall(r"^[BPT·]. ?.*[·●○]$", screen, re.MULTILINE)) >= 6, screen
        assert ", a redeal" in screen or all(bet in screen for bet in bets), screen


@pytest.mark.parametrize(
    ("game", "computers"), [("chemin-de-fer", 4), ("chemin-de-fer", 8), ("banque", 4)]
)
def test_the_french_games(baccarat, game, computers):
    for screen in screens(play(baccarat, game, FRENCH_ANSWERS, "--computers", computers)):
        assert_fits(screen)


def test_a_full_banque_table_keeps_its_cards_in_sight(baccarat):
    shown = play(baccarat, "banque", FRENCH_ANSWERS, "--computers", 10)
    assert "These stakes go back: " in shown
    for screen in screens(shown):
        assert_fits(screen.split("RIGHT ")[-1])
