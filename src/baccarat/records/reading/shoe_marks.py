"""Finds what tells one shoe from the next in a table, and follows it down the rows."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from statistics import median_low

from baccarat.records.reading.account import Account
from baccarat.records.reading.headers import Column, Preview
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.rows import (
    BLANK_LINES,
    LINES,
    NOTHING,
    REVERSED,
    SHOE_BREAK,
    Hints,
    RecordError,
    Row,
)
from baccarat.records.reading.words import code_of, flag, is_blank, is_heading, plain, whole_number
from baccarat.records.recorded import MOST_TABLES_AT_ONCE
from baccarat.text.message import Message, setting

_SHORTEST_BELIEVABLE_SHOE = 15


class ShoeMarks:
    """Follows which shoe each row of a table belongs to."""

    def __init__(
        self, preview: Preview, taken: Sequence[Column], hints: Hints, account: Account
    ) -> None:
        """Find what marks the shoes. `taken` are the columns that already have another use."""
        if hints.shoes_by == LINES:
            raise RecordError(
                "{lines} is for results that run along a line, and this has a coup a row.",
                lines=setting("shoes_by", LINES),
            )
        free = [each for each in preview.columns if each.values and each not in taken]
        unnamed = [each for each in free if each.index < 3 and not any(meaning_of(each.name)[:2])]
        self.number = next(filter(_counts_coups, _named(free, Topic.COUP) + unnamed), None)
        self._ids = self._tables = self._ticks = None
        if hints.shoe_column:
            self._ids = preview.column(hints.shoe_column)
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
            not hints.shoes_by and self._blanks_mark_shoes(preview)
        )
        self._first_number, self._counts_down = None, False
        if self.number and not hints.shoes_by:
            self._first_number = min(self.number.numbers)
            self._counts_down = self.number.steps.count(-1) > self.number.steps.count(1)
        self._last_numbers: dict[str, int] = {}
        self._id, self._starts = "", dict[str, object]()
        self._start: object = object()
        if self._ids:
            self._note_marks(
                Message("A new shoe starts where {column} changes.", column=self._ids.label)
            )
        elif self._ticks:
            self._note_marks(
                Message("A new shoe starts where {column} says so.", column=self._ticks.label)
            )
        if self.number and self._counts_down and not hints.order:
            account.note(
                Message(
                    "The numbers in {column} count down. If the newest is first, give {order}.",
                    column=self.number.label,
                    order=setting("order", REVERSED),
                )
            )

    @property
    def columns(self) -> list[Column]:
        """List the columns that tell shoes apart."""
        return list(filter(None, (self.number, self._ids, self._tables, self._ticks)))

    def shoe_of(self, cells: Sequence[str]) -> tuple[object, str]:
        """Give the next row's shoe, as a value that is equal for all its coups, and its table."""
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
        """Start a new shoe at a blank row, if those mark shoes."""
        if self._heeds_blanks or (row is SHOE_BREAK and self._heeds_headings):
            self._start = object()

    def meet_heading(self, row: Row) -> None:
        """Start a new shoe at a heading, if those mark shoes."""
        if self._heeds_headings:
            self._note_marks(Message("A heading or a marker starts each shoe."))
            self._start = object()
        else:
            self._account.skip("marker", row.place)

    def _note_marks(self, sentence: Message) -> None:
        self._account.marks_shoes = True
        self._account.note(sentence)

    def _follow(self, table: str, number: int | None) -> None:
        """Follow a count of coups.

        Only a return to the lowest starts a shoe, so that a slip does not.
        """
        if number is None or self._first_number is None:
            return
        last = self._last_numbers.get(table, number)
        if len(self._last_numbers) < MOST_TABLES_AT_ONCE or table in self._last_numbers:
            self._last_numbers[table] = number
        low, high = (last, number) if self._counts_down else (number, last)
        if low < high and low <= max(self._first_number, 1):
            self._starts[table] = object()
            if self.number and not self._ids:
                self._note_marks(
                    Message(
                        "A new shoe starts where {column} starts again.", column=self.number.label
                    )
                )

    def _blanks_mark_shoes(self, preview: Preview) -> bool:
        blocks = [
            len(list(block))
            for blank, block in groupby(preview.body, lambda row: row.is_blank)
            if not blank
        ]
        has_headings = any(
            row is SHOE_BREAK or is_heading("".join(row.filled[:1])) for row in preview.body
        )
        if len(blocks) < 2 or has_headings or self._ids or self._ticks:
            return False
        is_a_bare_list = not preview.header and len(preview.columns) == 1
        shortest = 2 if is_a_bare_list else _SHORTEST_BELIEVABLE_SHOE
        if not self.number and median_low(blocks[:-1]) >= shortest:
            self._account.note(
                Message(
                    "A blank line starts a new shoe; {none} would join them.",
                    none=setting("shoes_by", NOTHING),
                )
            )
            return True
        self._account.note(
            Message(
                "Blank lines are ignored; {blank_lines} would start a shoe at each.",
                blank_lines=setting("shoes_by", BLANK_LINES),
            )
        )
        return False


@lru_cache(maxsize=1024)
def _id_of(text: str) -> str:
    return "" if is_blank(text) else code_of(text)


_number_of = lru_cache(maxsize=1024)(whole_number)


def _named(columns: Sequence[Column], topic: Topic) -> list[Column]:
    found = [each for each in columns if meaning_of(each.name)[:2] == (None, topic)]
    return sorted(found, key=lambda each: meaning_of(each.name).strange_words)


def _counts_coups(column: Column) -> bool:
    steps = column.steps
    return len(steps) > 2 and 10 * max(steps.count(1), steps.count(-1)) >= 6 * len(steps)


def _counts_shoes(column: Column) -> bool:
    steps = column.steps
    return set(steps) == {0, 1} and 5 * steps.count(1) < len(steps)


def _marks_starts(column: Column) -> bool:
    says_new = any(word in plain(column.name) for word in ("new", "start", "first"))
    return says_new and all(flag(value) is not None for value in column.values)


def _could_be_ids(column: Column) -> bool:
    """Unlike "shoe size" or "shoe position", which hold one value or a running count."""
    return 1 < len(list(groupby(column.values, code_of))) < len(column.values) / 5
