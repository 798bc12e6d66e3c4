"""Shows an audit."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from baccarat.records.audit.auditor import Audit
from baccarat.records.audit.frequencies import Statistics
from baccarat.terminal.console import columns
from baccarat.wording.narration import counted

_FAULTS_SHOWN = 50


def show_audit(console: Console, name: str, audit: Audit, *, show_all: bool) -> None:
    wins = ", ".join(f"{winner.title()} {count:,}" for winner, count in audit.counts.items())
    console.print(
        f"{name}: {counted(audit.coups, 'coup')} in {counted(audit.shoes, 'shoe')}. {wins}.",
        style="bold",
    )
    _paragraph(console, audit.reading, "dim")
    console.line()
    console.print(audit.headline, style="bold red" if audit.faults else "bold green")
    shown = audit.faults if show_all else audit.faults[:_FAULTS_SHOWN]
    for fault in shown:
        console.print(
            Text.assemble((f"Coup {fault.coup:,} ({fault.place}): ", "bold"), fault.message)
        )
    if more := sum(audit.fault_counts.values()) - len(shown):
        console.print(
            f"And {more:,} more.{' --all lists them.' * (len(shown) < len(audit.faults))}"
        )
    _paragraph(console, audit.checked, "dim")
    if audit.statistics:
        _show_statistics(console, audit.statistics)


def _show_statistics(console: Console, statistics: Statistics) -> None:
    headings = ("Count", "Share", "Expected", "Share ", "Usual range")
    rows = [
        (
            each.name, f"{each.count:,}", f"{each.count / each.out_of:.2%}",
            f"{each.expected:,.1f}", f"{each.expected / each.out_of:.2%}",
            f"{each.low:,} to {each.high:,}",
        )
        for each in statistics.frequencies
    ]  # fmt: skip
    console.line()
    console.print(columns(rows, "", *headings, right=headings))
    streaks = [
        (each.length, f"{each.count:,}", f"{each.expected:,.1f}") for each in statistics.streaks
    ]
    console.line()
    if statistics.streaks[0].expected < 1000:
        lengths, counts, expected = zip(*streaks, strict=True)
        console.print(
            columns(
                [("Count", *counts), ("Expected", *expected)], "Streaks of", *lengths, right=lengths
            )
        )
    else:
        console.print(
            columns(streaks, "Streaks of", "Count", "Expected", right=("Count", "Expected"))
        )
    console.line()
    _paragraph(console, statistics.verdict, "")


def _paragraph(console: Console, sentences: Iterable[str], style: str) -> None:
    console.print(" ".join(sentences), style=style)
