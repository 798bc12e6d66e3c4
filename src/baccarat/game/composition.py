"""Which cards a shoe still holds: by value always, and by rank and suit where those are known."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import index
from typing import Self

from baccarat.game.cards import DECK, RANKS, SUITS, Card
from baccarat.game.errors import ImpossibleShoeError
from baccarat.game.integers import plain_int
from baccarat.game.shoe import MOST_DECKS
from baccarat.text.counts import n_decks
from baccarat.text.message import all_of

VALUES = 10
# The ranks of each value, 0 to 9, as places in RANKS.
RANKS_OF_VALUE = tuple(
    tuple(place for place, rank in enumerate(RANKS) if Card(rank).value == value)
    for value in range(VALUES)
)


@dataclass(frozen=True, slots=True)
class Composition:
    values: tuple[int, ...]
    """By value, 0 to 9."""
    ranks: tuple[int, ...] | None = None
    """Ace to king."""
    suits: tuple[tuple[int, ...], ...] | None = None
    """For each rank, its counts in the order of SUITS."""

    @classmethod
    def of(cls, decks: int, left: Iterable[int] | None = None, seen: Sequence[Card] = ()) -> Self:
        """Count some decks, or what is left of them, less the cards seen."""
        decks = plain_int(decks)
        if type(decks) is not int or not 1 <= decks <= MOST_DECKS:
            raise ImpossibleShoeError(
                "A shoe has 1 to {most} decks, not {decks}.", most=MOST_DECKS, decks=repr(decks)
            )
        shoe = cls._from_counts([decks] * len(DECK) if left is None else left, decks)
        return shoe.without(seen) if seen else shoe

    @property
    def size(self) -> int:
        return sum(self.values)

    def count_of(self, cards: Sequence[Card]) -> int:
        """Count some cards. With suits or ranks unknown, they must be whole ranks or values."""
        if self.suits:
            return sum(self.suits[RANKS.index(x.rank)][SUITS.index(x.suit or "")] for x in cards)
        if self.ranks:
            return sum(self.ranks[RANKS.index(rank)] for rank in {card.rank for card in cards})
        return sum(self.values[value] for value in {card.value for card in cards})

    def without(self, cards: Sequence[Card]) -> Self:
        """Take some cards out. One of unknown suit makes the suits unknown: nothing is guessed."""
        suits = ranks = None
        if self.suits:
            seen = Counter(str(card) for card in cards)
            suits = tuple(
                _less(counts, [rank + suit for suit in SUITS], seen)
                for rank, counts in zip(RANKS, self.suits, strict=True)
            )
        if self.ranks:
            ranks = _less(self.ranks, RANKS, Counter(card.rank for card in cards))
        by_value = Counter(_VALUE_NAMES[card.value] for card in cards)
        values = _less(self.values, _VALUE_NAMES, by_value)
        return type(self)(values, ranks, suits if all(card.suit for card in cards) else None)

    @classmethod
    def _from_counts(cls, given: Iterable[int], decks: int) -> Self:
        try:
            counts = tuple(map(index, given))
        except TypeError:
            raise ImpossibleShoeError("Counts of cards are whole numbers.") from None
        if len(counts) not in _LAYOUTS:
            raise ImpossibleShoeError(
                "Give 13 counts (ace to king), 10 (ace to nine, then all worth 0) or 52 (ace to "
                "king in each suit), not {count}.",
                count=len(counts),
            )
        for count, (name, in_a_deck) in zip(counts, _LAYOUTS[len(counts)], strict=True):
            if not 0 <= count <= in_a_deck * decks:
                raise ImpossibleShoeError(
                    "A shoe of {decks} holds 0 to {most} of {card}, not {count}.",
                    decks=n_decks(decks),
                    most=in_a_deck * decks,
                    card=name,
                    count=count,
                )
        if len(counts) == VALUES:
            return cls((counts[-1], *counts[:-1]))
        suits = None
        if len(counts) == len(DECK):
            suits = tuple(counts[place :: len(RANKS)] for place in range(len(RANKS)))
            counts = tuple(map(sum, suits))
        return cls((sum(counts[9:]), *counts[:9]), counts, suits)


_VALUE_NAMES = (all_of("TJQK"), *RANKS[:9])
# By how many counts are given: what each one counts, and how many of that a deck holds.
_LAYOUTS = {
    VALUES: [*((rank, len(SUITS)) for rank in RANKS[:9]), (_VALUE_NAMES[0], 4 * len(SUITS))],
    len(RANKS): [(rank, len(SUITS)) for rank in RANKS],
    len(DECK): [(str(card), 1) for card in DECK],
}


def _less(counts: Sequence[int], names: Sequence[str], seen: Counter[str]) -> tuple[int, ...]:
    for name, count in zip(names, counts, strict=True):
        if seen[name] > count:
            raise ImpossibleShoeError(
                "The cards given include {seen} of {card}, but the shoe holds only {count}.",
                seen=seen[name],
                card=name,
                count=count,
            )
    return tuple(count - seen[name] for name, count in zip(names, counts, strict=True))
