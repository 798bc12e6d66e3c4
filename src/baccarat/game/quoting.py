"""Repeats a user's own text in a message, safely, and offers what they may have meant."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 40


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
