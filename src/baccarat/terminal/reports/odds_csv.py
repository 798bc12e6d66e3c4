"""Prints odds as CSV."""

import csv
import io
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from baccarat.game.json_form import with_exact
from baccarat.records.spreadsheets import spreadsheet_text
from baccarat.reports.odds import OddsReport
from baccarat.text.data import plain_data
from baccarat.text.languages import CURRENT_READER
from baccarat.text.reading import say

_WHERE = ("rules", "decks", "cards", "bet")
_FIGURES = ("house_edge", "house_edge_per_decided", "cost", "hit_rate", "standard_deviation")
_COLUMNS = {
    "summary": (*_FIGURES, "house_edge_exact"),
    "detail": ("when", "pays", "result", "net", "ways", "sequences", "chance"),
    "removal": ("card", "effect", "effect_exact"),
}


def print_csv(reports: Sequence[OddsReport], view: str) -> None:
    """Print one table, and name any bets that were left out on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    columns = _WHERE + _COLUMNS[view]
    writer = csv.DictWriter(sys.stdout, columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for report in reports:
        name, odds = spreadsheet_text(report.rules.name), report.odds
        shoe = {
            "rules": name,
            "decks": report.decks,
            "cards": odds.cards,
            "sequences": odds.sequences,
        }
        for row in _rows(report, view):
            writer.writerow(plain_data(shoe | row, CURRENT_READER.get()))
        for reason in odds.unpriced.values():
            print(say("Left out: {reason}", reason=reason), file=sys.stderr)


def _rows(report: OddsReport, view: str) -> Iterator[dict[str, Any]]:
    if view == "summary":
        yield from report.odds.rows()
    for bet in report.odds.bets if view == "detail" else ():
        yield from ({"bet": bet, **line} for line in report.line_rows(bet))
    for bet, effects in report.removal.items():
        for card, effect in effects.items():
            yield {"bet": bet, "card": card, **with_exact(effect=effect)}
