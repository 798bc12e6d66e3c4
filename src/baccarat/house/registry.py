"""Who the players are, and which table is whose."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Literal, NamedTuple

from baccarat.game.rule_sets import AnyRules
from baccarat.house import ledger
from baccarat.house.database import Database
from baccarat.house.saved_tables import new_table, read_rules, world_of, write_rules, write_state
from baccarat.table.transfers import PlayerId

LOCAL_NAME = "You"


class Found(NamedTuple):
    player: PlayerId
    practice_rules: str | None = None


def add_player(
    connection: Connection, name: str, kind: Literal["local", "practice", "guest", "computer"]
) -> PlayerId:
    insert = "INSERT INTO players (name, kind) VALUES (?, ?)"
    player = connection.execute(insert, (name, kind)).lastrowid
    assert player
    ledger.give_starting_chips(connection, player)
    return player


def own_table(database: Database, rules: AnyRules, seed: str | None) -> tuple[PlayerId, int]:
    """The player and table for these rules on this machine, made if this is the first time.

    Real games share one player and balance. Each practice game has a player of its own.
    """
    with database.writing() as connection:
        for owner, table_id, saved_rules in _own_tables(database, connection, seed):
            if saved_rules == rules:
                if saved_rules.description != rules.description:
                    update = "UPDATE tables SET rules = ? WHERE id = ?"
                    connection.execute(update, (write_rules(rules), table_id))
                return owner, table_id
        if seed is None:
            player = _local_player(connection) or add_player(connection, LOCAL_NAME, "local")
        else:
            player = add_player(connection, LOCAL_NAME, "practice")
        world = world_of(connection, seed)
        table = new_table(rules, world, practice=seed is not None)
        new_id = connection.execute(
            "INSERT INTO tables (owner, seed, rules, state) VALUES (?, ?, ?, ?)",
            (player, seed, write_rules(rules), write_state(table)),
        ).lastrowid
        assert new_id
        return player, new_id


def find_player(database: Database, seed: str | None, rules: AnyRules | None) -> Found | None:
    """The local player, or with a seed the player of that practice game: by default the latest."""
    with database.reading() as connection:
        if seed is None:
            player = _local_player(connection)
            return Found(player) if player else None
        for owner, _, saved_rules in _own_tables(database, connection, seed):
            if rules in (None, saved_rules):
                return Found(owner, saved_rules.name)
    return None


def computer_players(database: Database, among: Sequence[PlayerId]) -> dict[PlayerId, str]:
    """Those of these players that the computer plays, with their names."""
    marks = ", ".join("?" * len(among))
    query = f"SELECT id, name FROM players WHERE kind = 'computer' AND id IN ({marks}) ORDER BY id"
    with database.reading() as connection:
        return dict(connection.execute(query, among))


def _local_player(connection: Connection) -> PlayerId | None:
    row = connection.execute("SELECT id FROM players WHERE kind = 'local'").fetchone()
    return row[0] if row else None


def _own_tables(
    database: Database, connection: Connection, seed: str | None
) -> list[tuple[PlayerId, int, AnyRules]]:
    rows = connection.execute(
        "SELECT owner, tables.id, rules FROM tables JOIN players ON players.id = owner"
        " WHERE seed IS ? AND kind != 'guest' ORDER BY last_action DESC",
        [seed],
    )
    with database.decoding():
        return [(owner, table_id, read_rules(rules)) for owner, table_id, rules in rows]
