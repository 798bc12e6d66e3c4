"""Shows a shoe's commitments, and the result of checking them."""

from rich.console import Console

from baccarat.reports.verification import VerificationReport
from baccarat.table.shoes import ShoesView
from baccarat.text.counts import n_coups, n_shoes
from baccarat.text.message import Message
from baccarat.text.reading import say

_FAULTS_SHOWN_A_SHOE = 5
_GOOD_SHOES_LISTED = 20


def show_verification(console: Console, report: VerificationReport) -> None:
    for check in report.shoes:
        shoe = Message(
            "Table {table} ({rules}), shoe {shoe}",
            table=check.table,
            rules=check.rules,
            shoe=check.shoe,
        )
        coups = n_coups(check.coups)
        if check.status == "failed":
            console.print(Message("{shoe}: FAILED", shoe=shoe), style="bold red")
            for fault in check.faults[:_FAULTS_SHOWN_A_SHOE]:
                console.print(f"  {say(fault)}")
            if (more := len(check.faults) - _FAULTS_SHOWN_A_SHOE) > 0:
                console.print("  " + say("...and {more} more.", more=more))
        elif check.status == "unchecked":
            console.print(
                Message("{shoe}: unchecked, as it is still in play.", shoe=shoe), style="yellow"
            )
        elif len(report.shoes) <= _GOOD_SHOES_LISTED:
            early = Message(
                "{shoe}: verified, retired early, after {coups}.", shoe=shoe, coups=coups
            )
            whole = Message("{shoe}: verified, {coups}.", shoe=shoe, coups=coups)
            console.print(early if check.retired_early else whole, style="green")
    if not report.shoes:
        console.print(
            Message("This export holds no shoes, so nothing was checked."), style="yellow"
        )
    console.print(
        Message(
            "{shoes} verified, {failed} failed, {unchecked} unchecked.",
            shoes=n_shoes(report.verified),
            failed=report.failed,
            unchecked=report.unchecked,
        ),
        style="bold",
    )


def show_commitments(console: Console, shoes: ShoesView) -> None:
    """Print what the table has promised of this shoe and the next."""
    if shoes.in_play:
        console.print(
            Message(
                "The order of shoe {number} follows from a secret with this SHA-256:",
                number=shoes.number,
            )
        )
        console.print(f"  {shoes.commitment}", style="bold")
        for text in shoes.contributions:
            console.print("  " + say("and from this contribution: {text}", text=text))
    console.print(
        Message(
            "The secret of shoe {number} is already fixed, with this SHA-256:",
            number=shoes.number + 1,
        )
    )
    console.print(f"  {shoes.next_commitment}", style="bold")
    for text in shoes.next_contributions.values():
        console.print("  " + say("to be mixed with: {text}", text=text))
