"""Sets what a player's bets were expected to do beside what they did."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from math import isqrt
from operator import itemgetter
from sqlite3 import Connection

from baccarat.analysis.expectation import expectation
from baccarat.game.money import ZERO, Money
from baccarat.game.rules import Rules
from baccarat.house.saved_tables import read_rules
from baccarat.table.transfers import PlayerId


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


def expected_of(connection: Connection, player: PlayerId) -> Expected:
    by_table = connection.execute(
        "SELECT table_id, rules, sum(net_cents) FROM bets JOIN coups ON coups.id = coup_id"
        " JOIN tables ON tables.id = table_id WHERE player_id = ? GROUP BY table_id",
        [player],
    )
    rules, actual = {}, ZERO
    for table_id, stored, cents in by_table:
        if isinstance(table_rules := read_rules(stored), Rules):
            rules[table_id] = table_rules
            actual += Money.from_cents(cents)

    # A round's stakes are all on its first coup. Its redeals only repeat those that stood.
    rows = connection.execute(
        "SELECT table_id, coup_id, bet, stake_cents FROM bets JOIN coups ON coups.id = coup_id"
        " WHERE player_id = ? AND NOT redeal ORDER BY coup_id, bets.id",
        [player],
    )
    rounds = Counter(
        (table_id, tuple(bet[2:] for bet in bets))
        for (table_id, _), bets in groupby(rows, itemgetter(0, 1))
        if table_id in rules
    )

    net_cents: dict[str, Fraction] = {}
    variance = Fraction(0)
    for (table_id, stakes), times in rounds.items():
        one = expectation(rules[table_id], {bet: Money.from_cents(cents) for bet, cents in stakes})
        variance += times * one.variance
        for bet, cents in one.net_cents.items():
            net_cents[bet] = net_cents.get(bet, Fraction(0)) + times * cents
    by_bet = {bet: Money.from_cents(round(cents)) for bet, cents in net_cents.items()}
    return Expected(by_bet, Money.from_cents(isqrt(round(variance))), actual)
