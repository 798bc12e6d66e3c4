"""Plays strategies through many sessions, all on the same shoes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.estimates import Array
from baccarat.analysis.simulation.replays import play_plainly
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.summaries import FIELDS, Played, Sessions
from baccarat.analysis.simulation.workers import Chunk
from baccarat.analysis.strategies.plans import USUAL_SESSIONS, Plan, check_sessions
from baccarat.analysis.strategies.sessions import SessionEnd
from baccarat.analysis.strategies.strategy import Strategy
from baccarat.game.cards import DECK
from baccarat.text.counts import n_sessions

PLAIN_ROUNDS = 400_000
"""What the plain engine plays unless it is told: some seconds' work."""
_ROUNDS_A_CHUNK, _PLAIN_ROUNDS_A_CHUNK = 4_000_000, 5_000
_MOST_SESSIONS_A_CHUNK = 10_000
_FEWEST_USUAL_SESSIONS = 20
_SESSIONS_IN_A_BAND = 4_000
_CHECKPOINTS = 100


class SystemExperiment:
    counted = staticmethod(n_sessions)

    def __init__(
        self, plan: Plan, strategies: Sequence[Strategy], sessions: int | None, seed: Seed,
        checkpoints: Sequence[int] = (),
    ) -> None:  # fmt: skip
        """The strategies have been through `Plan.fit`, and their names differ.

        The first sessions' balances are kept at any `checkpoints`, which are numbers of rounds.
        """
        self.plan, self.strategies, self.seed = plan, strategies, seed
        names = list(dict.fromkeys(name for strategy in strategies for name in strategy.bets))
        self.bets = [plan.limited(name) for name in names]
        self.total = self._usual_sessions() if sessions is None else sessions
        check_sessions(self.total)
        self.done = self.coups = 0
        self.stop = np.zeros(1, np.uint8)
        self.sessions = {strategy.name: Sessions(plan) for strategy in strategies}
        self.checkpoints = checkpoints
        self.balances = np.zeros((len(strategies), 0, len(checkpoints)))
        """In chips, by strategy, session and checkpoint."""
        self.play: Callable[[int, int, Sequence[int], Array], Played] = (
            partial(play_plainly, plan, strategies, names, seed)
            if seed.is_plain
            else self._in_the_kernels()
        )

    def chunks(self) -> Iterator[Chunk]:
        size = self._sessions_a_chunk()
        for first in range(0, self.total, size):
            checkpoints = self.checkpoints if first < _SESSIONS_IN_A_BAND else ()
            yield partial(self.play, first, min(size, self.total - first), checkpoints, self.stop)

    def add(self, result: Played) -> None:
        if (result.sessions["ending"] == SessionEnd.PLAYING).any():
            return  # It was cut short, and its finished sessions would be the short ones.
        for summary, rows, staked, _ in zip(self.sessions.values(), *result, strict=True):
            by_bet = {bet.name: staked[:, number] for number, bet in enumerate(self.bets, 1)}
            summary.add({name: rows[name] for name in FIELDS}, by_bet)
        if self.done < _SESSIONS_IN_A_BAND:
            self.balances = np.concatenate([self.balances, result.balances / 100], axis=1)
        self.done += result.sessions.shape[1]
        self.coups += int(result.sessions["coups"].sum())

    def courses(self) -> tuple[Array, Array]:
        """Give some rounds, and by system and session the balance in chips after each of them."""
        longest = self.usual_longest()
        rounds = np.unique(np.linspace(1, max(1, longest), _CHECKPOINTS).round().astype(np.int64))
        count = min(self.done, _SESSIONS_IN_A_BAND)
        return rounds, self.play(0, count, rounds.tolist(), np.zeros(1, np.uint8)).balances / 100

    def usual_longest(self) -> float:
        """Give the rounds by which nearly every session has ended."""
        return max(float(np.quantile(each.kept_rounds, 0.95)) for each in self.sessions.values())

    def result_edges(self, bars: int) -> Array:
        """Place about so many bars under the results in chips. The best few lie past the last."""
        nets = [sessions.kept_nets for sessions in self.sessions.values()]
        low, high = min(each[0] for each in nets), max(np.quantile(each, 0.995) for each in nets)
        # Whole pairs of units wide, or stepped results would draw a comb.
        pair = 2 * self.plan.unit.cents / 100
        width = pair * max(1, round((high - low) / bars / pair))
        edges: Array = width * np.arange(np.floor(low / width) - 1, np.ceil(high / width) + 1)
        return edges + 0.005

    def _in_the_kernels(self) -> Callable[[int, int, Sequence[int], Array], Played]:
        from baccarat.analysis.simulation.codings import Coding
        from baccarat.analysis.simulation.kernels.betting import play_sessions
        from baccarat.analysis.simulation.stakes import stakes_of

        counts_cards = any(strategy.counts_cards for strategy in self.strategies)
        coding = Coding(self.plan.rules, self.bets, self.seed, shows_ranks=counts_cards)
        stakes = stakes_of(self.plan, self.strategies, self.bets, coding)
        return partial(play_sessions, self.seed.key, coding.dealer, stakes)

    def _usual_sessions(self) -> int:
        if not self.seed.is_plain:
            return USUAL_SESSIONS
        affordable = PLAIN_ROUNDS // (self._usual_rounds() * len(self.strategies))
        return min(USUAL_SESSIONS, max(_FEWEST_USUAL_SESSIONS, affordable))

    def _sessions_a_chunk(self) -> int:
        if self.seed.is_plain:
            # Each shuffles a shoe, however short it is.
            rounds = max(20, self._usual_rounds()) * len(self.strategies)
            return max(1, _PLAIN_ROUNDS_A_CHUNK // rounds)
        from baccarat.analysis.simulation.kernels.blocks import ROWS

        size = max(1, min(_MOST_SESSIONS_A_CHUNK, _ROUNDS_A_CHUNK // self._usual_rounds()))
        # In whole fills, or two chunks would deal the same shared shoes.
        return size - size % ROWS if self.seed.is_vector and size > ROWS else size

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
