"""Tables and events as the JSON that is stored, and the world that a stored table lives in."""

import json
import secrets
from functools import cache, lru_cache, partial
from sqlite3 import Connection
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from baccarat.game.commitment import SECRET_BYTES, practice_secret
from baccarat.game.names import CHEMIN_DE_FER
from baccarat.game.rule_sets import AnyRules, rules_as_document, rules_from_document
from baccarat.game.rules import Rules
from baccarat.house import ledger
from baccarat.table.events import Event
from baccarat.table.french.banque import BanqueTable
from baccarat.table.french.chemin_de_fer import CheminDeFerTable
from baccarat.table.interface import Table, World
from baccarat.table.punto_banco import PuntoBancoTable

EVENTS: TypeAdapter[list[Event]] = TypeAdapter(list[Annotated[Event, Field(discriminator="kind")]])


def new_table(rules: AnyRules, world: World, *, practice: bool) -> Table:
    table: Table = _kind_of(rules).new(rules, world, takes_contributions=not practice)
    return table


def write_rules(rules: AnyRules) -> str:
    return json.dumps(rules_as_document(rules))


@lru_cache(maxsize=256)
def read_rules(text: str) -> AnyRules:
    return rules_from_document(json.loads(text))


def write_state(table: Table) -> str:
    """All but the rules, which never change and are stored once."""
    return _adapter(_kind_of(table.rules)).dump_json(table, exclude={"rules"}).decode()


def read_state(state: str, rules: AnyRules) -> Table:
    return _adapter(_kind_of(rules)).validate_python(json.loads(state) | {"rules": rules})


def world_of(connection: Connection, seed: str | None) -> World:
    balance = partial(ledger.balance, connection)
    if seed is None:
        return World(balance, lambda _: secrets.token_hex(SECRET_BYTES))
    return World(balance, partial(practice_secret, seed))


def _kind_of(rules: AnyRules) -> Any:
    if isinstance(rules, Rules):
        return PuntoBancoTable
    return CheminDeFerTable if rules.game == CHEMIN_DE_FER else BanqueTable


@cache
def _adapter(kind: type[Table]) -> TypeAdapter[Table]:
    return TypeAdapter(kind)
