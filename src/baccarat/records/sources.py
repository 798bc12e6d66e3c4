"""Opens a record or an export as bytes or as text, and refuses what is too large."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, cast

from baccarat.game.text_files import open_bytes, too_large
from baccarat.text.quoting import printable

LARGEST_RECORD_BYTES = 512 * 1024 * 1024

_HELD_IN_MEMORY = 1 << 24


@dataclass(frozen=True)
class Source:
    """An open file, which can be read more than once."""

    name: str
    file: IO[bytes]
    size: int
    largest_bytes: int = LARGEST_RECORD_BYTES
    """For the file, and for what it unpacks to."""
    path: Path | None = None

    def __post_init__(self) -> None:
        if self.size > self.largest_bytes:
            raise too_large(self.name, self.largest_bytes)

    def start(self, count: int = -1) -> bytes:
        """Give the file's first bytes, or all of them, and leave it at its start."""
        self.file.seek(0)
        content = self.file.read(count)
        self.file.seek(0)
        return content

    @contextmanager
    def text(self, encoding: str) -> Iterator[IO[str]]:
        """Give the file as text, with no byte-order mark."""
        self.file.seek(0)
        codec = "utf_8_sig" if encoding == "utf_8" else encoding
        text = io.TextIOWrapper(cast(io.BufferedReader, self.file), codec, "replace")
        try:
            yield text
        finally:
            if not self.file.closed:
                text.detach()


@contextmanager
def source_at(path: Path, largest_bytes: int = LARGEST_RECORD_BYTES) -> Iterator[Source]:
    """Open the record at a path."""
    name = printable(str(path))
    with open_bytes(path) as file:
        if path.is_file():
            yield Source(name, file, path.stat().st_size, largest_bytes, path)
        else:
            with source_from(file, name, largest_bytes) as source:
                yield source


@contextmanager
def source_from(
    stream: IO[bytes], name: str, largest_bytes: int = LARGEST_RECORD_BYTES
) -> Iterator[Source]:
    """Open a record from a stream. It is copied, since it is looked at before it is read."""
    with SpooledTemporaryFile(_HELD_IN_MEMORY) as copy:
        while copy.tell() <= largest_bytes and (block := stream.read(1 << 20)):
            copy.write(block)
        yield Source(name, copy, copy.tell(), largest_bytes)
