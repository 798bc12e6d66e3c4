"""Shows exact odds: in short for a player, in full, side by side, and by card removed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import TypeAlias

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from baccarat.analysis.odds.prices import BetOdds
from baccarat.game.bets import Bet
from baccarat.game.cards import RANKS
from baccarat.game.rules.punto_banco import find_bet
from baccarat.reports.odds import OddsReport
from baccarat.reports.odds_words import (
    WHAT_REMOVAL_IS,
    caution_on_suits,
    chance_text,
    cost_text,
    tell_shoe_priced,
    tell_what_cost_is,
    tell_winners,
)
from baccarat.terminal.console import columns
from baccarat.terminal.reports.design import show_house_wins, show_near_odds
from baccarat.text.counts import n_decks
from baccarat.text.message import Message, figure, in_sense
from baccarat.text.reading import say
from baccarat.wording.bets import line_texts, pay_range_text
from baccarat.wording.rules import word_for

_Series: TypeAlias = tuple[str, Mapping[str, Text]]


def show_odds(
    console: Console, reports: Sequence[OddsReport], *, detail: bool, removal: bool
) -> None:
    """Print each report in the views that were asked for, or else several side by side."""
    views = [show for show, wanted in ((show_detail, detail), (_show_removal, removal)) if wanted]
    is_for_a_designer = reports[0].visit or reports[0].near_odds
    if not (views or is_for_a_designer) and len(reports) > 1:
        _show_comparison(console, reports)
        return
    for index, (report, show) in enumerate(product(reports, views or [show_summary])):
        if index:
            console.line()
        show(console, report)
        if not views or show is views[-1]:
            show_near_odds(console, report)
            show_house_wins(console, report)


def show_summary(console: Console, report: OddsReport) -> None:
    """Print what each bet pays and costs."""
    _show_shoe(console, report)
    fresh = report.fresh
    rows: list[list[RenderableType]] = [
        [
            word_for(name),
            pay_range_text(find_bet(report.rules, name)),
            chance_text(bet.hit_rate),
            _cost(bet),
            *([_cost(fresh.bets[name])] if fresh else []),
        ]
        for name, bet in report.odds.bets.items()
    ]
    headings = [
        Message("Bet"),
        Message("Pays"),
        in_sense("how often", "Wins"),
        Message("Cost per 100"),
    ]
    if fresh:
        headings.append(Message("In a fresh shoe"))
    console.print(columns(rows, *headings, align="<<>"))
    _show_notes(console, [report])


def show_detail(console: Console, report: OddsReport) -> None:
    """Print each bet's pay lines, with their counts."""
    _show_shoe(console, report)
    console.print(
        Message(
            "Ways are out of {sequences} ordered six-card sequences.",
            sequences=report.odds.sequences,
        )
    )
    for name, bet in report.odds.bets.items():
        console.line()
        console.print(_lines(find_bet(report.rules, name), bet))
        decided = bet.house_edge_per_decided
        for line in (
            say("House edge per coup: {edge:.6%} = {edge}", edge=bet.house_edge),
            say("House edge per decided bet: none is decided")
            if decided is None
            else say("House edge per decided bet: {edge:.6%} = {edge}", edge=decided),
            say(
                "Hit rate: {hit_rate:.6%}. Standard deviation: {standard_deviation:.6f} stakes.",
                hit_rate=bet.hit_rate,
                standard_deviation=bet.standard_deviation,
            ),
        ):
            console.print(f"  {line}")
    _show_unpriced(console, [report])


def _show_comparison(console: Console, reports: Sequence[OddsReport]) -> None:
    first = reports[0]
    by_rules = any(report.rules != first.rules for report in reports)
    costs = [
        (
            (f"{say(word_for(report.rules.name))}\n" if by_rules else "")
            + say(n_decks(report.decks)),
            {say(word_for(name)): _cost(bet) for name, bet in report.odds.bets.items()},
        )
        for report in reports
    ]
    title = Message("Cost per 100 staked at {rules}", rules=word_for(first.rules.name))
    title = Message("Cost per 100 staked") if by_rules else title
    console.print(
        Message("{title}, part-dealt", title=title) if first.fresh else title, style="bold"
    )
    names = dict.fromkeys(name for _, cells in costs for name in cells)
    _show_grid(console, say("Bet"), list(names), costs)
    _show_notes(console, reports)


def _show_removal(console: Console, report: OddsReport) -> None:
    effects = report.removal
    _show_shoe(console, report)
    console.print(WHAT_REMOVAL_IS)
    ranks = [rank for rank in RANKS if any(rank in by_rank for by_rank in effects.values())]
    cells = []
    for name, by_rank in effects.items():
        if "T" in by_rank and not find_bet(report.rules, name).reads_ranks:
            by_rank = by_rank | dict.fromkeys("JQK", by_rank["T"])
        figures = {rank: Text(say(figure(100 * each, "+.6f"))) for rank, each in by_rank.items()}
        cells.append((say(word_for(name)), figures))
    _show_grid(console, say("Card"), ranks, cells)
    if "T" in ranks and not any(find_bet(report.rules, name).reads_ranks for name in effects):
        console.line()
        console.print(Message("T stands for J, Q and K too."))
    for name in effects:
        for caution in caution_on_suits(find_bet(report.rules, name)):
            console.print(caution, style="yellow")
    _show_unpriced(console, [report])


def _show_shoe(console: Console, report: OddsReport) -> None:
    console.print(tell_shoe_priced(report, word_for(report.rules.name)), style="bold")
    console.print(tell_winners(report))
    console.line()


def _show_notes(console: Console, reports: Sequence[OddsReport]) -> None:
    console.line()
    console.print(tell_what_cost_is(reports))
    _show_unpriced(console, reports)


def _show_unpriced(console: Console, reports: Sequence[OddsReport]) -> None:
    for reason in dict.fromkeys(why for each in reports for why in each.odds.unpriced.values()):
        console.print(reason, style="yellow")


def _lines(bet: Bet, odds: BetOdds) -> Table:
    rows: list[tuple[RenderableType, ...]] = [
        (Padding.indent(when, 2), pays, figure(line.ways), figure(line.chance, ".6%"))
        for (when, pays), line in zip(line_texts(bet, odds), odds.lines, strict=True)
    ]
    return columns(
        rows, word_for(bet.name), Message("Pays"), Message("Ways"), Message("Chance"), align="<<>"
    )


def _show_grid(
    console: Console, corner: str, labels: Sequence[str], series: Sequence[_Series]
) -> None:
    """Print a column for each series, in as many tables as the screen's width calls for."""
    room = console.width - max(map(cell_len, [corner, *labels]))
    for part in _fitting(series, room):
        headings = [heading for heading, _ in part]
        rows: list[list[RenderableType]] = [
            [label, *(cells.get(label, "-") for _, cells in part)] for label in labels
        ]
        console.line()
        console.print(columns(rows, corner, *headings, align="<>"))


def _fitting(series: Sequence[_Series], room: int) -> Iterator[list[_Series]]:
    part: list[_Series] = []
    used = 0
    for heading, cells in series:
        width = 2 + max(
            *map(cell_len, heading.split("\n")), *(each.cell_len for each in cells.values()), 1
        )
        if part and used + width > room:
            yield part
            part, used = [], 0
        part.append((heading, cells))
        used += width
    yield part


def _cost(bet: BetOdds) -> Text:
    return Text(say(cost_text(bet)), "bold green" if (bet.cost or 0) < 0 else "")
