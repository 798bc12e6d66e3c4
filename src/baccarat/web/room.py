"""A running table and everybody connected to it. Each is told only what their own view holds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

from baccarat.game.errors import BaccaratError
from baccarat.house.company import Company
from baccarat.house.database import Database
from baccarat.house.lobby import Listing
from baccarat.house.running_table import RunningTable
from baccarat.house.visitors import distinct_name
from baccarat.table.events import Event, Seated
from baccarat.table.seats import seat_of
from baccarat.table.transfers import NOBODY, PlayerId
from baccarat.web import presenting
from baccarat.web.batches import Telling
from baccarat.web.bulletins import Bulletin, seats_affected
from baccarat.web.lines import Line
from baccarat.web.messages import Welcome, encoded
from baccarat.web.requests import Act, action_of
from baccarat.web.rule_sheets import sheet_of
from baccarat.web.timekeeper import Timekeeper, Timing


class Room:
    def __init__(
        self,
        database: Database,
        table: RunningTable,
        listing: Listing,
        timing: Timing,
        absences: dict[PlayerId, float],
        changed: Callable[["Room", Iterable[PlayerId]], None],
    ) -> None:
        """`changed` is told whose balances may have moved, after everything that happens."""
        self.table = table
        self.listing = listing
        self.company = Company(database, table)
        self.lines: set[Line] = set()
        self._changed = changed
        self._timekeeper = Timekeeper(table, self.company, listing, timing, absences, self.publish)
        # Kept one step behind the table, so that a departure can be told by name.
        self._names = presenting.names_in(table.view(NOBODY))

    @property
    def is_idle(self) -> bool:
        return not self.lines and not self._timekeeper.is_busy

    def enter(self, line: Line, public_address: str | None) -> None:
        others = list(self.lines)
        self.lines.add(line)
        bulletin = self._bulletin((), line.visitor.player)
        view, rules = bulletin.view_of(line.visitor.player), self.table.rules
        welcome = Welcome(
            rules=sheet_of(rules),
            public_address=public_address,
            table=presenting.state_of(view, bulletin.scene),
            you=presenting.you_of(view, rules),
            roads=presenting.roads_of(view),
            last_round=presenting.last_round_of(view, rules),
        )
        line.send(encoded(welcome))
        bulletin.send(others)

    def leave(self, line: Line) -> None:
        self.lines.discard(line)
        self.publish(())

    def shut(self, reason: BaccaratError | None = None) -> None:
        self._timekeeper.stop()
        if reason:
            for line in self.lines:
                line.dismiss(reason)
        self.lines.clear()

    def save(self, line: Line, request: Act) -> Telling:
        if line not in self.lines:
            return lambda: None  # It has been sent away since it asked.
        player, version = line.visitor.player, self.table.version
        own_seat = seat_of(self.table.players, player)
        taken = (name for seat, name in self._names.items() if seat != own_seat)
        name = distinct_name(line.visitor.name, taken)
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
        self._names |= {event.seat: event.name for event in events if isinstance(event, Seated)}
        bulletin = self._bulletin(events, actor)
        if asker:
            bulletin.send([asker], request_id)
        bulletin.send(self.lines - {asker})
        self._names = presenting.names_in(bulletin.view_of(actor))
        self._changed(self, bulletin.affected)

    def refresh(self, player: PlayerId) -> None:
        """For a player whose balance has moved at another table."""
        own_lines = (line for line in self.lines if line.visitor.player == player)
        self._bulletin((), player).send(own_lines)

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
        return Bulletin(rules, events, scene, self._names, players, view_of, actor, affected)
