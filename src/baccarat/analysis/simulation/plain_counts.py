"""Counts cards in plain Python, for a bet that no kernel serves or a machine without Numba."""

from collections.abc import Iterable

import numpy as np

from baccarat.analysis.odds.prices import nets_by_fate
from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.estimates import Array
from baccarat.analysis.strategies.bettors import Onlooker
from baccarat.analysis.strategies.sessions import dealt_from
from baccarat.analysis.strategies.strategy import Count
from baccarat.game.bets import HAND_BETS, Bet
from baccarat.game.coup import deal
from baccarat.game.pairs import Pairs
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.shoe import Shoe

COUPS, BETS, UNITS = range(3)
"""The columns of each shoe's row, from here or from a kernel."""


def count_plainly(rules: Rules, bet: Bet, count: Count | None, shoes: Iterable[Shoe]) -> Array:
    """Give each shoe's coups, bets and units won. With no count, the exact edge is known."""
    rows = []
    for shoe in shoes:
        nets = _with_tags(rules, bet, count, shoe) if count else _with_odds(rules, bet, shoe)
        staked = [net for net in nets if net is not None]
        rows.append((len(nets), len(staked), sum(staked)))
    return np.array(rows, float)


def goes_by_pairs_alone(bet: Bet) -> bool:
    facts = {fact for line in bet.pays for fact in line.when}
    return facts <= set(Pairs._fields) and not bet.reads_cards and bet.name not in HAND_BETS


def _with_tags(rules: Rules, bet: Bet, count: Count, shoe: Shoe) -> list[float | None]:
    """Give what one unit won in each coup, or None where it was not staked."""
    by_fate = {fate: float(net) for fate, net in nets_by_fate(rules, bet).items()}
    ((trigger, _),), onlooker, nets = count.levels, Onlooker(rules), []
    onlooker.shuffled(shoe.burn_card)
    for dealt in dealt_from(rules, shoe).coups:
        nets.append(by_fate[dealt.fate_of(bet)] if onlooker.true_count(count) >= trigger else None)
        onlooker.saw(dealt)
    return nets


def _with_odds(rules: Rules, bet: Bet, shoe: Shoe) -> list[float | None]:
    """Likewise, but give what it was expected to win."""
    nets = []
    while not shoe.finished:
        expected = -odds(rules, bet.name, seen=shoe.seen).bets[bet.name].house_edge
        nets.append(float(expected) if expected > 0 else None)
        deal(shoe)
    return nets
