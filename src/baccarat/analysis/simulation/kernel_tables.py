"""Turns a rule set into the tables that the kernels read, using the game's own dealing and bets."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from baccarat.analysis.odds.deals import CARD_OF_VALUE, coup_lookup
from baccarat.analysis.odds.pair_ways import PATTERNS
from baccarat.analysis.simulation.kernels import blocks, counting, dealing, drawing
from baccarat.analysis.simulation.kernels.card_bets import CardBets
from baccarat.analysis.simulation.kernels.chance import DRAWS_A_WORD, limits_from, word_limits
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.strategies.strategy import THOUSANDTHS, Count
from baccarat.game.bets import Bet
from baccarat.game.cards import DECK, RANKS, SUITS, Card
from baccarat.game.composition import RANKS_OF_VALUE
from baccarat.game.pairs import Pairs
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Score, Winner
from baccarat.game.shoe import Shoe, loaded_shoe, unseen_burn

WINNERS = (Winner.BANKER, Winner.PLAYER, Winner.TIE)


class Coups(NamedTuple):
    """Every code that a coup can have, and what it stands for."""

    codes: Array
    facts: list[tuple[Score, Pairs]]


def byte_of(card: Card) -> int:
    assert card.suit
    among_its_value = RANKS_OF_VALUE[card.value].index(RANKS.index(card.rank))
    suit = SUITS.index(card.suit)
    return card.value | suit << blocks.SUIT_SHIFT | among_its_value << blocks.RANK_SHIFT


CARD_OF_BYTE = {byte_of(card): card for card in DECK}
_ANY_BYTE = [CARD_OF_BYTE.get(byte, DECK[0]) for byte in range(256)]


def dealer_for(
    rules: Rules,
    card_bets: CardBets,
    *,
    is_vector: bool,
    reads_pairs: bool,
    codes: int,
    keeps_cards: bool,
    suits: int,
) -> blocks.Dealer:
    pack = np.array(list(CARD_OF_BYTE) * rules.decks, np.uint8)
    burned = np.array([(1 + unseen_burn(card)) * rules.burn for card in CARD_OF_VALUE], np.uint64)
    if rules.shuffle_every_coup:
        cut, limits = 0, np.array([limits_from(len(pack) - DRAWS_A_WORD + 1)], np.uint64)
    else:
        cut, limits = len(pack) - rules.cut_card, word_limits(len(pack))
    printed = rules.player_first_card.value if rules.player_first_card else -1
    vector = blocks.Drawing(_codes_by_facts(), keeps_cards, suits)
    return blocks.Dealer(
        is_vector, pack, limits, burned, cut, _lookup(), reads_pairs, printed, card_bets, codes,
        vector,
    )  # fmt: skip


def shoes_in(rules: Rules, row: Array) -> Iterator[Shoe]:
    """Give a block's row as the game's own shoes. Cards that nobody would see mean nothing."""
    cards, printed = tuple(map(_ANY_BYTE.__getitem__, row.tolist())), rules.player_first_card
    if rules.shuffle_every_coup:
        for start in range(0, len(cards), blocks.LONGEST_COUP):
            yield Shoe(cards[start : start + blocks.LONGEST_COUP], cut=0, printed=printed)
    else:
        pack = cards[: rules.decks * len(DECK)]
        yield loaded_shoe(pack, burn=rules.burn, cut_card=rules.cut_card, printed=printed)


def count_of(count: Count) -> Array:
    """Give a count as a `COUNT`, in whole numbers."""
    record, tags = np.zeros(1, counting.COUNT)[0], count.in_thousandths
    for byte, card in CARD_OF_BYTE.items():
        record["tags"][byte] = tags[card.rank] * len(DECK)
    record["levels"], times_below = len(count.levels), 0
    for level, (trigger, times) in enumerate(count.levels):
        record["triggers"][level] = int(trigger * THOUSANDTHS)
        record["gains"][level], times_below = times - times_below, times
    return record


@cache
def _codes_by_facts() -> Array:
    codes = np.zeros(drawing.FACTS, np.uint16)
    for code, (score, pairs) in zip(*every_coup(), strict=True):
        if not (pairs.player_suited_pair or pairs.banker_suited_pair):
            facts = (
                pairs.same_pair_rank, pairs.banker_pair, pairs.player_pair,
                score.banker_cards == 3, score.player_cards == 3, *score[:2],
            )  # fmt: skip
            codes[tuple(map(int, facts))] = code
    return codes.ravel()


@cache
def every_coup() -> Coups:
    numbered = [
        (number + blocks.SCORES * sum(fact << bit for bit, fact in enumerate(pairs)), score, pairs)
        for number, score in enumerate(coup_lookup()[0])
        for pairs in PATTERNS
    ]
    return Coups(np.array([each[0] for each in numbered]), [each[1:] for each in numbered])


def fates_of(bet: Bet) -> Array:
    """Give a bet's `Bet.fate` for each code."""
    codes, facts = every_coup()
    fates = np.full(blocks.CODES, Bet.LOST, np.int16)
    if bet.reads_pairs:
        fates[codes] = [bet.fate(*each) for each in facts]
    else:
        by_score = [bet.fate(*each) for each in facts[:: len(PATTERNS)]]
        fates[codes] = np.repeat(by_score, len(PATTERNS))
    return fates


@cache
def winners() -> Array:
    """Give each score's place in `WINNERS`."""
    return _by_score(lambda score: WINNERS.index(score.winner))


@cache
def lengths() -> Array:
    """Give how many cards each score's coup took."""
    return _by_score(lambda score: score.cards)


def _by_score(of_score: Callable[[Score], int]) -> Array:
    scores, _ = coup_lookup()
    table = np.zeros(blocks.SCORES, np.uint8)
    table[: len(scores)] = [of_score(score) for score in scores]
    return table


@cache
def _lookup() -> Array:
    """Give a dealer's `lookup`."""
    scores, by_totals = coup_lookup()
    assert len(scores) <= blocks.SCORES
    entries = np.array([n | score.cards << dealing.LENGTH_SHIFT for n, score in enumerate(scores)])
    # Indexed by sums, which run to 18, to spare the kernel a remainder.
    totals = np.arange(19) % 10
    return entries[by_totals[totals][:, totals]].astype(np.uint16).ravel()
