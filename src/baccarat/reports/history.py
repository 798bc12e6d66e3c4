"""A player's record: where the balance came from, and how much of that was luck."""

from dataclasses import dataclass, replace
from typing import Any

from baccarat.game.money import ZERO, Money
from baccarat.house.history.totals import BetSums, Point, RunningTotals, add_next_coups, catch_up
from baccarat.house.history.tournaments import PastTournament, finished_tournaments
from baccarat.house.storage import ledger
from baccarat.house.storage.database import Database
from baccarat.table.transfers import STARTING_CHIPS, PlayerId
from baccarat.text.message import Message
from baccarat.wording.rules import title_of


@dataclass(frozen=True, kw_only=True)
class BetTotals:
    """A stake that stood for a redeal counts once, when it was decided."""

    placed: int
    won: int
    lost: int
    pushed: int
    staked: Money
    commission: Money
    net: Money
    expected: Money | None
    """At its fresh-shoe edge, under each table's own rules. The French games have none."""
    title: Message


@dataclass(frozen=True, kw_only=True)
class HistoryReport:
    balance: Money
    starting_chips: Money
    coups: int
    top_ups: Money
    net: Money
    """What the bets won or lost. Free chips are no part of it."""
    on_tables: Money
    """Stakes and banks that are waiting on a felt."""
    expected: Money
    luck: Money
    """At punto banco. The French games turn on choices too, and are not split."""
    standard_deviation: Money
    bets: dict[str, BetTotals]
    course: tuple[Point, ...]
    """The running result, at evenly spaced rounds and after the last."""
    tournaments: tuple[PastTournament, ...] = ()

    def as_json(self) -> dict[str, Any]:
        """Leave out what only the page draws."""
        bets = {name: _without(totals, "title") for name, totals in self.bets.items()}
        return _without(self, "starting_chips", "course") | {"bets": bets}


def history_report(
    database: Database, player: PlayerId, totals: RunningTotals | None = None
) -> HistoryReport:
    """Total a player's bets. `totals` are from a caller who has caught up with them in steps."""
    if totals is None:
        *_, totals = catch_up(database, player)
    with database.reading() as connection:
        while add_next_coups(database, player, totals):
            pass
        balance, top_ups = ledger.balance(connection, player), ledger.top_ups(connection, player)
    tournaments = finished_tournaments(database, player)
    return replace(_report(totals, balance, top_ups), tournaments=tournaments)


def empty_history() -> HistoryReport:
    """Give the record of somebody who has not played yet."""
    return _report(RunningTotals(), STARTING_CHIPS, ZERO)


def _report(totals: RunningTotals, balance: Money, top_ups: Money) -> HistoryReport:
    latest = totals.latest
    by_stakes = sorted(totals.bets.items(), key=lambda each: (-each[1].staked_cents, each[0]))
    return HistoryReport(
        balance=balance,
        starting_chips=STARTING_CHIPS,
        coups=totals.coups,
        top_ups=top_ups,
        net=latest.net,
        on_tables=STARTING_CHIPS + top_ups + latest.net - balance,
        expected=latest.expected,
        luck=Money.from_cents(totals.punto_banco_cents) - latest.expected,
        standard_deviation=latest.standard_deviation,
        bets={name: _bet_totals(name, sums, totals.expected.get(name)) for name, sums in by_stakes},
        course=(*totals.points, latest),
    )


def _bet_totals(name: str, sums: BetSums, expected: Money | None) -> BetTotals:
    return BetTotals(
        placed=sums.won + sums.lost + sums.pushed,
        won=sums.won,
        lost=sums.lost,
        pushed=sums.pushed,
        staked=Money.from_cents(sums.staked_cents),
        commission=Money.from_cents(sums.commission_cents),
        net=Money.from_cents(sums.net_cents),
        expected=expected,
        title=title_of(name),
    )


def _without(report: object, *keys: str) -> dict[str, Any]:
    return {key: value for key, value in vars(report).items() if key not in keys}
