"""What the game refuses."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar

from baccarat.text.message import Message, paragraph, verbatim
from baccarat.text.quoting import printable


class BaccaratError(Exception):
    """The base of every refusal. Its text is short, names the cause and is fit to show."""

    code: ClassVar[str] = "invalid"
    """The kind of refusal. A program should go by this or by the class, and never by the text."""
    fields: Mapping[str, Any]
    """The values that the text names, such as ``{"name": ...}``. Their keys may change."""

    def __init__(self, *arguments: object, advice: Message | None = None, **fields: object) -> None:
        text = arguments[0] if arguments else ""
        cause = text if isinstance(text, Message) else Message(str(text), **fields)
        self.fields = cause.values
        self.message = paragraph(cause, advice) if advice else cause
        super().__init__(*([str(self.message)] if fields or advice else arguments))


class InvalidCardError(BaccaratError, ValueError):
    """Text that is not a card."""


class ImpossibleShoeError(BaccaratError, ValueError):
    """More of a card than a shoe holds, or too few cards to work with."""


class InvalidAmountError(BaccaratError, ValueError):
    """Something that is not an amount of money, or not a possible stake."""


class InvalidResultError(BaccaratError, ValueError):
    """Text that is not a sequence of Banker, Player and Tie results."""


class InvalidRulesError(BaccaratError, ValueError):
    """Rules that cannot be found, read or played."""


class UnknownBetError(BaccaratError, ValueError):
    """A bet that the rules do not define."""


class SuitsNeededError(BaccaratError, ValueError):
    """The answer depends on suits, or on ranks, that were not given."""


class TooIntricateError(BaccaratError):
    """A bet that would take too long to price exactly."""


class InvalidPlanError(BaccaratError, ValueError):
    """A simulation whose settings make no sense."""


class OutOfCardsError(BaccaratError):
    """The shoe ends before the coup does."""


class LimitError(BaccaratError):
    """One of the house's stated limits has been reached."""

    code = "limit"


def cause_of(fault: Mapping[str, Any]) -> Message:
    """Give the sentence for a fault that Pydantic found. Pydantic's own are only in English."""
    if isinstance(error := fault.get("ctx", {}).get("error"), BaccaratError):
        return error.message
    return verbatim(f"{printable(fault['msg'])[:300]}.")


@contextmanager
def blamed_on(place: str, kind: type[BaccaratError] = InvalidRulesError) -> Iterator[None]:
    """Put the name of a file, a key or a setting before any refusal."""
    try:
        yield
    except BaccaratError as error:
        raise kind(Message("{place}: {cause}", place=place, cause=error.message)) from None


def check_range(key: str, value: int, least: int, most: int) -> None:
    """Refuse a rule's number that is outside its range."""
    if not least <= value <= most:
        raise InvalidRulesError(
            "{key} must be from {least} to {most}, not {value}.",
            key=key,
            least=least,
            most=most,
            value=value,
        )
