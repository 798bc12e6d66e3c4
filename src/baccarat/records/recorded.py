"""A coup as somebody wrote it down, which may be partial and may be wrong."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from baccarat.game.cards import RANKS, Card
from baccarat.game.score import Winner

MOST_FAULTS_LISTED = 100_000
MOST_TABLES_AT_ONCE = 500
"""Whose rows may be mixed together, each with a shoe in play."""
ANY_TEN = "0"
"""The rank of a card that is known only to be worth nothing."""
VALUE_OF_RANK = {ANY_TEN: 0} | {rank: Card(rank).value for rank in RANKS}


class RecordedHand(NamedTuple):
    cards: tuple[str, ...]
    """Each is a rank, and then a suit if one was given."""
    opening: int
    """The total of the first two."""
    third: int | None
    total: int
    pair: bool

    @classmethod
    def of(cls, cards: tuple[str, ...]) -> "RecordedHand":
        first, second, *rest = (VALUE_OF_RANK[card[0]] for card in cards)
        opening, third = (first + second) % 10, rest[0] if rest else None
        return cls(cards, opening, third, (opening + sum(rest)) % 10, cards[0][0] == cards[1][0])


class Facts(NamedTuple):
    """What one row says. Each pair of values is Player's and then Banker's."""

    winner: Winner
    """As written; or else as the cards or totals give it."""
    hands: tuple[RecordedHand, RecordedHand] | None = None
    has_ranks: bool = False
    totals: tuple[int, int] | None = None
    pairs: tuple[bool, bool] | None = None
    tableau: str = ""
    """Which hand met the banker's, in a French game."""
    decks: int | None = None

    @property
    def known_pairs(self) -> tuple[bool, bool] | None:
        if self.pairs is None and self.hands and self.has_ranks:
            return self.hands[0].pair, self.hands[1].pair
        return self.pairs


class RecordedCoup(NamedTuple):
    number: int
    """From 1, through the whole record. A second tableau shares the number of the first."""
    place: str
    table: str
    shoe: int
    facts: Facts
    is_second_tableau: bool = False


@dataclass(frozen=True, slots=True)
class Fault:
    coup: int
    place: str
    kind: str
    message: str


class Faults:
    """All are counted, and the first are kept."""

    def __init__(self) -> None:
        self.by_kind: Counter[str] = Counter()
        self._kept: list[Fault] = []

    def add(self, fault: Fault) -> None:
        self.by_kind[fault.kind] += 1
        if len(self._kept) < MOST_FAULTS_LISTED:
            self._kept.append(fault)

    def in_order(self) -> tuple[Fault, ...]:
        return tuple(sorted(self._kept, key=lambda fault: fault.coup))
