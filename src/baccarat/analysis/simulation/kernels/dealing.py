"""Deals shoes into codes, one for each coup, with no branch on the cards.

A card is a byte: its value in the low four bits, then its suit, then which of the four ranks worth
0 it is. A coup's code is its score's number, with five bits above that for its pairs, or else the
fates of some bets that go by cards.
"""

from typing import Any, NamedTuple

import numpy as np

from baccarat.analysis.simulation.kernels.card_bets import (
    NOT_DEALT,
    PRINTED,
    CardBets,
    fates_number,
)
from baccarat.analysis.simulation.kernels.chance import draw_tops, shuffle
from baccarat.analysis.simulation.kernels.compiling import Array, Signed, U, inlined, kernel

VALUE_BITS, SUIT_SHIFT, RANK_SHIFT = 0x0F, 4, 6
SCORES = 256
CODES = 32 * SCORES
LENGTH_SHIFT = 8

_RANK_BITS = 0xCF
# A shoe's row has room for a coup past its last card, where a finished shoe idles.
SPARE_CARDS = 6


class Dealer(NamedTuple):
    """A rule set's shoe and drawing rules, as tables."""

    pack: Array
    limits: Array
    burned: Array
    """How many cards go before the first coup, by the first card's value."""
    cut: int
    """A coup that starts here or later is the last. 0 for a new shuffle every coup."""
    lookup: Array
    """Score and length, by each hand's first two values added, and then the next two values."""
    reads_pairs: bool
    printed: int
    """The value of Player's first card if that is on the felt, and otherwise -1."""
    card_bets: CardBets
    codes: int


class Block(NamedTuple):
    """Some shoes, and the coups dealt from them."""

    shoes: Array
    codes: Array
    """Shoe after shoe."""
    ends: Array
    """Where each shoe's codes end."""
    by_shoe: Array
    places: Array
    pack: Array


@kernel
def new_block(dealer: Dealer, shoes: int) -> Block:
    cards = len(dealer.pack) if dealer.cut else 0
    # One-coup shoes come by the hundred, to make a block about as long.
    shoes *= 1 if dealer.cut else 80
    most_coups = cards // (4 if dealer.printed < 0 else 3) + 2
    return Block(
        np.zeros((shoes, cards + SPARE_CARDS), np.uint8),
        np.zeros(shoes * most_coups, np.uint16),
        np.zeros(shoes, np.uint64),
        np.zeros((shoes, most_coups), np.uint16),
        np.zeros(shoes, np.uint64),
        dealer.pack.copy(),
    )


@inlined
def _coup_at(shoes: Array, row: Any, at: Any, lookup: Array, reads_pairs: bool) -> Any:  # noqa: FBT001
    player, banker = U(shoes[row, at]), U(shoes[row, at + U(1)])
    player_second, banker_second = U(shoes[row, at + U(2)]), U(shoes[row, at + U(3)])
    value = U(VALUE_BITS)
    entry = U(
        lookup[
            ((player & value) + (player_second & value)) * U(1900)
            + ((banker & value) + (banker_second & value)) * U(100)
            + (shoes[row, at + U(4)] & value) * U(10)
            + (shoes[row, at + U(5)] & value)
        ]
    )
    code = entry & U(SCORES - 1)
    if reads_pairs:
        player_pair = (player ^ player_second) & U(_RANK_BITS) == 0
        banker_pair = (banker ^ banker_second) & U(_RANK_BITS) == 0
        same_rank = player_pair & banker_pair & ((player ^ banker) & U(_RANK_BITS) == 0)
        # In the order of the fields of `Pairs`.
        code += U(SCORES) * (
            U(player_pair)
            + U(2) * U(banker_pair)
            + U(4) * U(player == player_second)
            + U(8) * U(banker == banker_second)
            + U(16) * U(same_rank)
        )
    return code, entry >> U(LENGTH_SHIFT)


