"""The kernels' random words and shuffles."""

from collections import Counter
from math import factorial, perm, sqrt

import numpy as np
import pytest

from baccarat.analysis.simulation.kernels import chance
from baccarat.analysis.simulation.seeds import Seed

WORD = 2**64


def xoshiro(state):
    """From its authors' definition, in plain integers."""
    s = [int(word) for word in state]

    def turned(word, by):
        return (word << by | word >> 64 - by) % WORD

    while True:
        yield (turned((s[0] + s[3]) % WORD, 23) + s[0]) % WORD
        shifted = (s[1] << 17) % WORD
        s[2] ^= s[0]
        s[3] ^= s[1]
        s[1] ^= s[2]
        s[0] ^= s[3]
        s[2] ^= shifted
        s[3] = turned(s[3], 45)


def test_the_model_gives_the_generators_published_words():
    words = xoshiro([1, 2, 3, 4])
    assert [next(words) for _ in range(3)] == [41943041, 58720359, 3588806011781223]


@pytest.mark.parametrize("cards", [52, 416, 1196, 1248])
def test_a_shuffle_is_fisher_yates_on_lemires_unbiased_numbers(cards):
    stream = chance.stream_of(Seed.of("shuffle").key, cards)
    words, expected, rejected = xoshiro(stream[:4]), [], 0
    for start in range(0, cards, 6):
        product = perm(start + 6, 6)
        while (word := next(words)) * product % WORD < WORD % product:
            rejected += 1
        number = word * product // WORD
        for place in range(start, min(cards, start + 6)):
            product //= place + 1
            other, number = divmod(number, product)
            expected.append(place % 256)
            expected[place], expected[other] = expected[other], expected[place]

    shoes = np.zeros((1, cards), np.uint8)
    pack = (np.arange(cards) % 256).astype(np.uint8)
    chance.shuffle(stream, pack, chance.word_limits(cards), shoes, cards)
    assert shoes[0].tolist() == expected
    assert rejected or cards < 1248


@pytest.mark.parametrize(
    ("method", "limits"),
    [(chance.shuffle, chance.word_limits(7)), (chance.draw_tops, [chance.limits_from(2)])],
)
def test_every_order_of_seven_cards_is_as_likely(method, limits):
    orders, each = factorial(7), 40
    shoes = np.zeros((orders * each, 7), np.uint8)
    stream = chance.stream_of(Seed.of("orders").key, 0)
    method(stream, np.arange(7, dtype=np.uint8), np.array(limits, np.uint64), shoes, 7)
    seen = Counter(map(bytes, shoes))
    chi_square = sum((count - each) ** 2 / each for count in seen.values())
    assert len(seen) == orders
    assert abs(chi_square - orders) < 4 * sqrt(2 * orders)
