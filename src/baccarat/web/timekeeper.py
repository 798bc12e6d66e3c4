"""What a room does unasked: the turn clock, the computer players, and freeing a deserted seat."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from functools import partial

from baccarat.house.company import Company
from baccarat.house.lobby import Listing
from baccarat.house.pacing import pace_of
from baccarat.house.running_table import RunningTable
from baccarat.table.actions import Leave
from baccarat.table.events import CoupDealt, Event
from baccarat.table.french.events import CardsDealt, Showdown
from baccarat.table.french.views import FrenchView
from baccarat.table.transfers import PlayerId
from baccarat.table.views import TableView
from baccarat.web.alarms import Alarm
from baccarat.web.messages import Clock
from baccarat.web.presenting import Scene

# Past this, computer players would be playing on for nobody, into a tab that was left open.
_MOST_COUPS_UNATTENDED = 3


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    a_turn: float = 1.0
    """The same whatever the cards: a longer pause on 5 would tell the banker the total."""
    dealing: float = 1.5
    reading_a_result: float = 3.5
    holding_a_wanted_seat: float = 300
    a_clock_second: float = 1


class Timekeeper:
    def __init__(
        self,
        table: RunningTable,
        company: Company,
        listing: Listing,
        timing: Timing,
        absent_since: dict[PlayerId, float],
        publish: Callable[[Sequence[Event]], None],
    ) -> None:
        self._table = table
        self._company = company
        self._listing = listing
        self._timing = timing
        self._publish = publish
        self._clock, self._computers, self._usher = Alarm(), Alarm(), Alarm()
        self._absent_since = absent_since
        self._unattended_coups = 0
        self._showing_until = 0.0

    @property
    def is_busy(self) -> bool:
        return self._clock.is_set or self._computers.is_set

    def stop(self) -> None:
        for alarm in (self._clock, self._computers, self._usher):
            alarm.clear()

    def note_a_person_acted(self) -> None:
        self._unattended_coups = 0

    def review(self, view: TableView, here: Set[PlayerId], events: Sequence[Event]) -> Scene:
        """Set each timer for the table as it now stands. Anybody's view will do."""
        for event in events:
            if isinstance(event, Showdown | CoupDealt):
                self._unattended_coups += 1
                self._showing_until = time.monotonic() + self._timing.reading_a_result
            elif isinstance(event, CardsDealt):
                self._showing_until = time.monotonic() + self._timing.dealing

        computers, players = self._company.seated(), self._table.players
        people = {seat for seat, player in players.items() if player not in computers}
        connected = {seat for seat in people if players[seat] in here}
        pace = pace_of(view, people, connected)
        watchers = len(here) - len(connected)

        is_french = isinstance(view, FrenchView)
        paused = is_french and self._unattended_coups >= _MOST_COUPS_UNATTENDED
        if computers and pace.wanted and not paused:
            showing = max(0.0, self._showing_until - time.monotonic())
            seconds = 0 if pace.hurried else showing + self._timing.a_turn
            occasion = (view.turn, self._table.version if not is_french else 0, pace.hurried)
            self._computers.set(occasion, seconds, self._let_a_computer_act)
        else:
            self._computers.clear()
        absent = {players[seat] for seat in people - pace.playing} - {self._listing.owner}
        self._mind_absentees(absent, wanted=watchers > 0)
        return Scene(
            self._table.version,
            people,
            connected,
            watchers,
            self._time(view.turn, pace.timed),
            paused,
        )

    def _time(self, turn: int, seats: tuple[int, ...]) -> Clock | None:
        if not seats:
            self._clock.clear()
            return None
        seconds, second = self._listing.turn_seconds, self._timing.a_clock_second
        self._clock.set(turn, seconds * second, partial(self._run_out, turn))
        return Clock(seats, seconds, round(self._clock.seconds_left / second, 1))

    async def _run_out(self, turn: int) -> None:
        await self._clock.wait()
        events = self._table.time_up(turn, secrets.token_hex(8))
        self._clock.clear()
        self._publish(events)

    async def _let_a_computer_act(self) -> None:
        move = await asyncio.to_thread(self._company.thinker())
        await self._computers.wait()
        if move:
            events = self._company.act(move.player, *move.actions)
            self._computers.clear()
            self._publish(events)

    def _mind_absentees(self, absent: Set[PlayerId], *, wanted: bool) -> None:
        now = time.monotonic()
        for player in self._absent_since.keys() - absent:
            del self._absent_since[player]
        for player in absent:
            self._absent_since.setdefault(player, now)
        if wanted and self._absent_since and len(self._table.players) == self._table.rules.seats:
            player, since = min(self._absent_since.items(), key=lambda each: each[1])
            seconds = since + self._timing.holding_a_wanted_seat - now
            self._usher.set(player, seconds, partial(self._free_the_seat_of, player))
        else:
            self._usher.clear()

    async def _free_the_seat_of(self, player: PlayerId) -> None:
        await self._usher.wait()
        self._publish(self._table.act(player, secrets.token_hex(8), Leave()))
