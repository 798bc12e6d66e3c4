"""Prints one round, and what some bets came to."""

from rich.console import Console

from baccarat.game.cards import write_cards
from baccarat.reports.deal import DealReport
from baccarat.terminal.widgets.coups import draw_coup, draw_settlement
from baccarat.text.message import Message


def show_deal(console: Console, report: DealReport) -> None:
    for index, (coup, settlements) in enumerate(report.played):
        if index:
            console.line()
            console.print(Message("The redeal:"))
        console.print(draw_coup(console, coup))
        for settlement in settlements:
            console.print(draw_settlement(settlement, coup, report.rules))
    if report.is_undecided:
        console.print(Message("The cards end before a redeal can decide it."))
    if report.unused_cards:
        console.print(Message("Not dealt: {cards}", cards=write_cards(report.unused_cards)))
