"""The library's way in to the audit of a record."""

import io
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import IO, Any, cast

from baccarat.game.errors import BaccaratError
from baccarat.game.integers import plain_int
from baccarat.game.shoe import check_decks
from baccarat.records.audit import auditor
from baccarat.records.audit.auditor import Audit
from baccarat.records.reading.files import source_at, source_from
from baccarat.records.reading.reader import Record
from baccarat.records.reading.rows import Hints, RecordError
from baccarat.text.message import Message


def audit(
    file: str | PathLike[str] | IO[bytes] | IO[str],
    *,
    decks: int | None = None,
    codes: str | Mapping[Any, str] | None = None,
    winner_column: str | int | None = None,
    player_column: str | int | None = None,
    banker_column: str | int | None = None,
    shoes_by: str | None = None,
    order: str | None = None,
    sheet: str | None = None,
) -> Audit:
    """Checks a record of shoes for misdeals and wrong results.

    The keywords are the ``audit`` command's options, and are needed only where the record is
    ambiguous. The error then names the one to give.

    :param file: A path or an open file. It holds text, CSV, .xlsx, JSON or JSON Lines.
    :param decks: In each shoe. Defaults to what the record says, or 8.
    :param codes: What the record's own codes mean, such as ``{0: "player", 1: "banker"}``.
    :param winner_column: A column's name, or its number from 1. Likewise for the two hands.
    :raises: :exc:`RecordError` if it cannot be read, or can be read in more than one way.
    """
    if isinstance(codes, Mapping):
        codes = ",".join(f"{code}={winner}" for code, winner in codes.items())
    if isinstance(file, io.TextIOBase):
        file = io.BytesIO(file.read().encode())
    given = {"codes": codes, "shoes_by": shoes_by, "order": order, "sheet": sheet}
    columns = {"winner": winner_column, "player": player_column, "banker": banker_column}
    given |= {f"{name}_column": str(each) for name, each in columns.items() if each is not None}
    try:
        if decks is not None:
            check_decks(decks)
        with (
            source_at(Path(file))
            if isinstance(file, str | PathLike)
            else source_from(cast(IO[bytes], file), Message("The record")) as source
        ):
            return auditor.audit(Record(source, Hints.typed(**given)), plain_int(decks))
    except BaccaratError as error:
        raise RecordError(error.message) from error.__cause__
