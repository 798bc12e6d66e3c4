"""Cards, and how people write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from baccarat.game.errors import InvalidCardError
from baccarat.game.json_form import json_form
from baccarat.text.quoting import quoted

RANKS = "A23456789TJQK"
SUITS = "cdhs"
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))

_VALUES = dict(zip(RANKS, (1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0), strict=True))
# Phones follow a suit with a variation selector, which asks for it as text or as an emoji.
_SYMBOLS_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_CARD = re.compile(r"(10|[2-9atjqk])([cdhs]?)")


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Card:
    """A card such as ``Card("9h")``, ``Card("10♦")`` or, with its suit unknown, ``Card("K")``.

    :raises: :exc:`InvalidCardError` if the text is not a card.
    """

    rank: str
    """One of ``A23456789TJQK``."""
    suit: str | None
    """One of ``cdhs``, or ``None`` if it was not given."""
    value: int
    """What it counts: 1 for an ace, and 0 for a ten or a court card."""

    def __init__(self, text: str) -> None:
        match = _CARD.fullmatch(str(text).strip().lower().translate(_SYMBOLS_TO_LETTERS))
        if not match:
            raise InvalidCardError(
                "{text} is not a card. Write a rank (A, 2-10, J, Q, K) and, if it matters, a "
                "suit (c, d, h, s), such as 9h or 10d.",
                text=quoted(text),
            )
        rank = "T" if match[1] == "10" else match[1].upper()
        object.__setattr__(self, "rank", rank)
        object.__setattr__(self, "suit", match[2] or None)
        object.__setattr__(self, "value", _VALUES[rank])

    def __str__(self) -> str:
        return self.rank + (self.suit or "")

    def __repr__(self) -> str:
        return f"Card('{self}')"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, schema_of: Any) -> Any:
        return json_form(cls, schema_of(str), lru_cache(len(DECK))(cls), str)


# Committed shuffles start from this order, so it can never change.
DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)


def read_cards(text: str) -> tuple[Card, ...]:
    """Read a list of cards that is split by spaces or commas."""
    return tuple(map(Card, text.replace(",", " ").split()))


def as_cards(cards: str | Iterable[Card | str]) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return read_cards(cards)
    return tuple(card if isinstance(card, Card) else Card(card) for card in cards)


def write_cards(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))
