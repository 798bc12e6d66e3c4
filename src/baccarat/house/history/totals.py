"""Running totals of a player's bets: what they came to, and what they were expected to.

The totals of a long history are kept in a file beside the database, so that a report reads only
the coups played since. That file is a cache: if it is missing or out of step, it is made again.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from math import sqrt
from operator import itemgetter
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from pydantic import TypeAdapter

from baccarat.analysis.odds.expectation import expectation
from baccarat.game.money import ZERO, Money
from baccarat.game.rules.punto_banco import Rules
from baccarat.house.storage.database import Database
from baccarat.house.storage.saved_tables import read_rules
from baccarat.records.saving import UnwritableFileError, save
from baccarat.table.transfers import PlayerId

MOST_POINTS = 500

_COUPS_A_STEP = 50
_FEWEST_COUPS_WORTH_KEEPING = 200


@dataclass(frozen=True)
class Point:
    """Where things stood after so many rounds. The French games add to `net` alone."""

    rounds: int
    net: Money
    expected: Money
    standard_deviation: Money


@dataclass
class BetSums:
    won: int = 0
    lost: int = 0
    pushed: int = 0
    staked_cents: int = 0
    commission_cents: int = 0
    net_cents: int = 0


@dataclass
class RunningTotals:
    last_coup: int = 0
    last_coup_mark: str = ""
    """Tells that coup from another of its number, as in a database restored and played on."""
    coups: int = 0
    rounds: int = 0
    bets: dict[str, BetSums] = field(default_factory=dict)
    expected_cents: dict[str, float] = field(default_factory=dict)
    """Of the punto banco bets: each at its fresh-shoe edge, under its own table's rules."""
    variance: float = 0
    punto_banco_cents: int = 0
    rounds_a_point: int = 1
    points: list[Point] = field(default_factory=list)

    @property
    def expected(self) -> dict[str, Money]:
        return {bet: Money.from_cents(round(cents)) for bet, cents in self.expected_cents.items()}

    @property
    def latest(self) -> Point:
        return Point(
            self.rounds,
            Money.from_cents(sum(sums.net_cents for sums in self.bets.values())),
            sum(self.expected.values(), ZERO),
            Money.from_cents(int(sqrt(self.variance))),
        )

    def add_coup(self, stored_rules: str, bets: Sequence[Sequence[Any]], *, redeal: bool) -> None:
        """Add a coup's bets. Each is its name, stake, result, commission and net."""
        means, variance = _expected(stored_rules, tuple([(bet[0], bet[1]) for bet in bets]))
        # A round's stakes are all on its first coup. Its redeals only repeat those that stood.
        if not redeal:
            self._begin_round()
            self.variance += variance
            for name, cents in means.items():
                self.expected_cents[name] = self.expected_cents.get(name, 0) + cents
        for name, stake, result, commission, net in bets:
            if result != "standing":
                sums = self.bets.get(name) or self.bets.setdefault(name, BetSums())
                sums.won += result == "win"
                sums.lost += result == "lose"
                sums.pushed += result == "push"
                sums.staked_cents += stake
                sums.commission_cents += commission
                sums.net_cents += net
                self.punto_banco_cents += net if means else 0

    def _begin_round(self) -> None:
        if self.rounds % self.rounds_a_point == 0:
            self.points.append(self.latest)
        if len(self.points) > MOST_POINTS:
            self.points, self.rounds_a_point = self.points[::2], 2 * self.rounds_a_point
        self.rounds += 1


_CACHED = TypeAdapter(RunningTotals)


def catch_up(database: Database, player: PlayerId) -> Iterator[RunningTotals]:
    """Bring a player's totals up to date, giving them after each short step."""
    path = database.path.with_name(f"totals-{player}.cache")
    totals = _load(database, path)
    already = totals.coups
    yield totals
    while add_next_coups(database, player, totals):
        yield totals
    if totals.coups - already >= _FEWEST_COUPS_WORTH_KEEPING:
        with database.reading() as connection:
            totals.last_coup_mark = _mark_of(connection, totals.last_coup)
        with suppress(UnwritableFileError):
            save(path, _CACHED.dump_json(totals))


def add_next_coups(database: Database, player: PlayerId, totals: RunningTotals) -> bool:
    """Add a few more coups to the totals, and say whether there were any."""
    with database.reading() as connection, database.decoding():
        count, last = connection.execute(
            "SELECT count(*), max(coup_id) FROM (SELECT coup_id FROM attendance"
            " WHERE player_id = ? AND coup_id > ? ORDER BY coup_id LIMIT ?)",
            (player, totals.last_coup, _COUPS_A_STEP),
        ).fetchone()
        if not count:
            return False
        rows = connection.execute(
            "SELECT coup_id, table_id, redeal, bet, stake_cents, result, commission_cents,"
            " net_cents FROM bets JOIN coups ON coups.id = coup_id"
            " WHERE player_id = ? AND coup_id > ? AND coup_id <= ? ORDER BY coup_id, bets.id",
            (player, totals.last_coup, last),
        ).fetchall()
        query = "SELECT rules FROM tables WHERE id = ?"
        tables = {row[1] for row in rows}
        rules = {table: connection.execute(query, [table]).fetchone()[0] for table in tables}
        for (_, table, redeal), bets in groupby(rows, itemgetter(0, 1, 2)):
            totals.add_coup(rules[table], [row[3:] for row in bets], redeal=redeal)
    totals.last_coup, totals.coups = last, totals.coups + count
    return True


@lru_cache(maxsize=4096)
def _expected(
    stored_rules: str, stakes: tuple[tuple[str, int], ...]
) -> tuple[dict[str, float], float]:
    """Give each stake's mean in cents, and the round's variance. A French game has neither."""
    rules = read_rules(stored_rules)
    if not isinstance(rules, Rules):
        return {}, 0
    found = expectation(rules, {bet: Money.from_cents(cents) for bet, cents in stakes})
    return {bet: float(cents) for bet, cents in found.net_cents.items()}, float(found.variance)


def _load(database: Database, path: Path) -> RunningTotals:
    with suppress(OSError, ValueError):
        totals = _CACHED.validate_json(path.read_bytes())
        with database.reading() as connection:
            if totals.last_coup_mark == _mark_of(connection, totals.last_coup):
                return totals
    return RunningTotals()


def _mark_of(connection: Connection, coup_id: int) -> str:
    return repr(
        connection.execute(
            "SELECT request, time, facts FROM coups JOIN actions ON actions.id = action_id"
            " WHERE coups.id = ?",
            [coup_id],
        ).fetchone()
    )
