"""Follows the cards through shoes, as somebody who counts tags or who knows the exact edge."""

from typing import Any, NamedTuple

import numpy as np

from baccarat.analysis.simulation.kernels.blocks import (
    LONGEST_COUP,
    ROWS,
    VALUE_BITS,
    Block,
    Dealer,
    first_place,
)
from baccarat.analysis.simulation.kernels.compiling import (
    Array,
    Signed,
    U,
    allocating_kernel,
    either,
    inlined,
    kernel,
    pasted,
)
from baccarat.analysis.simulation.kernels.dealing import fill
from baccarat.analysis.simulation.plain_counts import BETS, COUPS, UNITS
from baccarat.analysis.strategies.strategy import MOST_LEVELS

# A level is reached when the running count is at least its trigger for each unseen card.
COUNT = np.dtype(
    [
        ("levels", np.int64),
        ("triggers", np.int64, MOST_LEVELS),
        ("gains", np.int64, MOST_LEVELS),  # In how many times the stake is made.
        ("tags", np.int64, 256),  # By card.
    ]
)


class Polynomial(NamedTuple):
    """A bet's return as a sum of terms, each a coefficient times two halves' products."""

    parents: Array
    """For each half but the empty first, the half with one card fewer."""
    values: Array
    """That card's value, among the half's five."""
    taken: Array
    """How many of that value the parent has."""
    low: Array
    high: Array
    coefficients: Array


@pasted
def next_row(stream: Array, dealer: Dealer, block: Block, number: int) -> int:
    """Give the row of a stream's next shoe, filling the block again when it is used up."""
    if number % ROWS == 0:
        fill(stream, dealer, block)
    return number % ROWS


@inlined
def count_each_coup(
    dealer: Dealer, lengths: Array, count: Any, cards: Array, codes: Array, times: Array
) -> None:
    """Fill in how many times a counter makes the stake, before each of a shoe's coups."""
    at, running, unseen = _at_the_start(dealer, count, cards)
    for coup in range(U(len(codes))):
        reached = either(running >= count.triggers[0] * unseen, count.gains[0], 0)
        for level in range(U(1), U(count.levels)):
            reached += either(running >= count.triggers[level] * unseen, count.gains[level], 0)
        times[coup] = reached
        at, running, unseen = _after(lengths[codes[coup]], count, cards, at, running, unseen)


@inlined
def _at_the_start(dealer: Dealer, count: Any, cards: Array) -> tuple[Any, int, int]:
    """Give the place in the shoe, the running count and the cards unseen."""
    at = first_place(dealer, cards)
    # Only the first burned card is shown. To a counter, the rest are still in the shoe.
    return U(at), count.tags[cards[0]] * (at > 0), len(dealer.pack) - (at > 0)


@inlined
def _after(
    length: int, count: Any, cards: Array, at: Any, running: int, unseen: int
) -> tuple[Any, int, int]:
    """Give the same after a coup that took so many cards, which is at least three."""
    for nth in range(LONGEST_COUP):
        running += either((nth < 3) | (nth < length), count.tags[cards[at + U(nth)]], 0)
    return at + U(length), running, unseen - Signed(length)


@kernel
def count_tags(
    stream: Array, dealer: Dealer, block: Block, lengths: Array, kept: Array, counts: Array,
    nets: Array,
) -> None:  # fmt: skip
    """Fill in what is kept of some shoes, for one count. `nets` is a unit's, by code."""
    count = counts[0]
    for number in range(len(kept)):
        row = next_row(stream, dealer, block, number)
        cards, codes = block.cards[row], block.codes[row, : block.coups[row]]
        bets, units = 0, 0.0
        at, running, unseen = _at_the_start(dealer, count, cards)
        for coup in range(U(len(codes))):
            if running >= count.triggers[0] * unseen:  # It comes in runs, so it is predicted.
                bets, units = bets + 1, units + nets[codes[coup]]
            at, running, unseen = _after(lengths[codes[coup]], count, cards, at, running, unseen)
        kept[number, COUPS], kept[number, BETS], kept[number, UNITS] = len(codes), bets, units


@allocating_kernel
def exact_returns(polynomial: Polynomial, left: Array, work: Array) -> Array:
    """Work out a bet's return for each column of `left`, which holds a shoe's ten counts.

    Every loop runs along the shoes, so it becomes vector code with no sum reordered, and gives
    the same bits on every processor.
    """
    parents, values, taken, low, high, coefficients = polynomial
    shoes = U(left.shape[1])
    for side in range(2):
        work[side, 0, :] = 1
        for half in range(1, len(parents)):
            product, parent = work[side, half], work[side, parents[half]]
            counts, fewer = left[5 * side + values[half]], taken[half]
            for shoe in range(shoes):
                product[shoe] = parent[shoe] * (counts[shoe] - fewer)
    total, lows, highs = np.zeros(left.shape[1]), work[0], work[1]
    for term in range(len(coefficients)):
        one, other, coefficient = U(low[term]), U(high[term]), coefficients[term]
        for shoe in range(shoes):
            total[shoe] += coefficient * lows[one, shoe] * highs[other, shoe]
    for shoe in range(shoes):
        cards = 0.0
        for value in range(10):
            cards += left[value, shoe]
        for drawn in range(6):
            total[shoe] /= cards - drawn
    return total


@allocating_kernel
def count_perfectly(
    stream: Array, dealer: Dealer, block: Block, lengths: Array, kept: Array, polynomial: Polynomial
) -> None:
    work = np.empty((2, len(polynomial.parents), block.codes.shape[1]))
    counts = np.empty(10)
    for number in range(len(kept)):
        row = next_row(stream, dealer, block, number)
        shoe, codes = block.cards[row], block.codes[row, : block.coups[row]]
        counts[:] = 0
        for card in dealer.pack:
            counts[card & VALUE_BITS] += 1
        at = first_place(dealer, shoe)
        counts[shoe[0] & VALUE_BITS] -= at > 0
        left = np.empty((10, len(codes)))
        for coup, code in enumerate(codes):
            for value in range(10):
                left[value, coup] = counts[value]
            for card in shoe[at : at + lengths[code]]:
                counts[card & VALUE_BITS] -= 1
            at += lengths[code]
        kept[number, COUPS] = len(codes)
        for expected in exact_returns(polynomial, left, work):
            # A bet that exactly breaks even must not be tipped over by rounding.
            if expected > 1e-12:
                kept[number, BETS] += 1
                kept[number, UNITS] += expected
