"""Draws the rule chart, with cells lit or graded. Letters and marks repeat what colours say."""

from collections.abc import Collection, Mapping

from rich.console import Console
from rich.text import Text

from baccarat.wording.rule_chart import Chart, ChartCell, Grid

_LETTERS = {"draw": "D", "stand": "S", "choose": "?", "natural": "N"}
_MEANINGS = {"draw": "draws", "stand": "stands", "choose": "chooses", "natural": "a natural"}
_WIDTH = 5


def show_chart(
    console: Console,
    chart: Chart,
    lit: Collection[str] = (),
    marks: Mapping[str, tuple[str, str]] | None = None,
) -> None:
    """`marks` gives some cells a character and a style of their own."""
    for grid in chart.grids:
        _show_grid(console, grid, lit, marks or {})
    plays = {cell.play for grid in chart.grids for row in grid.rows for cell in row.cells}
    key = ", ".join(
        f"{_LETTERS[play]} {meaning}" for play, meaning in _MEANINGS.items() if play in plays
    )
    console.print(f"{key}. {chart.note}".rstrip(), style="dim")


def show_lit_rows(console: Console, chart: Chart, lit: Collection[str]) -> None:
    """Only as much of it as holds these cells."""
    for grid in chart.grids:
        if rows := tuple(row for row in grid.rows if any(cell.id in lit for cell in row.cells)):
            _show_grid(console, Grid(grid.title, grid.columns, rows), lit, {})


def _show_grid(
    console: Console, grid: Grid, lit: Collection[str], marks: Mapping[str, tuple[str, str]]
) -> None:
    def drawn(cell: ChartCell) -> Text:
        letter = _LETTERS[cell.play]
        if cell.id in lit:
            return Text.assemble(" ", (f"[{letter}]", "bold black on bright_yellow"), " ")
        mark, style = marks.get(cell.id, (" ", "bold cyan" if cell.play == "draw" else ""))
        return Text.assemble(" ", (f" {letter}{mark}", style), " ")

    console.print(grid.title, style="bold")
    console.print(
        f"   {''.join(f'{name:^{_WIDTH}}' for name in grid.columns)}".rstrip(),
        style="dim",
        no_wrap=True,
    )
    for row in grid.rows:
        line = Text.assemble((f"{row.label:>2} ", "dim"), *map(drawn, row.cells))
        if len(row.cells) == 1:
            line.append("a natural, so there is no third card", "dim")
        line.rstrip()
        console.print(line, no_wrap=True)
