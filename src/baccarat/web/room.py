"""A running table and everybody connected to it. Each is told only what their own view holds."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache

from baccarat.game.errors import BaccaratError
from baccarat.game.french_rules import FrenchRules
from baccarat.house.company import Company
from baccarat.house.database import Database
from baccarat.house.lobby import Listing
from baccarat.house.running_table import RunningTable
from baccarat.house.visitors import distinct_name
from baccarat.table.events import (
    Contributed,
    CoupDealt,
    Event,
    Readied,
    Seated,
    ShoeOpened,
    StakesChanged,
)
from baccarat.table.transfers import NOBODY, PlayerId
from baccarat.table.views import TableView
from baccarat.web import presenting
from baccarat.web.lines import Line
from baccarat.web.messages import Update, Welcome, encoded
from baccarat.web.presenting import Scene
from baccarat.web.requests import Act, action_of
from baccarat.web.rule_sheets import sheet_of
from baccarat.web.telling import tell_french, tell_punto_banco
from baccarat.web.timekeeper import Timekeeper, Timing

# At punto banco, these change no balance or legal action but the actor's.
_QUIET_EVENTS = (StakesChanged, Readied, Contributed)


class Room:
    def __init__(
        self,
        database: Database,
        table: RunningTable,
        listing: Listing,
        timing: Timing,
        changed: Callable[["Room", Iterable[PlayerId]], None],
    ) -> None:
        """`changed` is told whose balances may have moved, after everything that happens."""
        self.table = table
        self.listing = listing
        self.company = Company(database, table)
        self.lines: set[Line] = set()
        self._changed = changed
        self._timekeeper = Timekeeper(table, self.company, listing, timing, self.publish)
        self._names = presenting.names_in(table.view(NOBODY))

    @property
    def is_idle(self) -> bool:
        return not self.lines and not self._timekeeper.is_busy

    def enter(self, line: Line, public_address: str | None) -> None:
        view, rules = self.table.view(line.visitor.player), self.table.rules
        self.lines.add(line)
        scene = self._review(view, ())
        welcome = Welcome(
            rules=sheet_of(rules),
            public_address=public_address,
            table=presenting.state_of(view, scene),
            you=presenting.you_of(view, rules),
            roads=presenting.roads_of(view),
            last_round=presenting.last_round_of(view, rules),
        )
        line.send(encoded(welcome))
        self._tell(self.lines - {line}, (), scene, self.table.view, ())

    def leave(self, line: Line) -> None:
        self.lines.discard(line)
        self.publish(())

    def shut(self, reason: BaccaratError | None = None) -> None:
        self._timekeeper.stop()
        if reason:
            for line in self.lines:
                line.dismiss(reason)
        self.lines.clear()

    def act(self, line: Line, request: Act) -> None:
        player, version = line.visitor.player, self.table.version
        name = distinct_name(line.visitor.name, self._names.values())
        events = self.table.act(
            player, request.id, *(action_of(each, name) for each in request.actions)
        )
        if any(each.type != "contribute" for each in request.actions):
            self._timekeeper.note_a_person_acted()
        is_repeat = self.table.version == version
        self.publish(() if is_repeat else events, line, request.id)

    def publish(
        self, events: Sequence[Event], asker: Line | None = None, request_id: str | None = None
    ) -> None:
        """Tell everybody of what has been committed. The asker's copy carries its request's id."""
        view_of = cache(self.table.view)
        actor = asker.visitor.player if asker else NOBODY
        here = {line.visitor.player for line in self.lines}
        is_quiet = all(isinstance(event, _QUIET_EVENTS) for event in events)
        affected = {actor} if is_quiet else {actor, *here, *self.table.players.values()}
        scene = self._review(view_of(actor), events)
        self._names |= {event.seat: event.name for event in events if isinstance(event, Seated)}
        self._tell(self.lines, events, scene, view_of, affected, (asker, request_id))
        self._names = presenting.names_in(view_of(actor))
        self._changed(self, affected)

    def refresh(self, player: PlayerId) -> None:
        """For a player whose balance has moved at another table."""
        view_of = cache(self.table.view)
        lines = [line for line in self.lines if line.visitor.player == player]
        self._tell(lines, (), self._review(view_of(player), ()), view_of, {player})

    def _review(self, view: TableView, events: Sequence[Event]) -> Scene:
        return self._timekeeper.review(view, {line.visitor.player for line in self.lines}, events)

    def _tell(
        self,
        lines: Iterable[Line],
        events: Sequence[Event],
        scene: Scene,
        view_of: Callable[[PlayerId], TableView],
        affected: Collection[PlayerId],
        reply: tuple[Line | None, str | None] = (None, None),
    ) -> None:
        asker, request_id = reply
        rules = self.table.rules
        if isinstance(rules, FrenchRules):

            def update_for(player: PlayerId) -> Update:
                view = view_of(player)
                return Update(
                    events=tuple(tell_french(events, rules, self._names, view.your_seat)),
                    table=presenting.state_of(view, scene),
                    you=presenting.you_of(view, rules),
                    roads=None,
                )
        else:
            # Nothing on a punto banco felt is private, so it is worked out once for all.
            view = view_of(asker.visitor.player if asker else NOBODY)
            roads_changed = any(isinstance(event, CoupDealt | ShoeOpened) for event in events)
            shared = Update(
                events=tuple(tell_punto_banco(events, rules)),
                table=presenting.state_of(view, scene),
                you=None,
                roads=presenting.roads_of(view) if roads_changed else None,
            )

            def update_for(player: PlayerId) -> Update:
                if player not in affected:
                    return shared
                return replace(shared, you=presenting.you_of(view_of(player), rules))

        last, text = None, ""
        for line in lines:
            update = update_for(line.visitor.player)
            if line is asker:
                line.send(encoded(replace(update, id=request_id)))
                continue
            if update is not last:
                last, text = update, encoded(update)
            line.send(text)
