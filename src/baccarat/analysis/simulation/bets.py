"""Deals many coups, and sets what each bet did beside its exact edge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

import numpy as np

from baccarat.analysis.odds.prices import BetOdds, endings_of
from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.estimates import about
from baccarat.analysis.simulation.kernel_tables import WINNERS
from baccarat.analysis.simulation.kernels.blocks import ROWS, Dealer, new_block
from baccarat.analysis.simulation.kernels.chance import stream_of
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.kernels.dealing import tally
from baccarat.analysis.simulation.results import BetResult
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.workers import Chunk
from baccarat.game.bets import Bet
from baccarat.game.rules.punto_banco import Rules, find_bet, groups_of
from baccarat.game.score import Winner
from baccarat.game.settlement import Result
from baccarat.text.counts import n_coups

# Part of what a seed means, so it can never change.
COUPS_A_CHUNK = 5_000_000


class BetExperiment:
    counted = staticmethod(n_coups)

    def __init__(self, rules: Rules, bets: Sequence[str], coups: int, seed: Seed) -> None:
        self.rules, self.seed = rules, seed
        self.total, self.done, self.shoes = coups, 0, 0
        self.stop = np.zeros(1, np.uint8)
        self._bets = {bet.name: bet for bet in (find_bet(rules, name) for name in bets)}
        groups = groups_of(rules, self._bets.values()) or [[]]
        self._codings = [Coding(rules, group, seed) for group in groups]
        self._group_of = {bet.name: n for n, group in enumerate(groups) for bet in group}
        self._counts = [np.zeros(coding.size, np.int64) for coding in self._codings]

    def chunks(self) -> Iterator[Chunk]:
        dealers, key = [coding.dealer for coding in self._codings], self.seed.key
        for number, start in enumerate(range(0, self.total, COUPS_A_CHUNK)):
            yield partial(_chunk, key, number, dealers, min(COUPS_A_CHUNK, self.total - start))

    def add(self, result: list[tuple[Array, int]]) -> None:
        for so_far, (counts, _) in zip(self._counts, result, strict=True):
            so_far += counts
        counts, shoes = result[0]
        self.done += int(counts.sum())
        self.shoes += shoes

    def wins(self) -> dict[Winner, int]:
        counts, winners = self._counts[0], self._codings[0].winners
        return {each: int(counts[winners == n].sum()) for n, each in enumerate(WINNERS)}

    def results(self) -> dict[str, BetResult]:
        exact = odds(replace(self.rules, bets=self._bets)).bets
        return {name: self._result(bet, exact.get(name)) for name, bet in self._bets.items()}

    def _result(self, bet: Bet, exact: BetOdds | None) -> BetResult:
        group, endings = self._group_of[bet.name], endings_of(self.rules, bet)
        counts, fates = self._counts[group], self._codings[group].fates_of(bet)
        times = {ending: int(counts[fates == ending.fate].sum()) for ending in endings}
        mean = Fraction(sum(ending.net * count for ending, count in times.items()), self.done)
        wins = sum(count for ending, count in times.items() if ending.result is Result.WIN)
        squares = sum((ending.net - mean) ** 2 * count for ending, count in times.items())
        # The exact variance if there is one, since a short run may never meet the longest odds.
        variance = exact.variance if exact else squares / self.done
        edge = about(float(-mean), float(variance), self.done)
        return BetResult(wins, edge, exact.house_edge if exact else None)


def _chunk(key: Array, number: int, dealers: list[Dealer], coups: int) -> list[tuple[Array, int]]:
    """Deal the same shoes once for each coding."""
    tallies = []
    for dealer in dealers:
        counts = np.zeros(dealer.codes, np.int64)
        shoes = tally(stream_of(key, number), dealer, new_block(dealer, ROWS), coups, counts)
        tallies.append((counts, shoes))
    return tallies
