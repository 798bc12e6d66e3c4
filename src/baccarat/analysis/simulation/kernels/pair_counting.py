"""Counts a bet on pairs perfectly, by the closed form of each pattern's chance."""

from typing import Any

import numpy as np

from baccarat.analysis.simulation.kernels.blocks import (
    RANK_SHIFT,
    SUIT_SHIFT,
    VALUE_BITS,
    Block,
    Dealer,
    first_place,
)
from baccarat.analysis.simulation.kernels.compiling import Array, U, allocating_kernel, inlined
from baccarat.analysis.simulation.kernels.counting import next_row
from baccarat.analysis.simulation.plain_counts import BETS, COUPS, UNITS

_RANKS, _SUITS = 13, 4


@allocating_kernel
def count_pairs(
    stream: Array, dealer: Dealer, block: Block, lengths: Array, kept: Array, nets: Array,
    denominator: float,
) -> None:  # fmt: skip
    """Follow some shoes, for a bet that wins `nets / denominator` on each of `PATTERNS`."""
    left = np.empty((_SUITS, _RANKS), np.int64)
    for number in range(len(kept)):
        row = next_row(stream, dealer, block, number)
        cards, coups = block.cards[row], block.coups[row]
        left[:] = len(dealer.pack) // (_SUITS * _RANKS)
        at = first_place(dealer, cards)
        if at:
            _take(left, cards[0])
        kept[number, COUPS] = coups
        for coup in range(coups):
            expected = _expected(left, nets, denominator)
            if expected > 0:
                kept[number, BETS] += 1
                kept[number, UNITS] += expected
            for _ in range(lengths[block.codes[row, coup]]):
                _take(left, cards[at])
                at += 1


@inlined
def _take(left: Array, card: int) -> None:
    value = card & VALUE_BITS
    left[U(card >> SUIT_SHIFT & 3), U(value - 1 if value else 9 + (card >> RANK_SHIFT))] -= 1


@inlined
def _twos(cards: int) -> int:
    return cards * (cards - 1)


@inlined
def _expected(left: Array, nets: Array, denominator: float) -> Any:
    """Count the ordered ways that the first four cards make each pattern, and weigh the nets.

    A pair is mixed or suited. Where suits were not drawn, the split between those is wrong, but
    then the nets do not tell them apart.
    """
    cards = mixed = suited = 0
    # Ways with both hands in one rank; and the part of the products below that they replace.
    both_mixed = one_suited = both_suited = mixed_squares = crosses = suited_squares = 0
    for rank in range(_RANKS):
        in_rank = its_suited = its_both = 0
        for suit in range(_SUITS):
            count = left[suit, rank]
            in_rank += count
            its_suited += _twos(count)
            its_both += _twos(count) * (_twos(count - 2) - _twos(count))
        its_mixed, its_both = _twos(in_rank) - its_suited, its_both + its_suited**2
        its_one = its_suited * _twos(in_rank - 2) - its_both
        both_mixed += its_mixed * _twos(in_rank - 2) - its_one
        one_suited, both_suited = one_suited + its_one, both_suited + its_both
        cards, mixed, suited = cards + in_rank, mixed + its_mixed, suited + its_suited
        mixed_squares += its_mixed**2
        crosses += its_mixed * its_suited
        suited_squares += its_suited**2
    two_mixed, two_suited = mixed**2 - mixed_squares, suited**2 - suited_squares
    one_each, rest = mixed * suited - crosses, _twos(cards - 2)
    mixed_alone = mixed * rest - two_mixed - one_each - both_mixed - one_suited
    suited_alone = suited * rest - two_suited - one_each - both_suited - one_suited
    none = (_twos(cards) - mixed - suited) * rest - mixed_alone - suited_alone
    ways = (
        none, mixed_alone, suited_alone, mixed_alone, two_mixed, one_each, suited_alone, one_each,
        two_suited, both_mixed, one_suited, one_suited, both_suited,
    )  # fmt: skip
    total = 0.0
    for pattern, count in enumerate(ways):
        total += count * nets[pattern]
    return total / (_twos(cards) * rest * denominator)
