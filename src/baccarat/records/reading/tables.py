"""Reads a table that has a coup a row."""

from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from math import inf

from baccarat.game.errors import quoted
from baccarat.records.reading.hand_columns import with_hands
from baccarat.records.reading.hands import cards_in
from baccarat.records.reading.headers import Grid, is_surely_a_header, row_key
from baccarat.records.reading.layouts import Layout
from baccarat.records.reading.rows import (
    BLANK_LINES,
    NOTHING,
    SHOE_BREAK,
    Account,
    Entry,
    Hints,
    Row,
    listed,
)
from baccarat.records.reading.shoe_marks import (
    HEADINGS,
    IDS,
    NUMBERS,
    find_shoe_columns,
    how_shoes_end,
)
from baccarat.records.reading.winner_columns import mark_columns, winner_columns
from baccarat.records.reading.words import (
    Results,
    code_of,
    is_heading,
    plain,
    vocabulary,
    whole_number,
)

_TALLIES = vocabulary("total totals sum count average 合计 合計 总计 總計")
_MOST_NOTES_HELD = 100
_id_of = lru_cache(maxsize=1024)(code_of)


def layout_of(grid: Grid, hints: Hints, results: Results, account: Account) -> Layout:
    layout = Layout(results=results, winners=winner_columns(grid, hints, results))
    if not layout.winners:
        layout.marks = mark_columns(grid, results)
    find_shoe_columns(layout, grid, hints)
    return with_hands(layout, grid, hints, account)


class Table:
    def __init__(self, layout: Layout, grid: Grid, hints: Hints, account: Account) -> None:
        self._layout, self._account = layout, account
        self._width = len(grid.columns)
        # A header may leave its last columns unnamed, if rows often fill them.
        often_filled = [
            each.index + 1 for each in grid.columns if 4 * len(each.values) > len(grid.body)
        ]
        self._header_width = max([len(grid.names), *often_filled]) if grid.header else None
        self._header_keys = set(map(row_key, grid.header))
        self._shoe: object = object()
        self._last_number = 0
        self._follows_a_coup = False
        self._prose: list[Row] = []
        for row in grid.titles:
            if not row.is_blank:
                account.skip_text(row)
        account.note(f"Each row is a coup, with {'; '.join(layout.descriptions())}.")
        if unused := [
            str(each) for each in grid.columns if each.values and each not in layout.used
        ]:
            more = [f"{len(unused) - 10} more"] * (len(unused) > 10)
            account.note(f"Not used: {listed(unused[:10] + more)}.")
        self._shoes_by = how_shoes_end(layout, grid, hints, account)
        account.marks_shoes |= self._shoes_by == IDS

    def entries(self, rows: Iterator[Row]) -> Generator[Entry, None, Row | None]:
        """Until the rows end, or a different header begins another table. That is returned."""
        layout, width, most_cells = self._layout, self._width, self._header_width or inf
        for row in rows:
            cells = row.cells
            if len(cells) < width:
                cells = [*cells, *[""] * (width - len(cells))]
            facts, problems = layout.read(cells)
            if fault := row.fault or (len(cells) > most_cells and self._overflow(cells)):
                facts, problems = None, [fault]
            if facts is None or problems or "#" in cells[0]:
                if row_key(row) not in self._header_keys and is_surely_a_header(
                    row, layout.results
                ):
                    self._let_prose_go()
                    return row
                if self._passes_over(row, is_empty=facts is None and not problems):
                    continue
            for prose in self._prose:
                yield Entry(
                    prose.place, self._shoe, None, f"{quoted(prose.filled[0])} is not a coup"
                )
            self._prose.clear()
            self._follows_a_coup = True
            table = cells[layout.table.index] if layout.table and self._shoes_by != NOTHING else ""
            yield Entry(row.place, self._shoe_of(cells), facts, "; ".join(problems), table)
        self._let_prose_go()
        return None

    def _overflow(self, cells: Sequence[str]) -> str:
        """Stray separators may have moved every cell along."""
        if not any(map(str.strip, cells[self._header_width :])):
            return ""
        return f"it has {len(cells)} cells, and the header has {self._header_width}"

    def _shoe_of(self, cells: Sequence[str]) -> object:
        layout = self._layout
        if self._shoes_by == IDS and layout.shoe:
            # A merged cell, or a tidy hand, gives the id on the shoe's first row alone.
            self._shoe = _id_of(cells[layout.shoe.index]) or self._shoe
        elif self._shoes_by == NUMBERS and layout.number:
            number = whole_number(cells[layout.number.index])
            if number is not None:
                if number < self._last_number and number <= 2:
                    self._shoe = object()
                self._last_number = number
        return self._shoe

    def _passes_over(self, row: Row, *, is_empty: bool) -> bool:
        """Deals with a row that was never meant as a coup, and says whether this is one."""
        filled, account = row.filled, self._account
        if row.is_blank:
            if self._shoes_by == BLANK_LINES or (row is SHOE_BREAK and self._shoes_by == HEADINGS):
                self._shoe = object()
        elif not filled:
            return False
        elif row_key(row) in self._header_keys:
            account.skip("repeated headers", row.place)
        elif (is_empty or len(filled) < 3) and _starts_a_shoe(
            filled, is_empty=is_empty and row.names is not None
        ):
            if self._shoes_by in (HEADINGS, BLANK_LINES):
                account.note("A heading or a marker starts each shoe.")
                account.marks_shoes, self._shoe = True, object()
            else:
                account.skip("shoe markers", row.place)
        elif row.is_comment or plain(filled[0]).partition(":")[0] in _TALLIES:
            account.skip_text(row)
        elif row.names is None and _is_prose(filled, is_empty=is_empty):
            if self._follows_a_coup and len(self._prose) < _MOST_NOTES_HELD:
                self._prose.append(row)
            else:
                account.skip_text(row)
            return True
        elif is_empty:
            if self._shoes_by == IDS:
                self._shoe_of([*row.cells, *[""] * self._width])
            account.skip("rows with no result", row.place)
        else:
            return False
        self._let_prose_go()
        return True

    def _let_prose_go(self) -> None:
        """Words between two coups may be a spoilt coup. Anywhere else they are a note."""
        for row in self._prose:
            self._account.skip_text(row)
        self._prose.clear()
        self._follows_a_coup = False


def _is_prose(filled: Sequence[str], *, is_empty: bool) -> bool:
    """`is_empty` if it lies outside the coup's columns, where one word is no spoilt result."""
    text = " ".join(filled)
    has_words = any(map(str.isalpha, text)) and (is_empty or len(text.split()) > 1)
    return len(filled) == 1 and has_words and not cards_in(text)


def _starts_a_shoe(filled: Sequence[str], *, is_empty: bool) -> bool:
    return any(
        is_heading(cell) or (is_empty and plain(cell) in ("start", "begin")) for cell in filled[:10]
    )
