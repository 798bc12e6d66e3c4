"""The rows of each table of an SQLite file."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from baccarat.records.reading.rows import RecordError, Row, Sheet, in_row
from baccarat.records.sources import Source

# Views and virtual tables are left out, since they run the file's own code.
_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage"
_LONGEST_CELL = 1 << 20


@contextmanager
def database_tables(source: Source) -> Iterator[list[Sheet]]:
    """Open a copy, since SQLite writes files beside even a database that it only reads."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "record")
        copy.write_bytes(source.start())
        # The newest rows may still be in a log beside the file.
        for log in ("-wal", "-journal"):
            if source.path and Path(f"{source.path}{log}").is_file():
                shutil.copyfile(f"{source.path}{log}", f"{copy}{log}")
        try:
            with closing(sqlite3.connect(copy)) as database:
                database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_CELL)
                database.text_factory = lambda text: text.decode(errors="replace")
                database.execute("PRAGMA trusted_schema = OFF")
                names = [name for (name,) in database.execute(_TABLES)]
                yield [Sheet(name, _rows(database, name, source.largest_bytes)) for name in names]
        except sqlite3.Error:
            raise RecordError(
                "It is a database that is damaged, or has a cell over 1 MB."
            ) from None


def _rows(database: sqlite3.Connection, table: str, characters_left: int) -> Iterator[Row]:
    # Read through an index, the rows would come in its order and not in their own.
    cursor = database.execute('SELECT * FROM "{}" NOT INDEXED'.format(table.replace('"', '""')))
    names = [column[0] for column in cursor.description]
    for number, values in enumerate(cursor, 1):
        cells = ["" if value is None else str(value) for value in values]
        # A computed column can give far more than the file holds.
        if (characters_left := characters_left - sum(map(len, cells)) // 4) < 0:
            raise sqlite3.DataError
        yield Row((in_row, None, number), cells, names)
