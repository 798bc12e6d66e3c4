"""The SQLite file: finding it, vetting it, and transactions that fail with a plain message."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self
from urllib.parse import quote

from filelock import FileLock, Timeout

from baccarat.game.errors import BaccaratError
from baccarat.game.quoting import printable

FILE_NAME = "baccarat.sqlite3"
SCHEMA_VERSION = 1

_APPLICATION_ID = int.from_bytes(b"Bacc")
_BUSY_SECONDS = 10
_SECONDS_BETWEEN_TRIES = 0.002
# Reading every page of a larger file would make resuming slower the longer one has played.
# Damage there is met by the read that touches it, or by `history`, which always checks in full.
_LARGEST_CHECKED_AT_START = 2 * 1024 * 1024
_CAUSES = {
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened; check its permissions and its folder's",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk failed to read or write, and may be full",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
}


class StorageError(BaccaratError):
    """The data folder or the saved games cannot be used."""


class BusyError(StorageError):
    """Another program is writing. Nothing was changed, and a later try may succeed."""


def default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("baccarat", appauthor=False)


class Database:
    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self._connection = connection
        self._undoings: list[Callable[[], None]] = []
        # Up to 3.51.2, SQLite can lose a commit that meets another process's checkpoint ("the
        # WAL-reset bug" in its manual). A checkpoint is part of a commit, so commits take turns.
        self._turn_to_write = FileLock(path.with_name("writing.lock"), timeout=_BUSY_SECONDS)

    @classmethod
    def open(cls, folder: Path) -> Self:
        """For playing. The folder and the file are made if need be."""
        path = folder / FILE_NAME
        with _plain_errors(path):
            if _is_read_only(path):
                raise _unusable(path, _CAUSES[sqlite3.SQLITE_READONLY])
            is_set_up = _vet(path, thorough=False)
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not is_set_up:
                _set_up(path)
            return cls(path, _connect(path, "rw"))

    @classmethod
    def open_if_present(cls, folder: Path) -> Self | None:
        """For reporting, which makes nothing."""
        path = folder / FILE_NAME
        with _plain_errors(path):
            if not _vet(path, thorough=True):
                return None
            return cls(
                path,
                _connect(path, _mode_that_changes_nothing(path) if _is_read_only(path) else "rw"),
            )

    @classmethod
    def reopen(cls, path: Path) -> Self:
        """A further connection to a file that is already open, for another thread."""
        with _plain_errors(path):
            return cls(path, _connect(path, "rw"))

    def never_wait(self) -> None:
        """From now on, raise `BusyError` at once if another program is writing."""
        self._turn_to_write.timeout = 0
        self._connection.execute("PRAGMA busy_timeout = 1")

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent snapshot, whatever another process commits meanwhile."""
        if self._connection.in_transaction:
            with _plain_errors(self.path):
                yield self._connection
            return
        with _plain_errors(self.path), self._connection as connection:
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Takes the write lock first, so that a balance cannot change between read and spend.

        Inside another, it is undone alone if it fails, and is saved only when that one is.
        """
        if self._connection.in_transaction:
            earlier = len(self._undoings)
            try:
                with _plain_errors(self.path), _savepoint(self._connection):
                    yield self._connection
            except BaseException:
                self._undo_back_to(earlier)
                raise
            return
        try:
            with (
                _plain_errors(self.path),
                self._turn_to_write.acquire(poll_interval=_SECONDS_BETWEEN_TRIES),
                self._connection as connection,
            ):
                connection.execute("BEGIN IMMEDIATE")
                yield connection
            self._undoings.clear()
        finally:
            self._undo_back_to(0)

    def _undo_back_to(self, count: int) -> None:
        while len(self._undoings) > count:
            self._undoings.pop()()

    def unless_saved(self, undo: Callable[[], None]) -> None:
        """For a change in memory that must not outlive a failure of the write in progress."""
        if self._connection.in_transaction:
            self._undoings.append(undo)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """For turning stored text into values. Text that will not turn is damage."""
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError):
            raise _damaged(self.path) from None


@contextmanager
def _savepoint(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("SAVEPOINT part")
    try:
        yield
    except BaseException:
        if connection.in_transaction:
            connection.execute("ROLLBACK TO part")
        raise
    finally:
        if connection.in_transaction:
            connection.execute("RELEASE part")


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # Slashes are escaped too: SQLite would take the server in a UNC path for a host, and refuse it.
    uri = f"file:{quote(bytes(path.absolute()), safe='')}?mode={mode}"
    connection = sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None)
    try:
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain fsync leaves the data in the drive's own cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA temp_store = MEMORY")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _is_read_only(path: Path) -> bool:
    return path.exists() and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK))


def _mode_that_changes_nothing(path: Path) -> str:
    """Closing a writer folds a left-over log into the file; a reader leaves a new log behind."""
    if _log_of(path).exists():
        return "ro"
    return "ro&immutable=1" if _is_read_only(path) else "rw"


def _vet(path: Path, *, thorough: bool) -> bool:
    """Whether the file holds saved games. A foreign, newer or damaged one is refused, unchanged."""
    try:
        size = path.stat().st_size
    except FileNotFoundError:
        return False
    if not size:
        raise _damaged(path)
    with closing(_connect(path, _mode_that_changes_nothing(path))) as connection:
        connection.execute("BEGIN")
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if application != _APPLICATION_ID:
            raise _unusable(path, "it is another program's database. It was left as it is")
        if version > SCHEMA_VERSION:
            raise _unusable(path, "a newer baccarat saved it. Upgrade to play on; it is unchanged")
        in_full = thorough or size <= _LARGEST_CHECKED_AT_START
        if in_full and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _damaged(path)
    return True


def _set_up(path: Path) -> None:
    """The file appears whole or not at all, so an empty one can only be damage."""
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    draft = path.with_name("set-up.sqlite3")
    with FileLock(path.with_name("set-up.lock")):
        if path.exists():
            return  # Another first run got here first.
        draft.unlink(missing_ok=True)
        with closing(_connect(draft, "rwc")) as connection:
            connection.executescript(
                f"BEGIN; {schema} PRAGMA application_id = {_APPLICATION_ID};"
                f"PRAGMA user_version = {SCHEMA_VERSION}; COMMIT; PRAGMA journal_mode = WAL;"
            )
        # SQLite would replay the log of a removed file into the new one.
        if _log_of(path).exists():
            _log_of(path).replace(path.with_name("log-of-a-removed-file"))
        draft.replace(path)


def _log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


@contextmanager
def _plain_errors(path: Path) -> Iterator[None]:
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
        raise _damaged(path) from None
    except sqlite3.DatabaseError as error:
        # The low byte is the primary result code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise _damaged(path) from error
        if code == sqlite3.SQLITE_BUSY:
            raise _busy(path) from error
        raise _unusable(path, _CAUSES.get(code, printable(str(error)))) from error


def _busy(path: Path) -> BusyError:
    return BusyError(f"Cannot use {printable(str(path))}: another program is keeping it busy.")


def _damaged(path: Path) -> StorageError:
    return _unusable(
        path, "it is damaged. It was left as it is: restore a copy, or choose a folder with --data"
    )


def _unusable(path: Path, cause: str) -> StorageError:
    return StorageError(f"Cannot use {printable(str(path))}: {cause}.")
