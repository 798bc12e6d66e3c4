"""What a system's sessions came to, gathered in memory that does not grow with their number."""

import numpy as np

from baccarat.analysis.simulation.estimates import Estimate, Moments, chance, percentile, scaled
from baccarat.analysis.simulation.kernels import betting
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.results import PERCENTILES, SystemResult

MOST_SESSIONS_KEPT = 250_000

_NET, _DRAWDOWN, _STAKED, _ROUNDS = range(4)
_CHIPS = 0.01


class Sessions:
    def __init__(self, bankroll_cents: int) -> None:
        self._bankroll = bankroll_cents
        self._moments = Moments(4)
        self._endings = np.zeros(betting.LENGTH + 1, np.int64)
        self._ahead = 0
        self._kept: list[Array] = []

    def add(self, results: Array) -> None:
        rows = results[:, [betting.BALANCE, betting.DRAWDOWN, betting.STAKED, betting.ROUNDS]]
        rows[:, _NET] -= self._bankroll
        if (room := MOST_SESSIONS_KEPT - self._moments.count) > 0:
            self._kept.append(rows[:room].copy())
        self._moments.add(rows)
        self._endings += np.bincount(results[:, betting.ENDING], minlength=len(self._endings))
        self._ahead += int((rows[:, _NET] > 0).sum())

    @property
    def kept_nets(self) -> Array:
        """In chips, for the first sessions, which are as good a sample as any."""
        return self._ordered(_NET) / 100

    @property
    def kept_rounds(self) -> Array:
        return self._ordered(_ROUNDS)

    def result(self) -> SystemResult:
        moments, count = self._moments, self._moments.count
        loss = moments.ratio(_NET, _STAKED)
        return SystemResult(
            sessions=count,
            ruin=chance(int(self._endings[betting.RUINED]), count),
            ahead=chance(self._ahead, count),
            stopped_winning=chance(int(self._endings[betting.STOP_WIN]), count),
            stopped_losing=chance(int(self._endings[betting.STOP_LOSS]), count),
            net=scaled(moments.mean(_NET), _CHIPS),
            net_percentiles=self._percentiles(_NET),
            drawdown=scaled(moments.mean(_DRAWDOWN), _CHIPS),
            drawdown_percentiles=self._percentiles(_DRAWDOWN),
            staked=scaled(moments.mean(_STAKED), _CHIPS),
            rounds=moments.mean(_ROUNDS),
            loss_per_unit_staked=loss and scaled(loss, -1),
        )

    def _ordered(self, measure: int) -> Array:
        return np.sort(np.concatenate([rows[:, measure] for rows in self._kept]))

    def _percentiles(self, measure: int) -> dict[int, Estimate]:
        ordered = self._ordered(measure) / 100
        return {percent: percentile(ordered, percent) for percent in PERCENTILES}
