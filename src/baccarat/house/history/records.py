"""A player's record, read from what was stored: the totals, and the latest coups."""

import json
import math
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from baccarat.game.money import ZERO, Money
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.settlement import Result
from baccarat.house.history.totals import BetSums, Point, RunningTotals, add_next_coups, catch_up
from baccarat.house.storage import ledger
from baccarat.house.storage.database import Database
from baccarat.house.storage.saved_tables import read_rules
from baccarat.records.export.layout import COUP_RECORD, AnyCoupRecord, BetRecord, CoupRecord
from baccarat.table.transfers import STARTING_CHIPS, PlayerId

COUP_COLUMNS = "coups.id, coups.number, time, redeal, facts"
COUPS = "coups JOIN actions ON actions.id = action_id"


@dataclass(frozen=True)
class Expected:
    """Of the punto banco bets: each at its fresh-shoe edge, under its own table's rules."""

    by_bet: dict[str, Money] = field(default_factory=dict)
    standard_deviation: Money = ZERO
    actual: Money = ZERO
    """What those same bets really came to."""

    @property
    def net(self) -> Money:
        return sum(self.by_bet.values(), ZERO)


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

    @property
    def is_redeal(self) -> bool:
        return isinstance(self.coup, CoupRecord) and self.coup.redeal


@dataclass(frozen=True)
class History:
    """With no arguments, that of someone who has not played yet."""

    balance: Money = STARTING_CHIPS
    top_ups: Money = ZERO
    coups: int = 0
    bets: dict[str, BetTotals] = field(default_factory=dict)
    recent: tuple[RecentCoup, ...] = ()
    expected: Expected = field(default_factory=Expected)
    course: tuple[Point, ...] = ()
    """The running result, at evenly spaced rounds and after the last."""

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


def read_history(
    database: Database, player: PlayerId, recent: int, totals: RunningTotals | None = None
) -> History:
    """`totals` are for a caller who has already caught up with them, step by step."""
    if totals is None:
        *_, totals = catch_up(database, player)
    with database.reading() as connection, database.decoding():
        while add_next_coups(database, player, totals):
            pass
        by_stakes = sorted(totals.bets.items(), key=lambda each: (-each[1].staked_cents, each[0]))
        latest = totals.latest
        actual = Money.from_cents(totals.punto_banco_cents)
        return History(
            ledger.balance(connection, player),
            ledger.top_ups(connection, player),
            totals.coups,
            {name: _bet_totals(sums) for name, sums in by_stakes},
            _recent_coups(connection, player, min(recent, totals.coups), None),
            Expected(totals.expected, latest.standard_deviation, actual),
            (*totals.points, latest),
        )


def coups_before(
    database: Database, player: PlayerId, count: int, coup_id: int | None
) -> tuple[RecentCoup, ...]:
    """The player's latest coups, or the latest before some coup. The oldest comes first."""
    with database.reading() as connection, database.decoding():
        return _recent_coups(connection, player, count, coup_id)


def _bet_totals(sums: BetSums) -> BetTotals:
    cents = (sums.staked_cents, sums.commission_cents, sums.net_cents)
    counts = (sums.won, sums.lost, sums.pushed)
    return BetTotals(sum(counts), *counts, *map(Money.from_cents, cents))


def _recent_coups(
    connection: Connection, player: PlayerId, count: int, before: int | None
) -> tuple[RecentCoup, ...]:
    rows = connection.execute(
        f"SELECT rules, shoe, {COUP_COLUMNS} FROM {COUPS}"
        " JOIN attendance ON coup_id = coups.id JOIN tables ON tables.id = coups.table_id"
        " WHERE player_id = ? AND coup_id < ? ORDER BY coup_id DESC LIMIT ?",
        (player, math.inf if before is None else before, count),
    ).fetchall()
    return tuple(
        RecentCoup(coup[0], read_rules(rules), shoe, coup_record(connection, player, *coup))
        for rules, shoe, *coup in reversed(rows)
    )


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
