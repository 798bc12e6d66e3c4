"""Plays strategies through recorded shoes, and ranks the result among those of fair shoes."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice, pairwise

import numpy as np

from baccarat.analysis.simulation.estimates import percentile
from baccarat.analysis.simulation.results import PERCENTILES, BackTestResult
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.summaries import Sessions
from baccarat.analysis.simulation.systems import PLAIN_ROUNDS
from baccarat.analysis.strategies.bettors import StrategyBettor
from baccarat.analysis.strategies.plans import ONE_SHOE, USUAL_SESSIONS, Plan
from baccarat.analysis.strategies.sessions import (
    Bettor,
    Dealt,
    DealtShoe,
    PlainSession,
    PlayedCoup,
    SessionEnd,
)
from baccarat.analysis.strategies.strategy import Named, Strategy
from baccarat.game.bets import HAND_BETS
from baccarat.game.errors import InvalidPlanError
from baccarat.game.money import Money
from baccarat.game.score import Winner
from baccarat.text.message import setting

MOST_RECORDED_SESSIONS = 10_000

_RESAMPLES = 2000
_ROUNDS_OF_CHANCE = 10**9
_ENDINGS = {
    SessionEnd.RUIN: "ruin", SessionEnd.STOP_WIN: "stop-win", SessionEnd.STOP_LOSS: "stop-loss",
    SessionEnd.LENGTH: "length",
}  # fmt: skip


class BackTest:
    """With no length, the record is one session. With one, it is cut into as many as it holds.

    The cuts fall where the `pacer`'s rounds would, so that all strategies meet the same coups.
    """

    def __init__(self, plan: Plan, pacer: Strategy, shoes: Sequence[Sequence[Dealt]]) -> None:
        self._on_the_record = plan
        self._coups = [dealt for shoe in shoes for dealt in shoe]
        self._shoe_starts = [0, *accumulate(map(len, shoes))]
        self.coups = len(self._coups)
        self.rounds = sum(1 for _ in _round_ends(plan, pacer, self._coups))
        if not self.rounds:
            raise InvalidPlanError("No coup in the record would have settled a stake.")
        # A record's shoes may be partial, so whole fair ones would be no match for them.
        usual = max(1, round(self.rounds / len(shoes))) if plan.is_one_shoe else self.rounds
        self._length = plan.length if isinstance(plan.length, int) else usual
        self.plan = replace(plan, length=self._length)
        """For the fair sessions."""
        self._starts = self._session_starts(pacer)
        self.sessions = len(self._starts) - 1
        self.unused_coups = self.coups - self._starts[-1]
        if self.sessions > MOST_RECORDED_SESSIONS:
            raise InvalidPlanError(
                "That cuts the record into more than {most} sessions. Give a greater {setting}.",
                most=MOST_RECORDED_SESSIONS,
                setting=setting("length"),
            )
        if not self.sessions:
            raise InvalidPlanError(
                "The record has only {rounds} rounds, fewer than {setting}.",
                rounds=self.rounds,
                setting=setting("length"),
            )

    def fair_sessions(self, seed: Seed, rounds: int = _ROUNDS_OF_CHANCE) -> int:
        """Choose how many fair sessions to play: fewer if long, but many times those recorded."""
        rounds, fewest = (PLAIN_ROUNDS, 40) if seed.is_plain else (rounds, 1000)
        return max(min(USUAL_SESSIONS, rounds // self._length), fewest, 25 * self.sessions)

    def play(self, new_bettor: Callable[[], Bettor]) -> list[PlainSession]:
        """Play each of the record's sessions."""
        return [
            PlainSession(self._on_the_record, new_bettor()).finished(self._shoes(*ends))
            for ends in pairwise(self._starts)
        ]

    def result(self, played: Sequence[PlainSession], fair: Sessions, seed: Seed) -> BackTestResult:
        net = sum(each.balance - self.plan.bankroll.cents for each in played)
        nets = (100 * fair.kept_nets).round().astype(np.int64)
        if self.sessions > 1:
            # NumPy keeps a bit generator's stream the same for ever, but not that of `choice`.
            words = np.random.PCG64(seed.key).random_raw
            nets = np.sort(
                [nets[words(self.sessions) % len(nets)].sum() for _ in range(_RESAMPLES)]
            )
        summary = fair.result()
        return BackTestResult(
            total_net=Money.from_cents(net),
            total_staked=Money.from_cents(sum(each.staked.total() for each in played)),
            deepest_drawdown=Money.from_cents(max(each.drawdown for each in played)),
            rounds=sum(each.rounds for each in played),
            endings={
                name: sum(each.ending is ending for each in played)
                for ending, name in _ENDINGS.items()
            },
            chance_mean=summary.net.value * self.sessions,
            chance_percentiles={each: percentile(nets / 100, each).value for each in PERCENTILES},
            did_worse=float((nets < net).mean() + (nets == net).mean() / 2),
            chance_of_ruin=summary.ruin.value,
        )

    def session(self, strategy: Strategy, number: int = 0) -> Iterator[PlayedCoup]:
        session = PlainSession(self._on_the_record, StrategyBettor(self.plan.rules, strategy))
        return session.play(self._shoes(*self._starts[number : number + 2]))

    def _shoes(self, start: int, end: int) -> Iterator[DealtShoe]:
        within = self._shoe_starts[
            bisect_right(self._shoe_starts, start) : bisect_left(self._shoe_starts, end)
        ]
        return (
            DealtShoe(self._coups[first:last]) for first, last in pairwise((start, *within, end))
        )

    def _session_starts(self, pacer: Strategy) -> list[int]:
        """Give where each session starts, and lastly where the last one ends."""
        length, starts = self._on_the_record.length, [0]
        if not isinstance(length, int):
            return self._shoe_starts if length == ONE_SHOE else [0, self.coups]
        while len(starts) <= MOST_RECORDED_SESSIONS + 1:
            rest = map(self._coups.__getitem__, range(starts[-1], self.coups))
            end = next(islice(_round_ends(self.plan, pacer, rest), length - 1, None), None)
            if end is None:
                break
            starts.append(starts[-1] + end)
        return starts


def _round_ends(plan: Plan, pacer: Strategy, coups: Iterable[Dealt]) -> Iterator[int]:
    """Give how many coups have gone by as each round ends, if nothing cuts the session short."""
    has_begun = not pacer.needs_a_winner
    sits_out_ties = plan.rules.on_tie == "redeal" and any(
        not isinstance(wager.choice, Named) or wager.choice.bet in HAND_BETS or wager.count
        for wager in pacer.wagers
    )
    for number, dealt in enumerate(coups, 1):
        is_tie = dealt.winner is Winner.TIE
        if has_begun and not (is_tie and sits_out_ties):
            yield number
        has_begun = has_begun or not is_tie
