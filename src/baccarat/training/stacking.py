"""Finds random cards for a given situation."""

from random import Random

from baccarat.game.cards import DECK, Card
from baccarat.game.coup import Coup, deal
from baccarat.game.shoe import LONGEST_COUP, Shoe
from baccarat.wording.rule_chart import CELLS, cells_of_coup

_OF_VALUE = [[card for card in DECK if card.value == value] for value in range(10)]


def card_worth(value: int, random: Random) -> Card:
    """Pick a card that counts as the last digit of `value`."""
    return random.choice(_OF_VALUE[value % 10])


def cards_making(total: int, random: Random, count: int = 2) -> tuple[Card, ...]:
    """Pick the cards of a hand with this total."""
    cards = random.sample(DECK, count - 1)
    return (*cards, card_worth(total - sum(card.value for card in cards), random))


def coup_through(cell_id: str, random: Random) -> Coup:
    """Deal a coup that passes through a cell of the rule chart.

    The cell's own cards are stacked, and the rest are tried until the rules lead there.
    """
    cell = CELLS[cell_id]
    while True:
        cards = random.sample(DECK, LONGEST_COUP)
        first = int(cell.side == "banker")
        cards[first : first + 3 : 2] = cards_making(cell.total, random)
        if cell.third is not None:
            cards[4] = card_worth(cell.third, random)
        if cell_id in cells_of_coup(coup := deal(Shoe.stacked(cards))):
            return coup
