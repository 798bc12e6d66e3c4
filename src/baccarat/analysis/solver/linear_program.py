"""The banker's minimax strategy, by the simplex method in exact fractions.

Minimise the sum, over the punters' choices, of the best option's worth. There is one row an option,
eleven at most, and the rows' prices are the punters' strategy. A floating-point solver would do for
most games, but an uneven share of the stakes puts rival answers closer than any tolerance.
"""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from baccarat.analysis.solver.game import Exact, Game, Profile, over_one_denominator


def solve_equations(rows: Sequence[Sequence[Fraction | int]]) -> list[Fraction] | None:
    """Solve rows of coefficients, each ending in its right-hand side.

    None unless one answer fits.
    """
    table = [[Fraction(entry) for entry in row] for row in rows]
    for column in range(len(table)):
        found = next((row for row in range(column, len(table)) if table[row][column]), None)
        if found is None:
            return None
        pivot = [entry / table[found][column] for entry in table[found]]
        table[found], table[column] = table[column], pivot
        for row in table:
            if row is not pivot and (factor := row[column]):
                row[:] = [
                    entry - factor * by if by else entry
                    for entry, by in zip(row, pivot, strict=True)
                ]
    return [row[-1] for row in table]


def minimax(game: Game) -> Profile:
    """Give the equilibrium if the banker's aim were just the punters' loss, as with no cagnotte."""
    return _Simplex(game).solve()


class _Simplex:
    """Row j reads: best[choice of j] - sum(gain[s, j] * draws[s]) - slack[j] = standing worth of j.

    The variables are numbered: each situation's chance of drawing, each slack, each choice's best.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        gain = game.punter.gain
        self._situations, options = gain.shape
        self._first_best = self._situations + options
        in_choice = [[int(j in choice) for j in range(options)] for choice in game.choices]
        self._columns: Exact = np.vstack([-gain, -np.eye(options, dtype=int), in_choice])

        # Start from the best reply to punters who pick evenly, which is nearly right.
        even, _ = over_one_denominator(
            [Fraction(1, len(choice)) for choice in game.choices for _ in choice]
        )
        draws = [Fraction(game.forced.get(s, bool(g < 0))) for s, g in enumerate(gain.dot(even))]
        worth = game.punter.by_option(draws)
        best = [max(choice, key=worth.__getitem__) for choice in game.choices]
        slack = [
            worth[top] - worth[j] for top, c in zip(best, game.choices, strict=True) for j in c
        ]
        self._values: list[Fraction] = [*draws, *slack, *(worth[top] for top in best)]
        self._basis = [self._situations + j for j in range(options) if j not in best]
        self._basis += range(self._first_best, len(self._values))

    def solve(self) -> Profile:
        stalled = False
        while True:
            prices = solve_equations(
                [[*self._columns[each], int(each >= self._first_best)] for each in self._basis]
            )
            assert prices
            improving = self._improving(prices)
            if not improving:
                return Profile(self._game, tuple(prices), tuple(self._values[: self._situations]))
            # Steepest first, but by Bland's rule after a step of zero, so that it cannot cycle.
            if not stalled:
                improving.sort(key=lambda each: -abs(each[1]))
            for variable, rate in improving:
                step, pivoted = self._move(variable, 1 if rate > 0 else -1)
                stalled = not step
                if pivoted:
                    break

    def _improving(self, prices: Sequence[Fraction]) -> list[tuple[int, int]]:
        """Give the variables that can move so as to lower the objective, each with its rate."""
        rates = self._columns[: self._first_best].dot(over_one_denominator(prices)[0])
        return [
            (variable, rate)
            for variable, rate in enumerate(rates)
            if (self._values[variable] != 0 if rate < 0 else rate and self._values[variable] == 0)
            and variable not in self._game.forced
        ]

    def _move(self, entering: int, direction: int) -> tuple[Fraction, bool]:
        """Move a variable until it, or one in the basis, meets a bound."""
        columns = self._columns[[*self._basis, entering]].T
        response = solve_equations(columns.tolist())
        assert response
        rates = {each: -direction * rate for each, rate in zip(self._basis, response, strict=True)}
        rates[entering] = Fraction(direction)
        room = [
            ((int(rate > 0) - self._values[each]) / rate, each)
            for each, rate in rates.items()
            if (rate < 0 and each < self._first_best) or (rate > 0 and each < self._situations)
        ]
        step, leaving = min(room)
        for each, rate in rates.items():
            self._values[each] += step * rate
        if leaving != entering:
            self._basis[self._basis.index(leaving)] = entering
        return step, leaving != entering
