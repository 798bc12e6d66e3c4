"""A coup as somebody wrote it down, which may be partial and may be wrong."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

from baccarat.game.cards import RANKS, Card
from baccarat.game.score import Winner
from baccarat.text.message import Message

MOST_FAULTS_LISTED = 100_000
MOST_TABLES_AT_ONCE = 500
"""Whose rows may be mixed together, each with a shoe in play."""
ANY_TEN = "0"
"""The rank of a card that is known only to be worth nothing."""
VALUE_OF_RANK = {ANY_TEN: 0} | {rank: Card(rank).value for rank in RANKS}

Unworded: TypeAlias = tuple[Callable[..., Message], *tuple[object, ...]]
"""A function that makes a message, and then its arguments, as in `(on_line, 3)`.

Every row has a place and may have a fault, but few are shown. A message for each would cost more
time and memory than reading the row does.
"""


def worded(words: Unworded) -> Message:
    """Make the message that was put off."""
    make, *arguments = words
    return make(*arguments)


class RecordedHand(NamedTuple):
    """One hand's cards as they were written, and what they come to."""

    cards: tuple[str, ...]
    """Each is a rank, and then a suit if one was given."""
    opening: int
    """The total of the first two."""
    third: int | None
    total: int
    pair: bool

    @classmethod
    def of(cls, cards: tuple[str, ...]) -> "RecordedHand":
        """Work out a hand from its two or three cards."""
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
        """Say which hands are pairs, if the row marks them or gives ranks."""
        if self.pairs is None and self.hands and self.has_ranks:
            return self.hands[0].pair, self.hands[1].pair
        return self.pairs


class RecordedCoup(NamedTuple):
    """A coup, with its position in the record."""

    number: int
    """From 1, through the whole record. A second tableau shares the number of the first."""
    unworded_place: Unworded
    table: str
    shoe: int
    facts: Facts
    is_second_tableau: bool = False

    @property
    def place(self) -> Message:
        """Say where the coup is in its file."""
        return worded(self.unworded_place)


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing that is wrong with a record."""

    coup: int
    """Its number in the whole record, from 1."""
    place: Message
    """Where it is in the file, such as "line 3"."""
    kind: str
    """One of "drawing", "total", "winner", "pair", "shoe" and "unreadable"."""
    message: Message
    """What is wrong."""

    if not TYPE_CHECKING:  # A type checker would take this to allow any attribute.

        def __getattribute__(self, name):
            """Word a field as it is read, so that an audit holds no message for each fault."""
            value = object.__getattribute__(self, name)
            return worded(value) if isinstance(value, tuple) else value


class Faults:
    """Counts all of a record's faults, and keeps the first of them."""

    def __init__(self) -> None:
        self.by_kind: Counter[str] = Counter()
        self._kept: list[Fault] = []

    def add(self, coup: int, place: Unworded, kind: str, message: Unworded) -> None:
        """Count a fault, and keep it if there is room."""
        self.by_kind[kind] += 1
        if len(self._kept) < MOST_FAULTS_LISTED:
            self._kept.append(Fault(coup, cast(Message, place), kind, cast(Message, message)))

    def in_order(self) -> tuple[Fault, ...]:
        """Give the faults that were kept, by coup."""
        return tuple(sorted(self._kept, key=lambda fault: fault.coup))
