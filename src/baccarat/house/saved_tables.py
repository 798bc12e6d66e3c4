"""Tables and events as the JSON that is stored, and the world that a stored table lives in."""

import json
import secrets
from functools import partial
from sqlite3 import Connection
from typing import Annotated

from pydantic import Field, TypeAdapter

from baccarat.game.commitment import SECRET_BYTES, practice_secret
from baccarat.game.rules import Rules
from baccarat.house import ledger
from baccarat.table.events import Event
from baccarat.table.interface import World
from baccarat.table.punto_banco import PuntoBancoTable

RULES = TypeAdapter(Rules)
EVENTS: TypeAdapter[list[Event]] = TypeAdapter(list[Annotated[Event, Field(discriminator="kind")]])
_TABLE = TypeAdapter(PuntoBancoTable)


def write_state(table: PuntoBancoTable) -> str:
    """All but the rules, which never change and are stored once."""
    return _TABLE.dump_json(table, exclude={"rules"}).decode()


def read_state(state: str, rules: Rules) -> PuntoBancoTable:
    return _TABLE.validate_python(json.loads(state) | {"rules": rules})


def world_of(connection: Connection, seed: str | None) -> World:
    balance = partial(ledger.balance, connection)
    if seed is None:
        return World(balance, lambda _: secrets.token_hex(SECRET_BYTES))
    return World(balance, partial(practice_secret, seed))
