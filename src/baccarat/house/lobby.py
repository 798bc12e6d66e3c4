"""The tables that can be reached by a link: opening, finding, listing and closing them."""

from dataclasses import dataclass

from baccarat.game.errors import BaccaratError, LimitError
from baccarat.game.rules.base import AnyRules
from baccarat.house.players.registry import add_table
from baccarat.house.players.visitors import Visitor
from baccarat.house.storage.database import Database
from baccarat.table.transfers import PlayerId
from baccarat.text.message import Message

MOST_TABLES_OF_THE_HOST = 500
MOST_TABLES_OF_A_GUEST = 10
MOST_TABLES_OF_ALL_GUESTS = 500

SEATS = "json_each(state, '$.seats')"
"""For a query on `tables`: a row for each occupied seat, with its JSON as `value`."""
BELONGS = (
    "(owner = :player"
    " OR EXISTS (SELECT 1 FROM visits WHERE player_id = :player AND table_id = tables.id)"
    f" OR EXISTS (SELECT 1 FROM {SEATS} WHERE json_extract(value, '$.player') = :player))"
    " AND NOT EXISTS (SELECT 1 FROM removals WHERE player_id = :player AND table_id = tables.id)"
)
"""For a query on `tables`: `:player` owns it, has been to it or sits at it, and was not removed."""
NO_SUCH_TABLE = Message("There is no table at this link. It is mistyped, or was closed.")

_OPEN_TABLES = (
    "SELECT tables.id, code, owner, players.name, turn_seconds, locked"
    " FROM tables JOIN players ON players.id = owner WHERE seed IS NULL AND NOT closed"
)


class NoSuchTableError(BaccaratError):
    """The link is wrong, or its table has been closed."""

    code = "no-such-table"


@dataclass(frozen=True)
class Listing:
    table_id: int
    code: str
    owner: PlayerId
    owner_name: str
    turn_seconds: int
    locked: bool = False


def open_table(database: Database, owner: Visitor, rules: AnyRules, turn_seconds: int) -> Listing:
    with database.writing() as connection:
        own, of_guests = connection.execute(
            "SELECT total(owner = ?), total(kind = 'guest') FROM tables"
            " JOIN players ON players.id = owner WHERE NOT closed",
            [owner.player],
        ).fetchone()
        most = MOST_TABLES_OF_THE_HOST if owner.is_host else MOST_TABLES_OF_A_GUEST
        if own >= most:
            raise LimitError(
                "You have {most} tables, which is the limit. Close one first.", most=most
            )
        if not owner.is_host and of_guests >= MOST_TABLES_OF_ALL_GUESTS:
            raise LimitError(
                "Guests have their limit of {most_tables_of_all_guests} tables here.",
                most_tables_of_all_guests=MOST_TABLES_OF_ALL_GUESTS,
            )
        table_id, code = add_table(connection, owner.player, rules, turn_seconds=turn_seconds)
    return Listing(table_id, code, owner.player, owner.name, turn_seconds)


def check_open(database: Database, table_id: int) -> None:
    if not open_tables(database, "tables.id = :table", table=table_id):
        raise NoSuchTableError(NO_SUCH_TABLE)


def tables_of(database: Database, player: PlayerId) -> list[Listing]:
    """List the tables that the player owns, has been to or still has a seat at."""
    return open_tables(database, BELONGS, player=player)


def open_tables(database: Database, condition: str, **values: object) -> list[Listing]:
    """List the open tables that meet a condition in SQL, the latest played first."""
    with database.reading() as connection:
        query = f"{_OPEN_TABLES} AND ({condition}) ORDER BY last_action DESC, tables.id DESC"
        rows = connection.execute(query, values)
        return [Listing(*row) for row in rows]


def guests_tables(database: Database) -> list[Listing]:
    return open_tables(database, "kind = 'guest'")


def has_visited(database: Database, player: PlayerId, table_id: int) -> bool:
    with database.reading() as connection:
        query = "SELECT 1 FROM visits WHERE player_id = ? AND table_id = ?"
        return bool(connection.execute(query, (player, table_id)).fetchone())


def note_visit(database: Database, player: PlayerId, table_id: int) -> None:
    with database.writing() as connection:
        connection.execute("INSERT OR IGNORE INTO visits VALUES (?, ?)", (player, table_id))


def forget_visit(database: Database, player: PlayerId, table_id: int) -> None:
    with database.writing() as connection:
        delete = "DELETE FROM visits WHERE player_id = ? AND table_id = ?"
        connection.execute(delete, (player, table_id))


def mark_closed(database: Database, table_id: int) -> None:
    """Stop a table's link from working. Its coups stay in everybody's history."""
    with database.writing() as connection:
        connection.execute("UPDATE tables SET closed = 1 WHERE id = ?", [table_id])
