"""Reads a user's text file, however their editor saved it."""

import codecs
import errno
from pathlib import Path
from typing import BinaryIO

from baccarat.game.errors import BaccaratError
from baccarat.text.message import Message
from baccarat.text.quoting import printable

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


class UnreadableFileError(BaccaratError):
    """A file that is missing, closed to us, empty, too large or not text."""


def read_text(path: Path, largest_bytes: int) -> str:
    """Read a whole text file, with plain newlines and no byte-order mark."""
    name = printable(str(path))
    with open_bytes(path) as file:
        content = file.read(largest_bytes + 1)
    if len(content) > largest_bytes:
        raise too_large(name, largest_bytes)
    text = _decode(content)
    if text is None or "\0" in text:
        raise UnreadableFileError("{name} is not a text file.", name=name)
    if not text.strip():
        raise UnreadableFileError("{name} is empty.", name=name)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def open_bytes(path: Path) -> BinaryIO:
    """Open a user's file, or say why it cannot be opened."""
    name = printable(str(path))
    try:
        return path.open("rb")
    except OSError as error:
        raise UnreadableFileError(_cannot_read(name, error)) from error
    except ValueError:
        raise UnreadableFileError(
            "Cannot read {name}: that is not a usable path.", name=name
        ) from None


def _cannot_read(name: str, error: OSError) -> Message:
    """Word the usual causes here, since the system gives them in English alone."""
    match error.errno:
        case errno.ENOENT:
            return Message("Cannot read {name}: No such file or directory.", name=name)
        case errno.EACCES:
            return Message("Cannot read {name}: Permission denied.", name=name)
        case errno.EISDIR:
            return Message("Cannot read {name}: Is a directory.", name=name)
    return Message("Cannot read {name}: {cause}.", name=name, cause=error.strerror)


def too_large(name: str, largest_bytes: int) -> UnreadableFileError:
    """Make the refusal of a file that is over its limit."""
    return UnreadableFileError(
        "{name} is over the limit of {size}.", name=name, size=size_text(largest_bytes)
    )


def marked_encoding(start: bytes) -> str | None:
    """Name UTF-16 or UTF-32, if a file's first bytes show that it is in one."""
    for marks, name in _MARKED_ENCODINGS:
        if start.startswith(marks):
            return name
    # Without a mark, UTF-16 gives itself away by the zero half of its first character.
    if 0 not in start[:2]:
        return None
    return "utf-16-be" if start[0] == 0 else "utf-16-le"


def _decode(content: bytes) -> str | None:
    marked = marked_encoding(content)
    for encoding in [marked] if marked else ("utf-8-sig", "cp1252"):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def size_text(size_bytes: int) -> Message:
    """Give a size in whole megabytes, or else in kilobytes."""
    if megabytes := size_bytes >> 20:
        return Message("{size:d} MB", size=megabytes)
    return Message("{size:d} KB", size=size_bytes >> 10)
