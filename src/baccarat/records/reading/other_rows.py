"""Rows that hold a result but are not coups: bets, cancelled rounds, repeats and tallies."""

from collections import Counter
from collections.abc import Sequence

from baccarat.game.score import Winner
from baccarat.records.reading.account import Skipped
from baccarat.records.reading.headers import Column, Preview
from baccarat.records.reading.layouts import Layout
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.rows import RecordError
from baccarat.records.reading.words import plain, vocabulary, whole_number
from baccarat.records.recorded import Facts

_STATUS = vocabulary("status state")
_VOID = vocabulary("cancelled canceled void voided aborted")
_FEWEST_COUPS_TALLIED = 3


class OtherRows:
    """Tells which of a table's rows hold a result but are not coups."""

    def __init__(self, preview: Preview, layout: Layout) -> None:
        self._status = next((each for each in preview.columns if plain(each.name) in _STATUS), None)
        first = preview.columns[0]
        self._labels = None if preview.header or not any(map(_names_a_bet, first.values)) else first
        # At banque each coup does have two rows, one for each tableau.
        self.repeats = (
            None
            if layout.tableau
            else next(filter(_numbers_each_coup_twice, preview.columns), None)
        )
        after_winner = [each.index + 1 for each in layout.winners[:1]]
        # Where coups have a number of their own in that place, a match would be chance.
        numeric = [
            each.index
            for each in preview.columns
            if each.is_mostly(_is_a_number) and 2 * len(each.values) > len(preview.body)
        ]
        self._tally = next((place for place in after_winner if place not in numeric), None)
        self._last: tuple[object, Winner] | None = None
        self.wins: Counter[Winner] = Counter()
        self.awaited_tallies: set[Winner] = set()

    def kind_of(
        self, cells: Sequence[str], facts: Facts, shoe: object, *, follows_a_coup: bool
    ) -> Skipped | None:
        """Say what the next row is, or give None if it is a coup."""
        if self._status and plain(cells[self._status.index]) in _VOID:
            return "cancelled"
        if self._labels and _names_a_bet(cells[0]):
            return "bet"
        if self.repeats:
            coup = shoe, cells[self.repeats.index].strip()
            last, self._last = self._last, (coup, facts.winner)
            if last == self._last:
                return "repeat"
            if last and last[0] == self._last[0]:
                raise RecordError(
                    "Rows with the same number in {column} give different winners. "
                    "A record needs one row for each coup, with both hands on it.",
                    column=self.repeats.label,
                )
        could_be_a_tally = not (follows_a_coup or facts.hands or facts.totals)
        return "tally" if could_be_a_tally and self._is_a_tally(cells, facts.winner) else None

    def _is_a_tally(self, cells: Sequence[str], winner: Winner) -> bool:
        """Tell whether a row is under a heading such as "Totals", or gives the count so far."""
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
    """Tell whether each coup has several rows, as with a row for each bettor."""
    if meaning_of(column.name)[:2] != (None, Topic.COUP):
        return False
    steps = Counter(column.steps)
    return steps[0] > 1 and 4 * steps[0] >= steps.total() and 8 * steps[1] >= steps.total() > 0
