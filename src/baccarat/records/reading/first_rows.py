"""A table's first rows as they were understood, for a person to check and correct."""

from collections.abc import Sequence
from dataclasses import dataclass

from baccarat.game.score import Winner
from baccarat.records.reading.columns import Column
from baccarat.records.reading.headers import TableStart
from baccarat.records.reading.hints import Role
from baccarat.records.reading.trials import Trial
from baccarat.records.recorded import Facts, worded
from baccarat.text.message import Message
from baccarat.text.quoting import printable

_ROWS_SHOWN, _COLUMNS_SHOWN, _CHARACTERS_SHOWN = 6, 60, 40


@dataclass(frozen=True)
class ShownColumn:
    name: str
    role: Role | None
    """None if it is in doubt."""


@dataclass(frozen=True)
class ShownRow:
    place: Message
    cells: tuple[str, ...]
    winner: Winner | None
    """None if no coup was read from it."""
    hands: tuple[str, ...]
    """Player's and then Banker's, as cards or else as totals."""


@dataclass(frozen=True)
class FirstRows:
    columns: tuple[ShownColumn, ...]
    rows: tuple[ShownRow, ...]


def first_rows(trial: Trial, start: TableStart, in_doubt: Sequence[Column]) -> FirstRows:
    """Set a table's first rows beside what was read from them."""
    # A column with two roles is shown in the earlier, as a winner with totals is the winner.
    roles = {column: role for role in reversed(Role) for column in trial.layout.columns(role)}
    shown = start.columns[:_COLUMNS_SHOWN]
    columns = (
        ShownColumn(_cut(x.name), None if x in in_doubt else roles.get(x, Role.UNUSED))
        for x in shown
    )
    rows = (
        ShownRow(worded(row.place), tuple(_cut(x.cells[n]) for x in shown), *_coup(facts))
        for n, (row, facts) in enumerate(zip(start.valued[:_ROWS_SHOWN], trial.coups, strict=False))
    )
    return FirstRows(tuple(columns), tuple(rows))


def _coup(facts: Facts | None) -> tuple[Winner | None, tuple[str, ...]]:
    if facts is None:
        return None, ()
    cards = tuple(" ".join(hand.cards) for hand in facts.hands or ())
    return facts.winner, cards or tuple(map(str, facts.totals or ()))


def _cut(text: str) -> str:
    return printable(" ".join(text.split())[:_CHARACTERS_SHOWN])
