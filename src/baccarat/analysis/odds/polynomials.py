"""A set of bets as polynomials in a shoe's counts: built once, then evaluated for any shoe."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat.analysis.odds.deals import OPENINGS, every_deal
from baccarat.analysis.odds.multisets import MULTISETS, Integers, weights
from baccarat.analysis.odds.pair_ways import PATTERNS, pattern_ways
from baccarat.game.bets import Bet
from baccarat.game.composition import Composition
from baccarat.game.score import Score, Winner


class Case(NamedTuple):
    """Coups that are alike to every bet in the set."""

    winner: Winner | None
    """None where nothing turns on it."""
    fates: tuple[int, ...]
    """For each bet, as `Bet.fate` gives it."""


class Polynomials:
    def __init__(self, bets: Sequence[Bet]) -> None:
        self._reads_pairs = any(bet.reads_pairs for bet in bets)
        deals = every_deal()
        # Scores that lead to the same cases are merged, so the main bets need only three rows.
        cases: dict[Case, int] = {}
        groups: dict[tuple[int, ...], int] = {}
        group_of_score = []
        for score in deals.scores:
            row = tuple(cases.setdefault(case, len(cases)) for case in self._cases(bets, score))
            group_of_score.append(groups.setdefault(row, len(groups)))
        self.cases = tuple(cases)
        self._groups = len(groups)
        self._case_of_group_and_pattern = np.array(list(groups)).ravel()

        row_of_deal = np.array(group_of_score)[deals.score]
        if self._reads_pairs:
            self._keep_sparse(row_of_deal * OPENINGS + deals.opening)
        else:
            self._keep_dense(row_of_deal)

    def ways(self, shoe: Composition) -> list[int]:
        """Count the ordered six-card sequences that fall under each case."""
        weight = weights(shoe.values)
        ways = (
            self._ways_with_pairs(weight, shoe) if self._reads_pairs else self._matrix.dot(weight)
        )
        counts: list[int] = ways.tolist()
        return counts

    def weighted(self, by_case: Sequence[float]) -> NDArray[np.float64]:
        """Give each multiset's coefficient in a sum of the cases. For bets on values alone."""
        assert not self._reads_pairs
        # Row by row, since a matrix product's rounding would depend on the machine.
        rows = (weight * row for weight, row in zip(by_case, self._matrix, strict=True))
        return sum(rows, np.zeros(MULTISETS))

    def _cases(self, bets: Sequence[Bet], score: Score) -> list[Case]:
        """Give the case for this score under each pattern of pairs that matters."""
        patterns = PATTERNS if self._reads_pairs else PATTERNS[:1]
        fates = [
            [bet.fate(score, pairs) for pairs in patterns]
            if bet.reads_pairs
            else [bet.fate(score, patterns[0])] * len(patterns)
            for bet in bets
        ]
        return [Case(score.winner, tuple(each[i] for each in fates)) for i in range(len(patterns))]

    def _keep_dense(self, row_of_deal: Integers) -> None:
        deals = every_deal()
        cells = row_of_deal * MULTISETS + deals.multiset
        coefficients = np.bincount(cells, deals.orders, self._groups * MULTISETS)
        self._matrix: Integers = coefficients.astype(np.int64).reshape(self._groups, MULTISETS)

    def _keep_sparse(self, row_of_deal: Integers) -> None:
        deals = every_deal()
        cells, places = np.unique(row_of_deal * MULTISETS + deals.multiset, return_inverse=True)
        self._coefficients = np.bincount(places, deals.orders).astype(np.int64)
        rows, self._multisets = np.divmod(cells, MULTISETS)
        self._rows, self._row_starts = np.unique(rows, return_index=True)

    def _ways_with_pairs(self, weight: Integers, shoe: Composition) -> Integers:
        terms = weight.take(self._multisets) * self._coefficients
        by_opening = np.zeros((self._groups, OPENINGS), np.int64)
        by_opening.flat[self._rows] = np.add.reduceat(terms, self._row_starts)
        patterns = pattern_ways(shoe)
        # An opening's total is a factor of each of its deals' weights, so this division is exact.
        by_pattern = (by_opening // patterns.sum(axis=1).clip(1)) @ patterns
        ways = np.zeros(len(self.cases), np.int64)
        np.add.at(ways, self._case_of_group_and_pattern, by_pattern.ravel())
        return ways
