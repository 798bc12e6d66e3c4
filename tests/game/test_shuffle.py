import io
import random
import struct
from collections import Counter
from itertools import permutations, product
from types import SimpleNamespace

import numpy as np
import pytest

from baccarat import Rules, deal
from baccarat.game.commitment import HashStream, commitment_to, practice_secret
from baccarat.game.shuffle import shuffle

SECRET = "00" * 32


def shuffled(size, generator):
    items = list(range(size))
    shuffle(items, generator)
    return tuple(items)


def words(*values):
    stream = io.BytesIO(struct.pack(f">{len(values)}I", *values) + bytes(64))
    return SimpleNamespace(randbytes=stream.read)


def position_by_card_score(orders):
    """The chi-square of the table of cards against positions, in standard deviations."""
    size = len(orders[0])
    counts = Counter(cell for order in orders for cell in enumerate(order))
    expected = len(orders) / size
    cells = product(range(size), repeat=2)
    chi_square = sum((counts[cell] - expected) ** 2 for cell in cells) / expected
    # The cells of a permutation are tied by row and by column, which this factor allows for.
    freedom = (size - 1) ** 2
    return (chi_square * (size - 1) / size - freedom) / (2 * freedom) ** 0.5


@pytest.mark.parametrize(("size", "shuffles"), [(52, 20_000), (416, 3_000)])
def test_every_card_is_equally_likely_in_every_position(size, shuffles):
    streams = (HashStream(practice_secret("uniform", number)) for number in range(shuffles))
    assert abs(position_by_card_score([shuffled(size, stream) for stream in streams])) < 4


def test_the_uniformity_test_catches_the_classic_biased_shuffle():
    generator = random.Random(1)

    def biased():
        items = list(range(52))
        for place in range(52):
            other = generator.randrange(52)
            items[place], items[other] = items[other], items[place]
        return items

    assert position_by_card_score([biased() for _ in range(20_000)]) > 4


def test_each_order_comes_from_exactly_one_run_of_choices():
    orders = [shuffled(4, words(*choices)) for choices in product(range(4), range(3), range(2))]
    assert sorted(orders) == sorted(permutations(range(4)))


def test_a_word_that_would_bias_the_choice_is_skipped():
    # 2**32 leaves 1 when divided by 3, so the top word alone is unfair.
    assert shuffled(3, words(2**32 - 1, 1, 0)) == shuffled(3, words(1, 0))
    assert shuffled(3, words(2**32 - 2, 1, 0)) == shuffled(3, words(2, 1))


def test_the_commitment_is_the_sha_256_of_the_secrets_bytes():
    # From: head -c 32 /dev/zero | sha256sum
    expected = "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"
    assert commitment_to(SECRET) == expected


def test_every_contribution_and_its_place_changes_the_shoe():
    contributions = [(), ("ab", "c"), ("a", "bc"), ("c", "ab"), ("abc",)]
    assert len({shuffled(52, HashStream(SECRET, each)) for each in contributions}) == 5


def test_the_stream_is_the_same_however_it_is_read():
    stream = HashStream(SECRET)
    assert stream.randbytes(5) + stream.randbytes(95) == HashStream(SECRET).randbytes(100)


def test_a_numpy_generator_shuffles_as_its_bytes_would():
    def first_coup(generator):
        return deal(Rules.load().new_shoe(generator))

    same_bytes = SimpleNamespace(randbytes=np.random.default_rng(1).bytes)
    assert first_coup(np.random.default_rng(1)) == first_coup(same_bytes)
    assert first_coup(np.random.default_rng(1)) != first_coup(np.random.default_rng(2))
