"""A saved table that this process owns. It commits each action, and only then tells of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Self, TypeAlias

from filelock import FileLock, Timeout

from baccarat.game.errors import BaccaratError
from baccarat.game.rules.base import AnyRules
from baccarat.house.storage import ledger
from baccarat.house.storage.database import Database
from baccarat.house.storage.errors import StorageError
from baccarat.house.storage.recording import record, stored_time
from baccarat.house.storage.saved_tables import (
    EVENTS_VERSION,
    STATE_VERSION,
    read_events,
    read_table,
    world_of,
    write_events,
    write_state,
)
from baccarat.table.actions import Action
from baccarat.table.events import Event
from baccarat.table.seating import TableState
from baccarat.table.step import Step, World, secrets_of
from baccarat.table.transfers import PlayerId
from baccarat.table.views import TableView
from baccarat.text.causes import system_cause
from baccarat.text.quoting import printable
from baccarat.variants.registry import variant_of

_Move: TypeAlias = Callable[[TableState, World], tuple[TableState, Step]]


class TableInUseError(BaccaratError):
    """Another process is running this table."""

    code = "table-in-use"


def lock_of(database: Database, table_id: int) -> Path:
    return database.path.with_name(f"table-{table_id}.lock")


class RunningTable:
    def __init__(self, database: Database, table_id: int) -> None:
        self._database = database
        self._id = table_id
        with database.reading() as connection, database.decoding():
            query = "SELECT seed, last_action FROM tables WHERE id = ?"
            seed, last_action = connection.execute(query, [table_id]).fetchone()
            self._table = read_table(connection, table_id)
        self.variant = variant_of(self._table.rules)
        self.seed: str | None = seed
        self.version: int = last_action
        """Grows with each request carried out, and so not with a repeat."""

    @classmethod
    @contextmanager
    def claim(cls, database: Database, table_id: int) -> Iterator[Self]:
        """Own a table by a lock that the operating system lifts however the process ends."""
        path = lock_of(database, table_id)
        try:
            lock = FileLock(path).acquire(blocking=False)
        except Timeout:
            raise TableInUseError(
                "This table is open in another window, a terminal's or a browser's. "
                "Leave it there first, or play under other rules."
            ) from None
        except OSError as error:
            raise StorageError(
                "Cannot lock {path}: {cause}.", path=printable(path), cause=system_cause(error)
            ) from None
        with lock:
            yield cls(database, table_id)

    @property
    def rules(self) -> AnyRules:
        rules: AnyRules = self._table.rules
        return rules

    @property
    def players(self) -> Mapping[int, PlayerId]:
        return self._table.players

    def view(self, player: PlayerId) -> TableView:
        return self.views([player])(player)

    def views(self, players: Iterable[PlayerId]) -> Callable[[PlayerId], TableView]:
        """Give a function for these players' views of this moment, which makes each just once."""
        with self._database.reading() as connection:
            balances = ledger.balances(connection, {*players, *self.players.values()})
        return cache(self._table.views(World(balances.__getitem__, secrets_of(self.seed))))

    def act(self, player: PlayerId, request_id: str, *actions: Action) -> list[Event]:
        """Carry out all the actions or none. A repeated id gets the first answer again."""

        def move(action: Action) -> _Move:
            return lambda table, world: table.act(player, action, world)

        return self._commit(f"{player}:{request_id}", [move(action) for action in actions])

    def time_up(self, turn: int, request_id: str) -> list[Event]:
        return self._commit(
            f"clock:{request_id}", [lambda table, world: table.time_up(turn, world)]
        )

    def close(self) -> list[Event]:
        return self._commit(f"closing:{self.version}", [lambda table, world: table.closed(world)])

    def _commit(self, request: str, moves: Sequence[_Move]) -> list[Event]:
        table = self._table
        events: list[Event] = []
        with self._database.writing() as connection:
            query = "SELECT events, events_version FROM actions WHERE table_id = ? AND request = ?"
            if earlier := connection.execute(query, (self._id, request)).fetchone():
                with self._database.decoding():
                    return read_events(*earlier)
            action_id = connection.execute(
                "INSERT INTO actions (table_id, request, time, events, events_version)"
                " VALUES (?, ?, ?, '[]', ?)",
                (self._id, request, stored_time(), EVENTS_VERSION),
            ).lastrowid
            assert action_id
            world, with_bets = world_of(connection, self.seed), not self.variant.has_own_chips
            for move in moves:
                seated = table.players
                table, step = move(table, world)
                # Posted at once, so that the next move sees the new balances.
                ledger.post(connection, step.transfers, self._id, action_id)
                record(connection, self._id, action_id, step.events, seated, with_bets=with_bets)
                events += step.events
            connection.execute(
                "UPDATE actions SET events = ? WHERE id = ?",
                (write_events(events), action_id),
            )
            connection.execute(
                "UPDATE tables SET state = ?, state_version = ?, last_action = ? WHERE id = ?",
                (write_state(table), STATE_VERSION, action_id, self._id),
            )
        self._database.unless_saved(partial(self._become, self._table, self.version))
        self._become(table, action_id)
        return events

    def _become(self, table: TableState, version: int) -> None:
        self._table, self.version = table, version
