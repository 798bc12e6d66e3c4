"""Every deal of six card values: how it ends, and what it weighs."""

from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from baccarat.analysis.odds.multisets import Integers, multiset_of
from baccarat.game.cards import RANKS, Card
from baccarat.game.composition import RANKS_OF_VALUE, VALUES
from baccarat.game.coup import deal, score_of
from baccarat.game.score import Score
from baccarat.game.shoe import Shoe

UNEQUAL = VALUES
"""Stands for the value of a hand whose first two cards differ in value, and so cannot pair."""
OPENINGS = (VALUES + 1) ** 2
CARD_OF_VALUE = tuple(Card(RANKS[ranks[0]]) for ranks in RANKS_OF_VALUE)


class Deals(NamedTuple):
    """Parallel arrays, with an entry for each deal up to the order within each hand's first two."""

    scores: tuple[Score, ...]
    score: Integers
    """A place in `scores`."""
    opening: Integers
    """11 times the value that Player's first two cards share, plus that of Banker's."""
    multiset: Integers
    orders: Integers
    """How many ordered deals the entry stands for."""


@cache
def coup_lookup() -> tuple[tuple[Score, ...], Integers]:
    """Give each score, and which one follows from the two-card totals and the next two values.

    It is made by the table's own `deal`, so no drawing rule is written again here.
    """
    zero = CARD_OF_VALUE[0]
    places: dict[Score, int] = {}
    lookup = [
        places.setdefault(score_of(deal(Shoe((zero, zero, *rest)))), len(places))
        for rest in product(CARD_OF_VALUE, repeat=4)
    ]
    return tuple(places), np.array(lookup).reshape((VALUES,) * 4)


@cache
def every_deal() -> Deals:
    scores, lookup = coup_lookup()
    first, second = np.array(list(combinations_with_replacement(range(VALUES), 2))).T
    # The axes are Player's hand, Banker's hand, the fifth card and the sixth.
    player, banker, fifth, sixth = np.ix_(*map(range, (len(first), len(first), VALUES, VALUES)))

    total = (first + second) % 10
    score = lookup[total[player], total[banker], fifth, sixth]
    shared = np.where(first == second, first, UNEQUAL)
    orders = np.where(first == second, 1, 2)
    values = (first[player], second[player], first[banker], second[banker], fifth, sixth)
    columns = np.broadcast_arrays(
        score,
        shared[player] * (VALUES + 1) + shared[banker],
        multiset_of(values),
        orders[player] * orders[banker],
    )
    return Deals(scores, *(column.ravel() for column in columns))
