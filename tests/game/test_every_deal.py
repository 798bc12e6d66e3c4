"""Every possible deal goes through the real code, and must give the reference figures."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import perm

import pytest

from baccarat import Card, Money, OutOfCardsError, Rules, Shoe, deal
from baccarat.game.cards import DECK
from tests.samples import FIGURES

DECKS = (8, 6)
STAKE = Money(100)
CARDS_BY_VALUE = [Card(rank) for rank in "TA23456789"]
VARIANTS = {"banker, half on 6": "no-commission", "banker, three-card 7 pushes": "ez"}
PAIR_BETS = ["player-pair", "banker-pair", "either-pair", "perfect-pair", "tiger-pair"]
VALUE_BETS = [
    name
    for name in FIGURES["8 decks"]["house_edge_percent"]
    if name not in PAIR_BETS and ("," not in name or name in VARIANTS)
]


def coups_starting_with(cards):
    try:
        coup = deal(Shoe(cards))
    except OutOfCardsError:
        for card in CARDS_BY_VALUE:
            yield from coups_starting_with((*cards, card))
    else:
        yield coup


@cache
def sequences_holding(values, decks):
    """How many ordered six-card sequences start with these values, in any one order."""
    ways = perm(52 * decks - len(values), 6 - len(values))
    for value, count in Counter(values).items():
        ways *= perm((16 if value == 0 else 4) * decks, count)
    return ways


@pytest.fixture(scope="module")
def weighted_coups():
    """One coup for each way of ending, with how many sequences end so for each size of shoe."""
    examples, ways = {}, {decks: Counter() for decks in DECKS}
    for opening in product(CARDS_BY_VALUE, repeat=4):
        for coup in coups_starting_with(opening):
            player, banker = coup.player, coup.banker
            ending = (coup.winner, player.total, banker.total, len(player.cards), len(banker.cards))
            examples[ending] = coup
            values = tuple(sorted(card.value for card in coup.cards))
            for decks in DECKS:
                ways[decks][ending] += sequences_holding(values, decks)
    return {decks: {examples[end]: n for end, n in ways[decks].items()} for decks in DECKS}


@pytest.fixture(scope="module")
def weighted_openings():
    """The first four cards by rank and suit. By symmetry the first can be any one card."""
    examples, ways = {}, {decks: Counter() for decks in DECKS}
    for others in product(DECK, repeat=3):
        cards = (DECK[0], *others)
        ranks, names = [card.rank for card in cards], [str(card) for card in cards]
        likeness = (tuple(map(ranks.index, ranks)), tuple(map(names.index, names)))
        examples[likeness] = cards
        for decks in DECKS:
            count = 1
            for place, name in enumerate(names):
                count *= decks - names[:place].count(name)
            ways[decks][likeness] += count
    return {
        decks: {deal(Shoe(examples[key] + DECK[:2])): n for key, n in ways[decks].items()}
        for decks in DECKS
    }


def edge_percent(rules, bet, weighted):
    net = sum(rules.settle(bet, STAKE, coup).net.cents * ways for coup, ways in weighted.items())
    return float(round(Fraction(-100 * net, STAKE.cents * sum(weighted.values())), 6))


@pytest.mark.parametrize("decks", DECKS)
def test_counts_are_exact(weighted_coups, decks):
    ways = Counter()
    for coup, count in weighted_coups[decks].items():
        ways[coup.winner] += count
    assert ways == FIGURES[f"{decks} decks"]["ways"]
    assert ways.total() == FIGURES[f"{decks} decks"]["sequences"]


@pytest.mark.parametrize("decks", DECKS)
@pytest.mark.parametrize("name", VALUE_BETS)
def test_each_bet_on_values_has_its_known_edge(weighted_coups, decks, name):
    rules = Rules.load(VARIANTS.get(name, "punto-banco"))
    edge = edge_percent(rules, name.split(",")[0], weighted_coups[decks])
    assert edge == FIGURES[f"{decks} decks"]["house_edge_percent"][name]


@pytest.mark.parametrize("decks", DECKS)
@pytest.mark.parametrize("name", PAIR_BETS)
def test_each_bet_on_pairs_has_its_known_edge(weighted_openings, decks, name):
    edge = edge_percent(Rules.load(), name, weighted_openings[decks])
    assert edge == FIGURES[f"{decks} decks"]["house_edge_percent"][name]
