"""The exported history: its layout, and writing it as JSON or CSV."""

import csv
import io
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Final, Literal, TextIO, TypeAlias

from pydantic import Discriminator, Tag, TypeAdapter

from baccarat.game.cards import Card, write_cards
from baccarat.game.errors import BaccaratError, printable
from baccarat.game.money import ZERO, Money
from baccarat.game.score import Winner
from baccarat.game.settlement import Result
from baccarat.records.spreadsheets import spreadsheet_text
from baccarat.table.french.events import TableauResult

FORMAT: Final = "baccarat-history"
VERSION: Final = 1
COUP_TAGS = ("punto banco coup", "French coup")

_CSV_COLUMNS = (
    "time", "table", "rules", "shoe", "coup", "player", "banker", "player_total", "banker_total",
    "winner", "bets", "staked", "commission", "net", "tableau",
)  # fmt: skip


class ExportError(BaccaratError):
    """An export that cannot be written or read."""


@dataclass(frozen=True, slots=True)
class BetRecord:
    bet: str
    stake: Money
    result: Result
    net: Money
    commission: Money


@dataclass(frozen=True, slots=True)
class CoupRecord:
    number: int
    time: str
    player: tuple[Card, ...]
    banker: tuple[Card, ...]
    player_total: int
    banker_total: int
    winner: Winner
    redeal: bool
    bets: tuple[BetRecord, ...]

    @property
    def contests(self) -> tuple[TableauResult, ...]:
        """Each hand that met the banker's, whatever the game."""
        return (TableauResult("player", self.player, self.player_total, self.winner, ZERO),)


@dataclass(frozen=True, slots=True)
class FrenchCoupRecord:
    number: int
    time: str
    tableaux: tuple[TableauResult, ...]
    banker: tuple[Card, ...]
    banker_total: int
    bets: tuple[BetRecord, ...]

    @property
    def contests(self) -> tuple[TableauResult, ...]:
        return self.tableaux


def _game_of(coup: Any) -> str:
    is_french = isinstance(coup, FrenchCoupRecord) or (
        isinstance(coup, dict) and "tableaux" in coup
    )
    return COUP_TAGS[is_french]


AnyCoupRecord: TypeAlias = Annotated[
    Annotated[CoupRecord, Tag(COUP_TAGS[0])] | Annotated[FrenchCoupRecord, Tag(COUP_TAGS[1])],
    Discriminator(_game_of),
]


def rows_of(coup: AnyCoupRecord) -> Iterator[tuple[TableauResult, list[BetRecord]]]:
    """Each contest with the bets on it. At banque, the bank's own result goes with the first."""
    others = [contest.name for contest in coup.contests[1:]]
    yield coup.contests[0], [bet for bet in coup.bets if bet.bet not in others]
    for contest in coup.contests[1:]:
        yield contest, [bet for bet in coup.bets if bet.bet == contest.name]


@dataclass(frozen=True, slots=True, kw_only=True)
class ShoeRecord:
    number: int
    commitment: str
    next_commitment: str
    contributions: tuple[str, ...]
    secret: str | None = None
    retired_early: bool
    burn_card: Card | None = None
    coups: tuple[AnyCoupRecord, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class TableRecord:
    number: int
    seed: str | None = None
    rules: dict[str, Any]
    shoes: tuple[ShoeRecord, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Export:
    format: Literal["baccarat-history"] = FORMAT
    version: Literal[1] = VERSION
    balance: Money
    tables: tuple[TableRecord, ...]


EXPORT = TypeAdapter(Export)
COUP_RECORD: TypeAdapter[AnyCoupRecord] = TypeAdapter(AnyCoupRecord)


def coup_record_json(coup: AnyCoupRecord) -> dict[str, Any]:
    return dict(COUP_RECORD.dump_python(coup, mode="json"))


def check_destination(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise ExportError(f"An export's name ends in .csv or .json, unlike {printable(str(path))}.")


def write_export(export: Export, path: Path) -> None:
    """Write CSV or JSON, by the file's ending. A failure leaves any older file as it was."""
    check_destination(path)
    partial = path.with_name(f".baccarat-{os.getpid()}.partial")
    try:
        file = partial.open("w", encoding="utf-8", newline="")
        try:
            with file:
                _WRITERS[path.suffix.lower()](export, file)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise ExportError(f"Cannot write {printable(str(path))}: {error.strerror}.") from None


def export_text(export: Export, ending: str) -> str:
    """What a file that ends in .csv or .json would hold."""
    text = io.StringIO(newline="")
    _WRITERS[ending](export, text)
    return text.getvalue()


def _write_json(export: Export, file: TextIO) -> None:
    file.writelines(_json_pieces(EXPORT.dump_python(export, mode="json"), ""))
    file.write("\n")


def _json_pieces(value: Any, indent: str) -> Iterator[str]:
    """Indented JSON with one coup a line, so that an editor or grep can work with it."""
    if isinstance(value, dict) and value.keys() & {"tables", "shoes", "coups"}:
        brackets, items = "{}", [(f"{json.dumps(key)}: ", item) for key, item in value.items()]
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        brackets, items = "[]", [("", item) for item in value]
    else:
        yield json.dumps(value)
        return
    yield brackets[0]
    for index, (label, item) in enumerate(items):
        yield f"{',' * bool(index)}\n{indent}  {label}"
        yield from _json_pieces(item, indent + "  ")
    yield f"\n{indent}{brackets[1]}"


def _write_csv(export: Export, file: TextIO) -> None:
    writer = csv.writer(file)
    writer.writerow(_CSV_COLUMNS)
    for table in export.tables:
        rules = spreadsheet_text(table.rules["name"])
        for shoe in table.shoes:
            for coup in shoe.coups:
                place = (coup.time, table.number, rules, shoe.number, coup.number)
                writer.writerows(place + row for row in _csv_rows(coup))


def _csv_rows(coup: AnyCoupRecord) -> Iterator[tuple[object, ...]]:
    for contest, bets in rows_of(coup):
        # A standing stake counts once, on the row of the coup that decides it.
        decided = [bet for bet in bets if bet.result is not Result.STANDING]
        yield (
            write_cards(contest.cards), write_cards(coup.banker),
            contest.total, coup.banker_total, contest.winner,
            " ".join(f"{bet.bet}={bet.stake}" for bet in bets),
            sum((bet.stake for bet in decided), ZERO),
            sum((bet.commission for bet in decided), ZERO),
            sum((bet.net for bet in decided), ZERO),
            contest.name if isinstance(coup, FrenchCoupRecord) else "",
        )  # fmt: skip


_WRITERS = {".json": _write_json, ".csv": _write_csv}
