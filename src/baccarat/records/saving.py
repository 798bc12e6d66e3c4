"""Saves a file whole, or not at all."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from baccarat.game.errors import BaccaratError
from baccarat.text.causes import system_cause
from baccarat.text.quoting import printable


class UnwritableFileError(BaccaratError):
    """A file that cannot be saved where it was asked for."""


def save(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Write a file. A failure leaves any older one as it was."""
    with replacing(path) as draft, draft.open("wb") as file:
        file.writelines([content] if isinstance(content, bytes) else content)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give the name of a draft to write, which then takes this file's place."""
    draft = path.parent / f".baccarat-{os.getpid()}.partial"
    try:
        try:
            yield draft
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise UnwritableFileError(
            "Cannot write {path}: {cause}.", path=printable(path), cause=system_cause(error)
        ) from None
