"""Baccarat on an exact engine. The names here are the whole public library."""

from baccarat.analysis.odds.prices import BetOdds, LineOdds, Odds
from baccarat.analysis.odds.pricing import effects_of_removal, odds
from baccarat.analysis.simulation.estimates import Estimate
from baccarat.analysis.simulation.library import SystemResult, simulate_system
from baccarat.analysis.simulation.plans import Round
from baccarat.game.cards import Card
from baccarat.game.coup import Coup, Hand, deal
from baccarat.game.errors import (
    BaccaratError,
    ImpossibleShoeError,
    InvalidAmountError,
    InvalidCardError,
    InvalidPlanError,
    InvalidResultError,
    InvalidRulesError,
    OutOfCardsError,
    SuitsNeededError,
    UnknownBetError,
)
from baccarat.game.money import Money
from baccarat.game.roads import Roads
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Result, Settlement
from baccarat.game.shoe import Shoe

__all__ = [
    "BaccaratError",
    "BetOdds",
    "Card",
    "Coup",
    "Estimate",
    "Hand",
    "ImpossibleShoeError",
    "InvalidAmountError",
    "InvalidCardError",
    "InvalidPlanError",
    "InvalidResultError",
    "InvalidRulesError",
    "LineOdds",
    "Money",
    "Odds",
    "OutOfCardsError",
    "Result",
    "Roads",
    "Round",
    "Rules",
    "Settlement",
    "Shoe",
    "SuitsNeededError",
    "SystemResult",
    "UnknownBetError",
    "Winner",
    "deal",
    "effects_of_removal",
    "odds",
    "simulate_system",
]
