"""Prints the tables of a simulation, and its footnote."""

from collections.abc import Sequence

from rich.console import Console

from baccarat.analysis.simulation.seeds import Seed
from baccarat.terminal.console import columns
from baccarat.text.message import Message
from baccarat.wording.estimates import footnote


def show_table(console: Console, rows: Sequence[Sequence[str]], *headings: str) -> None:
    """Print a table with its figures aligned right, after an empty line."""
    console.line()
    console.print(columns(rows, *headings, align="<>" if headings else "<"))


def show_footnote(console: Console, seed: Seed, *sentences: Message | None) -> None:
    """Print some sentences, what ± means, and the seed."""
    console.line()
    console.print(footnote(seed, *sentences), style="dim")
