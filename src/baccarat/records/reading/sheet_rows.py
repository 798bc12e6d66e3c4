"""The rows of each sheet of an .xlsx workbook."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any
from zipfile import ZipFile

from baccarat.game.errors import BaccaratError
from baccarat.game.text_files import UnreadableFileError, size_text
from baccarat.records.reading.account import Account
from baccarat.records.reading.files import Source
from baccarat.records.reading.rows import RecordError, Row
from baccarat.records.reading.words import plain
from baccarat.text.message import Message, all_of
from baccarat.text.quoting import quoted

ZIP_MARK = b"PK\x03\x04"

_MOST_ROWS = 1 << 20  # As in Excel. A file can claim any row number, and the gap would be filled.
_MOST_SHEETS = 5000


def sheets(
    source: Source, chosen: str | None, account: Account
) -> Iterator[tuple[str, Iterator[Row], bool]]:
    """Give each sheet's title, its rows, and whether other sheets are read too."""
    from openpyxl import load_workbook

    with _as_a_workbook(source):
        with ZipFile(source.file) as archive:
            parts = archive.infolist()
        # The zip module never gives more than a part says that it holds.
        if sum(part.file_size for part in parts) > source.largest_bytes:
            raise UnreadableFileError(
                "{name} unpacks to more than the limit of {size}.",
                name=source.name,
                size=size_text(source.largest_bytes),
            )
        if len(parts) > 2 * _MOST_SHEETS:
            raise UnreadableFileError(
                "{name} is over the limit of {most} sheets.", name=source.name, most=_MOST_SHEETS
            )
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(source.file, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        wanted = [
            each for each in book.worksheets if plain(chosen or each.title) == plain(each.title)
        ]
        if chosen and not wanted:
            raise RecordError(
                "No sheet is called {title}. It has {titles}.",
                title=quoted(chosen),
                titles=all_of(map(quoted, book.sheetnames[:10])),
            )
        for sheet in wanted:
            if sheet.sheet_state == "visible" or chosen:
                named_as = sheet.title if len(book.worksheets) > 1 else None
                yield sheet.title, _rows(source, sheet, named_as), len(wanted) > 1
            else:
                account.skip("hidden sheet", (quoted, sheet.title))


def _rows(source: Source, sheet: Any, title: str | None) -> Iterator[Row]:
    with _as_a_workbook(source):
        sheet.reset_dimensions()
        most_cells = source.largest_bytes // 8
        cells_left, in_a_gap = most_cells, False
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells_left -= len(values)
            if number > _MOST_ROWS or cells_left < 0:
                raise UnreadableFileError(
                    "{name} has a sheet over the limit of {rows} rows or {cells} cells.",
                    name=source.name,
                    rows=_MOST_ROWS,
                    cells=most_cells,
                )
            if values or not in_a_gap:
                cells = ["" if value is None else str(value) for value in values]
                yield Row((_in_row, title, number), cells)
            in_a_gap = not values


def _in_row(title: str | None, number: int) -> Message:
    if title is None:
        return Message("row {number:d}", number=number)
    return Message("sheet {title}, row {number:d}", title=quoted(title), number=number)


@contextmanager
def _as_a_workbook(source: Source) -> Iterator[None]:
    try:
        yield
    except BaccaratError:
        raise
    # A damaged workbook can fail anywhere in the zip, XML and workbook libraries, in any way.
    except Exception:
        raise UnreadableFileError(
            "{name} is not an .xlsx workbook, or is damaged. Save it again as .xlsx or .csv.",
            name=source.name,
        ) from None
