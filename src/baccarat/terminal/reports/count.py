"""Prints what counting cards is worth."""

from rich.console import Console

from baccarat.analysis.simulation.seeds import Seed
from baccarat.game.bets import Bet
from baccarat.reports.count import CountResult
from baccarat.reports.count_words import (
    NO_TAGS,
    SUGGESTION_HEADINGS,
    count_figures,
    suggestion_cells,
    tell_counter,
)
from baccarat.reports.odds_words import caution_on_suits
from baccarat.terminal.reports.figures import show_footnote, show_table
from baccarat.text.counts import n_coups, n_shoes
from baccarat.text.message import Message
from baccarat.wording.rules import word_for


def show_count(console: Console, result: CountResult, bet: Bet) -> None:
    console.print(
        Message(
            "{bet} at {rules}: {shoes}, {coups}",
            bet=word_for(result.bet),
            rules=word_for(result.rules),
            shoes=n_shoes(result.shoes),
            coups=n_coups(result.coups),
        ),
        style="bold",
    )
    console.print(tell_counter(result))
    show_table(console, count_figures(result))
    caution = None
    if result.suggestions:
        tried = list(map(suggestion_cells, result.suggestions))
        show_table(console, tried, *SUGGESTION_HEADINGS)
        caution = Message("A rough break-even is a linear guess at a trigger: try it with --tags.")
    else:
        console.line()
        console.print(NO_TAGS)
    for about_suits in caution_on_suits(bet):
        console.print(about_suits, style="yellow")
    show_footnote(console, Seed.of(result.seed, result.dealer), caution)
