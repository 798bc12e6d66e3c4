"""Tables and events as the JSON that is stored, and the world that a stored table lives in."""

import json
import secrets
from functools import cache, lru_cache, partial
from sqlite3 import Connection
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from baccarat.game.commitment import SECRET_BYTES, practice_secret
from baccarat.game.names import BANQUE, CHEMIN_DE_FER, PUNTO_BANCO
from baccarat.game.rules.any_game import AnyRules, rules_as_document, rules_from_document
from baccarat.house.storage import ledger
from baccarat.table.events import Event
from baccarat.table.french.banque import BanqueTable
from baccarat.table.french.chemin_de_fer import CheminDeFerTable
from baccarat.table.interface import Table, World
from baccarat.table.punto_banco.table import PuntoBancoTable

STATE_VERSION = EVENTS_VERSION = 1
"""Of the stored JSON. When its layout changes, raise this and convert the old on reading."""

_EVENTS: TypeAdapter[list[Event]] = TypeAdapter(list[Annotated[Event, Field(discriminator="kind")]])
_TABLES: dict[str, Any] = {
    PUNTO_BANCO: PuntoBancoTable,
    CHEMIN_DE_FER: CheminDeFerTable,
    BANQUE: BanqueTable,
}


def new_table(rules: AnyRules, world: World, *, practice: bool) -> Table:
    table: Table = _TABLES[rules.game].new(rules, world, takes_contributions=not practice)
    return table


def write_rules(rules: AnyRules) -> str:
    return json.dumps(rules_as_document(rules))


@lru_cache(maxsize=256)
def read_rules(text: str) -> AnyRules:
    return rules_from_document(json.loads(text))


def write_state(table: Table) -> str:
    """All but the rules, which never change and are stored once."""
    return _adapter(_TABLES[table.rules.game]).dump_json(table, exclude={"rules"}).decode()


def read_table(connection: Connection, table_id: int) -> Table:
    """Give a table as it was last saved."""
    query = "SELECT game, state_version, rules, state FROM tables WHERE id = ?"
    game, version, rules, state = connection.execute(query, [table_id]).fetchone()
    if version != STATE_VERSION:
        raise ValueError(version)
    return read_state(game, state, read_rules(rules))


def read_state(game: str, state: str, rules: AnyRules) -> Table:
    """Undo `write_state`."""
    return _adapter(_TABLES[game]).validate_python(json.loads(state) | {"rules": rules})


def write_events(events: list[Event]) -> str:
    """Give the JSON of some events, each tagged with its `kind`."""
    return _EVENTS.dump_json(events).decode()


def read_events(text: str, version: int) -> list[Event]:
    """Give the events of a stored action."""
    if version != EVENTS_VERSION:
        raise ValueError(version)
    return _EVENTS.validate_json(text)


def world_of(connection: Connection, seed: str | None) -> World:
    balance = partial(ledger.balance, connection)
    if seed is None:
        return World(balance, lambda _: secrets.token_hex(SECRET_BYTES))
    return World(balance, partial(practice_secret, seed))


@cache
def _adapter(kind: type[Table]) -> TypeAdapter[Table]:
    return TypeAdapter(kind)
