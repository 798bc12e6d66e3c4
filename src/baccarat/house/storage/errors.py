"""Why the saved games cannot be used, in plain words and not in SQLite's."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import Timeout

from baccarat.game.errors import BaccaratError
from baccarat.text.quoting import printable

CAUSES = {
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened; check its permissions and its folder's",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk failed to read or write, and may be full",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
}


class StorageError(BaccaratError):
    """The data folder or the saved games cannot be used."""


class BusyError(StorageError):
    """Another program is writing. Nothing was changed, and a later try may succeed."""


@contextmanager
def plain_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise _busy(path) from None
    except (FileExistsError, NotADirectoryError):
        folder = printable(str(path.parent))
        raise StorageError(f"Cannot keep data in {folder}: it is not a folder.") from None
    except OSError as error:
        folder = printable(str(path.parent))
        raise StorageError(f"Cannot keep data in {folder}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise damaged(path) from None
    except sqlite3.DatabaseError as error:
        # The low byte is the primary result code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged(path) from error
        if code == sqlite3.SQLITE_BUSY:
            raise _busy(path) from error
        raise unusable(path, CAUSES.get(code, printable(str(error)))) from error


def _busy(path: Path) -> BusyError:
    return BusyError(f"Cannot use {printable(str(path))}: another program is keeping it busy.")


def damaged(path: Path) -> StorageError:
    return unusable(
        path, "it is damaged. It was left as it is: restore a copy, or choose a folder with --data"
    )


def unusable(path: Path, cause: str) -> StorageError:
    return StorageError(f"Cannot use {printable(str(path))}: {cause}.")
