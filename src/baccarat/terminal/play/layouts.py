"""The typed-command table for each layout that a variant can have."""

from collections.abc import Callable
from typing import Any

from baccarat.terminal.play.french_table import FrenchGameAtTheTerminal
from baccarat.terminal.play.punto_banco_table import PuntoBancoAtTheTerminal
from baccarat.terminal.play.tournament_table import TournamentAtTheTerminal
from baccarat.terminal.play.typed_table import Sitting, TypedTable

LAYOUTS: dict[str, Callable[[Sitting], TypedTable[Any]]] = {
    "punto-banco": PuntoBancoAtTheTerminal,
    "french": FrenchGameAtTheTerminal,
    "tournament": TournamentAtTheTerminal,
}
