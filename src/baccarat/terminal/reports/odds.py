"""Shows exact odds: in short for a player, in full, side by side, and by card removed."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from baccarat.analysis.odds.prices import BetOdds
from baccarat.analysis.studies import Study
from baccarat.game.bets import Bet
from baccarat.game.cards import RANKS
from baccarat.game.rules.punto_banco import find_bet
from baccarat.game.score import Winner
from baccarat.terminal.console import columns
from baccarat.wording.bets import line_texts, pay_range_text
from baccarat.wording.narration import counted

_Series: TypeAlias = tuple[str, Mapping[str, Text]]

_COST = "Cost is what you lose on average for each 100 staked: the house edge."
_REDEALT = (
    "Where ties are redealt, a stake on player or banker is always decided, "
    "so its cost is per decided bet."
)


def show_summary(console: Console, study: Study) -> None:
    _show_shoe(console, study)
    fresh = None if study.is_fresh else study.from_a_fresh_shoe()
    rows: list[list[RenderableType]] = [
        [
            name,
            pay_range_text(find_bet(study.rules, name)),
            _chance(bet.hit_rate),
            _cost(bet),
            *([_cost(fresh.bets[name])] if fresh else []),
        ]
        for name, bet in study.odds.bets.items()
    ]
    headings = ["Bet", "Pays", "Wins", "Cost per 100", *(["In a fresh shoe"] if fresh else [])]
    console.print(columns(rows, *headings, right=headings[2:]))
    _show_notes(console, [study])


def show_detail(console: Console, study: Study) -> None:
    _show_shoe(console, study)
    console.print(f"Ways are out of {study.odds.sequences:,} ordered six-card sequences.")
    for name, bet in study.odds.bets.items():
        console.line()
        console.print(_lines(find_bet(study.rules, name), bet))
        for label, edge in (
            ("per coup", bet.house_edge),
            ("per decided bet", bet.house_edge_per_decided),
        ):
            figure = "none is decided" if edge is None else f"{float(edge):.6%} = {edge}"
            console.print(f"  House edge {label}: {figure}")
        console.print(
            f"  Hit rate: {float(bet.hit_rate):.6%}. "
            f"Standard deviation: {bet.standard_deviation:.6f} stakes."
        )
    _show_unpriced(console, [study])


def show_comparison(console: Console, studies: Sequence[Study]) -> None:
    by_rules = any(study.rules != studies[0].rules for study in studies)
    costs = [
        (
            f"{study.rules.name}\n" * by_rules + counted(study.decks, "deck"),
            {name: _cost(bet) for name, bet in study.odds.bets.items()},
        )
        for study in studies
    ]
    title = "Cost per 100 staked" + ("" if by_rules else f" at {studies[0].rules.name}")
    console.print(title + ("" if studies[0].is_fresh else ", part-dealt"), style="bold")
    names = dict.fromkeys(name for study in studies for name in study.odds.bets)
    _show_grid(console, "Bet", list(names), costs)
    _show_notes(console, studies)


def show_removal(console: Console, study: Study) -> None:
    effects = study.effects_of_removal()
    _show_shoe(console, study)
    console.print(
        "How the return per coup on 100 staked changes when one card leaves the shoe. "
        "Above zero is better for you."
    )
    ranks = [rank for rank in RANKS if any(rank in by_rank for by_rank in effects.values())]
    cells = []
    for name, by_rank in effects.items():
        if "T" in by_rank and not find_bet(study.rules, name).reads_pairs:
            by_rank = by_rank | dict.fromkeys("JQK", by_rank["T"])
        cells.append(
            (name, {rank: Text(f"{float(100 * each):+.6f}") for rank, each in by_rank.items()})
        )
    _show_grid(console, "Card", ranks, cells)
    if "T" in ranks and not any(find_bet(study.rules, name).reads_pairs for name in effects):
        console.print("\nT stands for J, Q and K too.")
    _show_unpriced(console, [study])


def _show_shoe(console: Console, study: Study) -> None:
    odds, decks = study.odds, counted(study.decks, "deck")
    shoe = (
        f"a fresh shoe of {decks}" if study.is_fresh else f"{odds.cards:,} cards unseen of {decks}"
    )
    console.print(f"{study.rules.name}, {shoe}", style="bold")
    banker, player, tie = (
        _chance(Fraction(odds.ways[winner], odds.sequences))
        for winner in (Winner.BANKER, Winner.PLAYER, Winner.TIE)
    )
    console.print(f"Banker wins {banker} of coups, Player wins {player}, and {tie} are ties.\n")


def _show_notes(console: Console, studies: Sequence[Study]) -> None:
    bets = [bet for study in studies for bet in study.odds.bets.values()]
    notes = [_COST]
    if any(bet.house_edge < 0 for bet in bets):
        notes.append("A cost below zero is in your favour.")
    if any(bet.cost != bet.house_edge for bet in bets):
        notes.append(_REDEALT)
    console.print(f"\n{' '.join(notes)}")
    _show_unpriced(console, studies)


def _show_unpriced(console: Console, studies: Sequence[Study]) -> None:
    unpriced = {name: why for study in studies for name, why in study.odds.unpriced.items()}
    for name, reason in unpriced.items():
        console.print(f"{name} {reason}.", style="yellow")


def _lines(bet: Bet, odds: BetOdds) -> Table:
    rows: list[tuple[RenderableType, ...]] = [
        (Padding.indent(when, 2), pays, f"{line.ways:,}", f"{float(line.chance):.6%}")
        for (when, pays), line in zip(line_texts(bet, odds), odds.lines, strict=True)
    ]
    return columns(rows, bet.name, "Pays", "Ways", "Chance", right=("Ways", "Chance"))


def _show_grid(
    console: Console, corner: str, labels: Sequence[str], series: Sequence[_Series]
) -> None:
    """A column for each series, in as many tables as the screen's width calls for."""
    room = console.width - max(map(len, [corner, *labels]))
    for part in _fitting(series, room):
        headings = [heading for heading, _ in part]
        rows: list[list[RenderableType]] = [
            [label, *(cells.get(label, "-") for _, cells in part)] for label in labels
        ]
        console.line()
        console.print(columns(rows, corner, *headings, right=headings))


def _fitting(series: Sequence[_Series], room: int) -> Iterator[list[_Series]]:
    part: list[_Series] = []
    used = 0
    for heading, cells in series:
        width = 2 + max(*map(len, heading.split("\n")), *map(len, cells.values()), 1)
        if part and used + width > room:
            yield part
            part, used = [], 0
        part.append((heading, cells))
        used += width
    yield part


def _chance(chance: Fraction) -> str:
    return "<0.01%" if 0 < chance < Fraction(1, 10_000) else f"{float(chance):.2%}"


def _cost(bet: BetOdds) -> Text:
    if bet.cost is None:
        return Text("never decided")
    return Text(f"{float(100 * bet.cost):,.2f}", "bold green" if bet.cost < 0 else "")
