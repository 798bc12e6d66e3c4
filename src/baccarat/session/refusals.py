"""Refusals as clients get them: a code for programs, and a sentence for people."""

import logging
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, cast

from baccarat.game.errors import BaccaratError, cause_of
from baccarat.house.storage.errors import BusyError, StorageError
from baccarat.text.message import Message, settings_in
from baccarat.text.quoting import quoted

Code: TypeAlias = Literal[
    "invalid", "not-signed-in", "forbidden", "no-such-table", "table-in-use", "too-late",
    "not-enough-chips", "table-full", "not-seated", "not-your-turn", "outside-limits", "illegal",
    "too-large", "too-fast", "limit", "lost-place", "kept-out", "storage",
]  # fmt: skip


class InvalidRequestError(BaccaratError):
    """A request that is not in the protocol."""


class NotSignedInError(BaccaratError):
    """No cookie, or one that this data folder does not know."""

    code = "not-signed-in"


class ForbiddenError(BaccaratError):
    """A request that is not the asker's to make, or that comes from another site."""

    code = "forbidden"


@dataclass(frozen=True, kw_only=True)
class Refused:
    type: Literal["refused"] = "refused"
    id: str | None = None
    error: Code
    message: Message
    settings: tuple[str, ...] = ()
    """Those that the message names, which could settle the matter."""


def refusal_of(error: BaccaratError, request_id: str | None = None) -> Refused:
    """Give an error in the form that a client may see."""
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
    code, settings = cast(Code, error.code), tuple(settings_in(message))
    return Refused(id=request_id, error=code, message=message, settings=settings)


def invalid_request(fault: Any) -> InvalidRequestError:
    """Give a fault that Pydantic found, with its place."""
    if fault["loc"] == ("body",) and isinstance(fault["input"], bytes):
        return InvalidRequestError("Send the body with Content-Type: application/json.")
    place = ".".join(str(step) for step in fault["loc"] if step not in ("body", "query"))
    # Our own checks quote what they refuse, and players see their words.
    if not place or fault["type"] == "value_error":
        return InvalidRequestError(cause_of(fault))
    return InvalidRequestError("{place}: {cause}", place=quoted(place), cause=cause_of(fault))
