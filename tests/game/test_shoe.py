import random
from collections import Counter
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat import InvalidRulesError, Rules, Shoe, deal
from baccarat.game.cards import read_cards
from tests.samples import NO_COMMISSION, PUNTO_BANCO

FOUR_CARDS, SIX_CARDS = "9 9 K K ", "K K K K K K "


def play_out(shoe):
    coups = []
    while not shoe.finished:
        coups.append(deal(shoe))
    return coups


@pytest.mark.parametrize(("rank", "left"), [("5", 410), ("K", 405), ("T", 405), ("A", 414)])
def test_the_burn(rank, left):
    shoes = (PUNTO_BANCO.new_shoe(random.Random(seed)) for seed in count())
    assert next(shoe for shoe in shoes if shoe.burn_card.rank == rank).cards_left == left


def test_no_burn():
    shoe = replace(PUNTO_BANCO, burn=False).new_shoe()
    assert (shoe.burn_card, shoe.cards_left) == (None, 416)


@pytest.mark.parametrize(
    ("cut", "coups"),
    [
        pytest.param(7, 3, id="during the second coup: finish it and deal one more"),
        pytest.param(8, 3, id="before the third coup: it is the last"),
        pytest.param(9, 4, id="during the third coup"),
    ],
)
def test_the_cut_card(cut, coups):
    assert len(play_out(Shoe(read_cards(FOUR_CARDS * 6), cut=cut))) == coups


@pytest.mark.parametrize(("rules", "mean"), [(PUNTO_BANCO, 81.28), (NO_COMMISSION, 60.23)])
def test_coups_a_shoe(rules, mean):
    generator = random.Random(1)
    lengths = [len(play_out(rules.new_shoe(generator))) for _ in range(3000)]
    # A shoe's length varies by about 1.6 coups, so this is four standard errors.
    assert sum(lengths) / len(lengths) == pytest.approx(mean, abs=0.12)


def test_a_fresh_shuffle_gives_one_coup_a_shoe():
    assert len(play_out(replace(PUNTO_BANCO, shuffle_every_coup=True).new_shoe())) == 1


def test_the_nearest_cut_card_allowed_just_survives_the_worst_shoe():
    rules = replace(PUNTO_BANCO, cut_card=11)
    shoe = Shoe(read_cards(SIX_CARDS * 2), cut=12 - rules.cut_card)
    assert (len(play_out(shoe)), shoe.cards_left) == (2, 0)


@given(
    decks=st.integers(1, 24) | st.just(1),
    cut_card=st.integers(0, 45) | st.integers(0, 1300),
    burn=st.booleans(),
    seed=st.integers(),
)
def test_no_accepted_settings_run_the_shoe_dry(decks, cut_card, burn, seed):
    try:
        rules = replace(PUNTO_BANCO, decks=decks, cut_card=cut_card, burn=burn)
    except InvalidRulesError:
        assert not 11 <= cut_card <= 52 * decks - 11
        return
    generator = random.Random(seed)
    for _ in range(10):
        shoe = rules.new_shoe(generator)
        cards = Counter(card for coup in play_out(shoe) for card in coup.cards)
        assert shoe.cards_left <= cut_card - 4
        assert max(cards.values()) <= decks


def test_only_the_burn_card_and_dealt_cards_are_seen():
    shoe = Shoe(read_cards(f"2h 3c 4c {FOUR_CARDS * 2}"), burned=3)
    deal(shoe)
    assert shoe.seen == read_cards(f"2h {FOUR_CARDS}")


@pytest.mark.parametrize("mistake", [lambda: Rules.load().new_shoe(0), lambda: Shoe("Kh 2c 5d 4s")])
def test_a_seed_is_no_generator_and_text_is_no_shoe(mistake):
    with pytest.raises(TypeError, match=r"random\.Random|Shoe\.stacked"):
        mistake()
