"""Shows a player's history, and the result of checking an export."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Console, RenderableType
from rich.text import Text

from baccarat.game.cards import write_cards
from baccarat.house.history import History, RecentCoup
from baccarat.house.narration import counted
from baccarat.records.verification import ShoeCheck
from baccarat.table.transfers import STARTING_CHIPS
from baccarat.terminal.screen import COLORS, columns, signed

_FAULTS_SHOWN_A_SHOE = 5
_GOOD_SHOES_LISTED = 20


def show_history(console: Console, history: History) -> None:
    account: list[tuple[RenderableType, ...]] = [
        ("Starting chips", Text(f"{STARTING_CHIPS:,}", justify="right")),
        ("Chips taken since", Text(f"{history.top_ups:,}", justify="right")),
        (f"Won or lost in {counted(history.coups, 'coup')}", _right(signed(history.net))),
        *_edge_and_luck(history),
        (Text("Balance", "bold"), Text(f"{history.balance:,}", "bold", justify="right")),
    ]
    console.print(columns(account, "", ""))
    if history.bets:
        console.print(f"\n{_luck_in_words(history)}")
        rows: list[tuple[RenderableType, ...]] = [
            (
                name,
                *(f"{count:,}" for count in (bet.won, bet.lost, bet.pushed)),
                f"{bet.staked:,}",
                f"{bet.commission:,}",
                f"{history.expected.by_bet[name]:+,}",
                signed(bet.net),
            )
            for name, bet in history.bets.items()
        ]
        numbers = ("Won", "Lost", "Push", "Staked", "Commission", "Expected", "Net")
        console.line()
        console.print(columns(rows, "Bet", *numbers, right=numbers))
    if history.recent:
        headings = ("Table", "Shoe", "Coup", "Player", "Banker", "Winner", "Net")
        console.line()
        console.print(
            columns(map(_coup_row, history.recent), *headings, right=("Shoe", "Coup", "Net"))
        )


def show_checks(console: Console, checks: Sequence[ShoeCheck]) -> None:
    for check in checks:
        shoe = f"Table {check.table} ({check.rules}), shoe {check.shoe}"
        if check.status == "failed":
            console.print(f"{shoe}: FAILED", style="bold red")
            for fault in check.faults[:_FAULTS_SHOWN_A_SHOE]:
                console.print(f"  {fault}")
            if (more := len(check.faults) - _FAULTS_SHOWN_A_SHOE) > 0:
                console.print(f"  ...and {more:,} more.")
        elif check.status == "unchecked":
            console.print(f"{shoe}: unchecked, as it is still in play.", style="yellow")
        elif len(checks) <= _GOOD_SHOES_LISTED:
            ending = "retired early, after " * check.retired_early + counted(check.coups, "coup")
            console.print(f"{shoe}: verified, {ending}.", style="green")
    if not checks:
        console.print("This export holds no shoes, so nothing was checked.", style="yellow")
    counts = Counter(check.status for check in checks)
    console.print(
        f"{counted(counts['verified'], 'shoe')} verified, {counts['failed']:,} failed, "
        f"{counts['unchecked']:,} unchecked.",
        style="bold",
    )


def _edge_and_luck(history: History) -> list[tuple[Text, Text]]:
    parts = (("  expected from the house edge", history.expected.net), ("  luck", history.luck))
    return [
        (Text(label, "dim"), Text(f"{amount:+,}", "dim", justify="right"))
        for label, amount in parts
        if history.bets
    ]


def _luck_in_words(history: History) -> str:
    return (
        f"On bets like yours, luck typically swings by {history.expected.standard_deviation:,} "
        "either way (one standard deviation). Luck leans neither way; the edge keeps adding up."
    )


def _right(text: Text) -> Text:
    text.justify = "right"
    return text


def _coup_row(recent: RecentCoup) -> tuple[RenderableType, ...]:
    coup = recent.coup
    return (
        recent.rules,
        str(recent.shoe),
        str(coup.number),
        f"{write_cards(coup.player):8} = {coup.player_total}",
        f"{write_cards(coup.banker):8} = {coup.banker_total}",
        Text(coup.winner.title(), COLORS[coup.winner]),
        signed(coup.net) if coup.bets else "",
    )
