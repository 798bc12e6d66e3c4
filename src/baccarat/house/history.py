"""A player's record, read from what was stored: in summary, or whole for export."""

import json
import math
from collections import defaultdict
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from baccarat.game.cards import Card
from baccarat.game.money import ZERO, Money
from baccarat.game.rule_sets import AnyRules
from baccarat.game.settlement import Result
from baccarat.house import ledger
from baccarat.house.database import Database
from baccarat.house.luck import Expected, expected_of
from baccarat.house.saved_tables import read_rules
from baccarat.records.exports import (
    COUP_RECORD,
    AnyCoupRecord,
    BetRecord,
    Export,
    ShoeRecord,
    TableRecord,
)
from baccarat.table.transfers import STARTING_CHIPS, PlayerId

_COUP_COLUMNS = "coups.id, coups.number, time, redeal, facts"
_COUPS = "coups JOIN actions ON actions.id = action_id"


@dataclass(frozen=True)
class BetTotals:
    """A stake that stood for a redeal counts once, when it was decided."""

    placed: int
    won: int
    lost: int
    pushed: int
    staked: Money
    commission: Money
    net: Money


class RecentCoup(NamedTuple):
    id: int
    rules: AnyRules
    shoe: int
    coup: AnyCoupRecord


@dataclass(frozen=True)
class History:
    """With no arguments, that of someone who has not played yet."""

    balance: Money = STARTING_CHIPS
    top_ups: Money = ZERO
    coups: int = 0
    bets: dict[str, BetTotals] = field(default_factory=dict)
    recent: tuple[RecentCoup, ...] = ()
    expected: Expected = field(default_factory=Expected)

    @property
    def net(self) -> Money:
        """What the bets won or lost. Free chips are no part of it."""
        return sum((totals.net for totals in self.bets.values()), ZERO)

    @property
    def luck(self) -> Money:
        """At punto banco. The French games turn on choices too, and are not split."""
        return self.expected.actual - self.expected.net

    @property
    def on_tables(self) -> Money:
        """Stakes and banks that are waiting on a felt."""
        return STARTING_CHIPS + self.top_ups + self.net - self.balance


def read_history(database: Database, player: PlayerId, recent: int) -> History:
    with database.reading() as connection, database.decoding():
        count = "SELECT count(*) FROM attendance WHERE player_id = ?"
        (coups,) = connection.execute(count, [player]).fetchone()
        return History(
            ledger.balance(connection, player),
            ledger.top_ups(connection, player),
            coups,
            _bet_totals(connection, player),
            _recent_coups(connection, player, min(recent, coups), None),
            expected_of(connection, player),
        )


def coups_before(
    database: Database, player: PlayerId, count: int, coup_id: int | None
) -> tuple[RecentCoup, ...]:
    """The player's latest coups, or the latest before some coup. The oldest comes first."""
    with database.reading() as connection, database.decoding():
        return _recent_coups(connection, player, count, coup_id)


def export_history(database: Database, player: PlayerId) -> Export:
    """Every shoe of the player's tables, since only whole shoes can be checked, and their bets."""
    with database.reading() as connection, database.decoding():
        rows = connection.execute(
            "SELECT id, seed, rules FROM tables WHERE owner = :player OR id IN ("
            " SELECT table_id FROM attendance JOIN coups ON coups.id = coup_id"
            " WHERE player_id = :player) ORDER BY id",
            {"player": player},
        )
        tables = tuple(
            TableRecord(
                number=table_id,
                seed=seed,
                rules=json.loads(rules),
                shoes=_shoes(connection, player, table_id),
            )
            for table_id, seed, rules in rows
        )
        return Export(balance=ledger.balance(connection, player), tables=tables)


def _bet_totals(connection: Connection, player: PlayerId) -> dict[str, BetTotals]:
    rows = connection.execute(
        "SELECT bet, count(*), sum(result = 'win'), sum(result = 'lose'), sum(result = 'push'),"
        " sum(stake_cents), sum(commission_cents), sum(net_cents) FROM bets"
        " WHERE player_id = ? AND result != 'standing'"
        " GROUP BY bet ORDER BY sum(stake_cents) DESC, bet",
        [player],
    )
    return {
        bet: BetTotals(placed, won, lost, pushed, *map(Money.from_cents, cents))
        for bet, placed, won, lost, pushed, *cents in rows
    }


def _recent_coups(
    connection: Connection, player: PlayerId, count: int, before: int | None
) -> tuple[RecentCoup, ...]:
    rows = connection.execute(
        f"SELECT rules, shoe, {_COUP_COLUMNS} FROM {_COUPS}"
        " JOIN attendance ON coup_id = coups.id JOIN tables ON tables.id = coups.table_id"
        " WHERE player_id = ? AND coup_id < ? ORDER BY coup_id DESC LIMIT ?",
        (player, math.inf if before is None else before, count),
    ).fetchall()
    return tuple(
        RecentCoup(coup[0], read_rules(rules), shoe, _coup(connection, player, *coup))
        for rules, shoe, *coup in reversed(rows)
    )


def _shoes(connection: Connection, player: PlayerId, table_id: int) -> tuple[ShoeRecord, ...]:
    coups = defaultdict(list)
    for shoe, *coup in connection.execute(
        f"SELECT shoe, {_COUP_COLUMNS} FROM {_COUPS} WHERE coups.table_id = ?"
        " ORDER BY shoe, coups.number",
        [table_id],
    ):
        coups[shoe].append(_coup(connection, player, *coup))
    rows = connection.execute(
        "SELECT number, commitment, next_commitment, contributions, secret, retired_early,"
        " burn_card FROM shoes WHERE table_id = ? ORDER BY number",
        [table_id],
    )
    return tuple(
        ShoeRecord(
            number=number,
            commitment=commitment,
            next_commitment=next_commitment,
            contributions=tuple(json.loads(contributions)),
            secret=secret,
            retired_early=bool(early),
            burn_card=Card(burn_card) if burn_card else None,
            coups=tuple(coups[number]),
        )
        for number, commitment, next_commitment, contributions, secret, early, burn_card in rows
    )


def _coup(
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
