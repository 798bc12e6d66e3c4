"""Plays betting systems through recorded coups, and ranks the result among those of fair shoes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from itertools import pairwise

import numpy as np

from baccarat.analysis.odds.pair_ways import PATTERNS
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.estimates import percentile
from baccarat.analysis.simulation.kernel_tables import every_coup, key_of
from baccarat.analysis.simulation.kernels import betting
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.kernels.progressions import FLAT, LONGEST_LIST
from baccarat.analysis.simulation.plans import FORTUNE_CENTS, SYSTEMS, Plan
from baccarat.analysis.simulation.results import PERCENTILES
from baccarat.analysis.simulation.stakes import stakes_of
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.game.bets import Bet
from baccarat.game.errors import InvalidPlanError
from baccarat.game.money import Money
from baccarat.game.score import Score, Winner
from baccarat.text.message import setting

MOST_RECORDED_SESSIONS = 10_000

_RESAMPLES = 2000
_ROUNDS_OF_CHANCE = 10**9
_ENDINGS = {
    betting.RUINED: "ruin", betting.STOP_WIN: "stop-win", betting.STOP_LOSS: "stop-loss",
    betting.LENGTH: "length",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Known:
    """As much of a coup as a record tells. Each pair of values is Player's and then Banker's."""

    winner: Winner
    totals: tuple[int, int] | None
    sizes: tuple[int, int] | None
    pairs: tuple[bool | None, ...]
    """The fields of `Pairs`, with None for those that are not known."""


class Lack(Enum):
    """What a record would have to give for a bet to be settled."""

    TOTALS = auto()
    CARDS = auto()
    RANKS = auto()
    SUITS = auto()
    A_POSSIBLE_COUP = auto()


class Coder:
    """Gives a recorded coup the code of one that every bet of the plan would settle alike."""

    def __init__(self, bets: Sequence[Bet]) -> None:
        self._bets = bets
        codes, facts = every_coup()
        self._scores = list(dict.fromkeys(score for score, _ in facts))
        self._codes = {
            (score.winner, *(bet.fate(score, pairs) for bet in bets)): int(code)
            for code, (score, pairs) in zip(codes, facts, strict=True)
        }
        self.code_of = cache(self._code_of)

    def _code_of(self, known: Known) -> int | Lack:
        """Give the code, or else what more the record would have to give."""
        if known.totals and known.sizes:
            scores = [Score(*known.totals, *known.sizes)]
        else:
            scores = [
                each
                for each in self._scores
                if each.winner is known.winner and known.totals in (None, each[:2])
            ]
        patterns = [
            each
            for each in PATTERNS
            if all(fact in (None, value) for fact, value in zip(known.pairs, each, strict=True))
        ]
        by_score = {
            score: {tuple(bet.fate(score, pairs) for bet in self._bets) for pairs in patterns}
            for score in scores
        }
        if any(len(fates) > 1 for fates in by_score.values()):
            if None not in known.pairs[:2] and any(bet.reads_suits for bet in self._bets):
                return Lack.SUITS
            return Lack.RANKS
        fates = set().union(*by_score.values())
        if len(fates) == 1:
            return self._codes.get((known.winner, *fates.pop()), Lack.A_POSSIBLE_COUP)
        by_totals = {(score[:2], *each) for score, each in by_score.items()}
        return Lack.TOTALS if len(by_totals) == len({score[:2] for score in scores}) else Lack.CARDS


@dataclass(frozen=True, kw_only=True)
class BackTestResult:
    """Over all the recorded sessions."""

    total_net: Money
    total_staked: Money
    deepest_drawdown: Money
    rounds: int
    endings: dict[str, int]
    chance_mean: float
    chance_percentiles: dict[int, float]
    did_worse: float
    """The share of fair runs that ended lower, with half of those that ended level."""
    chance_of_ruin: float
    """In one fair session."""


class BackTest:
    """With no length, the record is one session. With one, it is cut into as many as it holds."""

    def __init__(self, plan: Plan, codes: Sequence[int], length: int | None) -> None:
        self._codes, self.coups = np.array(codes, np.uint16), len(codes)
        self._stakes = stakes_of(plan, Coding(plan.rules, plan.bets))
        self.rounds = self._watch(0, FORTUNE_CENTS)[1]
        if not self.rounds:
            raise InvalidPlanError("No coup in the record would have settled a stake.")
        self.length = length or self.rounds
        self.plan = replace(plan, length=self.length)
        self._stakes = self._stakes._replace(length=self.length)
        self._starts = list(self._session_starts(self.length))
        self.sessions = len(self._starts) - 1
        self.unused_coups = len(codes) - self._starts[-1] if length else 0
        if not self.sessions:
            raise InvalidPlanError(
                "The record has only {rounds} rounds, fewer than {setting}.",
                rounds=self.rounds,
                setting=setting("length"),
            )

    def fair_sessions(self, usual: int) -> int:
        """Choose how many fair sessions to play: fewer if long, but many times those recorded."""
        affordable = _ROUNDS_OF_CHANCE // self.length
        return max(min(usual, affordable), 1000, 25 * self.sessions)

    def result(self, system: str, fair: SystemExperiment) -> BackTestResult:
        rows = np.array(
            [self._play(system, start, end)[0] for start, end in pairwise(self._starts)]
        )
        net = int((rows[:, betting.BALANCE] - self._stakes.bankroll).sum())
        nets = (100 * fair.sessions[system].kept_nets).round().astype(np.int64)
        if self.sessions > 1:
            # NumPy keeps a bit generator's stream the same for ever, but not that of `choice`.
            words = np.random.PCG64(key_of(fair.seed)).random_raw
            nets = np.sort(
                [nets[words(self.sessions) % len(nets)].sum() for _ in range(_RESAMPLES)]
            )
        summary = fair.sessions[system].result()
        return BackTestResult(
            total_net=Money.from_cents(net),
            total_staked=Money.from_cents(int(rows[:, betting.STAKED].sum())),
            deepest_drawdown=Money.from_cents(int(rows[:, betting.DRAWDOWN].max())),
            rounds=int(rows[:, betting.ROUNDS].sum()),
            endings={
                name: int((rows[:, betting.ENDING] == ending).sum())
                for ending, name in _ENDINGS.items()
            },
            chance_mean=summary.net.value * self.sessions,
            chance_percentiles={each: percentile(nets / 100, each).value for each in PERCENTILES},
            did_worse=float((nets < net).mean() + (nets == net).mean() / 2),
            chance_of_ruin=summary.ruin.value,
        )

    def course(self, system: str, rounds: Sequence[int]) -> list[float]:
        """Give the first session's balance in chips after each of these rounds."""
        return [cents / 100 for cents in self._play(system, 0, self._starts[1], rounds)[1]]

    def _play(
        self, system: str, start: int, end: int, checkpoints: Sequence[int] = ()
    ) -> tuple[Array, list[int]]:
        stakes, number, codes = self._stakes, SYSTEMS.index(system), self._codes[:end]
        session, line = np.zeros(betting.FIELDS, np.int64), np.empty(LONGEST_LIST, np.int64)
        betting.begin(stakes, number, session, line)
        balances = []
        for until in (*checkpoints, stakes.length):
            if session[betting.ENDING] == betting.PLAYING:
                start = betting.play(stakes, number, session, line, codes, start, int(until))
            balances.append(int(session[betting.BALANCE]))
        return session, balances[:-1]

    def _watch(self, start: int, length: int) -> tuple[int, int]:
        """Find where a session that nothing cuts short would end, and after how many rounds."""
        endless = self._stakes._replace(
            unit=1,
            bankroll=FORTUNE_CENTS // 2,
            stop_above=FORTUNE_CENTS,
            stop_below=-1,
            length=length,
        )
        session, line = np.zeros(betting.FIELDS, np.int64), np.zeros(0, np.int64)
        betting.begin(endless, FLAT, session, line)
        end = betting.play(endless, FLAT, session, line, self._codes, start, length)
        return end, int(session[betting.ROUNDS])

    def _session_starts(self, length: int) -> Iterator[int]:
        """Give where each session starts, and lastly where the last one ends."""
        if self.rounds // length > MOST_RECORDED_SESSIONS:
            raise InvalidPlanError(
                "That cuts the record into more than {most} sessions. Give a greater {setting}.",
                most=MOST_RECORDED_SESSIONS,
                setting=setting("length"),
            )
        at, rounds = 0, length
        while rounds == length:
            yield at
            at, rounds = self._watch(at, length)
