"""What the commands that read a record share: its options, standard input and the progress bar."""

import io
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING

from baccarat.cli import options
from baccarat.cli.options import Decorated
from baccarat.game.shoe import MOST_DECKS
from baccarat.reports.settings import within
from baccarat.text.message import Message
from baccarat.text.reading import say

if TYPE_CHECKING:
    from baccarat.records.reading.reader import Record
    from baccarat.records.sources import Source

STANDARD_INPUT = "-"

_HINTS = {
    "codes": ("LIST", Message("What a record's own codes mean: 0=player,1=banker,2=tie.")),
    "winner_column": ("C", Message("The winner's column, by name or by number from 1.")),
    "player_column": ("C", Message("Player's cards or total; C,C,C for a column a card.")),
    "banker_column": ("C", Message("Banker's, likewise.")),
    "columns": (
        "LIST",
        Message("What any columns hold: 2=player-cards,3=banker-cards,Note=unused."),
    ),
    "shoes_by": (
        "WHAT",
        Message("What marks shoes: lines, blank-lines, columns, none, or a column of ids."),
    ),
    "order": ("HOW", Message("down for a bead plate, across, or reversed for newest first.")),
    "sheet": (
        "NAME",
        Message("One sheet of a workbook, table of a database or file of an archive."),
    ),
    "leftovers": (
        "HOW",
        Message("ask about what looks like coups but is not read, or skip it.  [default: ask]"),
    ),
}


def add(command: Decorated) -> Decorated:
    """Give a command the options that say how to read a record."""
    command = options.shared(
        "--decks", metavar="N", type=within("decks", 1, MOST_DECKS),
        help="In each of the record's shoes.  [default: as it says, or 8]",
    )(command)  # fmt: skip
    return options.add_shared(command, _HINTS)


def given() -> list[str]:
    """Name those of the options that were given."""
    return [name for name in (*_HINTS, "decks") if options.given(name) is not None]


@contextmanager
def record_at(file: str) -> Iterator["Record"]:
    """Open a record as the options say, with a bar that follows its reading."""
    from baccarat.records.reading.hints import Hints
    from baccarat.records.reading.reader import Record
    from baccarat.records.sources import LARGEST_RECORD_BYTES
    from baccarat.terminal.widgets.progress import reading_bar

    hints = Hints.typed(**{name: options.given(name) for name in _HINTS})
    with (
        source_named(file, LARGEST_RECORD_BYTES) as source,
        reading_bar(options.console(), source.size) as show,
    ):
        yield Record(source, hints, show)


def source_named(file: str, largest_bytes: int) -> AbstractContextManager["Source"]:
    """Open a file, or standard input."""
    from baccarat.records.sources import source_at, source_from

    if file != STANDARD_INPUT:
        return source_at(options.user_path(file), largest_bytes)
    if sys.stdin and sys.stdin.isatty():
        print(
            say("Paste the record, and end it with Ctrl-D (on Windows, Ctrl-Z)."), file=sys.stderr
        )
    stream = sys.stdin.buffer if sys.stdin else io.BytesIO()
    return source_from(stream, Message("Standard input"), largest_bytes)
