"""The settings of the games that can be solved."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

CAGNOTTE_LIMIT = Fraction(1, 10)
"""Chemin de fer is solved for any cagnotte below this."""


class Knowledge(StrEnum):
    """Who takes account of the two cards that make up their total."""

    TOTALS = "totals"
    BANKER_CARDS = "banker-cards"
    CARDS = "cards"


@dataclass(frozen=True)
class CheminModel:
    decks: int | None = 6
    """None for an infinite shoe."""
    knowledge: Knowledge = Knowledge.CARDS
    guided: bool = False
    cagnotte: Fraction = Fraction(0)
