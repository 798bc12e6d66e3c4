"""Random small shoes and invented bets, against the table's own dealing and settling."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import perm

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from baccarat import Card, Money, OutOfCardsError, Shoe, deal, odds
from baccarat.game.bets import CONDITIONS, Bet, PayLine
from baccarat.game.cards import DECK, read_cards
from baccarat.game.rules.punto_banco import known_bets
from tests.samples import PUNTO_BANCO

# Every win on this stake is a whole number of cents, so the table's rounding takes nothing.
STAKE = Money(6)

conditions = st.lists(st.sampled_from(list(CONDITIONS)), max_size=3, unique=True).flatmap(
    lambda facts: st.fixed_dictionaries(
        {
            fact: st.sets(st.sampled_from(CONDITIONS[fact]), min_size=1, max_size=5).map(tuple)
            for fact in facts
        }
    )
)
pay_lines = st.builds(
    PayLine,
    conditions,
    st.builds(Fraction, st.integers(0, 60), st.integers(1, 3)),
    st.sampled_from([Fraction(0), Fraction("0.05")]),
)
invented_bets = st.dictionaries(
    st.sampled_from(["player", "banker", "mine", "yours"]),
    st.lists(pay_lines, min_size=1, max_size=4).map(tuple),
    min_size=1,
)
# Few ranks and suits, and often several worth 0, so that every kind of pair turns up.
small_shoes = st.lists(st.sampled_from("A23456789TJQKTJQK"), min_size=1, max_size=5).flatmap(
    lambda ranks: st.lists(
        st.sampled_from([Card(rank + suit) for rank in ranks for suit in "hs"]),
        min_size=6,
        max_size=9,
    )
)


def coups_from(left, dealt=(), ways=1):
    """Each possible coup, with its count among the ordered six-card sequences."""
    try:
        coup = deal(Shoe(dealt))
    except OutOfCardsError:
        for card, count in left.items():
            yield from coups_from(left - Counter([card]), (*dealt, card), ways * count)
    else:
        yield coup, ways * perm(left.total(), 6 - len(dealt))


def check(rules, cards):
    coups = list(coups_from(Counter(cards)))
    priced = odds(rules, decks=24, left=[cards.count(card) for card in DECK])
    assert priced.sequences == sum(ways for _, ways in coups)
    for winner, count in priced.ways.items():
        assert count == sum(ways for coup, ways in coups if coup.winner is winner)
    for name in rules.bets:
        settled, computed = Counter(), Counter()
        for coup, ways in coups:
            settlement = rules.settle(name, STAKE, coup)
            settled[settlement.result, Fraction(settlement.net.cents, STAKE.cents)] += ways
        for line in priced.bets[name].lines:
            computed[line.result, line.net] += line.ways
        assert computed == settled
        net = sum(net * ways for (_, net), ways in settled.items())
        assert priced.bets[name].house_edge == -net / priced.sequences


@settings(max_examples=50)
@given(
    invented_bets,
    st.sampled_from(["push", "redeal"]),
    st.lists(small_shoes, min_size=2, max_size=2),
)
def test_invented_bets(pays, on_tie, shoes):
    bets = {name: Bet(name, lines, STAKE, STAKE) for name, lines in pays.items()}
    for cards in shoes:
        check(replace(PUNTO_BANCO, bets=bets, on_tie=on_tie), cards)


def every_pattern_of_pairs():
    facts = [fact for fact in CONDITIONS if "pair" in fact]
    lines = tuple(
        PayLine({fact: (bool(n >> i & 1),) for i, fact in enumerate(facts)}, Fraction(n + 1))
        for n in range(2 ** len(facts))
    )
    return Bet("patterns", lines, STAKE, STAKE)


EVERY_BET = replace(
    PUNTO_BANCO, bets=known_bets(PUNTO_BANCO) | {"patterns": every_pattern_of_pairs()}
)


@pytest.mark.wide
@settings(max_examples=15)
@given(small_shoes)
@example(read_cards("Kh Kh Kh Kh Ks Ks Qh Qh Qs 4h 4h"))
def test_every_built_in_bet_and_every_pattern_of_pairs(cards):
    check(EVERY_BET, cards)
