"""Stacks a coup in which a bet has a given fate. The rarest come once in millions of deals."""

from itertools import permutations, product
from random import Random

import numpy as np

from baccarat.analysis.odds.card_polynomials import CardPolynomials
from baccarat.analysis.odds.deals import coup_lookup
from baccarat.analysis.odds.pair_ways import PATTERNS
from baccarat.analysis.odds.pricing import priced_alone
from baccarat.game.bets import Bet
from baccarat.game.cards import DECK, Card
from baccarat.game.composition import Composition
from baccarat.game.coup import Coup, deal
from baccarat.game.pairs import possible_pairs
from baccarat.game.rules.punto_banco import Rules, possible_fates
from baccarat.game.shoe import LONGEST_COUP, Shoe
from baccarat.training.stacking import card_worth, cards_making

_MOST_TRIES = 2000


def coup_with_fate(rules: Rules, bet: Bet, fate: int, random: Random) -> Coup:
    """Give a random such coup. The fate must be possible."""
    if bet.reads_cards or rules.player_first_card:
        return _by_cards(rules, bet, fate, random)
    return _by_score(bet, fate, random)


def _by_cards(rules: Rules, bet: Bet, fate: int, random: Random) -> Coup:
    """Take the cards of one of the fate's terms, and find an order that gives it."""
    polynomials = priced_alone(rules, bet.name, Composition.of(rules.decks)).polynomials
    assert isinstance(polynomials, CardPolynomials)
    cases = [n for n, case in enumerate(polynomials.cases) if case.fates == (fate,)]
    terms = np.concatenate([polynomials.terms_of(case) for case in cases])
    for _ in range(_MOST_TRIES):
        kinds = polynomials.kinds_in(random.choice(terms)) if len(terms) else [DECK] * LONGEST_COUP
        cards = [random.choice(kind) for kind in kinds]
        random.shuffle(cards)
        if max(map(cards.count, cards)) > rules.decks:
            continue
        for order in permutations(cards) if len(terms) else [cards]:
            coup = deal(Shoe.stacked(order, player_first_card=rules.player_first_card))
            if possible_fates(rules, bet, coup) == {fate}:
                return coup
    return deal(rules.new_shoe(random))


def _by_score(bet: Bet, fate: int, random: Random) -> Coup:
    scores, by_values = coup_lookup()
    ways = [
        (number, pairs)
        for (number, score), pairs in product(
            enumerate(scores), PATTERNS if bet.reads_pairs else PATTERNS[:1]
        )
        if bet.fate(score, pairs) == fate
    ]
    while True:
        number, pairs = random.choice(ways)
        player, banker, fifth, sixth = map(int, random.choice(np.argwhere(by_values == number)))
        first = _opening(player, random, paired=pairs.player_pair, suited=pairs.player_suited_pair)
        second = _opening(banker, random, paired=pairs.banker_pair, suited=pairs.banker_suited_pair)
        if first and second:
            cards = [first[0], second[0], first[1], second[1]]
            coup = deal(
                Shoe.stacked([*cards, card_worth(fifth, random), card_worth(sixth, random)])
            )
            if not bet.reads_pairs or possible_pairs(coup) == (pairs,):
                return coup


def _opening(total: int, random: Random, *, paired: bool, suited: bool) -> tuple[Card, ...]:
    """Give a hand's first two cards. Give none for a pair with an odd total, which cannot be."""
    if not paired:
        return cards_making(total, random)
    if total % 2:
        return ()
    first = card_worth(total // 2 + random.choice((0, 5)), random)
    others = [card for card in DECK if card.rank == first.rank and (card == first) == suited]
    return first, random.choice(others)
