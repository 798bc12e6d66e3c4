"""Turns a rule set into the tables that the kernels read, using the game's own dealing and bets."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from baccarat.analysis.odds.deals import coup_lookup
from baccarat.analysis.odds.pair_ways import PATTERNS
from baccarat.analysis.simulation.kernels import dealing
from baccarat.analysis.simulation.kernels.card_bets import CardBets
from baccarat.analysis.simulation.kernels.chance import DRAWS_A_WORD, limits_from, word_limits
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.game.bets import Bet
from baccarat.game.cards import DECK, RANKS, SUITS, Card
from baccarat.game.composition import RANKS_OF_VALUE
from baccarat.game.pairs import Pairs
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Score, Winner
from baccarat.game.shoe import unseen_burn

WINNERS = (Winner.BANKER, Winner.PLAYER, Winner.TIE)


class Coups(NamedTuple):
    """Every code that a coup can have, and what it stands for."""

    codes: Array
    facts: list[tuple[Score, Pairs]]


def key_of(seed: str) -> Array:
    """Make the key that every random stream of a run comes from."""
    digest = sha256(f"baccarat simulation of seed {seed}".encode(errors="surrogatepass")).digest()
    return np.frombuffer(digest, "<u8").astype(np.uint64)


def byte_of(card: Card) -> int:
    assert card.suit
    among_its_value = RANKS_OF_VALUE[card.value].index(RANKS.index(card.rank))
    suit = SUITS.index(card.suit)
    return card.value | suit << dealing.SUIT_SHIFT | among_its_value << dealing.RANK_SHIFT


CARD_OF_BYTE = {byte_of(card): card for card in DECK}


def dealer_for(
    rules: Rules, *, reads_pairs: bool, card_bets: CardBets, codes: int
) -> dealing.Dealer:
    pack = np.array(list(CARD_OF_BYTE) * rules.decks, np.uint8)
    first_cards = (Card(RANKS[ranks[0]]) for ranks in RANKS_OF_VALUE)
    burned = np.array([(1 + unseen_burn(card)) * rules.burn for card in first_cards], np.uint64)
    if rules.shuffle_every_coup:
        cut, limits = 0, np.array([limits_from(len(pack) - DRAWS_A_WORD + 1)], np.uint64)
    else:
        cut, limits = len(pack) - rules.cut_card, word_limits(len(pack))
    printed = rules.player_first_card.value if rules.player_first_card else -1
    lookup = _lookup()[1]
    return dealing.Dealer(pack, limits, burned, cut, lookup, reads_pairs, printed, card_bets, codes)


@cache
def every_coup() -> Coups:
    numbered = [
        (number + dealing.SCORES * sum(fact << bit for bit, fact in enumerate(pairs)), score, pairs)
        for number, score in enumerate(_lookup()[0])
        for pairs in PATTERNS
    ]
    return Coups(np.array([each[0] for each in numbered]), [each[1:] for each in numbered])


def fates_of(bet: Bet) -> Array:
    """Give a bet's `Bet.fate` for each code."""
    codes, facts = every_coup()
    fates = np.full(dealing.CODES, Bet.LOST, np.int16)
    if bet.reads_pairs:
        fates[codes] = [bet.fate(*each) for each in facts]
    else:
        by_score = [bet.fate(*each) for each in facts[:: len(PATTERNS)]]
        fates[codes] = np.repeat(by_score, len(PATTERNS))
    return fates


@cache
def winners() -> Array:
    """Give each code's place in `WINNERS`."""
    return _by_code(lambda score: WINNERS.index(score.winner))


@cache
def lengths() -> Array:
    """Give how many cards each code's coup took."""
    return _by_code(lambda score: score.cards)


def _by_code(of_score: Callable[[Score], int]) -> Array:
    codes, facts = every_coup()
    table = np.zeros(dealing.CODES, np.uint8)
    table[codes] = [of_score(score) for score, _ in facts]
    return table


@cache
def _lookup() -> tuple[tuple[Score, ...], Array]:
    scores, by_totals = coup_lookup()
    assert len(scores) <= dealing.SCORES
    entries = np.array([n | score.cards << dealing.LENGTH_SHIFT for n, score in enumerate(scores)])
    # Indexed by sums, which run to 18, to spare the kernel a remainder.
    totals = np.arange(19) % 10
    return scores, entries[by_totals[totals][:, totals]].astype(np.uint16).ravel()
