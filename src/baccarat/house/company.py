"""The computer players at a saved table: seating them, and letting them act."""

import secrets

from baccarat.game.french_rules import FrenchRules
from baccarat.house.computer_players import STYLES, next_action
from baccarat.house.database import Database
from baccarat.house.registry import add_player, computer_players
from baccarat.house.running_table import RunningTable
from baccarat.table.actions import Action, Leave, Sit
from baccarat.table.events import Event
from baccarat.table.french.views import FrenchView
from baccarat.table.transfers import PlayerId

USUAL_COMPANY = 4


class Company:
    def __init__(self, database: Database, table: RunningTable) -> None:
        assert isinstance(table.rules, FrenchRules)
        self._database = database
        self._table = table
        self._rules = table.rules

    def fill(self, count: int | None) -> None:
        """Have this many at the table. With None, keep those there, or seat the usual number."""
        seated = self._seated()
        if count is None:
            count = len(seated) or USUAL_COMPANY
        for player in list(seated)[count:]:
            # One departure can end a coup, and so release another who was already leaving.
            if player in self._table.players.values():
                self._act(player, Leave())
        free_seats = self._rules.seats - len(self._table.players)
        names = [name for name in STYLES if name not in seated.values()]
        for name in names[: max(0, min(count - len(seated), free_seats))]:
            with self._database.writing() as connection:
                player = add_player(connection, name, "computer")
            self._act(player, Sit(name))

    def take_a_turn(self) -> list[Event] | None:
        """Let one computer player act. None when none of them has anything to do."""
        for player, name in self._seated().items():
            view = self._table.view(player)
            assert isinstance(view, FrenchView)
            if action := next_action(view, self._rules, name):
                return self._act(player, action)
        return None

    def _seated(self) -> dict[PlayerId, str]:
        return computer_players(self._database, list(self._table.players.values()))

    def _act(self, player: PlayerId, action: Action) -> list[Event]:
        return self._table.act(player, secrets.token_hex(8), action)
