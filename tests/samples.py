"""Reference figures, and coups with known results."""

import json
from dataclasses import replace
from pathlib import Path

from baccarat import Rules, Shoe, deal
from baccarat.variants.registry import load_rules

ROOT = Path(__file__).parents[1]
FIGURES = json.loads((ROOT / "tests/data/figures.json").read_text(encoding="utf-8"))
ROADS = json.loads((ROOT / "tests/data/roads.json").read_text(encoding="utf-8"))["cases"]

PUNTO_BANCO = Rules.load("punto-banco")
NO_COMMISSION = Rules.load("no-commission")
TOURNAMENT = load_rules("tournament")
ONE_DECK = replace(NO_COMMISSION, decks=1)

# In shoe order.
PLAYER_WINS = "9h 2c Kd 3s"
BANKER_WINS = "2c 9h 3s Kd"
BANKER_WINS_ON_6 = "Kh 2c 5d 4s Qd"
TIE = "7h 7c Kd Qs"


def dealt(cards):
    return deal(Shoe.stacked(cards))


def hands(player, banker):
    """The coup with these hands, which the drawing rules must agree with."""
    player, banker = player.split(), banker.split()
    shoe = Shoe.stacked([player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:]])
    coup = deal(shoe)
    assert (len(coup.player.cards), len(coup.banker.cards)) == (len(player), len(banker))
    return coup
