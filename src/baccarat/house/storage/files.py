"""Opens the SQLite file: vets it, makes it, and brings an older one up to date."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock

from baccarat.house.storage.errors import READ_ONLY, damaged, unusable
from baccarat.text.message import Message

BUSY_SECONDS = 10
MIGRATIONS = {
    int(path.name.partition("-")[0]): path
    for path in Path(__file__).with_name("migrations").glob("*.sql")
}
"""By the version that each leads to. A released one never changes."""
SCHEMA_VERSION = max(MIGRATIONS)

_APPLICATION_ID = int.from_bytes(b"Bacc")
# Reading every page of a larger file would make resuming slower the longer one has played.
# Damage there is met by the read that touches it, or by `history`, which always checks in full.
_LARGEST_CHECKED_AT_START = 2 * 1024 * 1024


def open_to_play(path: Path) -> sqlite3.Connection:
    """Connect to the file, making it and its folder if need be."""
    if _is_read_only(path):
        raise unusable(path, READ_ONLY)
    version = _vetted_version(path, thorough=False)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if version != SCHEMA_VERSION:
        _make_or_migrate(path)
    return connect(path)


def open_to_report(path: Path) -> sqlite3.Connection | None:
    """Connect to the file if there is one. It may be read-only."""
    version = _vetted_version(path, thorough=True)
    if version is None:
        return None
    if not _is_read_only(path):
        return open_to_play(path)
    connection = connect(path, _mode_that_changes_nothing(path))
    if version == SCHEMA_VERSION:
        return connection
    # With no name, SQLite makes a temporary file and removes it afterwards.
    copy = sqlite3.connect("", isolation_level=None)
    with closing(connection):
        connection.backup(copy)
    _migrate(copy, version)
    return copy


def open_unchanged(path: Path) -> sqlite3.Connection | None:
    """Connect to the file if there is one, checked in full but not migrated."""
    if _vetted_version(path, thorough=True) is None:
        return None
    return connect(path, _mode_that_changes_nothing(path))


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """Connect with the settings that make every commit durable."""
    # Slashes are escaped too: SQLite would take the server in a UNC path for a host, and refuse it.
    uri = f"file:{quote(bytes(path.absolute()), safe='')}?mode={mode}"
    connection = sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None)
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


def _vetted_version(path: Path, *, thorough: bool) -> int | None:
    """Give the file's version, if it exists. A foreign, newer or damaged one is refused."""
    try:
        size = path.stat().st_size
    except FileNotFoundError:
        return None
    if not size:
        raise damaged(path)
    with closing(connect(path, _mode_that_changes_nothing(path))) as connection:
        connection.execute("BEGIN")
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if application != _APPLICATION_ID:
            raise unusable(path, Message("it is another program's database. It was left as it is"))
        if version > SCHEMA_VERSION:
            raise unusable(
                path, Message("a newer baccarat saved it. Upgrade to play on; it is unchanged")
            )
        in_full = thorough or version < SCHEMA_VERSION or size <= _LARGEST_CHECKED_AT_START
        if in_full and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise damaged(path)
    return int(version)


def _make_or_migrate(path: Path) -> None:
    with FileLock(path.with_name("set-up.lock")):
        # Asked again, since another program may have had the lock first.
        version = _vetted_version(path, thorough=False)
        if version is None:
            _make(path)
        elif version < SCHEMA_VERSION:
            _back_up_and_migrate(path, version)


def _make(path: Path) -> None:
    """Make the file whole or not at all, so that an empty one can only be damage."""
    draft = _new_draft(path)
    with closing(connect(draft, "rwc")) as connection:
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        _migrate(connection, 0)
        connection.execute("PRAGMA journal_mode = WAL")
    # SQLite would replay the log of a removed file into the new one.
    if _log_of(path).exists():
        _log_of(path).replace(path.with_name("log-of-a-removed-file"))
    draft.replace(path)


def _back_up_and_migrate(path: Path, version: int) -> None:
    draft = _new_draft(path)
    with closing(connect(path)) as connection:
        # This is busy while any other program has the file open, such as an older server, which
        # would otherwise go on writing in the old layout.
        connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        try:
            with closing(connect(draft, "rwc")) as backup:
                connection.backup(backup)
            draft.replace(path.with_name(f"backup-of-version-{version}.sqlite3"))
        finally:
            _new_draft(path)
        _migrate(connection, version)


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    """Run every migration after this version, all in one transaction."""
    later = range(version + 1, SCHEMA_VERSION + 1)
    steps = "".join(MIGRATIONS[number].read_text(encoding="utf-8") for number in later)
    connection.executescript(f"BEGIN; {steps} PRAGMA user_version = {SCHEMA_VERSION}; COMMIT")


def _new_draft(path: Path) -> Path:
    """Give the name to write a file under until it is whole, clearing any earlier attempt."""
    for leftover in path.parent.glob("draft.sqlite3*"):
        leftover.unlink()
    return path.with_name("draft.sqlite3")


def _is_read_only(path: Path) -> bool:
    return path.exists() and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK))


def _mode_that_changes_nothing(path: Path) -> str:
    # Closing a writer folds a left-over log into the file, and a reader leaves a new log behind.
    if _log_of(path).exists():
        return "ro"
    return "ro&immutable=1" if _is_read_only(path) else "rw"


def _log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")
