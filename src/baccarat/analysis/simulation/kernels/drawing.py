"""The vector dealer: it draws a card from each of many shoes at once, and shuffles none.

A shoe is only its counts: how many cards are left up to each rank. A number below the cards left
falls among those counts at the card's rank, and the counts from there up lose one. That is as fair
as a shuffle, and has no branch. A card that nobody sees changes no chance, so the unseen burn stays
in the counts.
"""

from typing import Any, NamedTuple

import numpy as np

from baccarat.analysis.simulation.kernels.blocks import (
    LONGEST_COUP,
    RANK_SHIFT,
    ROWS,
    Block,
    Dealer,
)
from baccarat.analysis.simulation.kernels.chance import draw_numbers, seed_generators
from baccarat.analysis.simulation.kernels.compiling import (
    Array,
    U,
    allocating_kernel,
    inlined,
)
from baccarat.analysis.simulation.kernels.suits import NO_CARD, SUITS_LEFT, give_suits
from baccarat.analysis.simulation.kernels.vectors import (
    LANES,
    align_stack,
    any_lane,
    load,
    shorts,
    store,
    where,
)
from baccarat.game.drawing import BANKER_DRAWS_UP_TO, LOWEST_NATURAL, PLAYER_DRAWS_UP_TO

FACTS = (2, 2, 2, 2, 2, 10, 10)
"""A coup's facts are numbered as the digits of: both hands pairing in one rank, Banker's pair,
Player's pair, Banker's drawing, Player's drawing, Player's total and Banker's total."""

_RANKS, _TEN = 13, 9
_STOOD = 10
_BANKER_DRAWS_UP_TO = np.array([BANKER_DRAWS_UP_TO[third] for third in (*range(_STOOD), None)])
_ABOVE_EVERY_COUNT = 0x7FFF


class _Notes(NamedTuple):
    """What is written down as the lanes are dealt. The burn card is noted after the last coup."""

    generators: Array
    counts: Array
    """By rank and lane."""
    numbers: Array
    """By card of this coup and lane, its number among the cards left."""
    facts: Array
    """By coup and lane."""
    places: Array
    """By coup and lane, where it starts in the shoe."""
    cards: Array
    """By coup, turn and lane: the two cards of each turn round the table, as one number."""
    coups: Array


