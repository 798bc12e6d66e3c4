"""Random words, and exactly unbiased shuffles made from them.

The generator is xoshiro256++ (Blackman and Vigna). One word gives six bounded numbers: multiply it
by each bound in turn, take the upper half as the number and go on with the lower. That is the same
as drawing one number below the product of the bounds, so rejecting the words that Lemire's method
would reject for that product leaves no bias at all.
"""

from math import prod
from typing import Any

import numpy as np

from baccarat.analysis.simulation.kernels.compiling import Array, U, high_word, inlined, kernel
from baccarat.analysis.simulation.kernels.vectors import (
    any_lane,
    high_halves,
    load,
    shorts,
    store,
    unsigned_less,
    where,
    words,
)

DRAWS_A_WORD = 6
"""The product of six bounds fits a word for shoes of up to 24 decks, and no more."""
FOR_RANKS, FOR_PAIRS, FOR_OTHER_SUITS = 0, 4, 8
"""Where a stream holds each of three generators' states. A shuffle uses only the first."""
_STREAM_WORDS = 12


def word_limits(cards: int) -> Array:
    """Give the bounds' product and the least fair remainder, for each six places of a shuffle."""
    starts = range(1, cards + 1, DRAWS_A_WORD)
    return np.array([limits_from(start) for start in starts], np.uint64)


def limits_from(least_bound: int) -> tuple[int, int]:
    product = prod(range(least_bound, least_bound + DRAWS_A_WORD))
    return product, 2**64 % product


def stream_of(key: Array, number: int) -> Array:
    """Give the state of one of a seed's streams."""
    stream = np.empty(_STREAM_WORDS, np.uint64)
    restart_stream(stream, key, number)
    return stream


@kernel
def restart_stream(stream: Array, key: Array, number: int) -> None:
    """Set each word from one of the key, mixed as SplitMix64 does."""
    for place in range(_STREAM_WORDS):
        word = key[place % 4] + U(number) * U(0x9E3779B97F4A7C15)
        stream[place] = _mixed(word + U(place // 4) * U(0xD1B54A32D192ED03))


@inlined
def _mixed(word: Any) -> Any:
    word = (word ^ (word >> U(30))) * U(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> U(27))) * U(0x94D049BB133111EB)
    return word ^ (word >> U(31))


@inlined
def _turned(word: Any, by: int) -> Any:
    return (word << U(by)) | (word >> U(64 - by))


@inlined
def _next_word(state: Any) -> Any:
    """Draw a word, or a vector of them. The state is a tuple, so that it stays in registers."""
    first, second, third, fourth = state
    word = _turned(first + fourth, 23) + first
    shifted = second << U(17)
    third ^= first
    fourth ^= second
    second ^= third
    first ^= fourth
    return word, (first, second, third ^ shifted, _turned(fourth, 45))


@inlined
def fair_word(state: Any, product: Any, least: Any) -> Any:
    """Draw a word that biases no bound."""
    while True:
        word, state = _next_word(state)
        if word * product >= least:
            return word, state


@inlined
def word_for(stream: Array, part: int, product: Any) -> Any:
    """Draw a fair word from one of a stream's generators, for bounds with a small product."""
    state = (stream[part], stream[part + 1], stream[part + 2], stream[part + 3])
    word, state = _next_word(state)
    while word * product < product and word * product < (U(0) - product) % product:
        word, state = _next_word(state)
    stream[part], stream[part + 1], stream[part + 2], stream[part + 3] = state
    return word


@inlined
def seed_generators(stream: Array, generators: Array) -> None:
    """Fill the states of a vector of generators, each of which serves four lanes of 16 bits."""
    for generator in range(generators.shape[1]):
        for place in range(4):
            generators[place, generator] = _mixed(word_for(stream, FOR_RANKS, U(1)))


@inlined
def draw_numbers(generators: Array, cards_left: Any, numbers: Array) -> None:
    """Fill some vectors with unbiased numbers: below the cards left, below one fewer, and so on.

    Each is the whole part of its bound times an endless random fraction. The first 16 bits of that
    nearly always settle it. Where a carry could still come, more are drawn until it is sure.
    """
    state = load(generators, 0), load(generators, 1), load(generators, 2), load(generators, 3)
    for place in range(len(numbers)):
        bound = cards_left - place
        bits, state = _next_word(state)
        number, rest = high_halves(shorts(bits), bound), shorts(bits) * bound
        unsure = unsigned_less(rest + bound, rest)
        while any_lane(unsure):
            bits, state = _next_word_unless(words(unsure) == 0, state)
            total = rest + high_halves(shorts(bits), bound & unsure)
            number -= unsigned_less(total, rest)
            unsure &= total == -1
            rest = shorts(bits) * bound
        store(numbers, place, number)
    for place in range(4):
        store(generators, place, state[place])


@inlined
def _next_word_unless(idle: Any, state: Any) -> Any:
    """Move only the generators that need to, or their words would depend on a vector's width."""
    bits, moved = _next_word(state)
    first, second = where(idle, state[0], moved[0]), where(idle, state[1], moved[1])
    return bits, (first, second, where(idle, state[2], moved[2]), where(idle, state[3], moved[3]))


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
    """Fill each row with the first six cards of shoes that deal one coup. `pack` is stirred."""
    state = (stream[0], stream[1], stream[2], stream[3])
    for row in range(len(shoes)):
        for first in range(0, shoes.shape[1] - DRAWS_A_WORD + 1, DRAWS_A_WORD):
            word, state = fair_word(state, limits[0, 0], limits[0, 1])
            for draw in range(DRAWS_A_WORD):
                left = U(cards - draw)
                chosen = high_word(word, left)
                word *= left
                card = pack[chosen]
                pack[chosen] = pack[left - U(1)]
                pack[left - U(1)] = shoes[row, U(first + draw)] = card
    stream[0], stream[1], stream[2], stream[3] = state
