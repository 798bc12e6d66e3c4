"""Prints odds as CSV."""

import io
import sys
from collections.abc import Sequence

from baccarat.reports.csv_tables import ODDS_COLUMNS, csv_text, odds_rows
from baccarat.reports.odds import OddsReport
from baccarat.text.languages import CURRENT_READER
from baccarat.text.reading import say


def print_csv(reports: Sequence[OddsReport], view: str) -> None:
    """Print one table, and name any bets that were left out on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(csv_text(odds_rows(reports, view), CURRENT_READER.get(), ODDS_COLUMNS[view]))
    for report in reports:
        for reason in report.odds.unpriced.values():
            print(say("Left out: {reason}", reason=reason), file=sys.stderr)
