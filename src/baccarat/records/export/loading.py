"""Reads a JSON export of any size, a shoe at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any

import ijson

from baccarat.game.text_files import encoding_of
from baccarat.records.export.layout import FORMAT, Export, ExportError, export_from
from baccarat.records.sources import Source
from baccarat.text.quoting import printable

LARGEST_EXPORT_BYTES = 4 * 1024**3

_SHOE = "tables.item.shoes.item"
# Of what is held in memory at once: one shoe, or all that is not a shoe.
_MOST_VALUES = 2_000_000
_LONGEST_PATH = 1000


class NotAnExportError(ExportError):
    """A file of some other kind."""


@contextmanager
def export_in(source: Source) -> Iterator[Export]:
    """Open an export. The file is read twice, since a table's rules may follow its shoes."""
    # An export is plain ASCII as it is written, so its start shows how it was saved again.
    encoding = encoding_of(source.start(32), source.name)
    with source.text(encoding) as text:
        content = _outline(_Lines(text), source.name)
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise NotAnExportError("{name} is not a baccarat export.", name=source.name)
    with source.text(encoding) as text:
        shoes = ijson.items(_Lines(text), _SHOE, use_float=True)
        tables = content.get("tables")
        for table in tables if isinstance(tables, list) else ():
            if isinstance(table, dict) and isinstance(table.get("shoes"), list):
                table["shoes"] = islice(shoes, len(table["shoes"]))
        yield export_from(content, source.name)


class _Lines:
    """Gives the parser UTF-8, a line at most each time, so that a fault's line is known."""

    def __init__(self, text: IO[str]) -> None:
        self._text = text
        self._lines_ended = 0
        self.number = 1

    def read(self, size: int) -> bytes:
        line = self._text.readline(size // 4)  # A character takes up to four bytes.
        self.number = self._lines_ended + 1
        self._lines_ended += line.endswith("\n")
        return line.encode()


def _outline(lines: _Lines, name: str) -> Any:
    """Give the document, with None in the place of each shoe."""
    outline = ijson.ObjectBuilder()
    in_outline = in_shoe = 0
    try:
        for path, event, value in ijson.parse(lines, use_float=True):
            if not path.startswith(_SHOE):
                outline.event(event, value)
                in_outline += 1
            elif path == _SHOE and event not in ("map_key", "end_map", "end_array"):
                outline.event("null", None)
                in_shoe = 0
            else:
                in_shoe += 1
            if in_outline + in_shoe > _MOST_VALUES or len(path) > _LONGEST_PATH:
                raise ExportError(
                    "{name} is nested more deeply or widely than any export.", name=name
                )
    except (ijson.JSONError, UnicodeDecodeError) as error:
        if not in_outline:
            raise NotAnExportError("{name} is not a JSON export.", name=name) from None
        cause = printable(str(error).partition("\n")[0].rstrip("."))
        raise ExportError(
            "{name} is not valid JSON, at line {number}: {cause}.",
            name=name,
            number=lines.number,
            cause=cause,
        ) from None
    return outline.value
