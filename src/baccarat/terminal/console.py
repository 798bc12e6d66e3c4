"""The console that everything is drawn on, and the colours that it shares."""

import codecs
import io
import locale
import os
import sys
from collections.abc import Collection, Iterable
from typing import Any
from unicodedata import normalize

from rich.console import Console, JustifyMethod, RenderableType
from rich.table import Column, Table
from rich.text import Text

from baccarat.game.money import ZERO, Money
from baccarat.game.score import Winner
from baccarat.text.message import Message
from baccarat.text.reading import say

WIDTH = 80
COLORS = {Winner.BANKER: "bright_red", Winner.PLAYER: "bright_blue", Winner.TIE: "bright_green"}


class _Console(Console):
    def render_str(self, text: str, **options: Any) -> Text:
        """Put a message into the reader's words, wherever Rich takes a string."""
        return super().render_str(say(text) if isinstance(text, Message) else text, **options)

    def on_broken_pipe(self) -> None:
        """Rich would exit with 1, which here means that a check found faults."""
        raise BrokenPipeError


def open_console(*, plain_ascii: bool = False, no_color: bool = False) -> Console:
    """Drawing code picks its characters by `options.ascii_only`, which follows the encoding."""
    if (plain_ascii or _terminal_lacks_unicode()) and isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("unaccented", _without_accents)
        sys.stdout.reconfigure(encoding="ascii", errors="unaccented")
    colorless = no_color or bool(os.environ.get("NO_COLOR"))
    # No markup and no emoji codes: users' text stays text.
    console = _Console(
        markup=False,
        emoji=False,
        highlight=False,
        no_color=colorless,
        color_system=None if colorless else "auto",
    )
    if console.width > WIDTH or not console.is_terminal:
        console.width = WIDTH
    return console


def _without_accents(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = (normalize("NFKD", each)[0] for each in error.object[error.start : error.end])
    return "".join(each if each.isascii() else "?" for each in letters), error.end


def _terminal_lacks_unicode() -> bool:
    # Python writes UTF-8 even in the C locale, where the terminal has promised no such thing.
    plain_locale = os.name == "posix" and "utf" not in locale.getencoding().lower()
    return plain_locale or os.environ.get("TERM") == "dumb"


def columns(
    rows: Iterable[Iterable[RenderableType]], *headings: str, right: Collection[str] = ()
) -> Table:
    """A table with no rules drawn. `right` lists the headings that are aligned right."""

    def column(heading: str) -> Column:
        justify: JustifyMethod = "right" if heading in right else "left"
        return Column(heading, justify=justify, overflow="fold")

    table = Table(*map(column, headings), box=None, pad_edge=False, show_header=any(headings))
    for row in rows:
        table.add_row(*row)
    return table


def signed(net: Money) -> Text:
    return Text(f"{net:+,}" if net else str(net), net_style(net))


def net_style(net: Money) -> str:
    return "" if not net else "green" if net > ZERO else "red"
