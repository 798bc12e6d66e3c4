"""The vector dealer is exactly fair, and the same on any processor."""

import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import islice
from math import sqrt

import numba
import numpy as np
import pytest

from baccarat import deal
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.kernels.chance import draw_numbers
from baccarat.analysis.simulation.kernels.vectors import LANES, load
from baccarat.analysis.simulation.replays import SeededShoes
from baccarat.analysis.simulation.seeds import Seed
from baccarat.game.rules.punto_banco import find_bet
from tests.analysis.simulation.dealt import blocks, coded_shoes
from tests.analysis.simulation.test_shuffling import xoshiro
from tests.samples import PUNTO_BANCO, ROOT

SEED = Seed("fair", "vector")


@numba.njit
def draw_one(generators, bounds, numbers):
    draw_numbers(generators, load(bounds, 0), numbers)


@pytest.mark.parametrize("largest", [7, 1248, 30_000])
def test_a_number_is_its_bound_times_an_endless_fraction(largest):
    random, carries = np.random.default_rng(largest), 0
    for _ in range(300):
        generators = random.integers(2**64, size=(4, LANES // 4), dtype=np.uint64)
        bounds = random.integers(1, largest + 1, LANES).astype(np.uint16)
        expected = []
        for lane, bound in enumerate(bounds.tolist()):
            fraction = 0
            for word in islice(xoshiro(generators[:, lane // 4]), 8):
                fraction = fraction << 16 | word >> 16 * (lane % 4) & 0xFFFF
            expected.append(bound * fraction >> 128)
            carries += expected[-1] != bound * (fraction >> 112) >> 16
        draw_one(generators, bounds, numbers := np.zeros((1, LANES), np.uint16))
        assert numbers[0].tolist() == expected
    assert carries or largest == 7


def is_even(counts, kinds):
    """Whether the counts are within four deviations of chi-square, for so many likely kinds."""
    each = counts.total() / kinds
    chi_square = sum((count - each) ** 2 / each for count in counts.values())
    return len(counts) == kinds and abs(chi_square - kinds + 1) < 4 * sqrt(2 * kinds)


def test_any_two_cards_are_as_likely_at_either_end_of_a_shoe():
    rules = replace(PUNTO_BANCO, decks=1, cut_card=11)
    first, last = Counter(), Counter()
    shoes = coded_shoes(rules, Coding(rules, [], SEED, shows_suits=True), SEED)
    for shoe, codes in islice(shoes, 40_000):
        coups = [deal(shoe) for _ in codes]
        first[shoe.burn_card, coups[0].cards[0]] += 1
        last[coups[-1].player.cards[:2]] += 1
    assert is_even(first, 52 * 51)
    # Which ranks come last depends a little on the coups before, but their suits cannot.
    suits = Counter()
    for (one, other), count in last.items():
        suits[one.suit, other.suit] += count * (one.rank != other.rank)
    assert is_even(suits, 16)


def test_the_coups_do_not_depend_on_what_is_looked_at():
    def codes(bet, **shown):
        coding = Coding(PUNTO_BANCO, [find_bet(PUNTO_BANCO, bet)], SEED, **shown)
        *_, block = islice(blocks(coding, SEED), 3)
        return block.codes[:, :60]

    with_every_suit = codes("perfect-pair", shows_suits=True)
    assert (codes("perfect-pair") == with_every_suit).all()
    assert (codes("banker") % 1024 == with_every_suit % 1024).all()


def test_sessions_share_no_shoe_and_keep_theirs_in_any_order():
    def shoes(replay, session):
        return [[deal(shoe) for _ in range(4)] for shoe in islice(replay.shoes(session), 70)]

    replay = SeededShoes(PUNTO_BANCO, SEED)
    found = {session: shoes(replay, session) for session in (33, 0, 1, 32)}
    assert len({tuple(shoe) for each in found.values() for shoe in each}) == 4 * 70
    assert found[1] == shoes(SeededShoes(PUNTO_BANCO, SEED), 1)


@pytest.mark.wide
def test_the_plainest_processor_gives_the_same_result(baccarat, tmp_path):
    """It has the narrowest vectors, and splits even those."""
    options = "simulate", "--coups=3e5", "--bet=perfect-pair,all-red", "--seed=1", "--dealer=vector"
    plainest = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-m", "baccarat", *options, "--json"]
    assert json.loads(subprocess.check_output(command, env=plainest, cwd=ROOT)) == baccarat.json(
        *options
    )
