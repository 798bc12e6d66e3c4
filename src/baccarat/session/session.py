"""The running house: what every request is handed. One thread runs it, so it needs no locks."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Self

from baccarat.game.errors import BaccaratError
from baccarat.game.rules.base import AnyRules
from baccarat.game.rules.punto_banco import Rules
from baccarat.house.storage.database import Database
from baccarat.session import limits
from baccarat.session.connections import Connection
from baccarat.session.housekeeping import keep_house
from baccarat.session.refusals import InvalidRequestError, refusal_of
from baccarat.session.replies import NextStakes, Pong, edges_of
from baccarat.session.requests import Act, AskForStakes, id_in, read_request
from baccarat.session.room import Room
from baccarat.session.rooms import Rooms
from baccarat.session.slow_reads import SlowReads
from baccarat.session.timers import Timing
from baccarat.table.punto_banco.views import PuntoBancoView
from baccarat.text.message import series
from baccarat.text.quoting import quoted


class Session:
    def __init__(self, games: Mapping[str, AnyRules], rooms: Rooms, reads: SlowReads) -> None:
        self.games, self.rooms, self.reads = games, rooms, reads
        self.database, self.commits = rooms.database, rooms.commits
        self.action_rate, self.report_rate = limits.action_rate(), limits.report_rate()
        self.announce_invitation: Callable[[str], None] = lambda code: None
        """Is given the code of each new link that the host makes."""
        self.joining_rate = limits.joining_rate()
        self.punto_banco_games = {name: x for name, x in games.items() if isinstance(x, Rules)}

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        folder: Path,
        games: Mapping[str, AnyRules],
        timing: Timing,
        public_address: str | None = None,
    ) -> AsyncIterator[Self]:
        """Run the tables of a data folder, offering some rule sets by name."""
        with (
            closing(Database.open(folder)) as database,
            closing(SlowReads(database.path)) as reads,
            closing(Rooms(database, timing, public_address)) as rooms,
        ):
            chores = asyncio.create_task(keep_house(rooms, reads))
            try:
                yield cls(games, rooms, reads)
            finally:
                chores.cancel()

    def rules_named(self, name: str) -> AnyRules:
        if name not in self.games:
            raise InvalidRequestError(
                "No game here is called {name}. Choose from: {games}.",
                name=quoted(name),
                games=series(self.games),
            )
        return self.games[name]

    async def answer(self, room: Room, connection: Connection, message: bytes) -> None:
        """Carry out a request at a table. It gets exactly one reply that bears its id."""
        if connection not in room.connections:
            return  # The table has closed, and the connection is being told so.
        player, variant = connection.visitor.player, room.variant
        try:
            self.action_rate.spend(player)
            request = read_request(message)
            if isinstance(request, Act):
                await room.act(connection, request)
            elif isinstance(request, AskForStakes):
                connection.reply(await _next_stakes(room, connection, request))
            elif request.type == "ping":
                connection.reply(Pong(id=request.id))
            elif request.type == "odds":
                view = room.table.view(player)
                connection.reply(await asyncio.to_thread(edges_of, view, variant, request.id))
            else:
                view = room.table.view(player)
                connection.reply(await asyncio.to_thread(variant.hint, view, request.id))
        except BaccaratError as error:
            connection.reply(refusal_of(error, id_in(message)))


async def _next_stakes(room: Room, connection: Connection, request: AskForStakes) -> NextStakes:
    from baccarat.session.autoplay import Autoplay  # Which a first bet need not wait for.

    rules, view = room.table.rules, room.table.view(connection.visitor.player)
    if not (isinstance(rules, Rules) and isinstance(view, PuntoBancoView) and view.your_seat):
        raise InvalidRequestError("Autoplay needs a seat at a punto banco table.")
    if request.plan:
        # Checking a plan prices its bets, which can take a tenth of a second.
        connection.autoplay = await asyncio.to_thread(Autoplay, rules, view, request.plan)
    if not connection.autoplay:
        raise InvalidRequestError("Autoplay has not been started on this line.")
    return connection.autoplay.next_stakes(view, request.id)
