"""The computer players' names, and each one's way with money."""

from dataclasses import dataclass
from random import Random

from baccarat.game.money import Money
from baccarat.table.actions import LegalAction


@dataclass(frozen=True)
class Style:
    bank: int
    """Its usual bank, in minimum banks."""
    stake: int
    """Its usual stake, in minimum stakes."""
    nerve: float
    """The chance that it takes a big risk which it can afford: banco, half, a passed bank."""
    greed: float
    """It gives up the bank once that has grown to this many times its usual one."""


STYLES = {
    "Owl": Style(bank=3, stake=2, nerve=0.04, greed=1.8),
    "Fox": Style(bank=4, stake=4, nerve=0.15, greed=3),
    "Bull": Style(bank=6, stake=8, nerve=0.3, greed=5),
    "Hare": Style(bank=2, stake=3, nerve=0.1, greed=1.4),
    "Mole": Style(bank=2, stake=1, nerve=0.02, greed=2),
    "Lynx": Style(bank=5, stake=5, nerve=0.2, greed=2.5),
    "Wren": Style(bank=1, stake=2, nerve=0.08, greed=4),
    "Boar": Style(bank=7, stake=6, nerve=0.25, greed=2),
    "Stoat": Style(bank=3, stake=3, nerve=0.18, greed=6),
    "Heron": Style(bank=5, stake=2, nerve=0.05, greed=1.6),
}
# No one risk takes more than this part of what a computer player has.
LARGEST_RISK = 3


def amount_about(
    usual: Money, step: Money, legal: LegalAction, balance: Money, whim: Random
) -> Money:
    """Pick a round amount near the usual one, within its means and the limits."""
    assert legal.least
    assert legal.most
    wanted = min(usual.cents * (0.6 + 0.8 * whim.random()), balance.cents / LARGEST_RISK)
    return max(legal.least, min(step * int(wanted / step.cents + 0.5), legal.most))
