"""Finds what people have left behind: idle tables, chips on their way out, and unused names."""

from collections.abc import Set

from baccarat.house.lobby import SEATS, Listing, open_tables
from baccarat.house.storage.database import Database
from baccarat.house.storage.recording import stored_time
from baccarat.table.transfers import PlayerId

IDLE_TABLE_SECONDS = 24 * 3600
UNUSED_GUEST_SECONDS = 7 * 24 * 3600


def idle_tables(database: Database) -> list[Listing]:
    """Find guests' idle tables. The host's keep their shoes for as long as the host likes."""
    return open_tables(
        database,
        "kind = 'guest' AND (SELECT time FROM actions WHERE id = last_action) < :then",
        then=stored_time(IDLE_TABLE_SECONDS),
    )


def tables_with_leavers(database: Database) -> list[Listing]:
    """Find the tables where somebody has gone, and is to be paid when the coup ends."""
    leaver = f"SELECT 1 FROM {SEATS} WHERE json_extract(value, '$.leaving')"
    return open_tables(database, f"EXISTS ({leaver})")


def unused_guests(database: Database) -> list[PlayerId]:
    """Find guests who came long ago, have no seat or table, and have never played or trained."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT id FROM players WHERE kind = 'guest' AND arrived < ?"
            " AND NOT EXISTS (SELECT 1 FROM attendance WHERE player_id = players.id)"
            " AND NOT EXISTS (SELECT 1 FROM standings WHERE player_id = players.id)"
            " AND NOT EXISTS (SELECT 1 FROM sittings WHERE player_id = players.id)"
            " AND id NOT IN (SELECT owner FROM tables WHERE NOT closed UNION"
            f" SELECT json_extract(value, '$.player') FROM tables, {SEATS} WHERE NOT closed)",
            [stored_time(UNUSED_GUEST_SECONDS)],
        )
        return [player for (player,) in rows]


def expire_guests(database: Database, guests: Set[PlayerId]) -> None:
    """Stop some guests' cookies from working. Their rows stay, since the ledger names them."""
    rows = [[player] for player in guests]
    with database.writing() as connection:
        connection.executemany("DELETE FROM visits WHERE player_id = ?", rows)
        connection.executemany("UPDATE players SET kind = 'expired' WHERE id = ?", rows)
        connection.execute(
            "DELETE FROM tokens WHERE player_id IN (SELECT id FROM players WHERE kind = 'expired')"
        )
