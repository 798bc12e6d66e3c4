"""What the game refuses, and the wording that its messages share."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 40


class BaccaratError(Exception):
    """The base of every refusal. Its message is short, names the cause and is fit to show."""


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


def printable(text: str) -> str:
    """Users' text with nothing left in it that a terminal would obey."""
    return "".join(character if character.isprintable() else "?" for character in text)


def quoted(value: object) -> str:
    """A user's input, made safe and short enough to repeat in a message."""
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f"'{printable(text)}'"


def suggestion(word: str, known: Iterable[str], *, likeness: float = 0.6) -> str:
    """A sentence that offers the nearest known words, or nothing when none is near."""
    word, known = word[:_LONGEST_QUOTE].lower(), list(known)
    nearest = (
        [name for name in known if word in name.split("-")][:4]
        or get_close_matches(word, known, n=1, cutoff=likeness)
        or [name for name in known if word and name.startswith(word)][:3]
    )
    return f" Did you mean {' or '.join(map(quoted, nearest))}?" if nearest else ""
