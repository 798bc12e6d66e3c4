"""The shuffling dealer in plain Python. For a seed it gives the very shoes that the kernels do.

`kernels/chance.py` explains the method.
"""

from collections.abc import Iterator
from math import perm

from baccarat.analysis.simulation.seeds import Seed
from baccarat.game.cards import DECK, Card
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.shoe import LONGEST_COUP, Shoe, loaded_shoe

_WORD = 2**64 - 1
_DRAWS_A_WORD = 6


def plain_shoes(rules: Rules, seed: Seed, stream: int) -> Iterator[Shoe]:
    """Give the shoes of one of a seed's streams, without end."""
    words, pack, printed = _words(seed, stream), list(DECK) * rules.decks, rules.player_first_card
    while True:
        if rules.shuffle_every_coup:
            yield Shoe(_top_cards(pack, words), cut=0, printed=printed)
        else:
            cards = _shuffled(pack, words)
            yield loaded_shoe(cards, burn=rules.burn, cut_card=rules.cut_card, printed=printed)


def _shuffled(pack: list[Card], words: Iterator[int]) -> tuple[Card, ...]:
    cards = pack.copy()
    for first in range(0, len(pack) + 1, _DRAWS_A_WORD):
        # Where the cards come out even, one more word is drawn as if for the last six.
        least_bound = 1 + (first if first < len(pack) else first - _DRAWS_A_WORD)
        word = _fair_word(words, perm(least_bound + _DRAWS_A_WORD - 1, _DRAWS_A_WORD))
        for place in range(first, min(first + _DRAWS_A_WORD, len(pack))):
            word *= place + 1
            other, word = word >> 64, word & _WORD
            cards[place], cards[other] = cards[other], cards[place]
    return tuple(cards)


def _top_cards(pack: list[Card], words: Iterator[int]) -> tuple[Card, ...]:
    """Draw enough for one coup, by moving them to the end of the pack."""
    word = _fair_word(words, perm(len(pack), LONGEST_COUP))
    for left in range(len(pack), len(pack) - LONGEST_COUP, -1):
        word *= left
        chosen, word = word >> 64, word & _WORD
        pack[chosen], pack[left - 1] = pack[left - 1], pack[chosen]
    return tuple(reversed(pack[-LONGEST_COUP:]))


def _fair_word(words: Iterator[int], product: int) -> int:
    least = 2**64 % product
    return next(word for word in words if word * product & _WORD >= least)


def _words(seed: Seed, stream: int) -> Iterator[int]:
    """Run xoshiro256++."""
    starts = (word + stream * 0x9E3779B97F4A7C15 & _WORD for word in seed.key.tolist())
    first, second, third, fourth = map(_mixed, starts)
    while True:
        yield _turned(first + fourth & _WORD, 23) + first & _WORD
        shifted = second << 17 & _WORD
        third ^= first
        fourth ^= second
        second ^= third
        first ^= fourth
        third, fourth = third ^ shifted, _turned(fourth, 45)


def _mixed(word: int) -> int:
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _WORD
    word = (word ^ word >> 27) * 0x94D049BB133111EB & _WORD
    return word ^ word >> 31


def _turned(word: int, by: int) -> int:
    return (word << by | word >> 64 - by) & _WORD
