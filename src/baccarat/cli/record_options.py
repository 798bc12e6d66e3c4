"""What the commands that read a record share: its options, standard input and the progress bar."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO

import click

from baccarat.cli import options
from baccarat.cli.numbers import read_within
from baccarat.cli.options import Command, UsageError
from baccarat.game.shoe import MOST_DECKS

if TYPE_CHECKING:
    from baccarat.records.reading.reader import Record

STANDARD_INPUT = "-"

_HINTS = {
    "codes": ("LIST", "What a record's own codes mean: 0=player,1=banker,2=tie."),
    "winner_column": ("C", "The winner's column, by name or by number from 1."),
    "player_column": ("C", "Player's cards or total; C,C,C for a column a card."),
    "banker_column": ("C", "Banker's, likewise."),
    "shoes_by": (
        "WHAT",
        "What marks shoes: lines, blank-lines, columns, none, or a column of ids.",
    ),
    "order": ("HOW", "down for a bead plate, across, or reversed for newest first."),
    "sheet": ("NAME", "One sheet of a workbook.  [default: all]"),
}


def record_options(command: Command) -> Command:
    decks = "In each of the record's shoes.  [default: as it says, or 8]"
    command = options.setting("--decks", metavar="N", help=decks)(command)
    for name, (metavar, help_text) in reversed(_HINTS.items()):
        command = options.setting(options.flag_of(name), metavar=metavar, help=help_text)(command)
    return command


def refuse_record_options(needed: str) -> None:
    for name in [*_given_hints(), *["decks"] * bool(given_decks())]:
        raise UsageError(f"{options.flag_of(name)} goes with {needed}.")


@contextmanager
def record_at(file: str) -> Iterator["Record"]:
    from baccarat.records.reading.files import source_at, source_from
    from baccarat.records.reading.reader import Record
    from baccarat.records.reading.rows import Hints
    from baccarat.terminal.widgets.progress import reading_bar

    hints = Hints.typed(**_given_hints())
    if file != STANDARD_INPUT:
        opening = source_at(options.user_path(file))
    else:
        opening = source_from(*standard_input())
    with opening as source, reading_bar(options.console(), source.size) as show:
        yield Record(source, hints, show)


def standard_input() -> tuple[BinaryIO, str]:
    """With its name in messages."""
    if sys.stdin and sys.stdin.isatty():
        print("Paste the record, and end it with Ctrl-D (on Windows, Ctrl-Z).", file=sys.stderr)
    return sys.stdin.buffer if sys.stdin else io.BytesIO(), "Standard input"


def given_decks() -> int | None:
    text = click.get_current_context().meta.get("decks")
    return None if text is None else read_within("--decks", text, 1, MOST_DECKS)


def _given_hints() -> dict[str, str]:
    settings = click.get_current_context().meta
    return {name: settings[name] for name in _HINTS if name in settings}
