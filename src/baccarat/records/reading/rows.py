"""What every kind of file is turned into, what the user can settle, and what they are told."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from baccarat.game.errors import BaccaratError
from baccarat.game.score import Winner
from baccarat.records.reading.words import Results, code_of, is_rule
from baccarat.records.recorded import Facts
from baccarat.text.quoting import quoted

LINES, BLANK_LINES, COLUMNS, NOTHING = "lines", "blank-lines", "columns", "none"
ACROSS, DOWN, REVERSED = "across", "down", "reversed"
MOST_COLUMNS = 1000

_COMMENT = re.compile(r"\s*(?://|#+(?!\s*\d+\s*$|\d|[A-Z/0]+[!?]?$))")
_LEGEND = re.compile(r"\s*\w\s*=\s*[^\W\d]{3}|\W*(?:hand|round|coup)\W*\d+\W*$", re.IGNORECASE)
_SAMPLE_ROWS = 1000
_SAMPLE_CELLS = 100_000
_MOST_NOTES = 40
_PLACES_NAMED = 3
_ITEMS_NAMED = 10


class RecordError(BaccaratError):
    """A record that cannot be read, or cannot be read in only one way."""


class NoCoupsError(RecordError):
    """A sheet or a file with nothing in it that looks like a coup."""


class Row(NamedTuple):
    place: str
    cells: Sequence[str]
    names: Sequence[str] | None = None
    """One for each cell, where the row brings its own, as a JSON object does."""
    fault: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]

    @property
    def is_blank(self) -> bool:
        filled = self.filled
        return not self.fault and (not filled or is_rule("".join(filled)))

    @property
    def is_comment(self) -> bool:
        """Or a key like "B = Banker", or a bare "Round 3"; but not "#12" or "#N/A"."""
        return bool(
            _COMMENT.match("".join(self.filled[:1])) or _LEGEND.match("".join(self.filled[:3]))
        )


SHOE_BREAK = Row("", ())
"""Stands between two shoes that the file's own structure keeps apart."""


class Entry(NamedTuple):
    """A row, or one result along a line: what could be read of it, and what could not."""

    place: str
    shoe: object
    """Equal for the coups of one shoe."""
    facts: Facts | None
    problem: str = ""
    table: str = ""


Entries: TypeAlias = Iterator[Entry]


@dataclass(frozen=True, kw_only=True)
class Hints:
    """Columns are given by name, or by number from 1."""

    codes: Mapping[str, Winner] = field(default_factory=dict)
    winner_column: str | None = None
    player_column: str | None = None
    banker_column: str | None = None
    shoes_by: str | None = None
    order: str | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        if self.order not in (None, ACROSS, DOWN, REVERSED):
            raise RecordError(f"--order is across, down or reversed, not {quoted(self.order)}.")

    @classmethod
    def typed(cls, codes: str | None = None, **others: str | None) -> "Hints":
        given = {name: text.strip() for name, text in others.items() if text and text.strip()}
        return cls(codes=_read_codes(codes) if codes else {}, **given)

    @property
    def shoe_column(self) -> str | None:
        return None if self.shoes_by in (LINES, BLANK_LINES, COLUMNS, NOTHING) else self.shoes_by

    @property
    def columns(self) -> list[str]:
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
                f"Give each code once, as in 0=player,1=banker,2=tie, unlike {quoted(item)}."
            )
    return codes


def ask_for_codes(where: str, codes: set[int]) -> RecordError:
    example = ",".join(map("{}={}".format, sorted(codes), Winner))
    return RecordError(
        f"{where} {listed([str(code) for code in sorted(codes)])}, and sources differ on what "
        f"those mean. Say which is which, as in --codes {example}."
    )


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def the_first_few(items: Sequence[str]) -> str:
    more = len(items) - _ITEMS_NAMED
    return listed([*items[:_ITEMS_NAMED], f"{more:,} more"] if more > 0 else items)


def take_sample(rows: Iterator[Row]) -> list[Row]:
    """The first rows, from which the shape of the rest is learnt."""
    sample: list[Row] = []
    rows_left, cells_left = _SAMPLE_ROWS, _SAMPLE_CELLS
    for row in rows:
        sample.append(row)
        rows_left -= any(row.cells)
        cells_left -= len(row.cells) + 1
        if rows_left <= 0 or cells_left <= 0:
            break
    return sample


class Account:
    """How a record was read, and what was passed over."""

    def __init__(self) -> None:
        self.marks_shoes = False
        self._notes: dict[str, None] = {}
        self._sheets: list[str] = []
        self._skipped: Counter[str] = Counter()
        self._places: dict[str, list[str]] = {}

    def note(self, sentence: str) -> None:
        if len(self._notes) < _MOST_NOTES:
            self._notes[sentence] = None

    def read_sheet(self, name: str) -> None:
        self._sheets.append(name)

    def skip(self, what: str, place: str) -> None:
        self._skipped[what] += 1
        if self._skipped[what] <= _PLACES_NAMED:
            self._places.setdefault(what, []).append(place)

    def skip_text(self, row: Row) -> None:
        self.skip("titles and notes", f"{row.place} ({quoted(' '.join(row.filled[:20]))})")

    @property
    def sentences(self) -> list[str]:
        skipped = []
        for what, places in self._places.items():
            more = self._skipped[what] - len(places)
            skipped.append(f"Skipped {what}: {listed(places + [f'{more:,} more'] * bool(more))}.")
        sheets = [f"Sheets read: {the_first_few(self._sheets)}."] * bool(self._sheets)
        return [*self._notes, *sheets, *skipped]
