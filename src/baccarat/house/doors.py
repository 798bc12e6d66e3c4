"""Who may come to a table: its link, its lock, and the guests who were removed from it."""

from dataclasses import dataclass
from sqlite3 import Connection

from baccarat.game.errors import BaccaratError
from baccarat.house.lobby import (
    BELONGS,
    NO_SUCH_TABLE,
    SEATS,
    Listing,
    NoSuchTableError,
    open_tables,
)
from baccarat.house.players.registry import new_code
from baccarat.house.players.visitors import Visitor
from baccarat.house.storage.database import Database
from baccarat.table.transfers import NOBODY, PlayerId
from baccarat.text.message import Message

REMOVED = Message("You have been removed from this table. Your chips and your history are kept.")


class KeptOutError(BaccaratError):
    """The table is locked, or this guest was removed from it."""

    code = "kept-out"


@dataclass(frozen=True)
class Guest:
    id: PlayerId
    name: str


def table_for(database: Database, code: str, visitor: Visitor | None) -> Listing:
    """Find the table that a link leads this visitor to, or say why it leads nowhere."""
    player = visitor.player if visitor else NOBODY
    with database.reading() as connection:
        found = open_tables(
            database,
            "code = :code OR tables.id = (SELECT table_id FROM former_codes WHERE code = :code)",
            code=code,
        )
        if not found:
            raise NoSuchTableError(NO_SUCH_TABLE)
        (listing,) = found
        if visitor and visitor.is_host:
            return listing
        removal = "SELECT 1 FROM removals WHERE player_id = ? AND table_id = ?"
        if connection.execute(removal, (player, listing.table_id)).fetchone():
            raise KeptOutError(REMOVED)
        if (code == listing.code and not listing.locked) or _belongs(connection, player, listing):
            return listing
    if code != listing.code:
        raise NoSuchTableError("This link has been replaced. Ask for the new one.")
    raise KeptOutError("This table is locked. Ask {name} to unlock it.", name=listing.owner_name)


def guests_of(database: Database, listing: Listing) -> list[Guest]:
    """List the guests who have been to a table or sit at it, other than its owner."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT players.id, name FROM players, tables WHERE tables.id = ? AND kind = 'guest'"
            f" AND players.id != owner AND {BELONGS.replace(':player', 'players.id')}"
            " ORDER BY players.id",
            [listing.table_id],
        )
        return [Guest(*row) for row in rows]


def set_lock(database: Database, listing: Listing, *, locked: bool) -> None:
    with database.writing() as connection:
        connection.execute("UPDATE tables SET locked = ? WHERE id = ?", (locked, listing.table_id))


def replace_link(database: Database, listing: Listing) -> None:
    """Give a table a new link, by which a removed guest can be invited again."""
    table = {"table": listing.table_id, "code": new_code()}
    with database.writing() as connection:
        for statement in (
            "INSERT INTO former_codes SELECT code, id FROM tables WHERE id = :table",
            "UPDATE tables SET code = :code WHERE id = :table",
            # One whose chips are still in a coup would otherwise find the new link in her lobby.
            "DELETE FROM removals WHERE table_id = :table AND player_id NOT IN (SELECT"
            f" json_extract(value, '$.player') FROM tables, {SEATS} WHERE tables.id = :table)",
        ):
            connection.execute(statement, table)


def keep_out(database: Database, listing: Listing, guest: PlayerId) -> None:
    with database.writing() as connection:
        insert = "INSERT OR IGNORE INTO removals VALUES (?, ?)"
        connection.execute(insert, (guest, listing.table_id))


def _belongs(connection: Connection, player: PlayerId, listing: Listing) -> bool:
    query = f"SELECT 1 FROM tables WHERE id = :table AND {BELONGS}"
    return bool(connection.execute(query, {"table": listing.table_id, "player": player}).fetchone())
