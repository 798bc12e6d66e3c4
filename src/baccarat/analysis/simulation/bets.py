"""Deals many coups, and sets what each bet did beside its exact edge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

import numpy as np

from baccarat.analysis.odds.prices import BetOdds, endings_of
from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.estimates import Estimate, about
from baccarat.analysis.simulation.kernel_tables import (
    WINNERS,
    dealer_for,
    fates_of,
    key_of,
    winners,
)
from baccarat.analysis.simulation.kernels.chance import stream_of
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.kernels.dealing import CODES, Dealer, tally
from baccarat.analysis.simulation.workers import Chunk
from baccarat.game.bets import Bet
from baccarat.game.rules.punto_banco import Rules, find_bet
from baccarat.game.score import Winner
from baccarat.game.settlement import Result
from baccarat.text.counts import n_coups

# Part of what a seed means, so it can never change.
COUPS_A_CHUNK = 5_000_000


@dataclass(frozen=True)
class BetResult:
    wins: int
    house_edge: Estimate
    """The loss per coup of a stake of one, pushes and redealt ties included."""
    exact_house_edge: Fraction
    """From a fresh shoe."""


class BetExperiment:
    counted = staticmethod(n_coups)

    def __init__(self, rules: Rules, bets: Sequence[str], coups: int, seed: str) -> None:
        self.rules, self.seed = rules, seed
        self.total, self.done, self.shoes = coups, 0, 0
        self.stop = np.zeros(1, np.uint8)
        self._bets = {bet.name: bet for bet in (find_bet(rules, name) for name in bets)}
        self._counts = np.zeros(CODES, np.int64)

    def chunks(self) -> Iterator[Chunk]:
        reads_pairs = any(bet.reads_pairs for bet in self._bets.values())
        dealer, key = dealer_for(self.rules, reads_pairs=reads_pairs), key_of(self.seed)
        for number, start in enumerate(range(0, self.total, COUPS_A_CHUNK)):
            yield partial(_chunk, key, number, dealer, min(COUPS_A_CHUNK, self.total - start))

    def add(self, result: tuple[Array, int]) -> None:
        counts, shoes = result
        self._counts += counts
        self.done += int(counts.sum())
        self.shoes += shoes

    def wins(self) -> dict[Winner, int]:
        return {each: int(self._counts[winners() == n].sum()) for n, each in enumerate(WINNERS)}

    def results(self) -> dict[str, BetResult]:
        exact = odds(self.rules, self._bets).bets
        return {name: self._result(bet, exact[name]) for name, bet in self._bets.items()}

    def _result(self, bet: Bet, exact: BetOdds) -> BetResult:
        fates, endings = fates_of(bet), endings_of(self.rules, bet)
        times = {ending: int(self._counts[fates == ending.fate].sum()) for ending in endings}
        mean = Fraction(sum(ending.net * count for ending, count in times.items()), self.done)
        wins = sum(count for ending, count in times.items() if ending.result is Result.WIN)
        # The exact variance, since a short run may never meet a bet's longest odds.
        edge = about(float(-mean), float(exact.variance), self.done)
        return BetResult(wins, edge, exact.house_edge)


def _chunk(key: Array, number: int, dealer: Dealer, coups: int) -> tuple[Array, int]:
    return tally(stream_of(key, number), dealer, coups)
