"""A record, from its bytes to its coups."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from baccarat.game.names import BANQUE, TABLEAUX
from baccarat.game.score import Winner
from baccarat.game.text_files import ENCODINGS, encoding_of, size_text
from baccarat.records.reading.account import Account, some_of
from baccarat.records.reading.doubts import OR_SKIP
from baccarat.records.reading.first_rows import FirstRows
from baccarat.records.reading.formats import json_values
from baccarat.records.reading.formats.archives import ZIP_MARK, unpacked
from baccarat.records.reading.formats.databases import database_tables
from baccarat.records.reading.formats.text import lines_of, text_rows
from baccarat.records.reading.formats.workbooks import workbook_sheets
from baccarat.records.reading.hints import REVERSED, SKIP, Hints
from baccarat.records.reading.rows import Entries, NoCoupsError, RecordError, Sheet
from baccarat.records.reading.shapes import NO_COUPS, Shapes
from baccarat.records.reading.words import plain, telling_words
from baccarat.records.recorded import Faults, RecordedCoup
from baccarat.records.sources import Source
from baccarat.text.message import Message, paragraph, setting
from baccarat.text.quoting import quoted

MOST_COUPS_REVERSED = 1_000_000

_COUPS_BETWEEN_TICKS = 4096
_OPENING_CHARACTERS = 1 << 16
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": Message(
        "It is an old or locked Excel workbook. Save it as .xlsx or .csv."
    ),
    b"%PDF": Message("It is a PDF. Copy its text into a text file."),
}


class Record:
    """Reads a record's coups, once. Its counts, faults and account are complete after that."""

    def __init__(
        self, source: Source, hints: Hints, tick: Callable[[int], object] = lambda _: None
    ) -> None:
        """Open a record. `tick` is told now and then how many of its bytes have been read."""
        self.name = source.name
        self.account = Account()
        self.faults = Faults()
        self.coups = self.shoes = 0
        self._source, self._hints, self._tick = source, hints, tick
        self._shapes = Shapes(hints, self.account)

    @property
    def first_rows(self) -> FirstRows | None:
        """Give the start of its table as it was understood, even if it was then refused."""
        return self._shapes.first_rows

    def __iter__(self) -> Iterator[RecordedCoup]:
        try:
            with unpacked(self._source, self._hints.sheet) as (source, sheet):
                entries = self._entries(source, sheet)
                if self._hints.order == REVERSED:
                    entries = self._last_first(entries)
                yield from self._numbered(entries, source)
            self._check_that_all_was_read()
        except RecordError as error:
            cause = paragraph(error.message, self.account.lost_values)
            raise type(error)(Message("{name}: {cause}", name=self.name, cause=cause)) from None

    def _check_that_all_was_read(self) -> None:
        account, asks = self.account, self._hints.leftovers != SKIP
        if places := account.places("leftover"):
            if asks:
                raise RecordError(
                    "There seem to be coups that were not read: {places}.",
                    places=places,
                    advice=OR_SKIP,
                )
            skipped = Message("What seem to be coups were skipped: {places}.", places=places)
            account.note(skipped, is_a_warning=True)
        if not self.coups:
            if why := self._first_unreadable(1) or account.skipped("cancelled", "tally"):
                raise NoCoupsError("No coups were found. {why}", why=why)
            raise NoCoupsError(NO_COUPS)
        has_other_matter = account.sets_stakes or account.skips["text"] > 3 * self.coups + 3
        unread = max(self.faults.by_kind["unreadable"], account.figures_skipped - len(Winner))
        is_poor = unread > max(3, self.coups / 2)
        if asks and account.is_guessed and (is_poor or (self.coups < 20 and has_other_matter)):
            raise RecordError(
                "Too little of it reads as coups to be trusted. {rows} If it has words of its own "
                "for the results, give {codes}. To go on as it is, give {skip}.",
                rows=self._first_unreadable(3) or account.skipped("text", "bet", "tally"),
                codes=setting("codes"),
                skip=setting("leftovers", SKIP),
            )

    def _first_unreadable(self, count: int) -> Message | None:
        faults = [x for x in self.faults.in_order(self.shoes) if x.kind == "unreadable"][:count]
        told = [Message("At {place}: {cause}", place=x.place, cause=x.message) for x in faults]
        return paragraph(*told) if told else None

    def _last_first(self, entries: Entries) -> Entries:
        held = list(islice(entries, MOST_COUPS_REVERSED + 1))
        if len(held) > MOST_COUPS_REVERSED:
            raise RecordError("At most {most} coups can be reversed.", most=MOST_COUPS_REVERSED)
        self.account.note(Message("The last coup is taken first."))
        return reversed(held)

    def _numbered(self, entries: Entries, source: Source) -> Iterator[RecordedCoup]:
        """Number the coups, counting unreadable rows so that later numbers match the user's own."""
        number, last_tableau, two_tableaux = 0, "", TABLEAUX[BANQUE]
        for place, shoe, facts, problem, hand in entries:
            tableau = facts.tableau if facts else ""
            is_second, last_tableau = (last_tableau, tableau) == two_tableaux, tableau
            number += not is_second
            shoe.hands += not is_second
            if problem:
                self.faults.add((number, place, shoe, hand or shoe.hands), "unreadable", problem)
            if facts is None:
                continue
            if not shoe.number:
                shoe.number = self.shoes = self.shoes + 1
            self.coups += not is_second
            if not number % _COUPS_BETWEEN_TICKS:
                self._tick(source.file.tell() * self._source.size // source.size)
            yield RecordedCoup(number, place, shoe, hand or shoe.hands, facts, is_second)

    def _entries(self, source: Source, sheet: str | None) -> Entries:
        start, account = source.start(16), self.account
        if start[:4] in _OTHER_FILES:
            raise RecordError(_OTHER_FILES[start[:4]])
        if start.startswith(ZIP_MARK):
            account.note(Message("Read as an Excel workbook."))
            with workbook_sheets(source, account) as sheets:
                yield from self._of_sheets(sheets, sheet, is_a_database=False)
        elif start == b"SQLite format 3\0":
            account.note(Message("Read as an SQLite database."))
            with database_tables(source) as tables:
                yield from self._of_sheets(tables, sheet, is_a_database=True)
        elif sheet and source is self._source:
            raise RecordError(
                "{sheet} is for workbooks, databases and archives, and this is none of them.",
                sheet=setting("sheet"),
            )
        else:
            yield from self._of_text(source)

    def _of_text(self, source: Source) -> Entries:
        encoding = encoding_of(source.start(), source.name, telling_words(self._hints.codes))
        account, name = self.account, ENCODINGS[encoding]
        with source.text(encoding) as text:
            opening = text.read(_OPENING_CHARACTERS)
            text.seek(0)
            if len(_CONTROL.findall(opening)) > len(opening) // 100:
                raise RecordError("It is not text, JSON, a workbook, a database or an archive.")
            if not opening.strip() and len(opening) < _OPENING_CHARACTERS:
                raise RecordError("It is empty.")
            lines = lines_of(text, source.largest_bytes // 32)
            as_json = json_values.JsonRows(self._shapes.runs, account)
            if json_values.is_json_lines(opening):
                account.note(Message("Read as JSON Lines in {encoding}.", encoding=name))
                rows = as_json.of_lines(lines)
            elif json_values.is_json(opening):
                if source.size > (largest := json_values.LARGEST_DOCUMENT_BYTES):
                    raise RecordError(
                        "As one JSON document, it is over the limit of {size}.",
                        size=size_text(largest),
                    )
                account.note(Message("Read as JSON in {encoding}.", encoding=name))
                rows = as_json.of_document(text.read())
            else:
                account.note(Message("Read as text in {encoding}.", encoding=name))
                rows = text_rows(lines, self._shapes.explained, account)
            yield from self._shapes.entries(rows)

    def _of_sheets(
        self, sheets: Sequence[Sheet], chosen: str | None, *, is_a_database: bool
    ) -> Entries:
        """Read every sheet that has coups. Of a database, whose tables overlap, only one may."""
        wanted = [each for each in sheets if plain(chosen or each.title) == plain(each.title)]
        titles = some_of([quoted(each.title) for each in sheets[:10]], len(sheets))
        choose = Message(
            "Choose among {titles} with {sheet}.", titles=titles, sheet=setting("sheet")
        )
        if chosen and not wanted:
            raise RecordError(
                "No sheet or table is called {title}.", title=quoted(chosen), advice=choose
            )
        read: list[Message] = []
        for title, rows, is_hidden in wanted:
            if is_hidden and not chosen:
                self.account.skip("hidden sheet", (quoted, title))
                continue
            try:
                entries = self._shapes.entries(rows)
                first = list(islice(entries, len(Winner) + 1))
                winners = {each.facts.winner for each in first if each.facts}
                # A sheet that names each result once is a summary or a menu.
                if not first or (len(wanted) > 1 and len(first) == len(winners) == len(Winner)):
                    raise NoCoupsError(NO_COUPS)
                if read and is_a_database:
                    raise RecordError("It seems to hold coups, and so does {other}.", other=read[0])
                read.append(quoted(title))
                yield from chain(first, entries)
            except RecordError as error:
                if len(wanted) == 1:
                    raise
                if not isinstance(error, NoCoupsError):
                    cause = Message("In {title}: {cause}", title=quoted(title), cause=error.message)
                    raise RecordError(cause, advice=choose) from None
                self.account.skip("sheet", (quoted, title))
        self.account.note(Message("Coups were read from {sheets}.", sheets=some_of(read)))
