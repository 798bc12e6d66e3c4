"""Prints odds as CSV."""

import io
import sys
from collections.abc import Sequence

from baccarat.reports.csv_tables import odds_csv
from baccarat.reports.odds import OddsReport
from baccarat.text.languages import CURRENT_READER
from baccarat.text.reading import say


def print_csv(reports: Sequence[OddsReport], view: str) -> None:
    """Print one table, and name any bets that were left out on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(odds_csv(reports, view, CURRENT_READER.get()))
    for report in reports:
        for reason in report.odds.unpriced.values():
            print(say("Left out: {reason}", reason=reason), file=sys.stderr)
