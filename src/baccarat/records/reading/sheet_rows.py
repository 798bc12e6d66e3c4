"""The rows of each sheet of an .xlsx workbook."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any
from zipfile import ZipFile

from baccarat.game.errors import BaccaratError
from baccarat.game.text_files import UnreadableFileError, size_text
from baccarat.records.reading.files import Source
from baccarat.records.reading.rows import Account, RecordError, Row, listed
from baccarat.records.reading.words import plain
from baccarat.text.quoting import quoted

ZIP_MARK = b"PK\x03\x04"

_MOST_ROWS = 1 << 20  # As in Excel. A file can claim any row number, and the gap would be filled.
_MOST_SHEETS = 5000


def sheets(
    source: Source, chosen: str | None, account: Account
) -> Iterator[tuple[str, Iterator[Row], bool]]:
    """Each sheet's name, quoted; its rows; and whether others are read too."""
    from openpyxl import load_workbook

    with _as_a_workbook(source):
        with ZipFile(source.file) as archive:
            parts = archive.infolist()
        # The zip module never gives more than a part says that it holds.
        if sum(part.file_size for part in parts) > source.largest_bytes:
            raise UnreadableFileError(
                f"{source.name} unpacks to more than the limit of "
                f"{size_text(source.largest_bytes)}."
            )
        if len(parts) > 2 * _MOST_SHEETS:
            raise UnreadableFileError(
                f"{source.name} is over the limit of {_MOST_SHEETS:,} sheets."
            )
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(source.file, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        wanted = [
            each for each in book.worksheets if plain(chosen or each.title) == plain(each.title)
        ]
        if chosen and not wanted:
            names = listed([quoted(name) for name in book.sheetnames[:10]])
            raise RecordError(f"No sheet is called {quoted(chosen)}. It has {names}.")
        for sheet in wanted:
            name = quoted(sheet.title)
            if sheet.sheet_state == "visible" or chosen:
                yield (
                    name,
                    _rows(source, sheet, f"sheet {name}, " * (len(book.worksheets) > 1)),
                    len(wanted) > 1,
                )
            else:
                account.skip("hidden sheets", name)


def _rows(source: Source, sheet: Any, prefix: str) -> Iterator[Row]:
    with _as_a_workbook(source):
        sheet.reset_dimensions()
        cells_left, in_a_gap = source.largest_bytes // 8, False
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells_left -= len(values)
            if number > _MOST_ROWS or cells_left < 0:
                raise UnreadableFileError(
                    f"{source.name} has a sheet over the limit of {_MOST_ROWS:,} rows or "
                    f"{source.largest_bytes // 8:,} cells."
                )
            if values or not in_a_gap:
                cells = ["" if value is None else str(value) for value in values]
                yield Row(f"{prefix}row {number}", cells)
            in_a_gap = not values


@contextmanager
def _as_a_workbook(source: Source) -> Iterator[None]:
    try:
        yield
    except BaccaratError:
        raise
    # A damaged workbook can fail anywhere in the zip, XML and workbook libraries, in any way.
    except Exception:
        raise UnreadableFileError(
            f"{source.name} is not an .xlsx workbook, or is damaged. Save it again as .xlsx or "
            ".csv."
        ) from None
