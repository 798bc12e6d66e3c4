"""Refusals as clients get them: a code for programs, and a sentence for people."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from baccarat.game.errors import BaccaratError
from baccarat.house.lobby import NoSuchTableError
from baccarat.house.players.visitors import LimitError
from baccarat.house.running_table import TableInUseError
from baccarat.house.storage.errors import BusyError, StorageError
from baccarat.session.limits import TooFastError
from baccarat.table.refusals import (
    IllegalActionError,
    NotEnoughChipsError,
    NotSeatedError,
    NotYourTurnError,
    OutsideLimitsError,
    TableFullError,
    TooLateError,
)
from baccarat.text.message import Message, settings_in
from baccarat.text.quoting import printable, quoted
from baccarat.training.course import LostPlaceError

Code: TypeAlias = Literal[
    "invalid", "not-signed-in", "forbidden", "no-such-table", "table-in-use", "too-late",
    "not-enough-chips", "table-full", "not-seated", "not-your-turn", "outside-limits", "illegal",
    "too-large", "too-fast", "limit", "lost-place", "storage",
]  # fmt: skip


class InvalidRequestError(BaccaratError):
    """A request that is not in the protocol."""


class NotSignedInError(BaccaratError):
    """No cookie, or one that this data folder does not know."""


class ForbiddenError(BaccaratError):
    """A request under another site's name or from another site's page."""


class TooLargeError(BaccaratError):
    """A message past the stated size."""


@dataclass(frozen=True, kw_only=True)
class Refused:
    type: Literal["refused"] = "refused"
    id: str | None = None
    error: Code
    message: Message
    settings: tuple[str, ...] = ()
    """Those that the message names, which could settle the matter."""


# With the HTTP status. A subclass comes before its base.
_KINDS: tuple[tuple[type[BaccaratError], Code, int], ...] = (
    (NotSignedInError, "not-signed-in", 401),
    (ForbiddenError, "forbidden", 403),
    (NoSuchTableError, "no-such-table", 404),
    (TableInUseError, "table-in-use", 409),
    (TooLateError, "too-late", 409),
    (NotEnoughChipsError, "not-enough-chips", 409),
    (TableFullError, "table-full", 409),
    (NotSeatedError, "not-seated", 409),
    (NotYourTurnError, "not-your-turn", 409),
    (OutsideLimitsError, "outside-limits", 409),
    (IllegalActionError, "illegal", 409),
    (LostPlaceError, "lost-place", 409),
    (TooLargeError, "too-large", 413),
    (TooFastError, "too-fast", 429),
    (LimitError, "limit", 409),
    (StorageError, "storage", 503),
    (BaccaratError, "invalid", 400),
)


def refusal_of(error: BaccaratError, request_id: str | None = None) -> tuple[Refused, int]:
    code, status = next((code, status) for kind, code, status in _KINDS if isinstance(error, kind))
    message = error.message
    if isinstance(error, BusyError):
        message = Message(
            "Another program is using the saved games, so nothing was changed. Try again."
        )
    elif isinstance(error, StorageError):
        # It names a file, which is for the host to see and not for guests.
        logging.getLogger(__name__).error(message)
        message = Message(
            "The server cannot use its saved games, so nothing was changed. Its console says why."
        )
    return Refused(
        id=request_id, error=code, message=message, settings=tuple(settings_in(message))
    ), status


def invalid_request(faults: Sequence[Mapping[str, Any]]) -> InvalidRequestError:
    """The first fault that Pydantic found, with its place."""
    place = ".".join(str(step) for step in faults[0]["loc"] if step not in ("body", "query"))
    cause = printable(faults[0]["msg"].removeprefix("Value error, ").rstrip("."))[:300]
    # Our own checks quote what they refuse, and players see their words.
    is_plain = not place or faults[0]["type"] == "value_error"
    return InvalidRequestError(f"{cause}." if is_plain else f"{quoted(place)}: {cause}.")
