"""Finds what tells one shoe from the next in a table."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import median_low

from baccarat.records.reading.headers import Column, Grid
from baccarat.records.reading.layouts import Layout, decks_in
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.rows import (
    BLANK_LINES,
    LINES,
    NOTHING,
    SHOE_BREAK,
    Account,
    Hints,
    RecordError,
)
from baccarat.records.reading.words import code_of, flag, is_heading, whole_number

IDS, HEADINGS, NUMBERS = "ids", "headings", "numbers"

_SHORTEST_BELIEVABLE_SHOE = 15


def find_shoe_columns(layout: Layout, grid: Grid, hints: Hints) -> None:
    def named(topic: Topic) -> list[Column]:
        found = [
            each
            for each in grid.columns
            if meaning_of(each.name).topic is topic
            and not meaning_of(each.name).side
            and each.values
            and each not in layout.used
        ]
        return sorted(found, key=lambda each: meaning_of(each.name).strange_words)

    unnamed = [
        each
        for each in grid.columns[:3]
        if not any(meaning_of(each.name)[:2]) and each not in layout.used
    ]
    layout.number = next(filter(_counts_coups, named(Topic.COUP) + unnamed), None)
    if hints.shoe_column:
        layout.shoe = grid.column(hints.shoe_column)
    else:
        shoes = [
            each
            for each in named(Topic.SHOE)
            if not meaning_of(each.name).strange_words or _could_be_ids(each)
        ]
        shoes = shoes or [each for each in unnamed if not each.name and _counts_shoes(each)]
        layout.shoe = next(iter(shoes), None)
    layout.table = next(
        (each for each in named(Topic.TABLE) if not meaning_of(each.name).strange_words), None
    )
    layout.tableau = next(
        (each for each in grid.columns if meaning_of(each.name).topic is Topic.TABLEAU), None
    )
    layout.decks = next(
        (
            each
            for each in named(Topic.DECKS)
            if each.is_mostly(decks_in) and not meaning_of(each.name).strange_words
        ),
        None,
    )


def how_shoes_end(layout: Layout, grid: Grid, hints: Hints, account: Account) -> str:
    if hints.shoes_by == LINES:
        raise RecordError(
            "--shoes-by lines is for results that run along a line, and this has a coup a row."
        )
    if hints.shoes_by in (NOTHING, BLANK_LINES):
        return hints.shoes_by
    if layout.number and _steps(layout.number).count(-1) > _steps(layout.number).count(1):
        account.note(
            f"The numbers in {layout.number} count down, but the rows are taken in the order given."
        )
        layout.number = None
    if layout.shoe:
        account.note(f"A new shoe starts where {layout.shoe} changes.")
        return IDS
    rows = [*grid.titles, *grid.body]
    if any(row is not SHOE_BREAK and row.filled and is_heading(row.filled[0]) for row in grid.body):
        return HEADINGS
    if layout.number and min(_steps(layout.number)) < 0:
        account.note(f"A new shoe starts where {layout.number} starts again.")
        return NUMBERS
    blocks = [
        len(list(block))
        for blank, block in groupby(rows[len(grid.titles) :], lambda row: row.is_blank)
        if not blank
    ]
    if len(blocks) < 2 or any(row is SHOE_BREAK for row in rows):
        return HEADINGS
    is_a_bare_list = not grid.header and len(grid.columns) == 1
    if not layout.number and median_low(blocks[:-1]) >= (
        2 if is_a_bare_list else _SHORTEST_BELIEVABLE_SHOE
    ):
        account.note("A blank line starts a new shoe; --shoes-by none would join them.")
        return BLANK_LINES
    account.note("Blank lines are ignored; --shoes-by blank-lines would start a shoe at each.")
    return HEADINGS


def _steps(column: Column) -> Sequence[int]:
    numbers = [number for value in column.values if (number := whole_number(value)) is not None]
    return [later - earlier for earlier, later in pairwise(numbers)]


def _counts_coups(column: Column) -> bool:
    steps = _steps(column)
    return len(steps) > 2 and 10 * max(steps.count(1), steps.count(-1)) >= 7 * len(steps)


def _counts_shoes(column: Column) -> bool:
    steps = _steps(column)
    return set(steps) == {0, 1} and 5 * steps.count(1) < len(steps)


def _could_be_ids(column: Column) -> bool:
    """Unlike "shoe size" or "new shoe", which hold one value, a falling count or a tick."""
    runs = len(list(groupby(column.values, code_of)))
    return 1 < runs < len(column.values) / 5 and not all(
        flag(value) is not None for value in column.values
    )
