"""Finds what tells one shoe from the next in a table, and follows it down the rows."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from statistics import median_low

from baccarat.records.reading.account import Account
from baccarat.records.reading.columns import Column
from baccarat.records.reading.headers import TableStart
from baccarat.records.reading.hints import BLANK_LINES, NOTHING, Hints, Role
from baccarat.records.reading.layouts import Layout, Roles
from baccarat.records.reading.names import Topic
from baccarat.records.reading.rows import SHOE_BREAK, Row
from baccarat.records.reading.words import code_of, flag, is_blank, shoe_heading, shoe_name
from baccarat.records.recorded import MOST_TABLES_AT_ONCE, RecordedShoe
from baccarat.text.message import Message, setting

_SHORTEST_BELIEVABLE_SHOE = 15


def shoe_roles(free: Sequence[Column], given: Roles, hints: Hints) -> Roles:
    """Find the columns that number the hands, the shoes and the tables."""

    def named(topic: Topic) -> list[Column]:
        found = [x for x in free if x.values and x.meaning.topic is topic and not x.meaning.side]
        return sorted(found, key=lambda each: each.meaning.strange_words)

    unnamed = [each for each in free if each.index < 3 and not each.meaning.is_known]
    hands = list(filter(_counts_hands, named(Topic.COUP) + unnamed))
    hands += (x for x in named(Topic.COUP) if x.holds_numbers and not x.meaning.strange_words)
    shoes = [x for x in named(Topic.SHOE) if not x.meaning.strange_words or _could_mark_shoes(x)]
    shoes += (each for each in unnamed if not each.name and _counts_shoes(each))
    tables = [each for each in named(Topic.TABLE) if not each.meaning.strange_words]
    found = {Role.HAND: hands} | ({} if hints.shoes_by else {Role.SHOE: shoes, Role.TABLE: tables})
    return {role: columns[:1] for role, columns in found.items() if columns and role not in given}


class ShoeMarks:
    """Follows which shoe each row of a table belongs to."""

    def __init__(self, layout: Layout, start: TableStart, hints: Hints, account: Account) -> None:
        self._account = account
        self._hands, self._tables = layout.column(Role.HAND), layout.column(Role.TABLE)
        shoes = layout.column(Role.SHOE)
        self._ticks = shoes if shoes and _marks_starts(shoes) else None
        self._ids = None if self._ticks else shoes
        # A merged cell, or a tidy hand, gives the id on the shoe's first row alone.
        self._ids_are_sparse = bool(shoes and not shoes.is_full)
        self._heeds_headings = hints.shoes_by != NOTHING and not self._ids
        self._heeds_blanks = hints.shoes_by == BLANK_LINES or (
            not hints.shoes_by and not shoes and self._blanks_mark_shoes(start)
        )
        self._lowest, self.counts_down = None, False
        if self._hands and _counts_hands(self._hands) and not hints.shoes_by:
            self._lowest = max(1, min(self._hands.numbers))
            self.counts_down = self._hands.steps.count(-1) > self._hands.steps.count(1)
        self._in_play: dict[str, tuple[RecordedShoe, str]] = {}
        """Each table's shoe, and the number of its last hand."""
        self._table = self._heading = ""
        if self._ids:
            self._note(Message("A new shoe starts where {column} changes.", column=self._ids.label))
        if self._ticks:
            self._note(
                Message("A new shoe starts where {column} says so.", column=self._ticks.label)
            )

    def follow(self, cells: Sequence[str]) -> tuple[RecordedShoe, str]:
        """Give the next row's shoe, and its own number for the hand."""
        if self._tables:
            self._table = _id_of(cells[self._tables.index]) or self._table
        name = _id_of(cells[self._ids.index]) if self._ids else ""
        hand = _id_of(cells[self._hands.index]) if self._hands else ""
        shoe, last_hand = self._in_play.get(self._table, (None, ""))
        if (
            shoe is None
            or (name and name != shoe.name and (shoe.name or self._ids_are_sparse))
            or (self._ticks and flag(cells[self._ticks.index]))
            or (self._lowest is not None and self._starts_again(last_hand, hand, self._lowest))
        ):
            if len(self._in_play) > MOST_TABLES_AT_ONCE:
                del self._in_play[next(iter(self._in_play))]
            shoe, self._heading = RecordedShoe(self._heading, self._table), ""
        shoe.name = name or shoe.name
        self._in_play[self._table] = shoe, hand or last_hand
        return shoe, hand

    def meet_blank(self, row: Row) -> None:
        """Start a new shoe at a blank row, if those mark shoes."""
        if self._heeds_blanks or (row is SHOE_BREAK and self._heeds_headings):
            self._in_play.clear()

    def meet_heading(self, row: Row) -> None:
        """Start a new shoe at a heading, if those mark shoes."""
        if self._heeds_headings:
            self._note(Message("A heading or a marker starts each shoe."))
            self._in_play.clear()
            self.name_the_next(row)
        else:
            self._account.skip("marker", row.place)

    def name_the_next(self, heading: Row) -> None:
        """Take the next shoe's name from a heading."""
        self._heading = shoe_name(heading.opening)

    def _note(self, sentence: Message) -> None:
        self._account.marks_shoes = True
        self._account.note(sentence)

    def _starts_again(self, last: str, hand: str, lowest: int) -> bool:
        """Only a return to the lowest number starts a shoe, so that a slip does not."""
        low, high = (last, hand) if self.counts_down else (hand, last)
        if not (_is_a_count(low) and _is_a_count(high) and int(low) <= min(lowest, int(high) - 1)):
            return False
        if self._hands and not self._ids:
            label = self._hands.label
            self._note(Message("A new shoe starts where {column} starts again.", column=label))
        return True

    def _blanks_mark_shoes(self, start: TableStart) -> bool:
        groups = groupby(start.body, lambda row: row.is_blank)
        blocks = [len(list(block)) for is_blank_row, block in groups if not is_blank_row]
        headings = (x is SHOE_BREAK or shoe_heading("".join(x.filled[:1])) for x in start.body)
        if len(blocks) < 2 or any(headings):
            return False
        is_a_bare_list = not start.header and len(start.columns) == 1
        shortest = 2 if is_a_bare_list else _SHORTEST_BELIEVABLE_SHOE
        is_numbered = self._hands and _counts_hands(self._hands)
        if mark_shoes := not is_numbered and median_low(blocks[:-1]) >= shortest:
            none = setting("shoes_by", NOTHING)
            self._account.note(
                Message("A blank line starts a new shoe; {none} would join them.", none=none)
            )
        else:
            self._account.note(
                Message(
                    "Blank lines are ignored; {blank_lines} would start a shoe at each.",
                    blank_lines=setting("shoes_by", BLANK_LINES),
                )
            )
        return mark_shoes


@lru_cache(maxsize=1024)
def _id_of(text: str) -> str:
    code = code_of(text)
    return "" if is_blank(text) else code if code.isdigit() else text.strip()


def _is_a_count(text: str) -> bool:
    return len(text) < 19 and text.isdecimal()


def _counts_hands(column: Column) -> bool:
    steps = column.steps
    return len(steps) > 2 and 10 * max(steps.count(1), steps.count(-1)) >= 6 * len(steps)


def _counts_shoes(column: Column) -> bool:
    return set(column.steps) == {0, 1} and 5 * column.steps.count(1) < len(column.steps)


def _marks_starts(column: Column) -> bool:
    says_new = any(word in column.name.lower() for word in ("new", "start", "first"))
    return says_new and column.holds_flags


def _could_mark_shoes(column: Column) -> bool:
    """Unlike "shoe size" or "shoe position", which hold one value or a running count."""
    changes = len(list(groupby(column.values, code_of)))
    return 1 < changes < len(column.values) / 5 or _marks_starts(column)
