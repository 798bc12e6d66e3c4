"""What has lately happened at a table, for somebody who comes to it or comes back."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from baccarat.game.money import Money
from baccarat.house.storage.database import Database
from baccarat.house.storage.saved_tables import read_events
from baccarat.table.events import Contributed, Event, Readied, StakesChanged
from baccarat.table.transfers import PlayerId

LOG_LENGTH = 40
"""In actions."""

_ACTIONS_READ = 25 * LOG_LENGTH
_BETS_SEARCHED = 500
# What these did is plain from the table as it stands.
_NOT_WORTH_LOGGING = (StakesChanged, Readied, Contributed)


class LoggedAction(NamedTuple):
    version: int
    events: list[Event]


@dataclass(frozen=True)
class SettledRound:
    version: int
    """The table's, once the round was settled."""
    staked: Money
    net: Money


def recent_actions(database: Database, table_id: int, version: int) -> list[LoggedAction]:
    """Give the latest actions worth telling, up to this version of the table, the oldest first."""
    with database.reading() as connection, database.decoding():
        rows = connection.execute(
            "SELECT id, events, events_version FROM actions WHERE table_id = ? AND id <= ?"
            " ORDER BY id DESC LIMIT ?",
            (table_id, version, _ACTIONS_READ),
        )
        actions = (LoggedAction(number, read_events(*stored)) for number, *stored in rows)
        latest = list(islice(filter(_is_worth_logging, actions), LOG_LENGTH))
        rows.close()
    return latest[::-1]


def _is_worth_logging(action: LoggedAction) -> bool:
    return not all(isinstance(event, _NOT_WORTH_LOGGING) for event in action.events)


def last_settled_round(database: Database, player: PlayerId, table_id: int) -> SettledRound | None:
    """Give what became of the last chips that the player risked at this table."""
    with database.reading() as connection:
        row = connection.execute(
            "SELECT action_id, sum(stake_cents), sum(net_cents) FROM"
            " (SELECT * FROM bets WHERE player_id = ? ORDER BY coup_id DESC LIMIT ?)"
            " JOIN coups ON coups.id = coup_id WHERE +table_id = ? AND result != 'standing'"
            " GROUP BY action_id ORDER BY action_id DESC LIMIT 1",
            (player, _BETS_SEARCHED, table_id),
        ).fetchone()
    return SettledRound(row[0], *map(Money.from_cents, row[1:])) if row else None
