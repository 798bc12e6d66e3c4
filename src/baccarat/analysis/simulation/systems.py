"""Plays the built-in betting systems through many sessions, all on the same shoes."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.kernel_tables import key_of
from baccarat.analysis.simulation.kernels.betting import ENDING, PLAYING, Stakes, play_sessions
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.kernels.dealing import Dealer
from baccarat.analysis.simulation.plans import SYSTEMS, Plan, check_sessions, system_named
from baccarat.analysis.simulation.stakes import stakes_of
from baccarat.analysis.simulation.summaries import Sessions
from baccarat.analysis.simulation.workers import Chunk
from baccarat.text.counts import n_sessions

_ROUNDS_A_CHUNK = 4_000_000
_MOST_SESSIONS_A_CHUNK = 10_000
_SESSIONS_IN_A_BAND = 4_000
_CHECKPOINTS = 100
_NO_CHECKPOINTS = np.zeros(0, np.int64)


class SystemExperiment:
    counted = staticmethod(n_sessions)

    def __init__(self, plan: Plan, systems: Sequence[str], sessions: int, seed: str) -> None:
        check_sessions(sessions)
        self.plan, self.seed = plan, seed
        self.total, self.done, self.coups = sessions, 0, 0
        self.stop = np.zeros(1, np.uint8)
        self.sessions = {system_named(name): Sessions(plan.bankroll.cents) for name in systems}
        coding = Coding(plan.rules, plan.bets)
        self._play = partial(
            _chunk,
            key_of(seed),
            coding.dealer,
            stakes_of(plan, coding),
            np.array([SYSTEMS.index(name) for name in self.sessions], np.int64),
        )

    def chunks(self) -> Iterator[Chunk]:
        size = max(1, min(_MOST_SESSIONS_A_CHUNK, _ROUNDS_A_CHUNK // self._usual_rounds()))
        for first in range(0, self.total, size):
            count = min(size, self.total - first)
            yield partial(self._play, first, count, _NO_CHECKPOINTS, self.stop)

    def add(self, result: tuple[Array, Array, int]) -> None:
        results, _, coups = result
        if (results[:, :, ENDING] == PLAYING).any():
            return  # It was cut short, and its finished sessions would be the short ones.
        for sessions, rows in zip(self.sessions.values(), results, strict=True):
            sessions.add(rows)
        self.done += results.shape[1]
        self.coups += coups

    def courses(self) -> tuple[Array, Array]:
        """Give some rounds, and by system and session the balance in chips after each of them."""
        longest = max(np.quantile(each.kept_rounds, 0.95) for each in self.sessions.values())
        rounds = np.unique(np.linspace(1, longest, _CHECKPOINTS).round().astype(np.int64))
        count = min(self.done, _SESSIONS_IN_A_BAND)
        _, balances, _ = self._play(0, count, rounds, np.zeros(1, np.uint8))
        return rounds, balances / 100

    def _usual_rounds(self) -> int:
        """Guess a session's length, to size a chunk by."""
        plan = self.plan
        if plan.length:
            return plan.length
        name, units = plan.bets[0].name, plan.bankroll.cents // plan.unit.cents
        edge = abs(float(odds(plan.rules, name).bets[name].house_edge))
        to_win = plan.stop_win.cents // plan.unit.cents + 1 if plan.stop_win else np.inf
        return int(units * min(to_win, 1 / max(edge, 1e-6))) + 1


def _chunk(
    key: Array,
    dealer: Dealer,
    stakes: Stakes,
    systems: Array,
    first: int,
    count: int,
    checkpoints: Array,
    stop: Array,
) -> tuple[Array, Array, int]:
    return play_sessions(key, dealer, stakes, systems, first, count, checkpoints, stop)
