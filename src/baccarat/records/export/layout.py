"""The exported history: its layout, and writing it as JSON or CSV."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import Discriminator, Tag, TypeAdapter, ValidationError

from baccarat.game.cards import Card, write_cards
from baccarat.game.coup import recorded_coup
from baccarat.game.errors import BaccaratError, cause_of
from baccarat.game.money import ZERO, Money
from baccarat.game.rules.sections import key_path
from baccarat.game.score import Winner
from baccarat.game.settlement import Result
from baccarat.records.saving import save
from baccarat.records.spreadsheets import spreadsheet_text
from baccarat.table.events import CoupDealt
from baccarat.table.french.events import Showdown, TableauResult
from baccarat.text.quoting import printable

FORMAT: Final = "baccarat-history"
VERSION: Final = 1

_COUP_TAGS = ("punto-banco-coup", "french-coup")

_CSV_COLUMNS = (
    "time", "table", "rules", "shoe", "coup", "player", "banker", "player_total", "banker_total",
    "winner", "bets", "staked", "commission", "net", "tableau", "decks",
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

    def as_event(self, shoe: int) -> CoupDealt:
        coup = recorded_coup(self.player, self.banker, self.player_total, self.banker_total)
        return CoupDealt(shoe, self.number, coup, self.redeal)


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

    def as_event(self, shoe: int) -> Showdown:
        return Showdown(shoe, self.number, self.banker, self.banker_total, self.tableaux, {})


def _game_of(coup: Any) -> str:
    is_french = isinstance(coup, FrenchCoupRecord) or (
        isinstance(coup, dict) and "tableaux" in coup
    )
    return _COUP_TAGS[1 if is_french else 0]


AnyCoupRecord: TypeAlias = Annotated[
    Annotated[CoupRecord, Tag(_COUP_TAGS[0])] | Annotated[FrenchCoupRecord, Tag(_COUP_TAGS[1])],
    Discriminator(_game_of),
]


def rows_of(coup: AnyCoupRecord) -> Iterator[tuple[TableauResult, list[BetRecord]]]:
    """Give each contest with the bets on it.

    At banque, the bank's own result goes with the first.
    """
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
    shoes: Iterable[ShoeRecord]
    """To be gone through once, and in the order of the tables: they are read as they are needed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Export:
    format: Literal["baccarat-history"] = FORMAT
    version: Literal[1] = VERSION
    balance: Money
    tables: tuple[TableRecord, ...]


_EXPORT = TypeAdapter(Export)
_SHOE = TypeAdapter(ShoeRecord)
COUP_RECORD: TypeAdapter[AnyCoupRecord] = TypeAdapter(AnyCoupRecord)


def coup_record_json(coup: AnyCoupRecord) -> dict[str, Any]:
    return dict(COUP_RECORD.dump_python(coup, mode="json"))


def export_from(content: dict[str, Any], name: str) -> Export:
    """Read an export from JSON that says it is one."""
    if isinstance(version := content.get("version"), int) and version > VERSION:
        raise ExportError("{name} was written by a newer baccarat. Upgrade to check it.", name=name)

    def checked(shoes: Iterable[ShoeRecord], table: int) -> Iterator[ShoeRecord]:
        with _faults_named(name, "tables", table, "shoes"):
            yield from shoes

    with _faults_named(name):
        export = _EXPORT.validate_python(content)
    tables = (
        replace(table, shoes=checked(table.shoes, place))
        for place, table in enumerate(export.tables)
    )
    return replace(export, tables=tuple(tables))


@contextmanager
def _faults_named(name: str, *within: str | int) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        place = key_path((*within, *(step for step in fault["loc"] if step not in _COUP_TAGS)))
        raise ExportError(
            "{name}: {place}: {cause}", name=name, place=place, cause=cause_of(fault)
        ) from None


def check_destination(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise ExportError(
            "An export's name ends in .csv or .json, unlike {path}.", path=printable(path)
        )


def write_export(export: Export, path: Path) -> None:
    """Write CSV or JSON, by the file's ending. A failure leaves any older file as it was."""
    check_destination(path)
    save(path, map(str.encode, export_text(export, path.suffix.lower())))


def export_text(export: Export, ending: str) -> Iterator[str]:
    """Give what a file that ends in .csv or .json would hold, in small pieces."""
    return _WRITERS[ending](export)


def _json_text(export: Export) -> Iterator[str]:
    tables = (
        {
            "number": table.number,
            "seed": table.seed,
            "rules": table.rules,
            "shoes": (_SHOE.dump_python(shoe, mode="json") for shoe in table.shoes),
        }
        for table in export.tables
    )
    heading = {"format": export.format, "version": export.version, "balance": str(export.balance)}
    yield from _json_pieces(heading | {"tables": tables}, "")
    yield "\n"


def _json_pieces(value: Any, indent: str) -> Iterator[str]:
    """Write indented JSON with one coup a line, so that an editor or grep can work with it."""
    if isinstance(value, dict) and value.keys() & {"tables", "shoes", "coups"}:
        brackets, items = "{}", ((f"{json.dumps(key)}: ", item) for key, item in value.items())
    elif isinstance(value, Iterator) or (value and type(value) is list and type(value[0]) is dict):
        brackets, items = "[]", (("", item) for item in value)
    else:
        yield json.dumps(value)
        return
    yield brackets[0]
    for index, (label, item) in enumerate(items):
        yield f"{',' if index else ''}\n{indent}  {label}"
        yield from _json_pieces(item, indent + "  ")
    yield f"\n{indent}{brackets[1]}"


def _csv_text(export: Export) -> Iterator[str]:
    line = io.StringIO(newline="")
    writer = csv.writer(line)
    for row in chain([_CSV_COLUMNS], map(dict.values, export_rows(export))):
        writer.writerow(row)
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def export_rows(export: Export) -> Iterator[dict[str, object]]:
    for table in export.tables:
        rules, decks = spreadsheet_text(str(table.rules.get("name"))), table.rules.get("decks")
        for shoe in table.shoes:
            for coup in shoe.coups:
                place = (coup.time, table.number, rules, shoe.number, coup.number)
                for row in _csv_rows(coup):
                    yield dict(zip(_CSV_COLUMNS, (*place, *row, decks), strict=True))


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


_WRITERS = {".json": _json_text, ".csv": _csv_text}
