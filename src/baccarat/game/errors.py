"""What the game refuses."""

from typing import ClassVar

from baccarat.text.message import Message, paragraph


class BaccaratError(Exception):
    """The base of every refusal. Its text is short, names the cause and is fit to show.

    A program should go by the class or by `code`, and read the values in the text from `fields`.
    """

    code: ClassVar[str] = "invalid"

    def __init__(
        self, text: str = "", /, *more: object, advice: Message | None = None, **fields: object
    ) -> None:
        cause = text if isinstance(text, Message) else Message(str(text), **fields)
        self.fields = cause.values
        self.message = paragraph(cause, advice) if advice else cause
        super().__init__(self.message, *more)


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


class InvalidPlanError(BaccaratError, ValueError):
    """A simulation whose settings make no sense."""


class OutOfCardsError(BaccaratError):
    """The shoe ends before the coup does."""
