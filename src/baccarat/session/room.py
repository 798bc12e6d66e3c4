"""A running table and everybody connected to it. Each is told only what their own view holds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial

from baccarat.game.errors import BaccaratError
from baccarat.house.bots import Company
from baccarat.house.history.table_log import last_settled_round, recent_actions
from baccarat.house.lobby import Listing
from baccarat.house.players.visitors import distinct_name
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.session import presenting
from baccarat.session.alarms import Alarm
from baccarat.session.group_commit import Batches
from baccarat.session.replies import Welcome, encoded
from baccarat.session.requests import Act, action_of
from baccarat.session.rule_sheets import RuleSheet, sheet_of
from baccarat.session.table_log import log_of
from baccarat.session.timers import Timekeeper, Timing
from baccarat.session.updates import Bulletin, seats_affected
from baccarat.table.events import Event
from baccarat.table.seating import seat_of
from baccarat.table.transfers import NOBODY, PlayerId
from baccarat.web.sockets.connection import Line

# Watchers who come or go within this time make one update, and not one each for everybody else.
_SECONDS_TO_COUNT_WATCHERS = 0.2


class Room:
    def __init__(
        self,
        database: Database,
        batches: Batches,
        table: RunningTable,
        listing: Listing,
        timing: Timing,
        absences: dict[PlayerId, float],
        changed: Callable[["Room", Iterable[PlayerId]], None],
    ) -> None:
        """`changed` is told whose balances may have moved, after everything that happens."""
        self.table = table
        self.listing = listing
        self.lines: set[Line] = set()
        self._database = database
        self._batches = batches
        self._changed = changed
        self._head_count = Alarm()
        company = Company(database, table)
        self._timekeeper = Timekeeper(table, company, listing, timing, absences, self.carry_out)

    @property
    def is_idle(self) -> bool:
        return not self.lines and not self._timekeeper.is_busy

    def enter(self, line: Line, public_address: str | None) -> None:
        others = list(self.lines)
        self.lines.add(line)
        visitor, table_id, rules = line.visitor, self.listing.table_id, self.table.rules
        bulletin = self._bulletin((), visitor.player)
        view = bulletin.view_of(visitor.player)
        actions = recent_actions(self._database, table_id, self.table.version)
        welcome = Welcome(
            rules=self._rule_sheet,
            public_address=public_address,
            table=presenting.state_of(view, bulletin.scene),
            you=presenting.you_of(view, rules),
            roads=presenting.roads_of(view),
            last_round=presenting.last_round_of(view, rules),
            log=log_of(actions, rules, presenting.names_in(view), view.your_seat, visitor.name),
            your_last_round=last_settled_round(self._database, visitor.player, table_id),
        )
        line.send(encoded(welcome))
        if view.your_seat:
            bulletin.send(others)
        elif others:
            self._count_heads_soon()

    def leave(self, line: Line) -> None:
        self.lines.discard(line)
        if self.lines and line.visitor.player not in self.table.players.values():
            self._count_heads_soon()
        else:
            self.publish(())

    def shut(self, reason: BaccaratError | None = None) -> None:
        self._timekeeper.stop()
        self._head_count.clear()
        if reason:
            for line in self.lines:
                line.dismiss(reason)
        self.lines.clear()

    async def act(self, line: Line, request: Act) -> None:
        await self._batches.run(partial(self._save, line, request), self, lambda tell: tell())

    async def carry_out(self, move: Callable[[], Sequence[Event]]) -> None:
        """Save and publish a move that no socket asked for."""
        await self._batches.run(move, self, self.publish)

    def _save(self, line: Line, request: Act) -> Callable[[], None]:
        """Carry out a request. Gives the function that tells of it, once it is committed."""
        if line not in self.lines:
            return lambda: None  # It has been sent away since it asked.
        player, version = line.visitor.player, self.table.version
        name = line.visitor.name
        if any(each.type == "sit" for each in request.actions):
            names = presenting.names_in(self.table.view(NOBODY))
            own_seat = seat_of(self.table.players, player)
            name = distinct_name(name, (names[seat] for seat in names if seat != own_seat))
        actions = [action_of(each, name) for each in request.actions]
        events = self.table.act(player, request.id, *actions)
        if self.table.version == version:
            return partial(self._tell_again, events, line, request.id)
        if any(each.type != "contribute" for each in request.actions):
            self._timekeeper.note_a_person_acted()
        return partial(self.publish, events, line, request.id)

    def publish(
        self, events: Sequence[Event], asker: Line | None = None, request_id: str | None = None
    ) -> None:
        """Tell everybody of what has been committed. The asker's copy carries its request's id."""
        actor = asker.visitor.player if asker else NOBODY
        bulletin = self._bulletin(events, actor)
        if asker:
            bulletin.send([asker], request_id)
        bulletin.send(self.lines - {asker})
        self._changed(self, bulletin.affected)

    def refresh(self, player: PlayerId) -> None:
        """For a player whose balance has moved at another table."""
        own_lines = (line for line in self.lines if line.visitor.player == player)
        self._bulletin((), player).send(own_lines)

    @cached_property
    def _rule_sheet(self) -> RuleSheet:
        return sheet_of(self.table.rules)

    def _count_heads_soon(self) -> None:
        async def count() -> None:
            await self._head_count.wait()
            self._head_count.clear()
            self.publish(())

        self._head_count.set(None, _SECONDS_TO_COUNT_WATCHERS, count)

    def _tell_again(self, events: Sequence[Event], line: Line, request_id: str) -> None:
        player = line.visitor.player
        bulletin = replace(self._bulletin((), player), events=events, repeat=True)
        bulletin.send([line], request_id)

    def _bulletin(self, events: Sequence[Event], actor: PlayerId) -> Bulletin:
        view_of, players = cache(self.table.view), self.table.players
        here = {line.visitor.player for line in self.lines}
        scene = self._timekeeper.review(view_of(actor), here, events)
        seats = seats_affected(events, view_of(actor))
        affected = {actor} | {
            each for seat, each in players.items() if seats is None or seat in seats
        }
        if seats is None:
            affected |= here
        rules = self.table.rules
        return Bulletin(rules, events, scene, players, view_of, actor, affected)
