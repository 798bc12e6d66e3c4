"""A player's latest coups, read from what was stored."""

import json
import math
from sqlite3 import Connection
from typing import NamedTuple

from baccarat.game.money import Money
from baccarat.game.rules.base import AnyRules
from baccarat.game.settlement import Result
from baccarat.house.storage.database import Database
from baccarat.house.storage.saved_tables import read_rules
from baccarat.records.export.layout import COUP_RECORD, AnyCoupRecord, BetRecord, CoupRecord
from baccarat.table.transfers import PlayerId

COUP_COLUMNS = "coups.id, coups.number, time, redeal, facts"
COUPS = "coups JOIN actions ON actions.id = action_id"


class RecentCoup(NamedTuple):
    id: int
    rules: AnyRules
    shoe: int
    coup: AnyCoupRecord

    @property
    def is_redeal(self) -> bool:
        return isinstance(self.coup, CoupRecord) and self.coup.redeal


def recent_coups(
    database: Database, player: PlayerId, count: int, before: int | None = None
) -> list[RecentCoup]:
    """Read the player's latest coups, or the latest before some coup. The oldest comes first."""
    with database.reading() as connection, database.decoding():
        rows = connection.execute(
            f"SELECT rules, shoe, {COUP_COLUMNS} FROM {COUPS}"
            " JOIN attendance ON coup_id = coups.id JOIN tables ON tables.id = coups.table_id"
            " WHERE player_id = ? AND coup_id < ? ORDER BY coup_id DESC LIMIT ?",
            (player, math.inf if before is None else before, count),
        ).fetchall()
        return [
            RecentCoup(coup[0], read_rules(rules), shoe, coup_record(connection, player, *coup))
            for rules, shoe, *coup in reversed(rows)
        ]


def coup_record(
    connection: Connection,
    player: PlayerId,
    coup_id: int,
    number: int,
    time: str,
    redeal: int,
    stored_facts: str,
) -> AnyCoupRecord:
    rows = connection.execute(
        "SELECT bet, result, stake_cents, net_cents, commission_cents FROM bets"
        " WHERE player_id = ? AND coup_id = ? ORDER BY id",
        (player, coup_id),
    )
    money = Money.from_cents
    bets = [
        BetRecord(bet, money(stake), Result(result), money(net), money(commission))
        for bet, result, stake, net, commission in rows
    ]
    details = {"number": number, "time": time, "redeal": redeal, "bets": bets}
    return COUP_RECORD.validate_python(json.loads(stored_facts) | details)
