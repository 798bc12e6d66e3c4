"""What a system's sessions came to, gathered in memory that does not grow with their number."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.estimates import (
    Array,
    Estimate,
    Moments,
    chance,
    percentile,
    scaled,
)
from baccarat.analysis.simulation.results import PERCENTILES, SystemResult
from baccarat.analysis.strategies.plans import Plan
from baccarat.analysis.strategies.sessions import PlainSession, SessionEnd

FIELDS = ("balance", "drawdown", "rounds", "rounds_staked", "ending")
"""What is read of each session, besides its stakes."""
MOST_SESSIONS_KEPT = 250_000

_NET, _DRAWDOWN, _STAKED, _ROUNDS = range(4)
_CHIPS = 0.01


class Played(NamedTuple):
    """By strategy and session."""

    sessions: Array
    staked: Array
    """And by bet, from 1."""
    balances: Array
    """And by checkpoint."""


class Sessions:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._moments = Moments(4)
        self._endings = np.zeros(len(SessionEnd), np.int64)
        self._ahead = self._rounds_staked = 0
        self._staked: Counter[str] = Counter()
        self._kept: list[Array] = []

    def add_plain(self, sessions: Iterable[PlainSession]) -> None:
        played = [([getattr(each, name) for name in FIELDS], each.staked) for each in sessions]
        bets = {bet for _, staked in played for bet in staked}
        self.add(
            dict(zip(FIELDS, np.array([fields for fields, _ in played], np.int64).T, strict=True)),
            {
                bet: np.array([staked[bet] for _, staked in played], np.int64)
                for bet in sorted(bets)
            },
        )

    def add(self, sessions: Mapping[str, Array], staked: Mapping[str, Array]) -> None:
        """Add some sessions, given a column for each of `FIELDS` and one of stakes for each bet."""
        nets = sessions["balance"] - self._plan.bankroll.cents
        in_all = sum(staked.values(), np.zeros_like(nets))
        rows = np.column_stack([nets, sessions["drawdown"], in_all, sessions["rounds"]])
        self._staked.update({bet: int(cents.sum(dtype=float)) for bet, cents in staked.items()})
        self._rounds_staked += int(sessions["rounds_staked"].sum())
        if (room := MOST_SESSIONS_KEPT - self._moments.count) > 0:
            self._kept.append(rows[:room].copy())
        self._moments.add(rows)
        self._endings += np.bincount(
            sessions["ending"].astype(np.intp), minlength=len(self._endings)
        )
        self._ahead += int((rows[:, _NET] > 0).sum())

    @property
    def kept_nets(self) -> Array:
        """In chips, for the first sessions, which are as good a sample as any."""
        return self._ordered(_NET) / 100

    @property
    def kept_rounds(self) -> Array:
        return self._ordered(_ROUNDS)

    def percent_in_bars(self, edges: Array) -> Array:
        """Give the percentage of results between each two edges. The last bar takes any above."""
        nets = self.kept_nets
        counts, _ = np.histogram(nets.clip(max=edges[-1]), edges)
        percents: Array = 100 * counts / len(nets)
        return percents

    def result(self) -> SystemResult:
        moments, count = self._moments, self._moments.count
        loss = moments.ratio(_NET, _STAKED)
        return SystemResult(
            sessions=count,
            ruin=chance(int(self._endings[SessionEnd.RUIN]), count),
            ahead=chance(self._ahead, count),
            stopped_winning=chance(int(self._endings[SessionEnd.STOP_WIN]), count),
            stopped_losing=chance(int(self._endings[SessionEnd.STOP_LOSS]), count),
            net=scaled(moments.mean(_NET), _CHIPS),
            net_percentiles=self._percentiles(_NET),
            drawdown=scaled(moments.mean(_DRAWDOWN), _CHIPS),
            drawdown_percentiles=self._percentiles(_DRAWDOWN),
            staked=scaled(moments.mean(_STAKED), _CHIPS),
            rounds=moments.mean(_ROUNDS),
            loss_per_unit_staked=loss and scaled(loss, -1),
            house_edge=self._house_edge(),
            rounds_staked=self._rounds_staked / count,
        )

    def _house_edge(self) -> float | None:
        staked = +self._staked
        if not staked:
            return None
        priced = odds(replace(self._plan.rules, bets={x: self._plan.limited(x) for x in staked}))
        if priced.unpriced:
            return None
        loss = sum((priced.bets[bet].cost or Fraction(0)) * staked[bet] for bet in staked)
        return float(loss / staked.total())

    def _ordered(self, measure: int) -> Array:
        return np.sort(np.concatenate([rows[:, measure] for rows in self._kept]))

    def _percentiles(self, measure: int) -> dict[int, Estimate]:
        ordered = self._ordered(measure) / 100
        return {percent: percentile(ordered, percent) for percent in PERCENTILES}
