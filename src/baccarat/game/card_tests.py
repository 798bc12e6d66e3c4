"""What a pay line can ask of the cards themselves: `has` and `same`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal, TypeAlias

from baccarat.game.cards import DECK, SUITS, Card
from baccarat.game.coup import Coup

Laid: TypeAlias = tuple[Card | None, ...]
"""A coup's cards by slot: Player's three and then Banker's, with None for one not drawn."""
Trait: TypeAlias = bool | str

BOTH = "both"
EVERY_PLACE = (1, 2, 3)
COLOR_OF_SUIT: dict[str | None, str] = {"c": "black", "d": "red", "h": "red", "s": "black"}

_FIRST_SLOTS = {"player": (0,), "banker": (3,), BOTH: (0, 3)}


@dataclass(frozen=True)
class CardTest(ABC):
    """Takes one trait from each card that it looks at, and judges those, in any order."""

    hand: str
    at: tuple[int, ...]

    @abstractmethod
    def trait(self, card: Card) -> Trait:
        """Give all that it sees of a card. One with no suit, as on the felt, has no colour."""

    @abstractmethod
    def holds(self, traits: Sequence[Trait]) -> bool:
        """Judge the traits of those of its cards that were dealt."""

    @cached_property
    def slots(self) -> tuple[int, ...]:
        """List the slots that it looks at."""
        return tuple(first + place - 1 for first in _FIRST_SLOTS[self.hand] for place in self.at)

    @cached_property
    def reads_suits(self) -> bool:
        """Say whether it tells two cards of one rank apart."""
        return len({(card.rank, self.trait(card)) for card in DECK}) > len(DECK) // len(SUITS)

    @cached_property
    def reads_ranks(self) -> bool:
        """Say whether it sees more of a card than its value."""
        return len({(card.value, self.trait(card)) for card in DECK}) > 10

    def passes(self, laid: Laid) -> bool:
        """Judge a coup."""
        return self.holds([self.trait(card) for slot in self.slots if (card := laid[slot])])


@dataclass(frozen=True)
class Has(CardTest):
    """So many of the cards are of some kind. An empty tuple allows anything."""

    rank: tuple[str, ...] = ()
    value: tuple[int, ...] = ()
    suit: tuple[str, ...] = ()
    color: tuple[str, ...] = ()
    count: tuple[int, ...] | Literal["all"] = ()
    """With none given, one or more."""

    def trait(self, card: Card) -> bool:
        own = card.rank, card.value, card.suit, COLOR_OF_SUIT.get(card.suit)
        wanted = self.rank, self.value, self.suit, self.color
        return all(
            not allowed or each in allowed for each, allowed in zip(own, wanted, strict=True)
        )

    def holds(self, traits: Sequence[Trait]) -> bool:
        found = traits.count(True)
        if self.count == "all":
            return 0 < found == len(traits)
        return found in self.count if self.count else found > 0


@dataclass(frozen=True)
class Same(CardTest):
    """There are two cards or more, and all are alike in one way."""

    of: str

    def trait(self, card: Card) -> str:
        if self.of in ("rank", "value"):
            return str(getattr(card, self.of))
        if not card.suit:
            return ""
        return {"suit": card.suit, "color": COLOR_OF_SUIT[card.suit], "card": str(card)}[self.of]

    def holds(self, traits: Sequence[Trait]) -> bool:
        return len(traits) > 1 and len(set(traits)) == 1 and traits[0] != ""


PAIR_TESTS = {
    "player_pair": Same("player", (1, 2), "rank"),
    "banker_pair": Same("banker", (1, 2), "rank"),
    "player_suited_pair": Same("player", (1, 2), "card"),
    "banker_suited_pair": Same("banker", (1, 2), "card"),
    "same_pair_rank": Same(BOTH, (1, 2), "rank"),
}
"""The fields of `Pairs`, for a bet that is judged card by card."""


def laid_out(player: Sequence[Card], banker: Sequence[Card]) -> Laid:
    """Put two hands into their slots."""
    return (*player, None)[:3] + (*banker, None)[:3]


def with_every_suit(coup: Coup, *, first_is_printed: bool) -> Iterator[Laid]:
    """Give a coup's cards in each way that its unknown suits could fall."""
    ways: list[Sequence[Card | None]] = [
        [Card(card.rank + suit) for suit in SUITS] if card and not card.suit else [card]
        for card in laid_out(coup.player.cards, coup.banker.cards)
    ]
    if first_is_printed:
        ways[0] = [Card(coup.cards[0].rank)]
    return product(*ways)
