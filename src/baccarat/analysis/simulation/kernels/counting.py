"""Follows the cards through shoes, as somebody who counts tags or who knows the exact edge."""

from typing import Any, NamedTuple

import numpy as np

from baccarat.analysis.simulation.kernels.compiling import Array, Signed, U, inlined, kernel
from baccarat.analysis.simulation.kernels.dealing import (
    VALUE_BITS,
    Block,
    Dealer,
    new_block,
    shuffle_and_deal,
)

COUPS, BETS, UNITS = range(3)
"""What is kept of each shoe."""


class Count(NamedTuple):
    tags: Array
    """By card byte, scaled to whole numbers."""
    trigger: int
    """Bet when the running count is at least this for each unseen card."""
    nets: Array
    """By code, what one unit wins."""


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


@inlined
def _first_code(block: Block, row: int) -> Any:
    return Signed(block.ends[row - 1]) if row else 0


@kernel
def count_tags(stream: Array, dealer: Dealer, lengths: Array, count: Count, shoes: int) -> Array:
    block, kept = new_block(dealer, 16), np.zeros((shoes, 3))
    tags, trigger, nets = count
    for number in range(shoes):
        row = number % len(block.ends)
        if not row:
            shuffle_and_deal(stream, dealer, block)
        shoe, first, end = block.shoes[row], _first_code(block, row), Signed(block.ends[row])
        at = dealer.burned[shoe[0] & VALUE_BITS]
        # Only the first burned card is shown. To a counter, the rest are still in the shoe.
        running, unseen = tags[shoe[0]] * (at > 0), len(dealer.pack) - (at > 0)
        bets, units = 0, 0.0
        for code in block.codes[first:end]:
            betting = running >= trigger * unseen
            bets += betting
            units += nets[code] * betting
            length = U(lengths[code])
            for nth in range(6):
                running += tags[shoe[at + U(nth)]] * (nth < length)
            at += length
            unseen -= Signed(length)
        kept[number, COUPS], kept[number, BETS], kept[number, UNITS] = end - first, bets, units
    return kept


@kernel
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


@kernel
def count_perfectly(
    stream: Array, dealer: Dealer, lengths: Array, polynomial: Polynomial, shoes: int
) -> Array:
    block, kept = new_block(dealer, 16), np.zeros((shoes, 3))
    work = np.empty((2, len(polynomial.parents), block.by_shoe.shape[1]))
    counts = np.empty(10)
    for number in range(shoes):
        row = number % len(block.ends)
        if not row:
            shuffle_and_deal(stream, dealer, block)
        shoe, first, end = block.shoes[row], _first_code(block, row), Signed(block.ends[row])
        counts[:] = 0
        for card in dealer.pack:
            counts[card & VALUE_BITS] += 1
        at = Signed(dealer.burned[shoe[0] & VALUE_BITS])
        counts[shoe[0] & VALUE_BITS] -= at > 0
        left = np.empty((10, end - first))
        for coup, code in enumerate(block.codes[first:end]):
            for value in range(10):
                left[value, coup] = counts[value]
            for card in shoe[at : at + lengths[code]]:
                counts[card & VALUE_BITS] -= 1
            at += lengths[code]
        kept[number, COUPS] = end - first
        for expected in exact_returns(polynomial, left, work):
            # A bet that exactly breaks even must not be tipped over by rounding.
            if expected > 1e-12:
                kept[number, BETS] += 1
                kept[number, UNITS] += expected
    return kept
