"""Who the players are, and which table is whose."""

import secrets
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Literal, NamedTuple

from baccarat.game.rules.base import AnyRules
from baccarat.house.storage import ledger
from baccarat.house.storage.database import Database
from baccarat.house.storage.recording import stored_time
from baccarat.house.storage.saved_tables import (
    STATE_VERSION,
    read_rules,
    read_table,
    world_of,
    write_rules,
    write_state,
)
from baccarat.table.transfers import PlayerId
from baccarat.variants.registry import variant_of

LOCAL_NAME = "Host"
"""What guests see. Every front end calls a player's own seat "You"."""
USUAL_TURN_SECONDS = 30


class Found(NamedTuple):
    player: PlayerId
    practice_rules: str | None = None


def add_player(
    connection: Connection,
    name: str,
    kind: Literal["local", "practice", "guest", "computer"],
) -> PlayerId:
    insert = "INSERT INTO players (name, kind, arrived) VALUES (?, ?, ?)"
    player = connection.execute(insert, (name, kind, stored_time())).lastrowid
    assert player
    ledger.give_starting_chips(connection, player)
    return player


def add_table(
    connection: Connection,
    owner: PlayerId,
    rules: AnyRules,
    seed: str | None = None,
    turn_seconds: int = USUAL_TURN_SECONDS,
) -> tuple[int, str]:
    """Save a new table, and give its number and the code in its link."""
    world = world_of(connection, seed)
    table = variant_of(rules).table.new(rules, world, takes_contributions=seed is None)
    state, code = write_state(table), new_code()
    table_id = connection.execute(
        "INSERT INTO tables (owner, seed, rules, game, state, state_version, code, turn_seconds)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (owner, seed, write_rules(rules), rules.game, state, STATE_VERSION, code, turn_seconds),
    ).lastrowid
    assert table_id
    return table_id, code


def new_code() -> str:
    """Make the unguessable part of a table's link."""
    return secrets.token_hex(16)


def local_player(connection: Connection) -> PlayerId:
    """Find or make whoever runs the program, in the terminal or the browser."""
    return _local_player(connection) or add_player(connection, LOCAL_NAME, "local")


def name_of(database: Database, player: PlayerId) -> str:
    with database.reading() as connection:
        query = "SELECT name FROM players WHERE id = ?"
        return str(connection.execute(query, [player]).fetchone()[0])


def own_table(database: Database, rules: AnyRules, seed: str | None) -> tuple[PlayerId, int]:
    """Find or make the player and the table for these rules on this machine.

    Real games share one player and balance. Each practice game has a player of its own.
    """
    with database.writing() as connection:
        for owner, table_id, saved_rules in _own_tables(database, connection, seed):
            if saved_rules == rules and _needs_no_clock(database, connection, owner, table_id):
                if saved_rules.description != rules.description:
                    update = "UPDATE tables SET rules = ? WHERE id = ?"
                    connection.execute(update, (write_rules(rules), table_id))
                return owner, table_id
        if seed is None:
            player = local_player(connection)
        else:
            player = add_player(connection, LOCAL_NAME, "practice")
        return player, add_table(connection, player, rules, seed)[0]


def find_player(database: Database, seed: str | None, rules: AnyRules | None) -> Found | None:
    """Find the local player, or with a seed the player of that practice game."""
    with database.reading() as connection:
        if seed is None:
            player = _local_player(connection)
            return Found(player) if player else None
        for owner, _, saved_rules in _own_tables(database, connection, seed):
            if rules in (None, saved_rules):
                return Found(owner, saved_rules.name)
    return None


def computer_players(database: Database, among: Sequence[PlayerId]) -> dict[PlayerId, str]:
    """Give those of these players that the computer plays, with their names."""
    marks = ", ".join("?" * len(among))
    query = f"SELECT id, name FROM players WHERE kind = 'computer' AND id IN ({marks}) ORDER BY id"
    with database.reading() as connection:
        return dict(connection.execute(query, among))


def _needs_no_clock(
    database: Database, connection: Connection, owner: PlayerId, table_id: int
) -> bool:
    """Tell whether the terminal could run a table. One that is shared belongs to the browser."""
    with database.decoding():
        table = read_table(connection, table_id)
    visited = "SELECT 1 FROM visits WHERE table_id = ? AND player_id != ?"
    if connection.execute(visited, (table_id, owner)).fetchone():
        return False
    others = [player for player in table.players.values() if player != owner]
    if not variant_of(table.rules).asks_in_turn:
        return not others
    return len(computer_players(database, others)) == len(others)


def _local_player(connection: Connection) -> PlayerId | None:
    row = connection.execute("SELECT id FROM players WHERE kind = 'local'").fetchone()
    return row[0] if row else None


def _own_tables(
    database: Database, connection: Connection, seed: str | None
) -> list[tuple[PlayerId, int, AnyRules]]:
    rows = connection.execute(
        "SELECT owner, tables.id, rules FROM tables JOIN players ON players.id = owner"
        " WHERE seed IS ? AND kind != 'guest' AND NOT closed ORDER BY last_action DESC",
        [seed],
    )
    with database.decoding():
        return [(owner, table_id, read_rules(rules)) for owner, table_id, rules in rows]
