"""Baccarat on an exact engine. The names here are the whole public library."""

from importlib import import_module
from typing import TYPE_CHECKING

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
from baccarat.game.roads.scoreboards import Roads
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Result, Settlement
from baccarat.game.shoe import Shoe

if TYPE_CHECKING:
    from baccarat.analysis.odds.prices import BetOdds, LineOdds, Odds
    from baccarat.analysis.odds.pricing import effects_of_removal, odds
    from baccarat.analysis.simulation.estimates import Estimate
    from baccarat.analysis.simulation.results import BackTestResult, SystemResult, TagSuggestion
    from baccarat.analysis.strategies.own_systems import Round
    from baccarat.house.in_memory import Move, Table, View
    from baccarat.records.audit.auditor import Audit
    from baccarat.records.reading.rows import RecordError
    from baccarat.records.recorded import Fault
    from baccarat.reports.audit import audit
    from baccarat.reports.count import CountResult, count
    from baccarat.reports.solution import Solution, solve
    from baccarat.reports.systems import back_test, simulate_system
    from baccarat.table.refusals import IllegalActionError

# These are imported when they are first used, so that every command starts quickly.
_MODULES = {
    "analysis.odds.prices": ("BetOdds", "LineOdds", "Odds"),
    "analysis.odds.pricing": ("effects_of_removal", "odds"),
    "analysis.simulation.estimates": ("Estimate",),
    "analysis.simulation.results": ("BackTestResult", "SystemResult", "TagSuggestion"),
    "analysis.strategies.own_systems": ("Round",),
    "house.in_memory": ("Move", "Table", "View"),
    "records.audit.auditor": ("Audit",),
    "records.reading.rows": ("RecordError",),
    "records.recorded": ("Fault",),
    "reports.audit": ("audit",),
    "reports.count": ("CountResult", "count"),
    "reports.solution": ("Solution", "solve"),
    "reports.systems": ("back_test", "simulate_system"),
    "table.refusals": ("IllegalActionError",),
}

__all__ = [
    "Audit",
    "BaccaratError",
    "BackTestResult",
    "BetOdds",
    "Card",
    "CountResult",
    "Coup",
    "Estimate",
    "Fault",
    "Hand",
    "IllegalActionError",
    "ImpossibleShoeError",
    "InvalidAmountError",
    "InvalidCardError",
    "InvalidPlanError",
    "InvalidResultError",
    "InvalidRulesError",
    "LineOdds",
    "Money",
    "Move",
    "Odds",
    "OutOfCardsError",
    "RecordError",
    "Result",
    "Roads",
    "Round",
    "Rules",
    "Settlement",
    "Shoe",
    "Solution",
    "SuitsNeededError",
    "SystemResult",
    "Table",
    "TagSuggestion",
    "UnknownBetError",
    "View",
    "Winner",
    "audit",
    "back_test",
    "count",
    "deal",
    "effects_of_removal",
    "odds",
    "simulate_system",
    "solve",
]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"baccarat.{module}"), name)
        raise AttributeError(f"module 'baccarat' has no attribute {name!r}")
