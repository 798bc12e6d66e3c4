"""Odds as data: the JSON and the CSV of the `odds` command."""

import csv
import io
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from baccarat.analysis.odds.prices import BetOdds
from baccarat.analysis.studies import Study
from baccarat.game.json_form import exact_text
from baccarat.game.rules.punto_banco import find_bet
from baccarat.records.spreadsheets import spreadsheet_text
from baccarat.wording.bets import line_texts

_WHERE = ("rules", "decks", "cards", "bet")
_FIGURES = ("house_edge", "house_edge_per_decided", "cost", "hit_rate")
_CSV_COLUMNS = {
    "summary": (*_FIGURES, "standard_deviation", "house_edge_exact"),
    "detail": ("when", "pays", "result", "net", "ways", "sequences", "chance"),
    "removal": ("card", "effect", "effect_exact"),
}


def study_json(study: Study, *, removal: bool) -> dict[str, Any]:
    bets = {
        name: _figures(bet) | {"lines": _lines(study, name)}
        for name, bet in study.odds.bets.items()
    }
    if removal:
        for name, effects in study.effects_of_removal().items():
            bets[name]["effects_of_removal"] = {rank: float(each) for rank, each in effects.items()}
            bets[name]["effects_of_removal_exact"] = {
                rank: exact_text(each) for rank, each in effects.items()
            }
    return {
        "rules": study.rules.name,
        "decks": study.decks,
        "cards": study.odds.cards,
        "sequences": study.odds.sequences,
        "ways": study.odds.ways,
        "bets": bets,
        "unpriced": study.odds.unpriced,
    }


def print_csv(studies: Sequence[Study], view: str) -> None:
    # Worked out first, so that a refusal leaves no half-written table.
    rows = [
        {
            "rules": spreadsheet_text(study.rules.name),
            "decks": study.decks,
            "cards": study.odds.cards,
            **row,
        }
        for study in studies
        for row in _rows(study, view)
    ]
    columns = _WHERE + _CSV_COLUMNS[view]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    writer = csv.DictWriter(sys.stdout, columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    for study in studies:
        for name, reason in study.odds.unpriced.items():
            print(f"Left out: {name} {reason}.", file=sys.stderr)


def _rows(study: Study, view: str) -> Iterator[dict[str, Any]]:
    if view == "removal":
        for name, effects in study.effects_of_removal().items():
            for rank, effect in effects.items():
                yield {
                    "bet": name,
                    "card": rank,
                    "effect": float(effect),
                    "effect_exact": exact_text(effect),
                }
        return
    for name, bet in study.odds.bets.items():
        if view == "summary":
            yield {"bet": name, **_figures(bet)}
        else:
            for line in _lines(study, name):
                yield {"bet": name, "sequences": study.odds.sequences, **line}


def _figures(bet: BetOdds) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    for key in _FIGURES:
        value = getattr(bet, key)
        figures[key] = None if value is None else float(value)
        figures[f"{key}_exact"] = None if value is None else exact_text(value)
    return figures | {"standard_deviation": bet.standard_deviation}


def _lines(study: Study, name: str) -> list[dict[str, Any]]:
    bet = study.odds.bets[name]
    return [
        {
            "when": when,
            # A spreadsheet would take 8:1 for a time of day.
            "pays": pays.replace(":", " to "),
            "result": line.result,
            "net": float(line.net),
            "net_exact": exact_text(line.net),
            "ways": line.ways,
            "chance": float(line.chance),
        }
        for (when, pays), line in zip(
            line_texts(find_bet(study.rules, name), bet), bet.lines, strict=True
        )
    ]
