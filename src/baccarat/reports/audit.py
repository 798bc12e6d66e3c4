"""The library's way in to the audit of a record."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import IO, Any, cast

from baccarat.game.errors import BaccaratError, InvalidPlanError
from baccarat.game.integers import plain_int
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.shoe import check_decks
from baccarat.records.audit import auditor
from baccarat.records.audit.auditor import Audit
from baccarat.records.reading.hints import ASK, Hints
from baccarat.records.reading.reader import Record
from baccarat.records.reading.rows import RecordError
from baccarat.records.sources import source_at, source_from
from baccarat.text.message import Message


def audit(
    file: str | PathLike[str] | IO[bytes] | IO[str],
    *,
    rules: Rules | None = None,
    decks: int | None = None,
    codes: str | Mapping[Any, str] | None = None,
    winner_column: str | int | None = None,
    player_column: str | int | None = None,
    banker_column: str | int | None = None,
    columns: str | Mapping[Any, str] | None = None,
    shoes_by: str | None = None,
    order: str | None = None,
    sheet: str | None = None,
    leftovers: str = ASK,
) -> Audit:
    """Checks a record of shoes for misdeals and wrong results.

    The keywords are the ``audit`` command's options, and are needed only where the record is
    ambiguous. The error then names the one to give.

    :param file: A path or an open file. It holds text, CSV, .xlsx, JSON, JSON Lines or SQLite,
        perhaps in an archive.
    :param rules: Needed only if they print Player's first card, or shuffle for every coup.
    :param decks: In each shoe. Defaults to what the record says, or 8.
    :param codes: What the record's own codes mean, such as ``{0: "player", 1: "banker"}``.
    :param winner_column: A column's name, or its number from 1. Likewise for the two hands.
    :param columns: What any columns hold, such as ``{"Dealt": "cards", 5: "unused"}``.
    :param leftovers: ``"skip"`` goes on without what looks like coups but could not be read.
    :raises: :exc:`RecordError` if it cannot be read, or can be read in more than one way.
    """
    with open_record(
        file, decks=decks, codes=codes, winner_column=winner_column, player_column=player_column,
        banker_column=banker_column, columns=columns, shoes_by=shoes_by, order=order, sheet=sheet,
        leftovers=leftovers,
    ) as (record, decks):  # fmt: skip
        return auditor.audit(record, decks, rules=rules)


@contextmanager
def open_record(
    file: str | PathLike[str] | IO[bytes] | IO[str], *, decks: int | None = None, **hints: object
) -> Iterator[tuple[Record, int | None]]:
    """Open a record as the library's keywords say. Give it, and the decks once they are checked."""
    if isinstance(file, io.TextIOBase):
        file = io.BytesIO(file.read().encode())
    given = {name: _as_typed(value) for name, value in hints.items() if value is not None}
    try:
        if decks is not None:
            check_decks(decks)
        with (
            source_at(Path(file))
            if isinstance(file, str | PathLike)
            else source_from(cast(IO[bytes], file), Message("The record")) as source
        ):
            yield Record(source, Hints.typed(**given)), plain_int(decks)
    except InvalidPlanError:
        raise
    except BaccaratError as error:
        raise RecordError(error.message) from error.__cause__


def _as_typed(option: object) -> str:
    if isinstance(option, Mapping):
        return ",".join(f"{key}={value}" for key, value in option.items())
    return str(option)
