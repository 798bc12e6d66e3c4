"""What every kind of file is turned into, and what the user can settle."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from baccarat.game.errors import BaccaratError
from baccarat.game.score import Winner
from baccarat.records.reading.words import Results, code_of, is_rule
from baccarat.records.recorded import Facts, Unworded
from baccarat.text.message import Message, all_of, one_of, setting, verbatim
from baccarat.text.quoting import quoted

LINES, BLANK_LINES, COLUMNS, NOTHING = "lines", "blank-lines", "columns", "none"
SHOE_LAYOUTS = (LINES, BLANK_LINES, COLUMNS, NOTHING)
"""What can mark shoes, other than a column."""
ACROSS, DOWN, REVERSED = "across", "down", "reversed"
MOST_COLUMNS = 1000

_ORDERS = (ACROSS, DOWN, REVERSED)
_COMMENT = re.compile(r"\s*(?://|#+(?!\s*\d+\s*$|\d|[A-Z/0]+[!?]?$))")
_LEGEND = re.compile(r"\s*\w\s*=\s*[^\W\d]{3}|\W*(?:hand|round|coup)\W*\d+\W*$", re.IGNORECASE)
_SAMPLE_ROWS = 1000
_SAMPLE_CELLS = 100_000


class RecordError(BaccaratError):
    """A record that cannot be read, or cannot be read in only one way."""


class NoCoupsError(RecordError):
    """A sheet or a file with nothing in it that looks like a coup."""


class Row(NamedTuple):
    """A line of text, a row of a sheet or a JSON value, cut into cells."""

    place: Unworded
    cells: Sequence[str]
    names: Sequence[str] | None = None
    """One for each cell, where the row brings its own, as a JSON object does."""
    fault: Unworded | None = None

    @property
    def filled(self) -> list[str]:
        """List the cells that are not empty."""
        return [cell for cell in self.cells if cell.strip()]

    @property
    def is_blank(self) -> bool:
        """Say whether it is empty, or a line drawn across the page."""
        filled = self.filled
        return not self.fault and (not filled or is_rule("".join(filled)))

    @property
    def is_comment(self) -> bool:
        """Say whether it is a comment, a key like "B = Banker", or a bare "Round 3".

        Neither "#12" nor "#N/A" is one.
        """
        return bool(
            _COMMENT.match("".join(self.filled[:1])) or _LEGEND.match("".join(self.filled[:3]))
        )


def on_line(number: int) -> Message:
    """Name a line of a text file."""
    return Message("line {number}", number=str(number))


SHOE_BREAK = Row((verbatim, ""), ())
"""Stands between two shoes that the file's own structure keeps apart."""


class Entry(NamedTuple):
    """A row, or one result along a line: what could be read of it, and what could not."""

    place: Unworded
    shoe: object
    """Equal for the coups of one shoe."""
    facts: Facts | None
    problems: Sequence[Unworded] = ()
    table: str = ""


Entries: TypeAlias = Iterator[Entry]


@dataclass(frozen=True, kw_only=True)
class Hints:
    """What the user says about how to read a record. A column is a name, or a number from 1."""

    codes: Mapping[str, Winner] = field(default_factory=dict)
    winner_column: str | None = None
    player_column: str | None = None
    banker_column: str | None = None
    shoes_by: str | None = None
    order: str | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        if self.order not in (None, *_ORDERS):
            raise RecordError(
                "{order} is {choices}, not {given}.",
                order=setting("order"),
                choices=one_of(_ORDERS),
                given=quoted(self.order),
            )

    @classmethod
    def typed(cls, codes: str | None = None, **others: str | None) -> "Hints":
        """Make hints from text as it was typed, leaving out any that is blank."""
        given = {name: text.strip() for name, text in others.items() if text and text.strip()}
        return cls(codes=_read_codes(codes) if codes else {}, **given)

    @property
    def shoe_column(self) -> str | None:
        """Give the column that marks shoes, if one was named."""
        return None if self.shoes_by in SHOE_LAYOUTS else self.shoes_by

    @property
    def columns(self) -> list[str]:
        """List every column that was named."""
        given = (self.winner_column, self.player_column, self.banker_column, self.shoe_column)
        return [each for each in given if each]


def _read_codes(text: str) -> dict[str, Winner]:
    codes: dict[str, Winner] = {}
    words = Results({})
    for item in text[:1000].replace(";", ",").split(","):
        code, _, name = item.partition("=")
        winner = words.of(name)
        if not winner or not code_of(code) or codes.setdefault(code_of(code), winner) is not winner:
            raise RecordError(
                "Give each code once, as in {example}, unlike {given}.",
                example="0=player,1=banker,2=tie",
                given=quoted(item),
            )
    return codes


def ask_for_codes(codes: set[int], column: Message | None = None) -> RecordError:
    """Make the refusal of results that are digits, whether in one column or along lines."""
    digits = all_of(map(str, sorted(codes)))
    example = setting("codes", ",".join(map("{}={}".format, sorted(codes), Winner)))
    advice = Message("Say which is which, as in {example}.", example=example)
    if column:
        return RecordError(
            "The results in {column} are the digits {digits}, and sources differ on what those "
            "mean.",
            column=column,
            digits=digits,
            advice=advice,
        )
    return RecordError(
        "Its results are the digits {digits}, and sources differ on what those mean.",
        digits=digits,
        advice=advice,
    )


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
