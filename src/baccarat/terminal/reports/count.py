"""Prints what counting cards is worth."""

from collections.abc import Iterable

from rich.console import Console

from baccarat.analysis.simulation.seeds import Seed
from baccarat.reports.count import CountResult
from baccarat.terminal.reports.figures import percent, show_footnote, show_table, with_margin
from baccarat.text.counts import n_coups, n_shoes
from baccarat.text.message import Message, figure


def show_count(console: Console, result: CountResult) -> None:
    console.print(
        Message(
            "{bet} at {rules}: {shoes}, {coups}",
            bet=result.bet,
            rules=result.rules,
            shoes=n_shoes(result.shoes),
            coups=n_coups(result.coups),
        ),
        style="bold",
    )
    console.print(
        Message(
            "One unit from a true count of {trigger:g}, with the tags {tags} (correlation "
            "{correlation:.2f}).",
            trigger=result.trigger,
            tags=_as_typed(result.tags),
            correlation=result.correlation,
        )
        if result.tags
        else Message("A perfect counter stakes one unit whenever the exact edge is on their side.")
    )
    rows = [
        (Message("Coups bet on"), percent(result.frequency)),
        (Message("Advantage when betting"), percent(result.advantage) or Message("never bets")),
        (Message("Units won per 100 coups"), with_margin(result.units_per_100_coups)),
    ]
    show_table(console, rows)
    caution = None
    if result.suggestions:
        tried = [
            (_as_typed(each.tags), figure(each.correlation, ".3f"), figure(each.trigger, "g"))
            for each in result.suggestions
        ]
        headings = Message("Correlation"), Message("Rough break-even")
        show_table(console, tried, Message("Suggested tags, A-9 and 10-K"), *headings)
        caution = Message("A rough break-even is a linear guess at a trigger: try it with --tags.")
    else:
        console.line()
        console.print(
            Message("A card's rank tells little or nothing of this bet, so no tags are suggested.")
        )
    show_footnote(console, Seed(result.seed, result.dealer), caution)


def _as_typed(tags: Iterable[float]) -> str:
    return ",".join(f"{tag:g}" for tag in tags)
