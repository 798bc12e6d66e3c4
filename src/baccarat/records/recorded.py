"""A coup as somebody wrote it down, which may be partial and may be wrong."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

from baccarat.game.cards import RANKS, Card
from baccarat.game.score import Winner
from baccarat.text.message import Message
from baccarat.text.quoting import printable

MOST_FAULTS_LISTED = 100_000
MOST_TABLES_AT_ONCE = 500
"""Whose rows may be mixed together, each with a shoe in play."""
ANY_TEN = "0"
"""The rank of a card that is known only to be worth nothing."""
VALUE_OF_RANK = defaultdict(int, {rank: Card(rank).value for rank in RANKS})
"""Any other rank is worth nothing: `ANY_TEN`, or a court's letter in another language."""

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


@dataclass(eq=False, slots=True)
class RecordedShoe:
    """One of a record's shoes. All its coups share this object."""

    name: str = ""
    """What the record calls it, if anything."""
    table: str = ""
    number: int = 0
    """From 1, through the whole record. It is 0 until the shoe has had a coup."""
    hands: int = 0
    """How many it has had so far, readable or not."""


Position: TypeAlias = tuple[int, Unworded, RecordedShoe, str | int]
"""The first four fields of a `RecordedCoup`, which an unreadable row has too."""


class RecordedCoup(NamedTuple):
    """A coup, with its position in the record."""

    number: int
    """From 1, through the whole record. A second tableau shares the number of the first."""
    unworded_place: Unworded
    shoe: RecordedShoe
    hand: str | int
    """Its number as the record gives it, or else its place in the shoe."""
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
    shoe: str
    """What the record calls its shoe, or else that shoe's number from 1."""
    hand: str
    """Its number as the record gives it, or else its place in the shoe."""
    label: Message
    """Such as "Shoe 7, hand 18", or "Coup 18" where that says as much."""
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
        self._kept: list[tuple[int, Unworded, RecordedShoe, str | int, str, object]] = []

    def add(self, at: Position, kind: str, message: Unworded | Message) -> None:
        """Count a fault, and keep it if there is room."""
        self.by_kind[kind] += 1
        if len(self._kept) < MOST_FAULTS_LISTED:
            self._kept.append((*at, kind, message))

    def in_order(self, shoes: int) -> tuple[Fault, ...]:
        """Give the faults that were kept, by coup, in a record of so many shoes."""
        faults = []
        for coup, place, in_shoe, own_hand, kind, message in sorted(self._kept, key=itemgetter(0)):
            shoe, hand = (
                printable(in_shoe.name[:40] or in_shoe.number or shoes),
                printable(own_hand),
            )
            is_plain = shoes == 1 and (shoe, hand) == ("1", str(coup))
            label = (_as_a_coup, coup) if is_plain else (_as_a_hand, shoe, hand[:40])
            words = cast(tuple[Message, Message, Message], (label, place, message))
            faults.append(Fault(coup, shoe, hand[:40], words[0], words[1], kind, words[2]))
        return tuple(faults)


def _as_a_coup(coup: int) -> Message:
    return Message("Coup {coup}", coup=coup)


def _as_a_hand(shoe: str, hand: str) -> Message:
    return Message("Shoe {shoe}, hand {hand}", shoe=shoe, hand=hand)
