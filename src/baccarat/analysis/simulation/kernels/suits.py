"""Gives suits to the ranks that the vector dealer drew.

In a shuffled shoe, each rank's suits lie in a random order of their own. So a card's suit can be
drawn afterwards, from those of its rank that are left, and only if something looks at it.
"""

from typing import Any

from baccarat.analysis.simulation.kernels.blocks import (
    ALL_SUITS,
    LONGEST_COUP,
    RANK_SHIFT,
    SCORES,
    SUIT_SHIFT,
    VALUE_BITS,
    Dealer,
)
from baccarat.analysis.simulation.kernels.chance import FOR_OTHER_SUITS, FOR_PAIRS, word_for
from baccarat.analysis.simulation.kernels.compiling import Array, Signed, U, high_word, inlined

NO_CARD = 1 << SUIT_SHIFT
"""It is worth nothing, and no card has a suit until one is given here."""
SUITS_LEFT = 31
"""Room for a number for each rank."""

_PAIRED, _SUITED = SCORES, 4 * SCORES
"""Player's bits in a code. Banker's are the next up."""
# A rank's number is four counts of 16 bits: how many cards are left up to each suit.
_ONES, _ONE_DECK = 0x0001_0001_0001_0001, 0x0004_0003_0002_0001


@inlined
def give_suits(
    stream: Array, dealer: Dealer, left: Array, paired: Array, cards: Array, lane: int, codes: Array
) -> None:
    """Give suits to one lane's cards, which are by coup, turn, lane and hand."""
    in_a_shoe = len(codes) if dealer.cut else 1
    for first in range(0, len(codes), in_a_shoe):
        for rank in range(SUITS_LEFT):
            left[rank] = len(dealer.pack) // 52 * _ONE_DECK
        # Listing the coups with pairs takes no branch that could be mispredicted.
        found = U(0)
        for coup in range(U(first), U(first + in_a_shoe)):
            paired[found] = coup
            found += U(codes[coup] >= _PAIRED)
        # Pairs come first, from their own generator, to be the same whatever else is drawn.
        for place in range(found):
            coup = paired[place]
            codes[coup] += _suit_the_pairs(stream, left, cards[coup], U(lane), codes[coup])
        if dealer.drawing.suits == ALL_SUITS:
            _suit_the_others(stream, left, cards[-1], lane, 0, 1)
            for coup in range(U(first), U(first + in_a_shoe)):
                _suit_the_others(stream, left, cards[coup], lane, codes[coup], LONGEST_COUP)


@inlined
def _suit_the_pairs(stream: Array, left: Array, cards: Array, lane: int, code: int) -> int:
    """Give suits to a coup's pairs, and return what that adds to its code."""
    added, hands = 0, code // _PAIRED % 4
    while hands:
        hand = 1 - hands % 2
        hands &= hands - 1
        card = cards[0, lane, U(hand)]
        counts = left[_rank(card)]
        word = word_for(stream, FOR_PAIRS, _in_all(counts) * (_in_all(counts) - U(1)))
        first, word, fewer = _suit(word, counts)
        second, _, left[_rank(card)] = _suit(word, fewer)
        cards[0, lane, U(hand)], cards[1, lane, U(hand)] = card + first, card + second
        added += (first == second) * (_SUITED << hand)
    return added


@inlined
def _suit_the_others(
    stream: Array, left: Array, cards: Array, lane: int, code: int, count: int
) -> None:
    for nth in range(count):
        turn, hand = nth // 2, nth % 2
        card, is_paired = cards[turn, lane, hand], code & (_PAIRED << hand) != 0
        if card != NO_CARD and not (is_paired and turn < 2):
            counts = left[_rank(card)]
            suit, _, fewer = _suit(word_for(stream, FOR_OTHER_SUITS, _in_all(counts)), counts)
            cards[turn, lane, hand], left[_rank(card)] = card + suit, fewer


@inlined
def _suit(word: Any, counts: int) -> Any:
    """Draw a suit as a rank is drawn. Give its bits in a card, and what is left of the rest."""
    number = Signed(high_word(word, _in_all(counts)))
    # This sum sets each count's top bit just if the count is above the number.
    is_within = (counts + (0x7FFF - number) * _ONES) >> 15 & _ONES
    suit = 4 - (is_within * _ONES >> 48)
    return suit << SUIT_SHIFT, word * _in_all(counts), counts - is_within


@inlined
def _rank(card: int) -> Any:
    return U((card & VALUE_BITS) + 10 * (card >> RANK_SHIFT))


@inlined
def _in_all(counts: int) -> Any:
    return U(counts >> 48)
