"""Rows that hold a result but are not coups: bets, cancelled rounds, repeats and tallies."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from baccarat.game.score import Winner
from baccarat.records.reading.headers import Column, Grid
from baccarat.records.reading.layouts import Layout
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.rows import RecordError
from baccarat.records.reading.words import plain, vocabulary, whole_number
from baccarat.records.recorded import Facts

_STATUS = vocabulary("status state")
_VOID = vocabulary("cancelled canceled void voided aborted")
_FEWEST_COUPS_TALLIED = 3


class OtherRows:
    def __init__(self, grid: Grid, layout: Layout) -> None:
        self._status = next((each for each in grid.columns if plain(each.name) in _STATUS), None)
        first = grid.columns[0]
        self._labels = None if grid.header or not any(map(_names_a_bet, first.values)) else first
        # At banque each coup does have two rows, one for each tableau.
        self._repeats = (
            None if layout.tableau else next(filter(_numbers_each_coup_twice, grid.columns), None)
        )
        after_winner = [each.index + 1 for each in layout.winners[:1]]
        # Where coups have a number of their own in that place, a match would be chance.
        numeric = [
            each.index
            for each in grid.columns
            if each.is_mostly(_is_a_number) and 2 * len(each.values) > len(grid.body)
        ]
        self._tally = next((place for place in after_winner if place not in numeric), None)
        self._last: tuple[object, Winner] | None = None
        self.wins: Counter[Winner] = Counter()
        self.awaited_tallies: set[Winner] = set()

    def kind_of(
        self, cells: Sequence[str], facts: Facts, shoe: object, *, follows_a_coup: bool
    ) -> str | None:
        if self._status and plain(cells[self._status.index]) in _VOID:
            return "cancelled rounds"
        if self._labels and _names_a_bet(cells[0]):
            return "bets"
        if self._repeats:
            coup = shoe, cells[self._repeats.index].strip()
            last, self._last = self._last, (coup, facts.winner)
            if last == self._last:
                return f"rows that repeat a coup's number in {self._repeats}"
            if last and last[0] == self._last[0]:
                raise RecordError(
                    f"Rows with the same number in {self._repeats} give different winners. "
                    "A record needs one row for each coup, with both hands on it."
                )
        could_be_a_tally = not (follows_a_coup or facts.hands or facts.totals)
        return "tallies" if could_be_a_tally and self._is_a_tally(cells, facts.winner) else None

    def _is_a_tally(self, cells: Sequence[str], winner: Winner) -> bool:
        """It comes under a heading such as "Totals", or gives the very count so far."""
        if winner in self.awaited_tallies:
            self.awaited_tallies.remove(winner)
            return True
        self.awaited_tallies.clear()
        if self._tally is None or self.wins.total() < _FEWEST_COUPS_TALLIED:
            return False
        if whole_number("".join(cells[self._tally : self._tally + 1])) != self.wins[winner]:
            return False
        self.awaited_tallies = set(Winner) - {winner}
        return True


def _is_a_number(text: str) -> bool:
    return whole_number(text) is not None


def _names_a_bet(text: str) -> bool:
    return meaning_of(text).topic is Topic.OTHER


def _numbers_each_coup_twice(column: Column) -> bool:
    """As with a row for each bettor. A "game" that is a whole shoe changes far less often."""
    if meaning_of(column.name)[:2] != (None, Topic.COUP):
        return False
    numbers = [number for value in column.values if (number := whole_number(value)) is not None]
    steps = Counter(later - earlier for earlier, later in pairwise(numbers))
    return steps[0] > 1 and 4 * steps[0] >= steps.total() and 8 * steps[1] >= steps.total() > 0
