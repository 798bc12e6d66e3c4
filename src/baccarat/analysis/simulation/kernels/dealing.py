"""Fills blocks by either dealer. Shuffled shoes become codes with no branch on the cards."""

from typing import Any

import numpy as np

from baccarat.analysis.simulation.kernels.blocks import (
    LONGEST_COUP,
    ROWS,
    SCORES,
    VALUE_BITS,
    Block,
    Dealer,
    first_place,
)
from baccarat.analysis.simulation.kernels.card_bets import NOT_DEALT, PRINTED, fates_number
from baccarat.analysis.simulation.kernels.chance import draw_tops, shuffle
from baccarat.analysis.simulation.kernels.compiling import (
    Array,
    Signed,
    U,
    allocating_kernel,
    inlined,
    kernel,
    pasted,
)
from baccarat.analysis.simulation.kernels.drawing import draw

LENGTH_SHIFT = 8

_RANK_BITS = 0xCF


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


@allocating_kernel
def _deal_card_by_card(dealer: Dealer, block: Block) -> None:
    """Deal in the plain way, which a printed card or a bet on the cards calls for."""
    dealt, laid = np.empty((1, LONGEST_COUP), np.uint8), np.empty(LONGEST_COUP, np.uint8)
    on_the_felt = int(dealer.printed >= 0)
    for row, cards in enumerate(block.cards):
        at = first_place(dealer, cards)
        for coup in range(block.codes.shape[1]):
            dealt[0, 0] = dealer.printed
            for place in range(on_the_felt, LONGEST_COUP):
                dealt[0, place] = cards[at + place - on_the_felt]
            code, length = _coup_at(dealt, U(0), U(0), dealer.lookup, dealer.reads_pairs)
            if len(dealer.card_bets.fits):
                drew = Signed(dealer.card_bets.player_drew[code])
                laid[0], laid[1] = PRINTED if on_the_felt else dealt[0, 0], dealt[0, 2]
                laid[2] = dealt[0, 4] if drew else NOT_DEALT
                laid[3], laid[4] = dealt[0, 1], dealt[0, 3]
                laid[5] = dealt[0, 4 + drew] if length > 4 + drew else NOT_DEALT
                code += U(SCORES * fates_number(dealer.card_bets, laid, code))
            block.codes[row, coup], block.coups[row] = code, coup + 1
            if 0 < dealer.cut <= at:
                break
            at += Signed(length) - on_the_felt if dealer.cut else LONGEST_COUP


@allocating_kernel
def _deal_shuffled(dealer: Dealer, block: Block) -> None:
    cards, codes, coups, _ = block
    lookup, reads_pairs, cut = dealer.lookup, dealer.reads_pairs, U(dealer.cut)
    rows, finished = U(len(cards)), U(len(dealer.pack))
    if not cut:
        for row in range(rows):
            coups[row] = codes.shape[1]
            for step in range(U(codes.shape[1])):
                at = step * U(LONGEST_COUP)
                codes[row, step], _ = _coup_at(cards, row, at, lookup, reads_pairs)
        return

    places = np.empty(len(cards), np.uint64)
    for row in range(rows):
        places[row], coups[row] = dealer.burned[cards[row, 0] & VALUE_BITS], 0
    # Each coup waits on the length of the last, so the shoes take turns and the waits overlap.
    step, still_dealing = U(0), True
    while still_dealing:
        still_dealing = False
        for row in range(rows):
            at = places[row]
            codes[row, step], length = _coup_at(cards, row, at, lookup, reads_pairs)
            coups[row] += at != finished
            places[row] = at + length if at < cut else finished
            still_dealing |= at < cut
        step += U(1)


@pasted
def fill(stream: Array, dealer: Dealer, block: Block) -> None:
    """Deal a stream's next shoes to their ends. The vector dealer needs `ROWS` rows."""
    if dealer.is_vector:
        draw(stream, dealer, block)
    elif dealer.cut:
        shuffle(stream, dealer.pack, dealer.limits, block.cards, len(dealer.pack))
    else:
        draw_tops(stream, block.pack, dealer.limits, block.cards, len(dealer.pack))
    if len(dealer.card_bets.fits) or (dealer.printed >= 0 and not dealer.is_vector):
        _deal_card_by_card(dealer, block)
    elif not dealer.is_vector:
        _deal_shuffled(dealer, block)


@kernel
def tally(stream: Array, dealer: Dealer, block: Block, least_coups: int, counts: Array) -> int:
    """Count each code in the fewest whole shoes that hold so many coups, and give how many."""
    shoes = 0
    while True:
        fill(stream, dealer, block)
        for row in range(ROWS):
            coups = block.coups[row] if dealer.cut else min(block.coups[row], least_coups)
            for coup in range(U(coups)):
                counts[block.codes[row, coup]] += 1
            shoes += 1 if dealer.cut else coups
            least_coups -= coups
            if least_coups <= 0:
                return shoes