@allocating_kernel
def draw(stream: Array, dealer: Dealer, block: Block) -> None:
    """Fill a block of `ROWS` rows."""
    most = block.codes.shape[1]
    notes = _Notes(
        np.empty((4, LANES // 4), np.uint64),
        np.empty((_RANKS - 1, LANES), np.uint16),
        np.empty((LONGEST_COUP, LANES), np.uint16),
        np.empty((most, LANES), np.uint16),
        np.empty((most, LANES), np.uint16),
        np.empty((most + 1, 3, LANES), np.uint16),
        np.empty(LANES, np.uint16),
    )
    cards = notes.cards.view(np.uint8).reshape(most + 1, 3, LANES, 2)
    suits_left, paired = np.empty(SUITS_LEFT, np.int64), np.empty(most, np.uint64)
    _draw_rows(stream, dealer, block, notes, cards, suits_left, paired)


@inlined
def _draw_rows(
    stream: Array, dealer: Dealer, block: Block, notes: _Notes, cards: Array, suits_left: Array,
    paired: Array,
) -> None:  # fmt: skip
    for row in range(ROWS):
        lane = row % LANES
        if lane == 0:
            seed_generators(stream, notes.generators)
            _draw_ranks(dealer, notes)
        coups = block.coups[row] = notes.coups[lane]
        codes = block.codes[row, :coups]
        for coup in range(U(coups)):
            codes[coup] = dealer.drawing.codes[notes.facts[coup, lane]]
        if dealer.drawing.suits:
            give_suits(stream, dealer, suits_left, paired, cards, lane, codes)
        if dealer.drawing.keeps_cards:
            _lay_out(dealer, cards, notes.places[:coups], lane, block.cards[row])


@inlined
def _draw_ranks(dealer: Dealer, notes: _Notes) -> None:
    align_stack()
    left = _refill(dealer, notes.counts)
    dealing, coups, place = shorts(-1), shorts(0), shorts(0)
    burn = shorts(NO_CARD)
    if dealer.cut and dealer.burned[0]:
        draw_numbers(notes.generators, left, notes.numbers[:1])
        rank = _take(notes.counts, load(notes.numbers, 0))
        burn, place, left = _card(rank), _look_up(dealer.burned, _value(rank)), left - 1
    store(notes.cards[-1], 0, burn)
    for coup in range(len(notes.facts)):
        store(notes.places, coup, place)
        coups -= dealing
        draw_numbers(notes.generators, left, notes.numbers)
        taken = _deal_coup(dealer, notes, coup) & dealing
        if dealer.cut:
            dealing &= place < dealer.cut
            place += taken
            # A finished lane idles on a small shoe, where a number is seldom unsure.
            left = where(dealing, left - taken, LONGEST_COUP)
        else:
            place, left = place + LONGEST_COUP, _refill(dealer, notes.counts)
        if not any_lane(dealing):
            break
    store(notes.coups, 0, coups)


@inlined
def _refill(dealer: Dealer, counts: Array) -> Any:
    for rank in range(_RANKS - 1):
        store(counts, rank, shorts(len(dealer.pack) // _RANKS * (rank + 1)))
    return shorts(len(dealer.pack))


@inlined
def _deal_coup(dealer: Dealer, notes: _Notes, coup: int) -> Any:
    """Deal a coup from the numbers drawn, and give how many cards it took."""
    counts, numbers, on_the_felt = notes.counts, notes.numbers, int(dealer.printed >= 0)
    from_the_shoe = shorts(on_the_felt - 1)
    first = where(from_the_shoe, load(numbers, 0), _ABOVE_EVERY_COUNT)
    second, third = load(numbers, 1 - on_the_felt), load(numbers, 2 - on_the_felt)
    fourth = load(numbers, 3 - on_the_felt)
    player = banker = player_second = banker_second = shorts(_RANKS - 1)
    # One pass for all four spares most of the loads and stores.
    for up_to in range(len(counts)):
        count, player = _pass(load(counts, up_to), first, player)
        count, banker = _pass(count, second, banker)
        count, player_second = _pass(count, third, player_second)
        count, banker_second = _pass(count, fourth, banker_second)
        store(counts, up_to, count)
    player_total = _last_digit(_value(player) + _value(player_second) + max(dealer.printed, 0))
    banker_total = _last_digit(_value(banker) + _value(banker_second))
    player_pair, banker_pair = (player == player_second) & from_the_shoe, banker == banker_second
    facts = (player_pair & 400) + (banker_pair & 800)
    facts += player_pair & banker_pair & (player == banker) & 1600

    no_natural = (player_total < LOWEST_NATURAL) & (banker_total < LOWEST_NATURAL)
    player_draws = no_natural & (player_total < PLAYER_DRAWS_UP_TO + 1)
    fifth, sixth = load(numbers, 4 - on_the_felt), load(numbers, 5 - on_the_felt)
    player_third = _take(counts, where(player_draws, fifth, _ABOVE_EVERY_COUNT))
    limit = _look_up(_BANKER_DRAWS_UP_TO, where(player_draws, _value(player_third), _STOOD))
    banker_draws = no_natural & (banker_total < limit + 1)
    following = where(player_draws, sixth, fifth)
    banker_third = _take(counts, where(banker_draws, following, _ABOVE_EVERY_COUNT))

    facts += (player_draws & 100) + (banker_draws & 200)
    facts += _last_digit(player_total + _value(player_third)) * 10
    store(notes.facts, coup, facts + _last_digit(banker_total + _value(banker_third)))
    if dealer.drawing.keeps_cards or dealer.drawing.suits:
        last = where(banker_draws, _card(banker_third), NO_CARD)
        extra = where(player_draws, _card(player_third) | last << 8, last | NO_CARD << 8)
        opening = where(from_the_shoe, _card(player), NO_CARD)
        store(notes.cards[coup], 0, opening | _card(banker) << 8)
        store(notes.cards[coup], 1, _card(player_second) | _card(banker_second) << 8)
        store(notes.cards[coup], 2, extra)
    return shorts(4 - on_the_felt) - player_draws - banker_draws


@inlined
def _take(counts: Array, number: Any) -> Any:
    """Take the card with a number. One above every count takes none, and gives a king's rank."""
    rank = shorts(_RANKS - 1)
    for up_to in range(len(counts)):
        count, rank = _pass(load(counts, up_to), number, rank)
        store(counts, up_to, count)
    return rank


@inlined
def _pass(count: Any, number: Any, rank: Any) -> Any:
    """Take 1 from a count and from a card's rank, where the card is within the count."""
    is_within = number < count
    return count + is_within, rank + is_within


@inlined
def _value(rank: Any) -> Any:
    return (rank + 1) & (rank < _TEN)


@inlined
def _card(rank: Any) -> Any:
    return where(rank < _TEN, rank + 1, (rank - _TEN) << RANK_SHIFT)


@inlined
def _last_digit(total: Any) -> Any:
    return total - ((total > 9) & 10)


@inlined
def _look_up(table: Array, places: Any) -> Any:
    found = shorts(0)
    for place in range(len(table)):
        found |= (places == place) & table[place]
    return found


@inlined
def _lay_out(dealer: Dealer, cards: Array, places: Array, lane: int, row: Array) -> None:
    """Put each card that was seen where a shuffled shoe would have had it."""
    on_the_felt = U(dealer.printed >= 0)
    row[0] = cards[-1, 0, lane, 0]
    for coup in range(U(len(places))):
        place = U(places[coup, lane])
        row[place] = cards[coup, 0, lane, 0]
        for nth in range(1, LONGEST_COUP):
            row[place + U(nth) - on_the_felt] = cards[coup, nth // 2, lane, nth % 2]
