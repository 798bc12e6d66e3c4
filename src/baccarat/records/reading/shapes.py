"""Decides what shape some rows have, and reads them so: as a table, as runs or down columns."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from baccarat.records.reading.account import Account
from baccarat.records.reading.choosing import given_roles, likely_layouts
from baccarat.records.reading.doubts import ask_for_codes, doubts_of, mistake_in
from baccarat.records.reading.first_rows import FirstRows, first_rows
from baccarat.records.reading.grids import check_for_a_scorecard, down_the_columns
from baccarat.records.reading.headers import TableStart, aligned, table_start
from baccarat.records.reading.hints import LINES, Hints, Role
from baccarat.records.reading.layouts import Layout
from baccarat.records.reading.names import Topic
from baccarat.records.reading.rows import (
    MOST_COLUMNS,
    Entries,
    NoCoupsError,
    RecordError,
    Row,
    take_sample,
)
from baccarat.records.reading.runs import Runs, digits_along
from baccarat.records.reading.summaries import is_a_summary
from baccarat.records.reading.tables import CoupTable
from baccarat.text.message import Message, all_of, setting

NO_COUPS = Message(
    "No coups were found. A record needs winners (such as B, P and T), or both hands' cards or "
    "totals under the names Player and Banker."
)

_STREAKS = re.compile(r"(?:\s*\d\d?[BPT]\b){4,200}\s*")
_MOST_HEADERS = 1000
_ROWS_TRIED_FOR_RUNS = 200


class Shapes:
    """Reads the rows of a file, or of each of its sheets."""

    def __init__(self, hints: Hints, account: Account) -> None:
        self.runs = Runs(hints)
        self.first_rows: FirstRows | None = None
        """Of the table that is in doubt, or else of the first that was read."""
        self._hints, self._account = hints, account
        self._has_read = False

    def explained(self, rows: Sequence[Row]) -> int:
        """Rate one way of cutting a text into cells, by how much of it then belongs to coups."""
        start = table_start(rows, self._hints, self.runs.results)
        return start.explained if all(map(start.column, self._hints.columns)) else 0

    def entries(self, rows: Iterator[Row]) -> Entries:
        """Read rows to their end. Each new header starts a table of its own."""
        hints, account, runs = self._hints, self._account, self.runs
        waiting: Iterator[Row] = iter(())
        for tables_read in range(_MOST_HEADERS):
            sample = [*take_sample(chain(waiting, rows)), *waiting]
            if in_columns := down_the_columns(sample, rows, hints, runs, account):
                yield from in_columns
                return
            start = table_start(sample, hints, runs.results)
            has_runs = not hints.columns and self._has_runs(start)
            is_a_grid = has_runs or (not start.names and len(start.columns) > 2)
            if is_a_grid and not (hints.order or hints.shoes_by or hints.columns):
                check_for_a_scorecard(sample, runs.results)
            if has_runs:
                self._has_read = True
                yield from runs.entries(sample, chain(sample, rows), account)
                return
            unread_cells = (cell for row in sample for cell in row.cells[MOST_COLUMNS:])
            if len(start.columns) == MOST_COLUMNS and any(unread_cells):
                raise RecordError("It is over the limit of {most} columns.", most=MOST_COLUMNS)
            try:
                table = CoupTable(self._layout(start), start, runs, hints, account)
            except NoCoupsError:
                if not tables_read:
                    raise
                # A summary under the coups.
                for row in chain(sample, rows):
                    runs.skip(row, account)
                return
            waiting = iter(sample[len(start.titles) + len(start.header) :])
            body = chain(waiting, rows)
            header = yield from table.entries(body if start.header else aligned(body, start.names))
            if header is None:
                return
            waiting = iter([header, *waiting])
        raise RecordError(
            "Its header changes more often than the limit of {most} times.", most=_MOST_HEADERS
        )

    def _has_runs(self, start: TableStart) -> bool:
        """Tell whether reading along the lines explains more than reading a coup a row."""
        rows = [row for row in (*start.titles, *start.body) if row.filled][:_ROWS_TRIED_FOR_RUNS]
        counts = [count for row in rows if (count := self.runs.count_in(row))]
        if 4 * sum(count > 1 for count in counts) <= len(counts):
            return False
        if is_a_summary(start):
            is_counted = any(each.meaning.topic is Topic.TALLY for each in start.columns)
            return not is_counted and any(map(self.runs.holds_coups, rows))
        of_results = [each for each in start.columns if each.holds_results]
        is_named = any(
            x.meaning.names_the_winner or x.meaning.topic is Topic.BETS for x in of_results
        )
        if is_named and all(each.name for each in of_results) and len(of_results) < 6:
            return False
        # Two or three columns of them are a winner beside bets or pairs.
        full = [each for each in of_results if len(each.values) >= 0.7 * len(each.cells)]
        if full and 1 < len(of_results) <= 3 and len(counts) > (1 if start.header else 3):
            return False
        others = sum(each.worth for each in start.columns if each not in of_results[1:])
        return sum(counts) * max(len(rows), len(start.valued)) >= others * len(rows)

    def _layout(self, start: TableStart) -> Layout:
        """Give a table's layout, or ask the question that would settle it."""
        hints = self._hints
        given = given_roles(start, hints)
        mistake = mistake_in(given, start, hints)
        trials = likely_layouts(start, {} if mistake else given, hints)
        layout = trials[0].layout
        doubt = next(doubts_of(trials, start, given, hints), None) if not mistake else None
        if doubt or mistake or not self._has_read:
            self.first_rows = first_rows(trials[0], start, doubt.columns if doubt else ())
        if not (hints.codes or start.header) and (digits := digits_along(start.body)):
            raise RecordError(
                "Its results are the digits {digits}.",
                digits=all_of(map(str, sorted(digits))),
                advice=ask_for_codes(digits),
            )
        if not (given or start.header) and any(
            _STREAKS.fullmatch(" ".join(x.cells)) for x in start.body[:1]
        ):
            raise RecordError("It seems to list streaks. Write each result out, as in BBBPP.")
        if mistake:
            raise (RecordError if start.explained else NoCoupsError)(mistake)
        if Role.WINNER not in given and is_a_summary(start):
            raise NoCoupsError(
                "It is a summary, with a figure for each kind of result, and holds no coups. If "
                "its rows are coups after all, give {winner}.",
                winner=setting("winner_column"),
            )
        if start.is_prose and not given:
            raise NoCoupsError(NO_COUPS)
        if doubt:
            raise RecordError(doubt.question)
        if not layout.deciding_columns:
            raise NoCoupsError(NO_COUPS)
        if hints.shoes_by == LINES:
            raise RecordError(
                "{lines} is for results that run along a line, and this has a coup a row.",
                lines=setting("shoes_by", LINES),
            )
        if hints.columns or any(x.meaning.is_known for x in layout.deciding_columns):
            self._account.is_guessed = False
        self._has_read = True
        return layout
