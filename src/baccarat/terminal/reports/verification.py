"""Shows a shoe's commitments, and the result of checking them."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Console

from baccarat.records.export.verification import ShoeCheck
from baccarat.table.shoes import ShoesView
from baccarat.wording.narration import counted

_FAULTS_SHOWN_A_SHOE = 5
_GOOD_SHOES_LISTED = 20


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


def show_commitments(console: Console, shoes: ShoesView) -> None:
    if shoes.in_play:
        console.print(f"The order of shoe {shoes.number} follows from a secret with this SHA-256:")
        console.print(f"  {shoes.commitment}", style="bold")
        for text in shoes.contributions:
            console.print(f"  and from this contribution: {text}")
    console.print(f"The secret of shoe {shoes.number + 1} is already fixed, with this SHA-256:")
    console.print(f"  {shoes.next_commitment}", style="bold")
    for text in shoes.next_contributions.values():
        console.print(f"  to be mixed with: {text}")
