"""Sets what a player's bets were expected to do beside what they did."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import groupby
from math import ceil, isqrt, sqrt
from operator import itemgetter
from sqlite3 import Connection
from typing import TypeAlias

from baccarat.analysis.expectation import Expectation, expectation
from baccarat.game.money import ZERO, Money
from baccarat.game.rules import Rules
from baccarat.house.database import Database
from baccarat.house.saved_tables import read_rules
from baccarat.table.transfers import PlayerId

_Stakes: TypeAlias = tuple[tuple[str, int], ...]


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
class Point:
    """Where things stood after so many rounds. The French games add to `net` alone."""

    rounds: int
    net: Money
    expected: Money
    standard_deviation: Money


def expected_of(connection: Connection, player: PlayerId) -> Expected:
    rules = _punto_banco_rules(connection, player)
    rounds: Counter[tuple[int, _Stakes]] = Counter()
    actual = ZERO
    for table_id, stakes, cents_won in _rounds(connection, player):
        if table_id in rules:
            rounds[table_id, stakes] += 1
            actual += Money.from_cents(cents_won)

    net_cents: dict[str, Fraction] = {}
    variance = Fraction(0)
    for (table_id, stakes), times in rounds.items():
        one = _expectation(rules[table_id], stakes)
        variance += times * one.variance
        for bet, cents in one.net_cents.items():
            net_cents[bet] = net_cents.get(bet, Fraction(0)) + times * cents
    by_bet = {bet: Money.from_cents(round(cents)) for bet, cents in net_cents.items()}
    return Expected(by_bet, Money.from_cents(isqrt(round(variance))), actual)


def course_of(database: Database, player: PlayerId, most_points: int) -> list[Point]:
    """The running result of a player's bets, at evenly spaced rounds and after the last."""
    with database.reading() as connection, database.decoding():
        rules = _punto_banco_rules(connection, player)
        rounds = list(_rounds(connection, player))

    @cache
    def moments(table_id: int, stakes: _Stakes) -> tuple[float, float]:
        if table_id not in rules:
            return 0, 0
        one = _expectation(rules[table_id], stakes)
        return float(sum(one.net_cents.values())), float(one.variance)

    step = max(1, ceil(len(rounds) / most_points))
    points, net, mean, variance = [Point(0, ZERO, ZERO, ZERO)], 0, 0.0, 0.0
    for count, (table_id, stakes, cents_won) in enumerate(rounds, 1):
        round_mean, round_variance = moments(table_id, stakes)
        net, mean, variance = net + cents_won, mean + round_mean, variance + round_variance
        if count % step == 0 or count == len(rounds):
            cents = (net, round(mean), int(sqrt(variance)))
            points.append(Point(count, *map(Money.from_cents, cents)))
    return points


def _punto_banco_rules(connection: Connection, player: PlayerId) -> dict[int, Rules]:
    rows = connection.execute(
        "SELECT id, rules FROM tables WHERE id IN ("
        " SELECT table_id FROM bets JOIN coups ON coups.id = coup_id WHERE player_id = ?)",
        [player],
    )
    by_table = {table_id: read_rules(stored) for table_id, stored in rows}
    return {table_id: rules for table_id, rules in by_table.items() if isinstance(rules, Rules)}


def _rounds(connection: Connection, player: PlayerId) -> Iterator[tuple[int, _Stakes, int]]:
    """The table, the stakes and the cents won of each round that the player bet on."""
    rows = connection.execute(
        "SELECT table_id, action_id, bet, stake_cents, redeal, net_cents"
        " FROM bets JOIN coups ON coups.id = coup_id WHERE player_id = ? ORDER BY coup_id, bets.id",
        [player],
    )
    for (table_id, _), grouped in groupby(rows, itemgetter(0, 1)):
        bets = [row[2:] for row in grouped]
        # A round's stakes are all on its first coup. Its redeals only repeat those that stood.
        stakes = tuple((bet, stake) for bet, stake, redeal, _ in bets if not redeal)
        yield table_id, stakes, sum(net for *_, net in bets)


def _expectation(rules: Rules, stakes: _Stakes) -> Expectation:
    return expectation(rules, {bet: Money.from_cents(cents) for bet, cents in stakes})
