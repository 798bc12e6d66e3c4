"""Baccarat on an exact engine. The names here are the whole public library."""

from baccarat.game.cards import Card
from baccarat.game.coup import Coup, Hand, deal
from baccarat.game.errors import (
    BaccaratError,
    InvalidAmountError,
    InvalidCardError,
    InvalidResultError,
    InvalidRulesError,
    OutOfCardsError,
    SuitsNeededError,
    UnknownBetError,
)
from baccarat.game.money import Money
from baccarat.game.roads import Roads
from baccarat.game.rules import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Result, Settlement
from baccarat.game.shoe import Shoe

__all__ = [
    "BaccaratError",
    "Card",
    "Coup",
    "Hand",
    "InvalidAmountError",
    "InvalidCardError",
    "InvalidResultError",
    "InvalidRulesError",
    "Money",
    "OutOfCardsError",
    "Result",
    "Roads",
    "Rules",
    "Settlement",
    "Shoe",
    "SuitsNeededError",
    "UnknownBetError",
    "Winner",
    "deal",
]
