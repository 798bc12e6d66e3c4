"""What a room does unasked: the turn clock, the computer players, and freeing a deserted seat."""

import asyncio
import math
import secrets
import time
from collections.abc import Awaitable, Callable, Sequence, Set
from dataclasses import dataclass
from functools import partial

from baccarat.house.bots import SeatedBots
from baccarat.house.lobby import Listing
from baccarat.house.running_table import RunningTable
from baccarat.session.alarms import Alarm
from baccarat.table.actions import Leave
from baccarat.table.events import CoupDealt, Event
from baccarat.table.french.events import CardsDealt, Showdown
from baccarat.table.transfers import PlayerId
from baccarat.table.views import TableView
from baccarat.variants.bots import BotMove
from baccarat.variants.scenes import Clock, Presence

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
    reconnecting: float = 10
    """How long somebody whose line has dropped is waited for."""


class Timers:
    def __init__(
        self,
        table: RunningTable,
        bots: SeatedBots,
        listing: Listing,
        timing: Timing,
        absent_since: dict[PlayerId, float],
        carry_out: Callable[[Callable[[], Sequence[Event]]], Awaitable[None]],
    ) -> None:
        self._table = table
        self._bots = bots
        self._listing = listing
        self._timing = timing
        self._carry_out = carry_out
        self._clock, self._computers, self._usher = Alarm(), Alarm(), Alarm()
        self._absent_since = absent_since
        self._offline_since: dict[PlayerId, float] = {}
        self._turn_ends: dict[int, float] = {}
        self._unattended_coups = 0
        self._computer_moves = 0
        self._showing_until = 0.0

    @property
    def is_busy(self) -> bool:
        return self._clock.is_set or self._computers.is_set

    def stop(self) -> None:
        for alarm in (self._clock, self._computers, self._usher):
            alarm.clear()

    def note_a_person_acted(self) -> None:
        self._unattended_coups = 0

    def review(self, view: TableView, here: Set[PlayerId], events: Sequence[Event]) -> Presence:
        """Set each timer for the table as it now stands. Anybody's view will do."""
        for event in events:
            if isinstance(event, Showdown | CoupDealt):
                self._unattended_coups += 1
                self._showing_until = time.monotonic() + self._timing.reading_a_result
            elif isinstance(event, CardsDealt):
                self._showing_until = time.monotonic() + self._timing.dealing

        computers, players = self._bots.seated(), self._table.players
        people = {seat for seat, player in players.items() if player not in computers}
        connected = {seat for seat in people if players[seat] in here}
        playing = {seat.number for seat in view.seats if not seat.away} & connected
        variant = self._table.variant
        waiting = variant.waiting(view, people, playing)
        # Somebody alone is never timed.
        timed = tuple(seat for seat in view.awaited if seat in people and waiting - {seat})
        watchers = len(here) - len(connected)

        in_turn = variant.asks_in_turn
        if in_turn and not people.issuperset(view.awaited):
            timed = ()  # Time would run out for the computer players too.
        is_unattended = self._unattended_coups >= _MOST_COUPS_UNATTENDED
        paused = in_turn and is_unattended and not view.under_way
        # Computer players do not play among themselves.
        if computers and (playing or waiting) and not paused:
            showing = max(0.0, self._showing_until - time.monotonic())
            deal_is_called = bool(waiting) and not in_turn
            # Whoever has just gone out gets one coup's time to see how.
            is_hurried = self._unattended_coups > 1 and variant.is_a_formality(view, people)
            seconds = 0 if deal_is_called or is_hurried else showing + self._timing.a_turn
            # A top-up is a computer player's one move that leaves its turn as it was.
            moves = self._computer_moves if in_turn else self._table.version
            occasion = (view.turn, moves, deal_is_called)
            self._computers.set(occasion, seconds, self._let_a_computer_act)
        else:
            self._computers.clear()
        _note_since(self._offline_since, {players[seat] for seat in people - connected})
        absent = {players[seat] for seat in people - playing} - {self._listing.owner}
        _note_since(self._absent_since, absent)
        is_full = len(players) == self._table.rules.seats
        self._mind_the_seats(wanted=watchers > 0 and is_full and not view.under_way)
        clock = self._time(view.turn, timed)
        return Presence(self._table.version, people, connected, watchers, clock, paused)

    def _time(self, turn: int, seats: tuple[int, ...]) -> Clock | None:
        if not seats:
            self._turn_ends = {}
            self._clock.clear()
            return None
        seconds, second = self._listing.turn_seconds, self._timing.a_clock_second
        now = time.monotonic()
        ends = self._turn_ends.get(turn, now + seconds * second)
        self._turn_ends = {turn: ends}
        players = self._table.players
        last_here = max(self._offline_since.get(players[seat], math.inf) for seat in seats)
        ends = min(ends, last_here + self._timing.reconnecting)
        self._clock.set((turn, ends), ends - now, partial(self._run_out, turn))
        return Clock(seats, seconds, round(self._clock.seconds_left / second, 1))

    async def _run_out(self, turn: int) -> None:
        await self._clock.wait()
        await self._carry_out(partial(self._table.time_up, turn, secrets.token_hex(8)))

    async def _let_a_computer_act(self) -> None:
        move = await asyncio.to_thread(self._bots.thinker())
        await self._computers.wait()
        if move:
            await self._carry_out(partial(self._move_a_computer, move))

    def _move_a_computer(self, move: BotMove) -> list[Event]:
        self._computer_moves += 1
        return self._bots.act(move.player, *move.actions)

    def _mind_the_seats(self, *, wanted: bool) -> None:
        """Free one for a watcher: a computer player's at once, or in time an absent guest's."""
        if wanted and (computers := list(self._bots.seated())):
            self._usher.set(computers[-1], 0, partial(self._free_the_seat_of, computers[-1]))
        elif wanted and self._absent_since:
            player, since = min(self._absent_since.items(), key=lambda each: each[1])
            seconds = since + self._timing.holding_a_wanted_seat - time.monotonic()
            self._usher.set(player, seconds, partial(self._free_the_seat_of, player))
        else:
            self._usher.clear()

    async def _free_the_seat_of(self, player: PlayerId) -> None:
        await self._usher.wait()
        await self._carry_out(partial(self._table.act, player, secrets.token_hex(8), Leave()))


def _note_since(since: dict[PlayerId, float], players: Set[PlayerId]) -> None:
    """Keep, for these players alone, the time when each was first among them."""
    for player in since.keys() - players:
        del since[player]
    for player in players:
        since.setdefault(player, time.monotonic())
