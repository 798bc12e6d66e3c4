"""The computer players at a saved table: seating them, and letting them act."""

import secrets
from collections.abc import Callable
from functools import partial

from baccarat.house.players.registry import add_player, computer_players
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.table.actions import Action, Leave, Sit
from baccarat.table.events import Event
from baccarat.table.transfers import PlayerId
from baccarat.variants.bots import BotMove, next_move, usual_bots
from baccarat.variants.styles import STYLES


class SeatedBots:
    def __init__(self, database: Database, table: RunningTable) -> None:
        self._database = database
        self._table = table
        self._variant = table.variant
        self._known: tuple[tuple[PlayerId, ...], dict[PlayerId, str]] = ((), {})

    def fill(self, count: int | None) -> None:
        """Have this many at the table. With None, keep those there, or seat the usual number."""
        seated = self.seated()
        if count is None:
            count = len(seated) or usual_bots(self._variant)
        for player in list(seated)[count:]:
            # One departure can end a coup, and so release another who was already leaving.
            if player in self._table.players.values():
                self.act(player, Leave())
        free_seats = self._table.rules.seats - len(self._table.players)
        names = [name for name in STYLES if name not in seated.values()]
        for name in names[: max(0, min(count - len(seated), free_seats))]:
            with self._database.writing() as connection:
                player = add_player(connection, name, "computer")
            self.act(player, Sit(name))

    def take_a_turn(self) -> list[Event] | None:
        """Let one computer player act. None when none of them has anything to do."""
        move = self.thinker()()
        return self.act(move.player, *move.actions) if move else None

    def thinker(self) -> Callable[[], BotMove | None]:
        """Make a function that finds the next move. It may solve a game, so it suits a thread."""
        views = [(player, name, self._table.view(player)) for player, name in self.seated().items()]
        return partial(next_move, self._variant, views)

    def seated(self) -> dict[PlayerId, str]:
        players = tuple(self._table.players.values())
        if self._known[0] != players:
            self._known = players, computer_players(self._database, players)
        return self._known[1]

    def act(self, player: PlayerId, *actions: Action) -> list[Event]:
        return self._table.act(player, secrets.token_hex(8), *actions)
