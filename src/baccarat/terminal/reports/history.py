"""Shows a player's history."""

from collections.abc import Iterator
from itertools import chain

from rich.console import Console, RenderableType
from rich.text import Text

from baccarat.game.cards import write_cards
from baccarat.game.money import ZERO
from baccarat.game.score import Winner
from baccarat.house.history.records import History, RecentCoup
from baccarat.records.export.layout import rows_of
from baccarat.table.transfers import STARTING_CHIPS
from baccarat.terminal.console import COLORS, columns, signed
from baccarat.wording.narration import counted


def show_history(console: Console, history: History) -> None:
    account: list[tuple[RenderableType, ...]] = [
        ("Starting chips", Text(f"{STARTING_CHIPS:,}", justify="right")),
        ("Chips taken since", Text(f"{history.top_ups:,}", justify="right")),
        (f"Won or lost in {counted(history.coups, 'coup')}", _right(signed(history.net))),
        *_parts_of_the_result(history),
        *[("Less chips still on a table", Text(f"{-history.on_tables:,}", justify="right"))]
        * bool(history.on_tables),
        (Text("Balance", "bold"), Text(f"{history.balance:,}", "bold", justify="right")),
    ]
    console.print(columns(account, "", ""))
    expected = history.expected.by_bet
    if expected:
        console.print(f"\n{_luck_in_words(history)}")
    if history.bets:
        rows: list[tuple[RenderableType, ...]] = [
            (
                name,
                *(f"{count:,}" for count in (bet.won, bet.lost, bet.pushed)),
                f"{bet.staked:,}",
                f"{bet.commission:,}",
                *[f"{expected[name]:+,}" if name in expected else ""] * bool(expected),
                signed(bet.net),
            )
            for name, bet in history.bets.items()
        ]
        numbers = (
            "Won",
            "Lost",
            "Push",
            "Staked",
            "Commission",
            *["Expected"] * bool(expected),
            "Net",
        )
        console.line()
        console.print(columns(rows, "Bet", *numbers, right=numbers))
    if history.recent:
        headings = ("Table", "Shoe", "Coup", "Hand", "Banker", "Winner", "Net")
        console.line()
        console.print(
            columns(
                chain(*map(_coup_rows, history.recent)), *headings, right=("Shoe", "Coup", "Net")
            )
        )
        if any(recent.is_redeal for recent in history.recent):
            console.print("* A redeal, for the stakes that stood after a tie.", style="dim")


def _parts_of_the_result(history: History) -> list[tuple[Text, Text]]:
    if not history.expected.by_bet:
        return []
    parts = [("  expected from the house edge", history.expected.net), ("  luck", history.luck)]
    if french := history.net - history.expected.actual:
        parts.append(("  at chemin de fer and banque", french))
    return [
        (Text(label, "dim"), Text(f"{part:+,}", "dim", justify="right")) for label, part in parts
    ]


def _luck_in_words(history: History) -> str:
    return (
        f"On bets like yours, luck typically swings by {history.expected.standard_deviation:,} "
        "either way (one standard deviation). Luck leans neither way; the edge keeps adding up."
    )


def _right(text: Text) -> Text:
    text.justify = "right"
    return text


def _coup_rows(recent: RecentCoup) -> Iterator[tuple[RenderableType, ...]]:
    coup = recent.coup
    for contest, bets in rows_of(coup):
        winner = contest.name if contest.winner is Winner.PLAYER else contest.winner
        yield (
            recent.rules.name + f" {contest.name}" * (len(coup.contests) > 1),
            str(recent.shoe),
            f"{coup.number}*" if recent.is_redeal else str(coup.number),
            f"{write_cards(contest.cards):8} = {contest.total}",
            f"{write_cards(coup.banker):8} = {coup.banker_total}",
            Text(winner.title(), COLORS[contest.winner]),
            signed(sum((bet.net for bet in bets), ZERO)) if bets else "",
        )
