"""Reads a sheet that has a shoe down each column, under "Shoe 1", "Shoe 2" and so on."""

from collections.abc import Iterator, Sequence
from itertools import chain

from baccarat.game.errors import quoted
from baccarat.records.reading.rows import Account, Entries, Entry, RecordError, Row
from baccarat.records.reading.words import Results, is_blank, is_heading
from baccarat.records.recorded import Facts

_MOST_CELLS = 2_000_000


def shoes_down_columns(
    sample: Sequence[Row], rest: Iterator[Row], results: Results, account: Account
) -> Entries | None:
    """None if it is not such a sheet."""
    for index, row in enumerate(sample[:20]):
        headed = [
            place
            for place, cell in enumerate(row.cells[:20_000])
            if len(cell) > 1 and is_heading(cell)
        ]
        below = [each.cells for each in sample[index + 1 : index + 4]]
        filled = [
            place
            for place in headed
            if any(results.of(cell) for cells in below for cell in cells[place : place + 1])
        ]
        if len(filled) > 1 and row.names is None:
            for title in sample[:index]:
                if not title.is_blank:
                    account.skip_text(title)
            account.note(f"Each column under a shoe's heading in {row.place} is a shoe.")
            account.marks_shoes = True
            return _entries(headed, chain(sample[index + 1 :], rest), results)
    return None


def _entries(columns: Sequence[int], rows: Iterator[Row], results: Results) -> Entries:
    held, cells = [], 0
    for row in rows:
        held.append(row)
        cells += len(columns)
        if cells > _MOST_CELLS:
            raise RecordError(f"With a shoe down each column, the limit is {_MOST_CELLS:,} cells.")
    for column in columns:
        for row in held:
            text = "".join(row.cells[column : column + 1])
            place = f"{row.place}, column {column + 1}"
            if winner := results.of(text):
                yield Entry(place, column, Facts(winner))
            elif not is_blank(text):
                yield Entry(place, column, None, f"{quoted(text)} is not a result")
