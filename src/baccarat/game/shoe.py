"""The shoe: cards in order, a burn and a cut card."""

import random
from collections.abc import Iterable
from typing import Self

from baccarat.game.cards import DECK, Card, as_cards
from baccarat.game.errors import InvalidRulesError, OutOfCardsError, check_range
from baccarat.game.shuffle import Generator, shuffle

MOST_DECKS = 24
LONGEST_COUP = 6
LONGEST_BURN = 11
# A coup may start one card before the cut card and take six, and the last coup six more.
NEAREST_CUT_CARD = 2 * LONGEST_COUP - 1


class Shoe:
    """Cards to deal from, made by :meth:`Rules.new_shoe` or :meth:`stacked`.

    Each :func:`deal` moves it on.
    """

    # `deal` reads and moves these directly: it is the library's inner loop.
    __slots__ = ("_burned", "_cards", "_coup_start", "_cut", "_position", "_printed")

    def __init__(
        self,
        cards: tuple[Card, ...],
        *,
        burned: int = 0,
        cut: int | None = None,
        printed: Card | None = None,
    ) -> None:
        if not isinstance(cards, tuple):
            raise TypeError("Make a shoe with Shoe.stacked(cards) or rules.new_shoe().")
        self._cards = cards
        self._burned = burned
        self._cut = len(cards) if cut is None else cut
        self._position = burned
        self._coup_start = -1
        self._printed = printed

    @classmethod
    def stacked(
        cls, cards: str | Iterable[Card | str], *, player_first_card: Card | str | None = None
    ) -> Self:
        """Makes a shoe that deals exactly these cards, with no burn and no cut card.

        :param cards: Text such as ``"9h 2c Kd 3s"``, or the cards one by one.
        :param player_first_card: One that is printed on the felt, as the rules may have.
        :raises: :exc:`InvalidCardError`
        """
        return cls(
            as_cards(cards), printed=Card(str(player_first_card)) if player_first_card else None
        )

    @property
    def cards_left(self) -> int:
        """How many have not been dealt or burned."""
        return len(self._cards) - self._position

    @property
    def burn_card(self) -> Card | None:
        """The first card, which is shown and sets how many more are burned unseen."""
        return self._cards[0] if self._burned else None

    @property
    def seen(self) -> tuple[Card, ...]:
        """The cards that everyone has seen: the burn card, and those dealt."""
        return self._cards[: min(self._burned, 1)] + self._cards[self._burned : self._position]

    @property
    def cut_card_out(self) -> bool:
        """Whether the cut card has been reached, which makes the next coup the last."""
        return self._position >= self._cut

    @property
    def finished(self) -> bool:
        """Whether the last coup has been dealt, or no card is left."""
        return self._coup_start >= self._cut or self._position >= len(self._cards)

    def __repr__(self) -> str:
        return f"<Shoe with {self.cards_left} cards left>"


def shuffled_shoe(
    decks: int,
    generator: Generator | None,
    *,
    burn: bool,
    cut_card: int | None,
    printed: Card | None = None,
) -> Shoe:
    """Make a new shoe. With no cut card it is finished after one coup."""
    cards = list(DECK) * decks
    shuffle(cards, random.SystemRandom() if generator is None else generator)
    return loaded_shoe(tuple(cards), burn=burn, cut_card=cut_card, printed=printed)


def loaded_shoe(
    cards: tuple[Card, ...], *, burn: bool, cut_card: int | None, printed: Card | None
) -> Shoe:
    """Cut and burn cards that are already shuffled."""
    return Shoe(
        cards,
        burned=1 + unseen_burn(cards[0]) if burn else 0,
        cut=0 if cut_card is None else len(cards) - cut_card,
        printed=printed,
    )


def resumed(shoe: Shoe, cards_left: int) -> Shoe:
    """Copy an unfinished shoe, at the point where that many cards are left."""
    copy = Shoe(shoe._cards, burned=shoe._burned, cut=shoe._cut, printed=shoe._printed)
    copy._position = len(shoe._cards) - cards_left
    return copy


def take(shoe: Shoe, count: int) -> tuple[Card, ...]:
    """Take the next cards, for a game that deals them a few at a time."""
    if count > shoe.cards_left:
        raise OutOfCardsError(
            "Too few cards: {count} are called for, of {cards_left}.",
            count=count,
            cards_left=shoe.cards_left,
        )
    shoe._position += count
    return shoe._cards[shoe._position - count : shoe._position]


def unseen_burn(burn_card: Card) -> int:
    return burn_card.value or 10


def check_decks(decks: int) -> None:
    check_range("decks", decks, 1, MOST_DECKS)


def check_shoe_settings(decks: int, cut_card: int) -> None:
    check_decks(decks)
    if cut_card < NEAREST_CUT_CARD:
        raise InvalidRulesError(
            "cut_card must be at least {nearest_cut_card}, or the shoe could run dry: "
            "{cut_card} is too near the end.",
            nearest_cut_card=NEAREST_CUT_CARD,
            cut_card=cut_card,
        )
    furthest = decks * len(DECK) - LONGEST_BURN
    if cut_card > furthest:
        raise InvalidRulesError(
            "cut_card must be at most {furthest} when decks is {decks}, not {cut_card}.",
            furthest=furthest,
            decks=decks,
            cut_card=cut_card,
        )
