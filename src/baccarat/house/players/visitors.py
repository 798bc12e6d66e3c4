"""People who come by the network: their names, and the tokens that they sign in with."""

import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from sqlite3 import Connection

from baccarat.game.errors import BaccaratError, LimitError
from baccarat.game.money import Money
from baccarat.house.players.registry import add_player, local_player
from baccarat.house.storage import ledger
from baccarat.house.storage.database import Database
from baccarat.table.refusals import IllegalActionError
from baccarat.table.seating import LONGEST_NAME, check_name
from baccarat.table.transfers import PlayerId

MOST_GUESTS = 10_000

# They join emoji and some scripts' letters, but are not printable, so a name does without them.
_JOINERS = dict.fromkeys([0x200C, 0x200D])


class InvalidNameError(BaccaratError):
    """A name that no seat could bear."""


@dataclass(frozen=True)
class Visitor:
    player: PlayerId
    name: str
    is_host: bool


def admit_host(database: Database) -> str:
    """Make a new token for the local player."""
    with database.writing() as connection:
        return _new_token(connection, local_player(connection))


def admit_guest(database: Database, name: str) -> str:
    """Add a guest, and give their token."""
    name = _tidied(name)
    with database.writing() as connection:
        (guests,) = connection.execute(
            "SELECT count(*) FROM players WHERE kind = 'guest'"
        ).fetchone()
        if guests >= MOST_GUESTS:
            raise LimitError(
                "This server has its limit of {most_guests} guests.", most_guests=MOST_GUESTS
            )
        return _new_token(connection, add_player(connection, name, "guest"))


def admit_again(database: Database, player: PlayerId) -> str:
    """Make a further token, for another of a player's devices."""
    with database.writing() as connection:
        return _new_token(connection, player)


def identify(database: Database, token: str) -> Visitor | None:
    with database.reading() as connection:
        row = connection.execute(
            "SELECT id, name, kind FROM tokens JOIN players ON id = player_id WHERE hash = ?",
            [_hashed(token)],
        ).fetchone()
    return Visitor(row[0], row[1], row[2] == "local") if row else None


def balance_of(database: Database, player: PlayerId) -> Money:
    with database.reading() as connection:
        return ledger.balance(connection, player)


def rename(database: Database, player: PlayerId, name: str) -> None:
    """Change a player's name, for the seats that they take from now on."""
    name = _tidied(name)
    with database.writing() as connection:
        connection.execute("UPDATE players SET name = ? WHERE id = ?", (name, player))


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """Give the name, with a number after it if somebody at the table has it already."""
    folded = {each.casefold() for each in taken}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if each.casefold() not in folded)


def _tidied(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).translate(_JOINERS).split())
    try:
        check_name(name)
    except IllegalActionError as error:
        raise InvalidNameError(error.message) from None
    if name.casefold() == "you":
        raise InvalidNameError("The dealer calls everybody that. Choose another name.")
    return name


def _new_token(connection: Connection, player: PlayerId) -> str:
    token = secrets.token_urlsafe(32)
    insert = "INSERT INTO tokens (hash, player_id) VALUES (?, ?)"
    connection.execute(insert, (_hashed(token), player))
    return token


def _hashed(token: str) -> str:
    # A token has too much entropy to be guessed, so a slow hash would add nothing.
    return sha256(token.encode(errors="replace")).hexdigest()
