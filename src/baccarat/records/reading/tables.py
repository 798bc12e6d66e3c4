"""Reads a table that has a coup a row."""

import re
from collections.abc import Generator, Iterator, Sequence
from math import inf

from baccarat.game.score import Winner
from baccarat.records.reading.account import Account, the_first_few
from baccarat.records.reading.hand_columns import with_hands
from baccarat.records.reading.hands import cards_in
from baccarat.records.reading.headers import Column, Preview, is_surely_a_header, row_key
from baccarat.records.reading.layouts import Layout, decks_in
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.other_rows import OtherRows
from baccarat.records.reading.problems import not_a_coup, too_many_cells
from baccarat.records.reading.rows import (
    REVERSED,
    Entry,
    Hints,
    Row,
)
from baccarat.records.reading.shoe_marks import ShoeMarks
from baccarat.records.reading.winner_columns import mark_columns, winner_columns, written_marks
from baccarat.records.reading.words import (
    Results,
    is_heading,
    plain,
    vocabulary,
)
from baccarat.records.recorded import Unworded
from baccarat.text.message import Message, setting

_TALLIES = vocabulary("total totals sum count average 合计 合計 总计 總計")
_TIME = re.compile(r"\s*(\d{4}-\d\d-\d\d|\d\d:\d\d)")
_MOST_NOTES_HELD = 100


def layout_of(preview: Preview, hints: Hints, results: Results, account: Account) -> Layout:
    """Work out which of a table's columns hold what."""
    layout = Layout(results=results, winners=winner_columns(preview, hints, results))
    if not layout.winners:
        layout.marks = mark_columns(preview, results)
    if not layout.winners and not layout.marks:
        layout.marks, layout.anything_marks = written_marks(preview), True
    for column in preview.columns:
        _, topic, _, strange_words = meaning_of(column.name)
        if topic is Topic.TABLEAU:
            layout.tableau = column
        elif topic is Topic.DECKS and not strange_words and column.is_mostly(decks_in):
            layout.decks = column
    return with_hands(layout, preview, hints, account)


class CoupTable:
    """Reads the rows under one header."""

    def __init__(self, layout: Layout, preview: Preview, hints: Hints, account: Account) -> None:
        self._layout, self._account = layout, account
        self._width = len(preview.columns)
        # A header may leave its last columns unnamed, if rows often fill them.
        often_filled = [
            each.index + 1 for each in preview.columns if 4 * len(each.values) > len(preview.body)
        ]
        self._header_width = max([len(preview.names), *often_filled]) if preview.header else None
        self._header_keys = set(map(row_key, preview.header))
        self._follows_a_coup = False
        self._prose: list[Row] = []
        for row in preview.titles:
            if not row.is_blank:
                account.skip_text(row)
        account.note(layout.description())
        self._marks = ShoeMarks(preview, layout.used, hints, account)
        self._others = OtherRows(preview, layout)
        used = [*layout.used, *self._marks.columns]
        if unused := [each.label for each in preview.columns if each.values and each not in used]:
            account.note(Message("Not used: {columns}.", columns=the_first_few(unused)))
        if not hints.order and (time := next(filter(_runs_backwards, preview.columns), None)):
            account.note(
                Message(
                    "The times in {column} run backwards. If the newest is first, give {order}.",
                    column=time.label,
                    order=setting("order", REVERSED),
                )
            )

    def entries(self, rows: Iterator[Row]) -> Generator[Entry, None, Row | None]:
        """Give entries until the rows end, or a different header comes. Return that header."""
        layout, width, most_cells = self._layout, self._width, self._header_width or inf
        others = self._others
        for row in rows:
            cells = row.cells
            if len(cells) < width:
                cells = [*cells, *[""] * (width - len(cells))]
            facts, problems = layout.read(cells)
            if fault := row.fault or (len(cells) > most_cells and self._overflow(cells)):
                facts, problems = None, [fault]
            if facts is None or problems or "#" in cells[0]:
                is_new = row_key(row) not in self._header_keys
                if is_new and is_surely_a_header(row, layout.results):
                    self._let_prose_go()
                    return row
                if self._passes_over(row, is_empty=facts is None and not problems):
                    continue
            where, follows = self._marks.shoe_of(cells), self._follows_a_coup
            if facts and (kind := others.kind_of(cells, facts, where, follows_a_coup=follows)):
                column = others.repeats.label if others.repeats and kind == "repeat" else None
                self._account.skip(kind, row.place, column)
                continue
            for prose in self._prose:
                yield Entry(prose.place, None, None, [(not_a_coup, prose.filled[0])])
            self._prose.clear()
            self._follows_a_coup = True
            if facts:
                others.wins[facts.winner] += 1
            shoe, table = where
            yield Entry(row.place, shoe, facts, problems or (), table)
        self._let_prose_go()
        return None

    def _overflow(self, cells: Sequence[str]) -> Unworded | None:
        """Stray separators may have moved every cell along."""
        if not any(map(str.strip, cells[self._header_width :])):
            return None
        return too_many_cells, len(cells), self._header_width

    def _passes_over(self, row: Row, *, is_empty: bool) -> bool:
        """Deals with a row that was never meant as a coup, and says whether this is one."""
        filled, account = row.filled, self._account
        if row.is_blank:
            self._marks.meet_blank(row)
        elif not filled:
            return False
        elif row_key(row) in self._header_keys:
            account.skip("header", row.place)
        elif (is_empty or len(filled) < 3) and _starts_a_shoe(
            filled, is_empty=is_empty and row.names is not None
        ):
            self._marks.meet_heading(row)
        elif row.is_comment:
            account.skip_text(row)
        elif plain(filled[0]).partition(":")[0] in _TALLIES:
            account.skip_text(row)
            if not any(map(str.isdigit, "".join(filled))):
                self._others.awaited_tallies = set(Winner)
        elif row.names is None and not row.fault and _is_prose(filled, is_empty=is_empty):
            if self._follows_a_coup and len(self._prose) < _MOST_NOTES_HELD:
                self._prose.append(row)
            else:
                account.skip_text(row)
            return True
        elif is_empty:
            self._marks.shoe_of([*row.cells, *[""] * self._width])
            account.skip("no result", row.place)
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


def _runs_backwards(column: Column) -> bool:
    times = [value for value in column.values if _TIME.match(value)]
    return len(times) > 3 and times == sorted(times, reverse=True) != sorted(times)


def _is_prose(filled: Sequence[str], *, is_empty: bool) -> bool:
    """Tell whether a row is only words. `is_empty` if they lie outside the coup's columns."""
    text = " ".join(filled)
    has_words = any(map(str.isalpha, text)) and (is_empty or len(text.split()) > 1)
    return len(filled) == 1 and has_words and not cards_in(text)


def _starts_a_shoe(filled: Sequence[str], *, is_empty: bool) -> bool:
    return any(
        is_heading(cell) or (is_empty and plain(cell) in ("start", "begin")) for cell in filled[:10]
    )
