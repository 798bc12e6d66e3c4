"""Every room that is open. A table is owned only while somebody is at it, or waits on it."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial

from baccarat.game.errors import LimitError
from baccarat.house import doors, lobby
from baccarat.house.lobby import Listing, NoSuchTableError
from baccarat.house.running_table import RunningTable, lock_of
from baccarat.house.storage.database import Database
from baccarat.session import limits
from baccarat.session.connections import Connection
from baccarat.session.group_commit import GroupCommit
from baccarat.session.room import Room
from baccarat.session.timers import Timing
from baccarat.table.actions import Leave
from baccarat.table.events import Event
from baccarat.table.transfers import PlayerId
from baccarat.text.message import Message

# Somebody alone never waits for bots, and a crowd shares each commit: 2,000 wait up to 20 ms.
_GATHERING_SECONDS_A_SOCKET = 1e-5
_SECONDS_BETWEEN_WELCOMES = 0.003
_CLOSED = Message(
    "This table has been closed. Any coup that was already dealt was played out, and is in your "
    "history. All other chips went back to their owners."
)


class Rooms:
    def __init__(self, database: Database, timing: Timing, public_address: str | None) -> None:
        self.database = database
        self.commits = GroupCommit(database, lambda: _GATHERING_SECONDS_A_SOCKET * self._sockets)
        self.public_address = public_address
        self._timing = timing
        self._rooms: dict[int, tuple[Room, ExitStack]] = {}
        self._rooms_of: dict[PlayerId, Counter[Room]] = {}
        # By table, and kept while its room is shut, or a deserted table would never count as such.
        self._absences: dict[int, dict[PlayerId, float]] = {}
        self._users: Counter[Room] = Counter()
        self._sockets = 0
        self._door = asyncio.Lock()

    @property
    def players_here(self) -> set[PlayerId]:
        return set(self._rooms_of)

    def is_in_use(self, listing: Listing) -> bool:
        return listing.table_id in self._rooms

    def close(self) -> None:
        for room, _ in list(self._rooms.values()):
            self._release(room)

    @contextmanager
    def room(self, listing: Listing) -> Iterator[Room]:
        if listing.table_id not in self._rooms:
            with ExitStack() as claim:
                table = claim.enter_context(RunningTable.claim(self.database, listing.table_id))
                absences = self._absences.setdefault(listing.table_id, {})
                room = Room(
                    self.database,
                    self.commits,
                    table,
                    listing,
                    self._timing,
                    absences,
                    self._changed,
                )
                self._rooms[listing.table_id] = room, claim.pop_all()
        room, _ = self._rooms[listing.table_id]
        self._users[room] += 1
        try:
            yield room
        finally:
            self._users[room] -= 1
            self._changed(room, ())

    @asynccontextmanager
    async def attend(self, code: str, connection: Connection) -> AsyncIterator[Room]:
        """Keep a connection at the table that a link leads to."""
        player = connection.visitor.player
        find_table = partial(doors.table_for, self.database, code, connection.visitor)

        def note_visit() -> None:
            lobby.note_visit(self.database, player, find_table().table_id)

        listing = find_table()
        with self.room(listing) as room:
            if not lobby.has_visited(self.database, player, listing.table_id):
                self._check_space(room, connection)
                await self.commits.run(note_visit)
            # A crowd is welcomed one at a time, and the tables play on in between.
            async with self._door:
                await asyncio.sleep(_SECONDS_BETWEEN_WELCOMES)
            find_table()  # It may have closed meanwhile, or sent this guest away.
            self._check_space(room, connection)
            self._rooms_of.setdefault(player, Counter())[room] += 1
            self._sockets += 1
            try:
                room.enter(connection, self.public_address)
                yield room
            finally:
                self._sockets -= 1
                self._rooms_of[player] -= Counter([room])
                if not self._rooms_of[player]:
                    del self._rooms_of[player]
                if connection in room.connections:
                    room.leave(connection)

    async def close_table(self, listing: Listing) -> None:
        def save() -> list[Event]:
            lobby.check_open(self.database, listing.table_id)
            lobby.mark_closed(self.database, listing.table_id)
            return room.table.close()

        def tell(events: Sequence[Event]) -> None:
            room.publish(events)
            room.shut(NoSuchTableError(_CLOSED))

        with self.room(listing) as room:
            players = list(room.table.players.values())
            await self.commits.run(save, room, tell)
            self._changed(room, players)
        self._absences.pop(listing.table_id, None)
        with suppress(OSError):
            lock_of(self.database, listing.table_id).unlink()

    async def quit_table(
        self, listing: Listing, player: PlayerId, *, removed: bool = False
    ) -> None:
        """Take a player's seat away, and the table off their list."""

        def save() -> list[Event]:
            if removed:
                doors.keep_out(self.database, listing, player)
            lobby.forget_visit(self.database, player, listing.table_id)
            is_seated = player in room.table.players.values()
            return room.table.act(player, secrets.token_hex(8), Leave()) if is_seated else []

        def tell(events: Sequence[Event]) -> None:
            if removed:
                room.send_away(player, doors.KeptOutError(doors.REMOVED))
            room.publish(events)

        with self.room(listing) as room:
            await self.commits.run(save, room, tell)
            self._changed(room, [player])

    def _check_space(self, room: Room, connection: Connection) -> None:
        player = connection.visitor.player
        if self._rooms_of.get(player, Counter()).total() >= limits.MOST_SOCKETS_A_PLAYER:
            raise LimitError(
                "You have {most_sockets_a_player} tables or tabs open. Close one first.",
                most_sockets_a_player=limits.MOST_SOCKETS_A_PLAYER,
            )
        if self._sockets >= limits.MOST_SOCKETS and not connection.visitor.is_host:
            raise LimitError(
                "This server has its limit of {most_sockets} connections.",
                most_sockets=limits.MOST_SOCKETS,
            )
        # Watchers cannot crowd out somebody who has a seat.
        is_seated = player in room.table.players.values()
        if len(room.connections) >= limits.MOST_SOCKETS_A_TABLE and not is_seated:
            raise LimitError(
                "This table has its limit of {most_sockets_a_table} watchers.",
                most_sockets_a_table=limits.MOST_SOCKETS_A_TABLE,
            )

    def _changed(self, room: Room, players: Iterable[PlayerId]) -> None:
        for player in players:
            for other in self._rooms_of.get(player, ()):
                if other is not room and other.connections:
                    other.refresh(player)
        if room.is_idle and not self._users[room]:
            self._release(room)

    def _release(self, room: Room) -> None:
        open_now, claim = self._rooms.get(room.listing.table_id, (None, None))
        if open_now is room and claim:
            del self._rooms[room.listing.table_id], self._users[room]
            room.shut()
            claim.close()
