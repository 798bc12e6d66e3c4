"""Repeats a user's own text in a message, safely, and offers what they may have meant."""

from collections.abc import Iterable
from difflib import get_close_matches

from baccarat.text.message import Message, one_of

_LONGEST_QUOTE = 40


def printable(text: object) -> str:
    """Give a user's text, or a path, with nothing left in it that a terminal would obey."""
    return "".join(character if character.isprintable() else "?" for character in str(text))


def quoted(value: object) -> Message:
    """Make a user's input safe and short enough to repeat, and put it in quotes."""
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return Message("'{text}'", text=printable(text))


def suggestion(word: str, known: Iterable[str], *, likeness: float = 0.6) -> Message | None:
    """Offer the nearest known words, if any is near."""
    word, known = word[:_LONGEST_QUOTE].lower(), list(known)
    nearest = (
        [name for name in known if word in name.split("-")][:4]
        or get_close_matches(word, known, n=1, cutoff=likeness)
        or [name for name in known if word and name.startswith(word)][:3]
    )
    return Message("Did you mean {words}?", words=one_of(map(quoted, nearest))) if nearest else None
