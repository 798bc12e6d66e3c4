"""One deal: two hands and who won."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from typing_extensions import TypedDict

from baccarat.game.cards import Card, write_cards
from baccarat.game.drawing import (
    BANKER_DRAWS_UP_TO,
    LOWEST_NATURAL,
    PLAYER_DRAWS_UP_TO,
    Decision,
    banker_decision,
    player_decision,
)
from baccarat.game.errors import OutOfCardsError
from baccarat.game.json_form import json_form
from baccarat.game.score import Score, Winner
from baccarat.game.shoe import LONGEST_COUP, Shoe
from baccarat.text.message import Message


def total_of(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards) % 10


def third_value_of(cards: Sequence[Card | None]) -> int | None:
    """Give the value of a hand's third card, if it shows one."""
    return cards[2].value if len(cards) > 2 and cards[2] else None


@dataclass(frozen=True, slots=True)
class Hand:
    """Player's or Banker's cards in one coup."""

    cards: tuple[Card, ...]
    """Two or three, in the order dealt."""

    @property
    def total(self) -> int:
        """The last digit of the sum of the cards' values."""
        return total_of(self.cards)

    @property
    def natural(self) -> bool:
        """Whether it is 8 or 9 on two cards."""
        return len(self.cards) == 2 and self.total >= LOWEST_NATURAL

    @property
    def pair(self) -> bool:
        """Whether the first two cards are equal in rank."""
        return self.cards[0].rank == self.cards[1].rank


def in_dealing_order(hands: Sequence[Sequence[Card]]) -> Iterator[tuple[int, int]]:
    """Give which hand took each card from the shoe, and as which of its own, in any game."""
    for nth in range(3):
        yield from ((place, nth) for place, cards in enumerate(hands) if nth < len(cards))


class CoupFacts(TypedDict):
    player: list[str]
    banker: list[str]
    player_total: int
    banker_total: int
    winner: Winner


class Coup:
    """Two hands and who won, as given by :func:`deal`."""

    # The hands are built when they are asked for, to keep `deal` quick.
    __slots__ = ("_cards", "_score")

    def __init__(self, cards: tuple[Card, ...], score: Score) -> None:
        self._cards = cards
        self._score = score

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards in the order dealt, led by any that is printed on the felt."""
        return self._cards

    @property
    def player(self) -> Hand:
        """The hand that is dealt first."""
        return Hand(self._cards[0:4:2] + self._cards[4 : self._score.player_cards + 2])

    @property
    def banker(self) -> Hand:
        """The hand that acts last."""
        return Hand(self._cards[1:4:2] + self._cards[self._score.player_cards + 2 :])

    @property
    def winner(self) -> Winner:
        """The hand with the higher total, or a tie."""
        return self._score.winner

    def __eq__(self, other: object) -> bool:
        return self._cards == other._cards if isinstance(other, Coup) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._cards)

    def __repr__(self) -> str:
        player, banker = write_cards(self.player.cards), write_cards(self.banker.cards)
        return f"<Coup: Player {player}, Banker {banker}>"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, schema_of: Any) -> Any:
        return json_form(cls, schema_of(CoupFacts), coup_from_json, coup_as_json)


def coup_as_json(coup: Coup) -> CoupFacts:
    return {
        "player": [str(card) for card in coup.player.cards],
        "banker": [str(card) for card in coup.banker.cards],
        "player_total": coup._score.player_total,
        "banker_total": coup._score.banker_total,
        "winner": coup.winner,
    }


def coup_from_json(facts: CoupFacts) -> Coup:
    """Read a stored coup as it was recorded, without dealing it again."""
    player, banker = tuple(map(Card, facts["player"])), tuple(map(Card, facts["banker"]))
    return recorded_coup(player, banker, facts["player_total"], facts["banker_total"])


def recorded_coup(
    player: Sequence[Card], banker: Sequence[Card], player_total: int, banker_total: int
) -> Coup:
    cards = (player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:])
    return Coup(cards, Score(player_total, banker_total, len(player), len(banker)))


# Made once, because building a score costs as much as dealing its coup.
_SCORES: dict[tuple[int, ...], Score] = {
    fields: Score(*fields) for fields in product(range(10), range(10), (2, 3), (2, 3))
}


def deal(shoe: Shoe) -> Coup:
    """Deals one coup of punto banco, and moves the shoe on.

    It deals past the cut card if asked to, so test :attr:`Shoe.finished` first.

    >>> deal(Shoe.stacked("9h 2c Kd 3s"))
    <Coup: Player 9h Kd, Banker 2c 3s>

    :raises: :exc:`OutOfCardsError` if the cards run out. The shoe is then unchanged.
    """
    if shoe._printed:
        return _deal_beside(shoe._printed, shoe)
    cards, start = shoe._cards, shoe._position
    player_cards = banker_cards = 2
    try:
        player_total = (cards[start].value + cards[start + 2].value) % 10
        banker_total = (cards[start + 1].value + cards[start + 3].value) % 10
        if player_total < LOWEST_NATURAL and banker_total < LOWEST_NATURAL:
            third_value = None
            if player_total <= PLAYER_DRAWS_UP_TO:
                third_value = cards[start + 4].value
                player_total = (player_total + third_value) % 10
                player_cards = 3
            if banker_total <= BANKER_DRAWS_UP_TO[third_value]:
                banker_total = (banker_total + cards[start + player_cards + 2].value) % 10
                banker_cards = 3
    except IndexError:
        raise OutOfCardsError(_shortage(shoe.cards_left)) from None
    shoe._coup_start = start
    shoe._position = end = start + player_cards + banker_cards
    return Coup(cards[start:end], _SCORES[player_total, banker_total, player_cards, banker_cards])


def _deal_beside(printed: Card, shoe: Shoe) -> Coup:
    start = shoe._position
    try:
        coup = deal(Shoe((printed, *shoe._cards[start : start + LONGEST_COUP])))
    except OutOfCardsError:
        raise OutOfCardsError(
            "Too few cards: the rules call for another after these {cards_left}.",
            cards_left=shoe.cards_left,
        ) from None
    shoe._coup_start, shoe._position = start, start + len(coup.cards) - 1
    return coup


def _shortage(cards_left: int) -> Message:
    if cards_left < 4:
        return Message(
            "Too few cards: a coup takes at least four, not {cards_left}.", cards_left=cards_left
        )
    return Message(
        "Too few cards: the rules call for another after these {cards_left}.", cards_left=cards_left
    )


def score_of(coup: Coup) -> Score:
    return coup._score


def decisions(coup: Coup) -> tuple[Decision, ...]:
    """Give Player's decision on a third card, then Banker's. A natural leaves neither one."""
    if coup._score.natural:
        return ()
    player, banker = coup.player.cards, coup.banker.cards
    third_value = third_value_of(player)
    return player_decision(total_of(player[:2])), banker_decision(total_of(banker[:2]), third_value)
