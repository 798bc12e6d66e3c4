"""Random words, and exactly unbiased shuffles made from them.

The generator is xoshiro256++ (Blackman and Vigna). One word gives six bounded numbers: multiply it
by each bound in turn, take the upper half as the number and go on with the lower. That is the same
as drawing one number below the product of the bounds, so rejecting the words that Lemire's method
would reject for that product leaves no bias at all.
"""

from typing import Any

import numpy as np

from baccarat.analysis.simulation.kernels.compiling import Array, U, high_word, inlined, kernel

DRAWS_A_WORD = 6
"""The product of six bounds fits a word for shoes of up to 24 decks, and no more."""


def word_limits(cards: int) -> Array:
    """Give the bounds' product and the least fair remainder, for each six places of a shuffle."""
    starts = range(1, cards + 1, DRAWS_A_WORD)
    return np.array([limits_from(start) for start in starts], np.uint64)


def limits_from(least_bound: int) -> tuple[int, int]:
    product = 1
    for bound in range(least_bound, least_bound + DRAWS_A_WORD):
        product *= bound
    return product, 2**64 % product


@kernel
def stream_of(key: Array, number: int) -> Array:
    """Give the state of one of a seed's streams: each word of the key, mixed as SplitMix64 does."""
    state = np.empty(4, np.uint64)
    for place in range(4):
        word = key[place] + U(number) * U(0x9E3779B97F4A7C15)
        word = (word ^ (word >> U(30))) * U(0xBF58476D1CE4E5B9)
        word = (word ^ (word >> U(27))) * U(0x94D049BB133111EB)
        state[place] = word ^ (word >> U(31))
    return state


@inlined
def _turned(word: Any, by: int) -> Any:
    return (word << U(by)) | (word >> U(64 - by))


@inlined
def fair_word(state: Any, product: Any, least: Any) -> Any:
    """Draw a word that biases no bound. The state is a tuple, so that it stays in registers."""
    first, second, third, fourth = state
    while True:
        word = _turned(first + fourth, 23) + first
        shifted = second << U(17)
        third ^= first
        fourth ^= second
        second ^= third
        first ^= fourth
        third ^= shifted
        fourth = _turned(fourth, 45)
        if word * product >= least:
            return word, (first, second, third, fourth)


@kernel
def shuffle(stream: Array, pack: Array, limits: Array, shoes: Array, cards: int) -> None:
    """Fills each row of `shoes` by the inside-out form of Fisher-Yates."""
    state = (stream[0], stream[1], stream[2], stream[3])
    whole_words = U(cards // DRAWS_A_WORD)
    for row in range(len(shoes)):
        shoe = shoes[row]
        for group in range(whole_words):
            word, state = fair_word(state, limits[group, 0], limits[group, 1])
            for draw in range(DRAWS_A_WORD):
                word = _insert(shoe, pack, U(group) * U(DRAWS_A_WORD) + U(draw), word)
        word, state = fair_word(state, limits[-1, 0], limits[-1, 1])
        for place in range(whole_words * U(DRAWS_A_WORD), U(cards)):
            word = _insert(shoe, pack, U(place), word)
    stream[0], stream[1], stream[2], stream[3] = state


@inlined
def _insert(shoe: Array, pack: Array, place: Any, word: Any) -> Any:
    other = high_word(word, place + U(1))
    shoe[place] = shoe[other]
    shoe[other] = pack[place]
    return word * (place + U(1))


@kernel
def draw_tops(stream: Array, pack: Array, limits: Array, shoes: Array, cards: int) -> None:
    """Shuffle only the first six cards, for shoes that deal one coup. `pack` is stirred."""
    state = (stream[0], stream[1], stream[2], stream[3])
    for row in range(len(shoes)):
        word, state = fair_word(state, limits[0, 0], limits[0, 1])
        for draw in range(DRAWS_A_WORD):
            left = U(cards - draw)
            chosen = high_word(word, left)
            word *= left
            card = pack[chosen]
            pack[chosen] = pack[left - U(1)]
            pack[left - U(1)] = shoes[row, draw] = card
    stream[0], stream[1], stream[2], stream[3] = state
