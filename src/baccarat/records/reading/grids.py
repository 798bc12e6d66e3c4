"""Results that are laid out down the page: a shoe in each column, or a bead plate."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from baccarat.game.roads.marks import ROWS
from baccarat.records.reading.account import Account
from baccarat.records.reading.hints import ACROSS, COLUMNS, DOWN, Hints
from baccarat.records.reading.names import meaning_of
from baccarat.records.reading.rows import Entries, Entry, RecordError, Row, not_a_result
from baccarat.records.reading.runs import Runs
from baccarat.records.reading.words import Results, is_blank, plain, shoe_heading, shoe_name
from baccarat.records.recorded import Facts, RecordedShoe, Unworded, worded
from baccarat.text.message import Message, setting

_GAPS = (".", "·", "_", "-")
_MOST_CELLS = 2_000_000
_WIDEST_BEAD_PLATE = 18
_WIDEST_SHEET = 20_000


def down_the_columns(
    sample: Sequence[Row], rest: Iterator[Row], hints: Hints, runs: Runs, account: Account
) -> Entries | None:
    """Read results that run down columns. Give None if they are not laid out so."""
    rows, results = chain(sample, rest), runs.results
    if hints.order == DOWN:
        account.note(Message("Each grid is a shoe, read down each column in turn."))
        return _grids(_held(rows), runs, account)
    if hints.shoes_by == COLUMNS:
        first = next((n for n, row in enumerate(sample) if any(map(results.of, row.cells))), 0)
        cells = (cell for row in sample for cell in enumerate(row.cells[:_WIDEST_SHEET]))
        columns = sorted({place for place, cell in cells if results.of(cell)})
    else:
        first, columns = _headed_columns(sample, hints, results)
        if not columns:
            return None
    held = _held(rows)
    for title in held[:first]:
        runs.skip(title, account)
    account.note(Message("Each column of results is a shoe."))
    account.marks_shoes = True
    shoes = {n: RecordedShoe(shoe_name(held[first - 1].cell(n)) if first else "") for n in columns}
    return (each for n, shoe in shoes.items() for each in _column(held[first:], n, shoe, results))


def check_for_a_scorecard(sample: Sequence[Row], results: Results) -> None:
    """Refuse a grid that has the look of a bead plate or a big road."""
    spread = (_spread(row, results) for row in sample[:100])
    blocks = groupby(spread, lambda cells: any(cells) and all(map(results.of, filter(None, cells))))
    lines = next((list(block) for is_all_results, block in blocks if is_all_results), [])
    lengths = list(map(len, lines))
    is_a_bead_plate = (
        len(lengths) == ROWS
        and lengths[0] <= _WIDEST_BEAD_PLATE
        and lengths == sorted(lengths, reverse=True)
        and lengths[0] - lengths[-1] <= 1
    )
    has_gaps = 1 < len(lines) <= min(ROWS, 2 * sum("" in cells for cells in lines[1:]))
    advice = Message(
        "Give {down}, or {across} if each line runs on.",
        down=setting("order", DOWN),
        across=setting("order", ACROSS),
    )
    if is_a_bead_plate:
        raise RecordError(
            "It looks like a bead plate, which is read down each column.", advice=advice
        )
    if has_gaps:
        raise RecordError(
            "It looks like a big road, which is read down each column.", advice=advice
        )


def _headed_columns(sample: Sequence[Row], hints: Hints, results: Results) -> tuple[int, list[int]]:
    """Under "Shoe 1", "Shoe 2" and so on, or under "Result" again and again."""
    for index, row in enumerate(sample[:20] if not hints.columns else ()):
        cells = row.cells[:_WIDEST_SHEET]
        repeats = Counter(map(plain, cells))
        headed = [
            place
            for place, cell in enumerate(cells)
            if shoe_heading(cell)
            or (repeats[plain(cell)] > 1 and meaning_of(cell).names_the_winner)
        ]
        below = sample[index + 1 : index + 4]
        filled = [place for place in headed if any(results.of(x.cell(place)) for x in below)]
        if len(filled) > 1 and row.names is None and not any(map(results.of, cells)):
            return index + 1, headed
    return 0, []


def _spread(row: Row, results: Results) -> list[str]:
    """Give a result for each cell, with no margin."""
    cells = [cell.strip() for cell in row.cells[:_WIDEST_SHEET]]
    if len(cells) == 1 and not results.of(cells[0]):
        cells = list(cells[0][:_WIDEST_SHEET])
    cells = ["" if cell.strip() in _GAPS else cell for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _grids(rows: Sequence[Row], runs: Runs, account: Account) -> Entries:
    results = runs.results
    spread = [row._replace(cells=_spread(row, results)) for row in rows]
    for has_results, block in groupby(
        zip(rows, spread, strict=True),
        lambda both: 2 * sum(map(bool, map(results.of, both[1].cells))) > len(both[1].filled),
    ):
        given, grid = zip(*block, strict=True)
        if has_results:
            shoe = RecordedShoe()
            for column in range(max(len(row.cells) for row in grid)):
                yield from _column(grid, column, shoe, results)
        else:
            for row in given:
                runs.skip(row, account)


def _held(rows: Iterator[Row]) -> list[Row]:
    held, widest = [], 0
    for row in rows:
        held.append(row)
        widest = max(widest, len(row.cells), *map(len, row.cells[:1]))
        if widest * len(held) > _MOST_CELLS:
            raise RecordError(
                "To be read down its columns, a sheet has at most {most} cells.", most=_MOST_CELLS
            )
    return held


def _column(rows: Sequence[Row], column: int, shoe: RecordedShoe, results: Results) -> Entries:
    for row in rows:
        text = row.cell(column)
        place = (_in_column, row.place, column + 1)
        if winner := results.of(text):
            yield Entry(place, shoe, Facts(winner))
        elif not is_blank(text):
            yield Entry(place, shoe, None, not_a_result(text))


def _in_column(row: Unworded, number: int) -> Message:
    return Message("{place}, column {number:d}", place=worded(row), number=number)
