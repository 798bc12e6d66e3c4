"""Plays strategies through many sessions, all on the same shoes."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.kernels.betting import (
    PLAYING,
    Played,
    play_sessions,
)
from baccarat.analysis.simulation.kernels.blocks import ROWS
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.stakes import stakes_of
from baccarat.analysis.simulation.summaries import FIELDS, Sessions
from baccarat.analysis.simulation.workers import Chunk
from baccarat.analysis.strategies.plans import Plan, check_sessions
from baccarat.analysis.strategies.strategy import Strategy
from baccarat.game.cards import DECK
from baccarat.text.counts import n_sessions

_ROUNDS_A_CHUNK = 4_000_000
_MOST_SESSIONS_A_CHUNK = 10_000
_SESSIONS_IN_A_BAND = 4_000
_CHECKPOINTS = 100


class SystemExperiment:
    counted = staticmethod(n_sessions)

    def __init__(
        self, plan: Plan, strategies: Sequence[Strategy], sessions: int, seed: Seed
    ) -> None:
        """The strategies have been through `Plan.fit`, and their names differ."""
        check_sessions(sessions)
        self.plan, self.strategies, self.seed = plan, strategies, seed
        self.total, self.done, self.coups = sessions, 0, 0
        self.stop = np.zeros(1, np.uint8)
        self.sessions = {strategy.name: Sessions(plan) for strategy in strategies}
        names = dict.fromkeys(name for strategy in strategies for name in strategy.bets)
        self.bets = [plan.limited(name) for name in names]
        counts_cards = any(strategy.counts_cards for strategy in strategies)
        coding = Coding(plan.rules, self.bets, seed, shows_ranks=counts_cards)
        stakes = stakes_of(plan, strategies, self.bets, coding)
        self.play = partial(play_sessions, seed.key, coding.dealer, stakes)

    def chunks(self) -> Iterator[Chunk]:
        size = max(1, min(_MOST_SESSIONS_A_CHUNK, _ROUNDS_A_CHUNK // self._usual_rounds()))
        if self.seed.is_vector and size > ROWS:
            size -= size % ROWS  # Or two chunks would deal the same shared shoes.
        for first in range(0, self.total, size):
            yield partial(self.play, first, min(size, self.total - first), (), self.stop)

    def add(self, result: Played) -> None:
        if (result.sessions["ending"] == PLAYING).any():
            return  # It was cut short, and its finished sessions would be the short ones.
        for summary, rows, staked, _ in zip(self.sessions.values(), *result, strict=True):
            by_bet = {bet.name: staked[:, number] for number, bet in enumerate(self.bets, 1)}
            summary.add({name: rows[name] for name in FIELDS}, by_bet)
        self.done += result.sessions.shape[1]
        self.coups += int(result.sessions["coups"].sum())

    def courses(self) -> tuple[Array, Array]:
        """Give some rounds, and by system and session the balance in chips after each of them."""
        longest = max(np.quantile(each.kept_rounds, 0.95) for each in self.sessions.values())
        rounds = np.unique(np.linspace(1, max(1, longest), _CHECKPOINTS).round().astype(np.int64))
        count = min(self.done, _SESSIONS_IN_A_BAND)
        return rounds, self.play(0, count, rounds.tolist(), np.zeros(1, np.uint8)).balances / 100

    def _usual_rounds(self) -> int:
        """Guess a session's length, to size a chunk by."""
        plan = self.plan
        if plan.length:
            return (
                plan.length if isinstance(plan.length, int) else plan.rules.decks * len(DECK) // 5
            )
        name, units = self.bets[0].name, plan.bankroll.cents // plan.unit.cents
        edge = abs(float(odds(plan.rules, name).bets[name].house_edge))
        to_win = plan.stop_win.cents // plan.unit.cents + 1 if plan.stop_win else np.inf
        return int(units * min(to_win, 1 / max(edge, 1e-6))) + 1
