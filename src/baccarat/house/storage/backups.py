"""Copies the saved games as they stand at one moment, while others go on writing."""

import sqlite3
from contextlib import closing
from pathlib import Path

from baccarat.house.storage import files
from baccarat.house.storage.database import FILE_NAME
from baccarat.house.storage.errors import StorageError, plain_errors
from baccarat.records.saving import UnwritableFileError, replacing
from baccarat.text.quoting import printable


def back_up(folder: Path, destination: Path) -> None:
    """Write a file that can stand in for the folder's own. A failure leaves any older one."""
    source = folder / FILE_NAME
    # SQLite would lay the log of a database in use over whatever took its place.
    is_in_use = Path(f"{destination}-wal").exists()
    own_files = [Path(f"{source}{ending}").resolve() for ending in ("", "-wal", "-shm")]
    if is_in_use or destination.resolve() in own_files:
        raise UnwritableFileError(
            "{path} holds games that are in use. Choose another name.", path=printable(destination)
        )
    with plain_errors(source):
        games = files.open_unchanged(source)
    if games is None:
        raise StorageError("Nothing has been saved in {folder}.", folder=printable(folder))
    with closing(games), replacing(destination) as draft:
        draft.touch(0o600)  # It holds the secrets of shoes that are still in play.
        with plain_errors(destination), closing(sqlite3.connect(draft)) as copy:
            games.backup(copy)
