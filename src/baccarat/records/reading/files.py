"""Opens a record, refuses what is too large or not text, and finds its encoding."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, cast

from baccarat.game.text_files import (
    UnreadableFileError,
    marked_encoding,
    open_bytes,
    size_text,
    too_large,
)
from baccarat.records.reading.words import SHOE, WORDS, any_of, plain
from baccarat.text.quoting import printable

LARGEST_RECORD_BYTES = 512 * 1024 * 1024

_BLOCK = 1 << 16
_HELD_IN_MEMORY = 1 << 24
# Detectors misread short Chinese records, so each is tried for the words that it yields.
_ENCODINGS = {
    "utf-8": "UTF-8", "cp1252": "Windows-1252", "gb18030": "GB18030", "cp950": "Big5",
    "mac-roman": "Mac Roman", "cp932": "Shift JIS", "cp949": "EUC-KR",
    "utf-16-le": "UTF-16", "utf-16-be": "UTF-16",
}  # fmt: skip
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


@dataclass(frozen=True)
class Source:
    """An open record, which can be read more than once."""

    name: str
    file: IO[bytes]
    size: int
    largest_bytes: int = LARGEST_RECORD_BYTES
    """For the file, and for what a workbook unpacks to."""

    def start(self, count: int) -> bytes:
        """Give the file's first bytes."""
        self.file.seek(0)
        return self.file.read(count)


@contextmanager
def source_at(path: Path, largest_bytes: int = LARGEST_RECORD_BYTES) -> Iterator[Source]:
    """Open the record at a path."""
    name = printable(str(path))
    with open_bytes(path) as file:
        if path.is_file():
            yield _checked(Source(name, file, path.stat().st_size, largest_bytes))
        else:
            with source_from(file, name, largest_bytes) as source:
                yield source


@contextmanager
def source_from(
    stream: IO[bytes], name: str, largest_bytes: int = LARGEST_RECORD_BYTES
) -> Iterator[Source]:
    """Open a record from a stream. It is copied, since it is looked at before it is read."""
    with SpooledTemporaryFile(_HELD_IN_MEMORY) as copy:
        while copy.tell() <= largest_bytes and (block := stream.read(_BLOCK)):
            copy.write(block)
        yield _checked(Source(name, copy, copy.tell(), largest_bytes))


def _checked(source: Source) -> Source:
    if source.size > source.largest_bytes:
        raise too_large(source.name, source.largest_bytes)
    start, name = source.start(4), source.name
    if start == b"\xd0\xcf\x11\xe0":
        raise UnreadableFileError(
            "{name} is an old or locked Excel workbook. Save it as .xlsx or .csv.", name=name
        )
    if start.startswith(b"\x1f\x8b"):
        raise UnreadableFileError("{name} is compressed. Unpack it first.", name=name)
    if start == b"%PDF":
        raise UnreadableFileError("{name} is a PDF. Copy its text into a text file.", name=name)
    return source


@contextmanager
def text_of(source: Source, codes: Iterable[str]) -> Iterator[tuple[IO[str], str]]:
    """Give a record as text, and name its encoding. A damaged character spoils only its row."""
    start = source.start(_BLOCK)
    encoding = marked_encoding(start) or _likeliest_encoding(source, codes)
    opening = start.decode(encoding, "ignore")
    if len(_CONTROL.findall(opening)) > len(opening) // 100:
        raise UnreadableFileError(
            "{name} is not text, JSON or an .xlsx workbook.", name=source.name
        )
    if source.size <= _BLOCK and not opening.strip("\ufeff \t\r\n"):
        raise UnreadableFileError("{name} is empty.", name=source.name)
    source.file.seek(0)
    reading_as = "utf-8-sig" if encoding == "utf-8" else encoding
    text = io.TextIOWrapper(cast(io.BufferedReader, source.file), reading_as, "replace")
    try:
        yield text, _ENCODINGS.get(encoding, encoding.upper())
    finally:
        if not source.file.closed:
            text.detach()


def lines_of(source: Source, text: IO[str]) -> Iterator[str]:
    """Give a record's lines, and refuse one that is too long."""
    longest = source.largest_bytes // 32
    while line := text.readline(longest + 1):
        if len(line) > longest:
            raise UnreadableFileError(
                "{name} has a line over the limit of {size}.",
                name=source.name,
                size=size_text(longest),
            )
        yield line


def _likeliest_encoding(source: Source, codes: Iterable[str]) -> str:
    sample = _first_beyond_ascii(source)
    texts = {
        name: codecs.getincrementaldecoder(name)("replace").decode(sample) for name in _ENCODINGS
    }
    if "\ufffd" not in texts["utf-8"]:
        return "utf-8"
    words = {"egalite", *codes, *SHOE}.union(*WORDS.values())
    telling = re.compile(any_of(word for word in words if word == "egalite" or not word.isascii()))

    def likelihood(name: str) -> tuple[int, bool]:
        text = texts[name]
        found = len(telling.findall(plain(text[:4096]))) + sum(map(text.count, "♣♦♥♠"))
        # Any bytes are some Chinese in UTF-16, so a word or two there is chance.
        if name.startswith("utf-16") and found < len(text[:4096]) // 20 + 1:
            return -1, False
        return found, "\ufffd" not in text

    return max(_ENCODINGS, key=likelihood)


def _first_beyond_ascii(source: Source) -> bytes:
    """Sample a file from the start of the first line that tells encodings apart."""
    source.file.seek(0)
    while block := source.file.read(_BLOCK):
        if found := not block.isascii() and re.search(rb"[\x80-\xff]", block):
            line = block.rfind(b"\n", 0, found.start()) + 1
            return block[max(line, found.start() - 100) // 2 * 2 :] + source.file.read(_BLOCK)
    return b""
