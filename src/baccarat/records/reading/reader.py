"""A record, from its bytes to its coups."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from statistics import median_low

from baccarat.game.names import BANQUE, TABLEAUX
from baccarat.game.score import Winner
from baccarat.records.reading import json_rows
from baccarat.records.reading.account import Account
from baccarat.records.reading.files import Source, lines_of, text_of
from baccarat.records.reading.grids import check_for_a_scorecard, down_the_columns
from baccarat.records.reading.headers import Preview, aligned, preview_of
from baccarat.records.reading.problems import several
from baccarat.records.reading.rows import (
    REVERSED,
    Entries,
    Hints,
    NoCoupsError,
    RecordError,
    Row,
    take_sample,
)
from baccarat.records.reading.runs import Runs
from baccarat.records.reading.sheet_rows import ZIP_MARK, sheets
from baccarat.records.reading.tables import CoupTable, layout_of
from baccarat.records.reading.text_rows import text_rows
from baccarat.records.reading.winner_columns import check_for_lost_winner
from baccarat.records.recorded import MOST_TABLES_AT_ONCE, Faults, RecordedCoup
from baccarat.text.message import Message, setting
from baccarat.text.quoting import quoted

MOST_COUPS_REVERSED = 1_000_000

_COUPS_BETWEEN_TICKS = 4096
_OPENING_CHARACTERS = 1 << 16
_ROWS_TRIED_FOR_RUNS = 200
_MOST_HEADERS = 1000
_NO_COUPS = Message(
    "No coups were found. A record needs winners (such as B, P and T), or both hands' cards or "
    "totals under the names Player and Banker."
)


class Record:
    """Reads a record's coups, once. Its counts, faults and account are complete after that."""

    def __init__(
        self, source: Source, hints: Hints, tick: Callable[[int], object] = lambda _: None
    ) -> None:
        """Open a record. `tick` is told now and then how many bytes have been read."""
        self.name = source.name
        self.account = Account()
        self.faults = Faults()
        self.coups = self.shoes = 0
        self._source, self._hints, self._tick = source, hints, tick
        self._runs = Runs(hints)

    def __iter__(self) -> Iterator[RecordedCoup]:
        try:
            entries = self._entries()
            if self._hints.order == REVERSED:
                entries = self._last_first(entries)
            yield from self._numbered(entries)
            if not self.coups:
                raise NoCoupsError(_NO_COUPS)
        except RecordError as error:
            named = Message("{name}: {cause}", name=self.name, cause=error.message)
            raise type(error)(named) from None

    def _last_first(self, entries: Entries) -> Entries:
        held = list(islice(entries, MOST_COUPS_REVERSED + 1))
        if len(held) > MOST_COUPS_REVERSED:
            raise RecordError("At most {most} coups can be reversed.", most=MOST_COUPS_REVERSED)
        self.account.note(Message("The last coup is taken first."))
        return reversed(held)

    def _numbered(self, entries: Entries) -> Iterator[RecordedCoup]:
        """Number the coups, counting unreadable rows so that later numbers match the user's own."""
        in_play: dict[str, tuple[object, int]] = {}
        number, last_tableau = 0, ""
        for place, shoe, facts, problems, table in entries:
            tableau = facts.tableau if facts else ""
            is_second = (last_tableau, tableau) == TABLEAUX[BANQUE]
            last_tableau = tableau
            if not is_second:
                number += 1
            if problems:
                problem = problems[0] if len(problems) == 1 else (several, problems)
                self.faults.add(number, place, "unreadable", problem)
            if facts is None:
                continue
            if table not in in_play or in_play[table][0] != shoe:
                if len(in_play) > MOST_TABLES_AT_ONCE:
                    del in_play[next(iter(in_play))]
                self.shoes += 1
                in_play[table] = shoe, self.shoes
            if not is_second:
                self.coups += 1
            if not number % _COUPS_BETWEEN_TICKS:
                self._tick(self._source.file.tell())
            yield RecordedCoup(number, place, table, in_play[table][1], facts, is_second)

    def _entries(self) -> Entries:
        source, account = self._source, self.account
        if source.start(len(ZIP_MARK)) == ZIP_MARK:
            yield from self._of_workbook()
            return
        if self._hints.sheet:
            raise RecordError(
                "{sheet} is for .xlsx workbooks, and this is not one.", sheet=setting("sheet")
            )
        with text_of(source, self._hints.codes) as (text, encoding):
            opening = text.read(_OPENING_CHARACTERS)
            text.seek(0)
            as_json = json_rows.JsonRows(source, self._runs, account)
            if json_rows.is_json_lines(opening):
                account.note(Message("Read as JSON Lines in {encoding}.", encoding=encoding))
                rows = as_json.of_lines(text)
            elif json_rows.is_json(opening):
                account.note(Message("Read as JSON in {encoding}.", encoding=encoding))
                rows = as_json.of_document(text)
            else:
                account.note(Message("Read as text in {encoding}.", encoding=encoding))
                rows = text_rows(lines_of(source, text), account)
            yield from self._of_rows(rows)

    def _of_workbook(self) -> Entries:
        self.account.note(Message("Read as an Excel workbook."))
        for title, rows, is_one_of_many in sheets(self._source, self._hints.sheet, self.account):
            try:
                entries = self._of_rows(rows)
                first = list(islice(entries, len(Winner) + 1))
                if is_one_of_many and len(first) == len(
                    {each.facts and each.facts.winner for each in first}
                ) == len(Winner):
                    raise NoCoupsError  # It names each result once, as a summary or a menu does.
                self.account.read_sheet(title)
                # Two sheets may use the same ids for different shoes.
                yield from (
                    each._replace(table=f"{title}/{each.table}") for each in chain(first, entries)
                )
            except NoCoupsError:
                self.account.skip("sheet", (quoted, title))
            except RecordError as error:
                raise RecordError(
                    "In sheet {title}: {cause}", title=quoted(title), cause=error.message
                ) from None

    def _of_rows(self, rows: Iterator[Row]) -> Entries:
        hints, account, runs = self._hints, self.account, self._runs
        unread: list[Row] = []
        for _ in range(_MOST_HEADERS):
            waiting = iter(unread)
            sample = take_sample(chain(waiting, rows))
            sample += waiting
            if in_columns := down_the_columns(sample, rows, hints, runs.results, account):
                yield from in_columns
                return
            preview = preview_of(sample, hints, runs.results)
            has_runs = not hints.winner_column and self._has_runs(preview)
            is_settled = hints.order or hints.shoes_by or hints.winner_column
            if not is_settled and (has_runs or (not preview.header and len(preview.columns) > 2)):
                check_for_a_scorecard(sample, runs.results)
            if has_runs:
                yield from runs.entries(sample, chain(sample, rows), account)
                return
            if not preview.header:
                runs.check_for_digits(sample)
            layout = layout_of(preview, hints, runs.results, account)
            if not layout.coup_columns:
                runs.check_for_digits(preview.body)
                check_for_lost_winner(preview, runs.results)
                raise NoCoupsError(_NO_COUPS)
            waiting = iter(sample[len(preview.titles) + len(preview.header) :])
            body = (
                chain(waiting, rows)
                if preview.header
                else aligned(chain(waiting, rows), preview.names)
            )
            header = yield from CoupTable(layout, preview, hints, account).entries(body)
            if header is None:
                return
            unread = [header, *waiting]
        raise RecordError(
            "Its header changes more often than the limit of {most} times.", most=_MOST_HEADERS
        )

    def _has_runs(self, preview: Preview) -> bool:
        """Tell whether results run along lines.

        Two or three on every row are a bet and a winner.
        """
        if preview.is_plainly_a_table(self._runs.results):
            return False
        sample = preview.body if preview.header else [*preview.titles, *preview.body]
        lines = (row for row in sample if row.names is None and row.filled and not row.is_comment)
        rows = list(islice(lines, _ROWS_TRIED_FOR_RUNS))
        counts = [count for row in rows if (count := self._runs.count_in(row.cells))]
        are_mostly_single = 4 * sum(count > 1 for count in counts) <= len(counts)
        is_mostly_prose = sum(counts) < 20 and 4 * len(counts) < len(rows)
        if are_mostly_single or is_mostly_prose:
            return False
        usual = median_low(counts)
        are_enough = len(counts) > (1 if preview.header else 3)
        is_even = are_enough and counts.count(usual) >= 0.7 * len(counts)
        in_own_cells = any(
            sum(map(bool, map(self._runs.results.of, row.cells[:20]))) == usual for row in rows
        )
        return not (usual <= 3 and is_even and in_own_cells)
