"""Reports as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import Any

from baccarat.game.json_form import with_exact
from baccarat.records.spreadsheets import spreadsheet_text
from baccarat.reports.odds import OddsReport
from baccarat.text.data import plain_data
from baccarat.text.languages import Reader
from baccarat.text.tables import Rows

_WHERE = ("rules", "decks", "cards", "bet")
_FIGURES = ("house_edge", "house_edge_per_decided", "cost", "hit_rate", "standard_deviation")
_ODDS_COLUMNS = {
    "summary": (*_WHERE, *_FIGURES, "house_edge_exact"),
    "detail": (*_WHERE, "when", "pays", "result", "net", "ways", "sequences", "chance"),
    "removal": (*_WHERE, "card", "effect", "effect_exact"),
}


def csv_text(rows: Rows, reader: Reader, columns: Sequence[str] = ()) -> str:
    """Write some columns of the rows, or else all that any has."""
    columns = columns or list(dict.fromkeys(key for row in rows for key in row))
    writer = csv.DictWriter(
        text := io.StringIO(), columns, extrasaction="ignore", lineterminator="\n"
    )
    writer.writeheader()
    writer.writerows(plain_data(rows, reader))
    return text.getvalue()


def odds_csv(reports: Sequence[OddsReport], view: str, reader: Reader) -> str:
    """Write one view of some odds: `summary`, `detail` or `removal`."""
    rows = [
        {"rules": spreadsheet_text(report.rules.name), "decks": report.decks}
        | {"cards": report.odds.cards, "sequences": report.odds.sequences}
        | row
        for report in reports
        for row in _rows(report, view)
    ]
    return csv_text(rows, reader, _ODDS_COLUMNS[view])


def _rows(report: OddsReport, view: str) -> Iterator[dict[str, Any]]:
    if view == "summary":
        yield from report.odds.rows()
    for bet in report.odds.bets if view == "detail" else ():
        yield from ({"bet": bet, **line} for line in report.line_rows(bet))
    for bet, effects in report.removal.items():
        for card, effect in effects.items():
            yield {"bet": bet, "card": card, **with_exact(effect=effect)}