@kernel
def _deal_card_by_card(dealer: Dealer, block: Block) -> int:
    """Deal in the plain way, which a printed card or a bet on the cards calls for."""
    dealt, laid = np.empty((1, SPARE_CARDS), np.uint8), np.empty(SPARE_CARDS, np.uint8)
    on_the_felt, coups = int(dealer.printed >= 0), 0
    for row, shoe in enumerate(block.shoes):
        at, is_last = Signed(dealer.burned[shoe[0] & VALUE_BITS]) if dealer.cut else 0, False
        while not is_last:
            dealt[0, 0] = dealer.printed
            for place in range(on_the_felt, SPARE_CARDS):
                dealt[0, place] = shoe[at + place - on_the_felt]
            code, length = _coup_at(dealt, U(0), U(0), dealer.lookup, dealer.reads_pairs)
            if len(dealer.card_bets.fits):
                drew = Signed(dealer.card_bets.player_drew[code])
                laid[0], laid[1] = PRINTED if on_the_felt else dealt[0, 0], dealt[0, 2]
                laid[2] = dealt[0, 4] if drew else NOT_DEALT
                laid[3], laid[4] = dealt[0, 1], dealt[0, 3]
                laid[5] = dealt[0, 4 + drew] if length > 4 + drew else NOT_DEALT
                code += U(SCORES * fates_number(dealer.card_bets, laid, code))
            block.codes[coups], is_last = code, at >= dealer.cut
            at += Signed(length) - on_the_felt
            coups += 1
        block.ends[row] = coups
    return coups


@kernel
def deal(dealer: Dealer, block: Block) -> int:
    """Deals the block's shoes to their ends, and gives the number of coups."""
    shoes, codes, ends, by_shoe, places, _ = block
    lookup, reads_pairs, cut = dealer.lookup, dealer.reads_pairs, U(dealer.cut)
    rows = U(len(shoes))
    if dealer.printed >= 0 or len(dealer.card_bets.fits):
        return _deal_card_by_card(dealer, block)
    if not cut:
        for row in range(rows):
            codes[row], _ = _coup_at(shoes, row, U(0), lookup, reads_pairs)
            ends[row] = row + U(1)
        return len(shoes)

    finished = U(len(dealer.pack))
    for row in range(rows):
        places[row], ends[row] = dealer.burned[shoes[row, 0] & VALUE_BITS], 0
    # Each coup waits on the length of the last, so the shoes take turns and the waits overlap.
    step, still_dealing = U(0), True
    while still_dealing:
        still_dealing = False
        for row in range(rows):
            at = places[row]
            by_shoe[row, step], length = _coup_at(shoes, row, at, lookup, reads_pairs)
            ends[row] += U(at != finished)
            places[row] = at + length if at < cut else finished
            still_dealing |= at < cut
        step += U(1)

    total = U(0)
    for row in range(rows):
        for step in range(ends[row]):
            codes[total + step] = by_shoe[row, step]
        total += ends[row]
        ends[row] = total
    coups: int = Signed(total)
    return coups


@kernel
def shuffle_and_deal(stream: Array, dealer: Dealer, block: Block) -> int:
    if dealer.cut:
        shuffle(stream, dealer.pack, dealer.limits, block.shoes, len(dealer.pack))
    else:
        draw_tops(stream, block.pack, dealer.limits, block.shoes, len(dealer.pack))
    return deal(dealer, block)


@kernel
def tally(stream: Array, dealer: Dealer, least_coups: int) -> tuple[Array, int]:
    """Count each code, and the shoes, in the fewest whole shoes that hold so many coups."""
    block = new_block(dealer, 16)
    counts, codes = np.zeros(dealer.codes, np.int64), block.codes
    shoes = 0
    while least_coups > 0:
        coups, used = shuffle_and_deal(stream, dealer, block), len(block.ends)
        if coups > least_coups:
            used = 1
            while block.ends[used - 1] < least_coups:
                used += 1
            coups = Signed(block.ends[used - 1])
        for place in range(U(coups)):
            counts[codes[place]] += 1
        least_coups -= coups
        shoes += used
    return counts, shoes
