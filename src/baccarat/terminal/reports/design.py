"""Shows a designer's figures: the odds for a target edge, and a house's win."""

from rich.console import Console

from baccarat.reports.documents import Figure
from baccarat.reports.house_win import conventions, house_win_grids
from baccarat.reports.odds import OddsReport
from baccarat.terminal.console import columns
from baccarat.text.message import Message, figure, verbatim
from baccarat.wording.rules import word_for


def show_near_odds(console: Console, report: OddsReport) -> None:
    """Print the whole-number odds on each side of the target."""
    for name, found in report.near_odds.items():
        console.line()
        console.print(
            Message("{bet}, changing one line at a time", bet=word_for(name)), style="bold"
        )
        rows = [
            (
                figure(each.line),
                each.when,
                each.pays,
                figure(each.house_edge, ".4%"),
                each.remark,
            )
            for each in found
        ]
        headings = Message("Line"), Message("When"), Message("Pays"), Message("Edge per coup")
        console.print(columns(rows, *headings, verbatim(""), align="><>><"))


def show_house_wins(console: Console, report: OddsReport) -> None:
    """Print what each bet is worth to the house, if a visit was described."""
    if not report.visit:
        return
    for title, headings, rows in house_win_grids(report.visit, report.house_wins):
        texts = [[x.text if isinstance(x, Figure) else x for x in row] for row in rows]
        console.line()
        console.print(title, style="bold")
        console.print(columns(texts, *headings, align="<>"))
    console.line()
    console.print(conventions(report.visit))
