"""A running table and everybody connected to it. Each is told only what their own view holds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from baccarat.game.errors import BaccaratError
from baccarat.house.bots import SeatedBots
from baccarat.house.history.table_log import last_settled_round, recent_actions
from baccarat.house.lobby import Listing
from baccarat.house.players.visitors import distinct_name
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.session.alarms import Alarm
from baccarat.session.connections import Connection
from baccarat.session.games import sheet_of
from baccarat.session.group_commit import GroupCommit
from baccarat.session.replies import Welcome, last_round_of, you_of
from baccarat.session.requests import Act, action_of
from baccarat.session.table_log import log_of
from baccarat.session.timers import Timers, Timing
from baccarat.session.updates import Broadcast, seats_affected
from baccarat.table.events import Event
from baccarat.table.seating import seat_of
from baccarat.table.transfers import NOBODY, PlayerId

# Watchers who come or go within this time make one update, and not one each for everybody else.
_SECONDS_TO_COUNT_WATCHERS = 0.2


class Room:
    def __init__(
        self,
        database: Database,
        commits: GroupCommit,
        table: RunningTable,
        listing: Listing,
        timing: Timing,
        absences: dict[PlayerId, float],
        changed: Callable[["Room", Iterable[PlayerId]], None],
    ) -> None:
        """Open a room. `changed` is told whose balances may have moved, after all that happens."""
        self.table, self.variant = table, table.variant
        self.listing = listing
        self.connections: set[Connection] = set()
        self._database = database
        self._commits = commits
        self._changed = changed
        self._head_count = Alarm()
        bots = SeatedBots(database, table)
        self._timers = Timers(table, bots, listing, timing, absences, self.carry_out)

    @property
    def is_idle(self) -> bool:
        return not self.connections and not self._timers.is_busy

    def enter(self, connection: Connection, public_address: str | None) -> None:
        others = list(self.connections)
        self.connections.add(connection)
        visitor, table_id, variant = connection.visitor, self.listing.table_id, self.variant
        broadcast = self._broadcast((), visitor.player)
        view = broadcast.view_of(visitor.player)
        actions = recent_actions(self._database, table_id, self.table.version)
        welcome = Welcome(
            rules=sheet_of(self.table.rules),
            public_address=public_address,
            table=variant.scene(view, broadcast.presence),
            you=you_of(view, variant),
            roads=variant.roads(view),
            last_round=last_round_of(view, variant),
            log=log_of(actions, variant, view, visitor.name),
            your_last_round=last_settled_round(self._database, visitor.player, table_id),
        )
        connection.reply(welcome)
        if view.your_seat:
            broadcast.send(others)
        elif others:
            self._count_heads_soon()

    def leave(self, connection: Connection) -> None:
        self.connections.discard(connection)
        if self.connections and connection.visitor.player not in self.table.players.values():
            self._count_heads_soon()
        else:
            self.publish(())

    def send_away(self, player: PlayerId, reason: BaccaratError) -> None:
        for connection in [each for each in self.connections if each.visitor.player == player]:
            connection.dismiss(reason)
            self.connections.discard(connection)

    def shut(self, reason: BaccaratError | None = None) -> None:
        self._timers.stop()
        self._head_count.clear()
        if reason:
            for connection in self.connections:
                connection.dismiss(reason)
        self.connections.clear()

    async def act(self, connection: Connection, request: Act) -> None:
        await self._commits.run(partial(self._save, connection, request), self, lambda tell: tell())

    async def carry_out(self, move: Callable[[], Sequence[Event]]) -> None:
        """Save and publish a move that no socket asked for."""
        await self._commits.run(move, self, self.publish)

    def _save(self, connection: Connection, request: Act) -> Callable[[], None]:
        """Carry out a request. Gives the function that tells of it, once it is committed."""
        if connection not in self.connections:
            return lambda: None  # It has been sent away since it asked.
        player, version = connection.visitor.player, self.table.version
        name = connection.visitor.name
        if any(each.type == "sit" for each in request.actions):
            names = self.table.view(NOBODY).names
            own_seat = seat_of(self.table.players, player)
            name = distinct_name(name, (names[seat] for seat in names if seat != own_seat))
        actions = [action_of(each, name) for each in request.actions]
        events = self.table.act(player, request.id, *actions)
        if self.table.version == version:
            return partial(self._tell_again, events, connection, request.id)
        if any(each.type != "contribute" for each in request.actions):
            self._timers.note_a_person_acted()
        return partial(self.publish, events, connection, request.id)

    def publish(
        self,
        events: Sequence[Event],
        asker: Connection | None = None,
        request_id: str | None = None,
    ) -> None:
        """Tell everybody of what has been committed. The asker's copy carries its request's id."""
        actor = asker.visitor.player if asker else NOBODY
        broadcast = self._broadcast(events, actor)
        if asker:
            broadcast.send([asker], request_id)
        broadcast.send(self.connections - {asker})
        self._changed(self, broadcast.affected)

    def refresh(self, player: PlayerId) -> None:
        """Update a player whose balance has moved at another table."""
        own_connections = (
            connection for connection in self.connections if connection.visitor.player == player
        )
        self._broadcast((), player).send(own_connections)

    def _count_heads_soon(self) -> None:
        async def count() -> None:
            await self._head_count.wait()
            self._head_count.clear()
            self.publish(())

        self._head_count.set(None, _SECONDS_TO_COUNT_WATCHERS, count)

    def _tell_again(self, events: Sequence[Event], connection: Connection, request_id: str) -> None:
        player = connection.visitor.player
        broadcast = replace(self._broadcast((), player), events=events, repeat=True)
        broadcast.send([connection], request_id)

    def _broadcast(self, events: Sequence[Event], actor: PlayerId) -> Broadcast:
        here = {connection.visitor.player for connection in self.connections}
        view_of, players = self.table.views((NOBODY, actor, *here)), self.table.players
        presence = self._timers.review(view_of(actor), here, events)
        if (involved := seats_affected(events)) is None:
            involved, affected = set(players), {actor, *players.values(), *here}
        else:
            seats = involved.union(view_of(actor).awaited if self.variant.asks_in_turn else ())
            affected = {actor} | {player for seat, player in players.items() if seat in seats}
        seat_of_player = {player: seat for seat, player in players.items()}
        return Broadcast(
            self.variant, events, presence, seat_of_player, view_of, actor, affected, involved
        )
