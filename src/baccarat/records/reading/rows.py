"""What every kind of file is turned into, and what is then read from it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from baccarat.game.errors import BaccaratError
from baccarat.records.recorded import Facts, RecordedShoe, Unworded, worded
from baccarat.text.message import Message, verbatim
from baccarat.text.quoting import quoted

MOST_COLUMNS = 1000

_COMMENT = re.compile(r"\s*(?://|#+(?!\s*\d+\s*$|\d|[A-Z/0]+[!?]?$))")
_LEGEND = re.compile(r"\s*\w\s*=\s*[^\W\d]{3}|\W*(?:hand|round|coup)\W*\d+\W*$", re.IGNORECASE)
_RULE = re.compile(r"[-=_*+:|~\s]{3,}|\s*```\w*\s*")
_SAMPLE_ROWS = 1000
_SAMPLE_CELLS = 100_000


class RecordError(BaccaratError):
    """A record that cannot be read, or cannot be read in only one way."""


class NoCoupsError(RecordError):
    """A sheet or a file that holds no coups."""


class Row(NamedTuple):
    """A line of text, a row of a sheet or a JSON value, cut into cells."""

    place: Unworded
    cells: Sequence[str]
    names: Sequence[str] | None = None
    """One for each cell, where the row brings its own, as a JSON object does."""
    fault: Message | None = None

    @property
    def filled(self) -> list[str]:
        """List the cells that are not empty."""
        return [cell for cell in self.cells if cell.strip()]

    @property
    def opening(self) -> str:
        """Join its first few cells, which is where a heading such as "Shoe, 2" would be."""
        return " ".join(self.filled[:3])

    def cell(self, index: int) -> str:
        """Give one cell, or "" if the row stops short of it."""
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def is_blank(self) -> bool:
        """Say whether it is empty, or a line drawn across the page."""
        filled = self.filled
        return not self.fault and (not filled or bool(_RULE.fullmatch("".join(filled))))

    @property
    def is_comment(self) -> bool:
        """Say whether it is a comment, a key like "B = Banker", or "Round 3". "#12" is none."""
        filled = self.filled
        return bool(_COMMENT.match("".join(filled[:1])) or _LEGEND.match("".join(filled[:3])))


SHOE_BREAK = Row((verbatim, ""), ())
"""Stands between two shoes that the file's own structure keeps apart."""


class Sheet(NamedTuple):
    """A sheet of a workbook, or a table of a database."""

    title: str
    rows: Iterator[Row]
    is_hidden: bool = False


class Entry(NamedTuple):
    """A row, or one result along a line: what could be read of it, and what could not."""

    place: Unworded
    shoe: RecordedShoe
    facts: Facts | None
    problem: Message | None = None
    hand: str = ""
    """Its own number, if it has one."""


Entries: TypeAlias = Iterator[Entry]


def on_line(number: int) -> Message:
    """Name a line of a text file."""
    return Message("line {number:d}", number=number)


def in_row(sheet: str | None, number: int) -> Message:
    """Name a row of a sheet."""
    if sheet is None:
        return Message("row {number:d}", number=number)
    return Message("sheet {title}, row {number:d}", title=quoted(sheet), number=number)


def with_text(place: Unworded, words: Sequence[str]) -> Message:
    """Name a place, and quote the start of what is there."""
    text = " ".join(word.strip() for word in words[:20])
    return Message("{place} ({text})", place=worded(place), text=quoted(text))


def not_a_result(text: str) -> Message:
    """Say that some text names no winner."""
    return Message("{text} is not a result.", text=quoted(text.strip()))


def take_sample(rows: Iterator[Row]) -> list[Row]:
    """Take the first rows, from which the shape of the rest is learnt."""
    sample: list[Row] = []
    rows_left, cells_left = _SAMPLE_ROWS, _SAMPLE_CELLS
    for row in rows:
        sample.append(row)
        rows_left -= any(row.cells)
        cells_left -= len(row.cells) + 1
        if rows_left <= 0 or cells_left <= 0:
            break
    return sample
