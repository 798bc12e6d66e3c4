"""What both dealers are given, and what they fill.

A card is a byte: its value in the low four bits, then its suit, then which of the four ranks worth
0 it is. A coup's code is its score's number, with five bits above that for its pairs, or else the
fates of some bets that go by cards.
"""

from typing import NamedTuple

import numpy as np

from baccarat.analysis.simulation.kernels.card_bets import CardBets
from baccarat.analysis.simulation.kernels.compiling import Array, Signed, inlined
from baccarat.game.roads.marks import COUPS_ON_A_RUNNING_BOARD

VALUE_BITS, SUIT_SHIFT, RANK_SHIFT = 0x0F, 4, 6
SCORES = 256
CODES = 32 * SCORES
LONGEST_COUP = 6
ROWS = 32
"""How many the vector dealer fills at a time. It is part of what a seed means."""
NO_SUITS, SUITS_OF_PAIRS, ALL_SUITS = range(3)


class Drawing(NamedTuple):
    """What the vector dealer alone needs."""

    codes: Array
    """By a coup's facts, as `drawing` numbers them."""
    keeps_cards: bool
    """If not, only the codes are filled in."""
    suits: int
    """Which are drawn. All others stand as the first."""


class Dealer(NamedTuple):
    """A rule set's shoe and drawing rules, as tables."""

    is_vector: bool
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
    drawing: Drawing


class Block(NamedTuple):
    """Some shoes, one in each row. If each deals one coup, a row has a board's, 6 cards apart."""

    cards: Array
    """A row has room for a coup past its last card, where a finished shoe idles."""
    codes: Array
    coups: Array
    """How many each row has."""
    pack: Array
    """For a shuffle of six cards at a time to stir."""


def new_block(dealer: Dealer, rows: int) -> Block:
    cards, coups = LONGEST_COUP * COUPS_ON_A_RUNNING_BOARD, COUPS_ON_A_RUNNING_BOARD
    if dealer.cut:
        cards = len(dealer.pack) + LONGEST_COUP
        coups = len(dealer.pack) // (4 if dealer.printed < 0 else 3) + 2
    return Block(
        np.zeros((rows, cards), np.uint8),
        np.zeros((rows, coups), np.uint16),
        np.zeros(rows, np.int64),
        dealer.pack.copy(),
    )


@inlined
def rows_of(block: Block, first: int, end: int) -> Block:
    return Block(block.cards[first:end], block.codes[first:end], block.coups[first:end], block.pack)


@inlined
def first_place(dealer: Dealer, cards: Array) -> int:
    """Give where a row's first coup starts."""
    place: int = Signed(dealer.burned[cards[0] & VALUE_BITS]) if dealer.cut else 0
    return place
