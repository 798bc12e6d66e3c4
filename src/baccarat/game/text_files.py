"""Reads a user's text file, however their editor saved it."""

import codecs
from pathlib import Path
from typing import BinaryIO

from baccarat.game.errors import BaccaratError
from baccarat.text.quoting import printable

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


class UnreadableFileError(BaccaratError):
    """A file that is missing, closed to us, empty, too large or not text."""


def read_text(path: Path, largest_bytes: int) -> str:
    """With plain newlines and no byte-order mark."""
    name = printable(str(path))
    with open_bytes(path) as file:
        content = file.read(largest_bytes + 1)
    if len(content) > largest_bytes:
        raise too_large(name, largest_bytes)
    text = _decode(content)
    if text is None or "\0" in text:
        raise UnreadableFileError(f"{name} is not a text file.")
    if not text.strip():
        raise UnreadableFileError(f"{name} is empty.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def open_bytes(path: Path) -> BinaryIO:
    name = printable(str(path))
    try:
        return path.open("rb")
    except OSError as error:
        raise UnreadableFileError(f"Cannot read {name}: {error.strerror}.") from error
    except ValueError:
        raise UnreadableFileError(f"Cannot read {name}: that is not a usable path.") from None


def too_large(name: str, largest_bytes: int) -> UnreadableFileError:
    return UnreadableFileError(f"{name} is over the limit of {size_text(largest_bytes)}.")


def marked_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file's first bytes say so."""
    for marks, name in _MARKED_ENCODINGS:
        if start.startswith(marks):
            return name
    # Without a mark, UTF-16 gives itself away by the zero half of its first character.
    return ("utf-16-be", "utf-16-le")[start.index(0)] if 0 in start[:2] else None


def _decode(content: bytes) -> str | None:
    marked = marked_encoding(content)
    for encoding in [marked] if marked else ("utf-8-sig", "cp1252"):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def size_text(count: int) -> str:
    return f"{count >> 20} MB" if count >> 20 else f"{count >> 10} KB"
