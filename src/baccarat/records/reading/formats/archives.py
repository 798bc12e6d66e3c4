"""Takes a record out of its archive. It goes to a nameless file, never to a path."""

import bz2
import gzip
import lzma
import re
import tarfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from baccarat.game.text_files import UnreadableFileError, size_text
from baccarat.records.reading.account import some_of
from baccarat.records.reading.rows import RecordError
from baccarat.records.reading.words import plain
from baccarat.records.sources import Source, source_from
from baccarat.text.message import setting
from baccarat.text.quoting import quoted

ZIP_MARK = b"PK\x03\x04"
MOST_PARTS = 10_000

_DEEPEST = 4
_STREAMS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b\x08": gzip.open, b"\xfd7z": lzma.open, b"BZh": bz2.open,
}  # fmt: skip
_NO_RECORD = re.compile(r"(^|/)(\.[^/.]|__macosx|readme|licen[cs]e|thumbs\.db)|/$", re.IGNORECASE)
# A locked zip raises RuntimeError, and so does one of an unknown method.
_DAMAGE = (OSError, EOFError, RuntimeError, ValueError, BadZipFile, tarfile.TarError)


@contextmanager
def unpacked(source: Source, chosen: str | None) -> Iterator[tuple[Source, str | None]]:
    """Give the record inside any archives, and `chosen` unless that picked one of the files."""
    with ExitStack() as stack:
        for _ in range(_DEEPEST):
            try:
                files = _files_in(source, stack)
                if files is None:
                    break
                if len(files) != 1:
                    files, chosen = _the_one_named(files, chosen), None
                (stream,) = (stack.enter_context(opener()) for opener in files.values())
                source = stack.enter_context(source_from(stream, source.name, source.largest_bytes))
            except UnreadableFileError:
                raise _unpacks_too_far(source) from None
            except (*_DAMAGE, lzma.LZMAError, zlib.error):
                raise RecordError(
                    "It is an archive or workbook that is damaged or locked."
                ) from None
        else:
            raise RecordError("It is packed more than {most} times over.", most=_DEEPEST - 1)
        yield source, chosen


def _files_in(source: Source, stack: ExitStack) -> Mapping[str, Callable[[], Any]] | None:
    """Give a way to open each file that could be a record, or None if this is no archive."""
    start = source.start(262)
    files: dict[str, Callable[[], Any]]
    if opener := _STREAMS.get(start[:3]):
        return {"": partial(opener, source.file)}
    if start.startswith(ZIP_MARK):
        archive = stack.enter_context(ZipFile(source.file))
        parts = archive.infolist()
        # The zip module never gives more than a part says that it holds.
        if sum(part.file_size for part in parts) > source.largest_bytes:
            raise UnreadableFileError
        files = {part.filename: partial(archive.open, part) for part in parts}
    elif start.startswith(b"ustar", 257):
        tar = stack.enter_context(tarfile.open(fileobj=source.file, mode="r:"))  # noqa: SIM115
        members = islice(tar, MOST_PARTS + 1)
        files = {each.name: partial(tar.extractfile, each) for each in members if each.isfile()}
    else:
        return None
    if len(files) > MOST_PARTS:
        raise RecordError("It is over the limit of {most} parts.", most=MOST_PARTS)
    if "[Content_Types].xml" in files or "mimetype" in files:
        return None  # A workbook, or some other office document.
    return {name: opener for name, opener in files.items() if not _NO_RECORD.search(name)}


def _the_one_named(
    files: Mapping[str, Callable[[], Any]], chosen: str | None
) -> dict[str, Callable[[], Any]]:
    if not files:
        raise RecordError("It is an archive with no record in it.")
    for name, opener in files.items():
        if chosen and plain(chosen) in (plain(name), plain(name.rpartition("/")[2])):
            return {name: opener}
    raise RecordError(
        "It holds several files: {names}. Choose one with {sheet}.",
        names=some_of([quoted(name[-40:]) for name in islice(files, 10)], len(files)),
        sheet=setting("sheet"),
    )


def _unpacks_too_far(source: Source) -> RecordError:
    size = size_text(source.largest_bytes)
    return RecordError("It unpacks to more than the limit of {size}.", size=size)
