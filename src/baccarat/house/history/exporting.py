"""A player's whole history as an export, read from the database a shoe at a time."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from baccarat.game.cards import Card
from baccarat.house.history.recent import COUP_COLUMNS, COUPS, coup_record
from baccarat.house.storage import ledger
from baccarat.house.storage.database import Database
from baccarat.records.export.layout import Export, ShoeRecord, TableRecord
from baccarat.table.transfers import PlayerId

_SHOES = (
    "SELECT table_id, number, commitment, next_commitment, contributions, secret, retired_early,"
    " burn_card FROM shoes WHERE table_id = ?"
)


def export_history(database: Database, player: PlayerId) -> Export:
    """Export a player's bets, with every shoe of their tables: only whole shoes can be checked.

    The shoes are read as they are asked for, with no transaction left open between them. They are
    still those of this moment: only a table's latest shoe can change, and that is noted now.
    """
    with database.reading() as connection, database.decoding():
        (last_coup,) = connection.execute("SELECT max(id) FROM coups").fetchone()
        rows = connection.execute(
            "SELECT id, seed, rules FROM tables WHERE owner = :player OR id IN ("
            " SELECT table_id FROM attendance JOIN coups ON coups.id = coup_id"
            " WHERE player_id = :player) ORDER BY id",
            {"player": player},
        )
        tables = []
        for table_id, seed, rules in rows.fetchall():
            latest = connection.execute(f"{_SHOES} ORDER BY number DESC", [table_id]).fetchone()
            shoes = _shoes(database, player, latest, last_coup) if latest else ()
            tables.append(
                TableRecord(number=table_id, seed=seed, rules=json.loads(rules), shoes=shoes)
            )
        return Export(balance=ledger.balance(connection, player), tables=tuple(tables))


def _shoes(
    database: Database, player: PlayerId, latest: Sequence[Any], last_coup: int | None
) -> Iterator[ShoeRecord]:
    table_id, count = latest[:2]
    for number in range(1, count + 1):
        with database.reading() as connection, database.decoding():
            stored = connection.execute(f"{_SHOES} AND number = ?", (table_id, number)).fetchone()
            row = latest if number == count else stored
            commitment, next_commitment, contributions, secret, early, burn_card = row[2:]
            coups = connection.execute(
                f"SELECT {COUP_COLUMNS} FROM {COUPS} WHERE coups.table_id = ? AND shoe = ?"
                " AND +coups.id <= ? ORDER BY coups.number",
                (table_id, number, last_coup),
            )
            shoe = ShoeRecord(
                number=number,
                commitment=commitment,
                next_commitment=next_commitment,
                contributions=tuple(json.loads(contributions)),
                secret=secret,
                retired_early=bool(early),
                burn_card=Card(burn_card) if burn_card else None,
                coups=tuple(coup_record(connection, player, *coup) for coup in coups),
            )
        yield shoe
