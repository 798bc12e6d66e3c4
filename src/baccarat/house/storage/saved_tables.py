"""Tables and events as the JSON that is stored, and the world that a stored table lives in."""

import json
from functools import cache, lru_cache, partial
from sqlite3 import Connection

from pydantic import TypeAdapter

from baccarat.game.rules.base import AnyRules
from baccarat.house.storage import ledger
from baccarat.table.events import Event
from baccarat.table.seating import TableState
from baccarat.table.step import World, secrets_of
from baccarat.variants.registry import VARIANTS, rules_from_document, variant_of

STATE_VERSION = EVENTS_VERSION = 1
"""Of the stored JSON. When its layout changes, raise this and convert the old on reading."""

_EVENTS = TypeAdapter(list[Event])


def write_rules(rules: AnyRules) -> str:
    return json.dumps(variant_of(rules).as_document())


@lru_cache(maxsize=256)
def read_rules(text: str) -> AnyRules:
    return rules_from_document(json.loads(text))


def write_state(table: TableState) -> str:
    """Give the JSON of all but the rules, which never change and are stored once."""
    return _adapter(table.rules.game).dump_json(table, exclude={"rules"}).decode()


def read_table(connection: Connection, table_id: int) -> TableState:
    """Give a table as it was last saved."""
    query = "SELECT game, state_version, rules, state FROM tables WHERE id = ?"
    game, version, rules, state = connection.execute(query, [table_id]).fetchone()
    if version != STATE_VERSION:
        raise ValueError(version)
    return read_state(game, state, read_rules(rules))


def read_state(game: str, state: str, rules: AnyRules) -> TableState:
    """Undo `write_state`."""
    return _adapter(game).validate_python(json.loads(state) | {"rules": rules})


def write_events(events: list[Event]) -> str:
    """Give the JSON of some events, each tagged with its `kind`."""
    return _EVENTS.dump_json(events).decode()


def read_events(text: str, version: int) -> list[Event]:
    """Give the events of a stored action."""
    if version != EVENTS_VERSION:
        raise ValueError(version)
    return _EVENTS.validate_json(text)


def world_of(connection: Connection, seed: str | None) -> World:
    """Give the world of a stored table: the ledger's balances, and its source of secrets."""
    return World(partial(ledger.balance, connection), secrets_of(seed))


@cache
def _adapter(game: str) -> TypeAdapter[TableState]:
    return TypeAdapter(VARIANTS[game].table)
