"""Finds what tells one shoe from the next in a table, and follows it down the rows."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from statistics import median_low

from baccarat.records.reading.headers import Column, Grid
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.rows import (
    BLANK_LINES,
    LINES,
    NOTHING,
    SHOE_BREAK,
    Account,
    Hints,
    RecordError,
    Row,
)
from baccarat.records.reading.words import code_of, flag, is_blank, is_heading, plain, whole_number
from baccarat.records.recorded import MOST_TABLES_AT_ONCE

_SHORTEST_BELIEVABLE_SHOE = 15


class ShoeMarks:
    def __init__(self, grid: Grid, taken: Sequence[Column], hints: Hints, account: Account) -> None:
        """`taken` are the columns that already have another use."""
        if hints.shoes_by == LINES:
            raise RecordError(
                "--shoes-by lines is for results that run along a line, and this has a coup a row."
            )
        free = [each for each in grid.columns if each.values and each not in taken]
        unnamed = [each for each in free if each.index < 3 and not any(meaning_of(each.name)[:2])]
        self.number = next(filter(_counts_coups, _named(free, Topic.COUP) + unnamed), None)
        self._ids = self._tables = self._ticks = None
        if hints.shoe_column:
            self._ids = grid.column(hints.shoe_column)
        elif not hints.shoes_by:
            shoes = [
                each
                for each in _named(free, Topic.SHOE)
                if not meaning_of(each.name).strange_words
                or _could_be_ids(each)
                or _marks_starts(each)
            ]
            self._ids = next(
                iter(shoes or [each for each in unnamed if not each.name and _counts_shoes(each)]),
                None,
            )
            self._tables = next(
                (
                    each
                    for each in _named(free, Topic.TABLE)
                    if not meaning_of(each.name).strange_words
                ),
                None,
            )
        if self._ids and _marks_starts(self._ids):
            self._ids, self._ticks = None, self._ids
        self._account = account
        self._heeds_headings = hints.shoes_by != NOTHING and not self._ids
        self._heeds_blanks = hints.shoes_by == BLANK_LINES or (
            not hints.shoes_by and self._blanks_mark_shoes(grid)
        )
        numbers = _numbers(self.number) if self.number and not hints.shoes_by else []
        self._first_number = min(numbers, default=None)
        self._counts_down = _steps(numbers).count(-1) > _steps(numbers).count(1)
        self._last_numbers: dict[str, int] = {}
        self._id, self._starts = "", dict[str, object]()
        self._start: object = object()
        if column := self._ids or self._ticks:
            account.marks_shoes = True
            account.note(
                f"A new shoe starts where {column} {'changes' if self._ids else 'says so'}."
            )
        if self._counts_down and not hints.order:
            account.note(
                f"The numbers in {self.number} count down. If the newest is first, give --order "
                "reversed."
            )

    @property
    def columns(self) -> list[Column]:
        return list(filter(None, (self.number, self._ids, self._tables, self._ticks)))

    def shoe_of(self, cells: Sequence[str]) -> tuple[object, str]:
        """Something that is equal for the coups of one shoe; and its table."""
        table = cells[self._tables.index] if self._tables else ""
        if self._ids:
            # A merged cell, or a tidy hand, gives the id on the shoe's first row alone.
            self._id = _id_of(cells[self._ids.index]) or self._id
        elif self._ticks and flag(cells[self._ticks.index]):
            self._start = object()
        if self.number and self._first_number is not None:
            self._follow(table, _number_of(cells[self.number.index]))
        return (self._id, self._start, self._starts.get(table)), table

    def meet_blank(self, row: Row) -> None:
        if self._heeds_blanks or (row is SHOE_BREAK and self._heeds_headings):
            self._start = object()

    def meet_heading(self, row: Row) -> None:
        if self._heeds_headings:
            self._account.note("A heading or a marker starts each shoe.")
            self._account.marks_shoes, self._start = True, object()
        else:
            self._account.skip("shoe markers", row.place)

    def _follow(self, table: str, number: int | None) -> None:
        """Only a return to the lowest number starts a shoe, so that a slip does not."""
        if number is None or self._first_number is None:
            return
        last = self._last_numbers.get(table, number)
        if len(self._last_numbers) < MOST_TABLES_AT_ONCE or table in self._last_numbers:
            self._last_numbers[table] = number
        low, high = (last, number) if self._counts_down else (number, last)
        if low < high and low <= max(self._first_number, 1):
            self._starts[table] = object()
            if not self._ids:
                self._account.marks_shoes = True
                self._account.note(f"A new shoe starts where {self.number} starts again.")

    def _blanks_mark_shoes(self, grid: Grid) -> bool:
        blocks = [
            len(list(block))
            for blank, block in groupby(grid.body, lambda row: row.is_blank)
            if not blank
        ]
        has_headings = any(
            row is SHOE_BREAK or is_heading("".join(row.filled[:1])) for row in grid.body
        )
        if len(blocks) < 2 or has_headings or self._ids or self._ticks:
            return False
        is_a_bare_list = not grid.header and len(grid.columns) == 1
        shortest = 2 if is_a_bare_list else _SHORTEST_BELIEVABLE_SHOE
        if not self.number and median_low(blocks[:-1]) >= shortest:
            self._account.note("A blank line starts a new shoe; --shoes-by none would join them.")
            return True
        self._account.note(
            "Blank lines are ignored; --shoes-by blank-lines would start a shoe at each."
        )
        return False


@lru_cache(maxsize=1024)
def _id_of(text: str) -> str:
    return "" if is_blank(text) else code_of(text)


_number_of = lru_cache(maxsize=1024)(whole_number)


def _named(columns: Sequence[Column], topic: Topic) -> list[Column]:
    found = [each for each in columns if meaning_of(each.name)[:2] == (None, topic)]
    return sorted(found, key=lambda each: meaning_of(each.name).strange_words)


def _numbers(column: Column) -> list[int]:
    return [number for value in column.values if (number := whole_number(value)) is not None]


def _steps(numbers: Sequence[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise(numbers)]


def _counts_coups(column: Column) -> bool:
    steps = _steps(_numbers(column))
    return len(steps) > 2 and 10 * max(steps.count(1), steps.count(-1)) >= 6 * len(steps)


def _counts_shoes(column: Column) -> bool:
    steps = _steps(_numbers(column))
    return set(steps) == {0, 1} and 5 * steps.count(1) < len(steps)


def _marks_starts(column: Column) -> bool:
    says_new = any(word in plain(column.name) for word in ("new", "start", "first"))
    return says_new and all(flag(value) is not None for value in column.values)


def _could_be_ids(column: Column) -> bool:
    """Unlike "shoe size" or "shoe position", which hold one value or a running count."""
    return 1 < len(list(groupby(column.values, code_of))) < len(column.values) / 5
