import pytest

from baccarat import Card, InvalidCardError
from baccarat.game.cards import DECK, read_cards


@pytest.mark.parametrize("text", ["Td", "td", "TD", "10d", "10D", "T♦", "10♦\ufe0f", " t♢ "])
def test_a_card_is_read_however_it_is_written(text):
    assert str(Card(text)) == "Td"


def test_values():
    assert [Card(rank).value for rank in "A23456789TJQK"] == [*range(1, 10), 0, 0, 0, 0]


def test_a_suit_may_be_left_out():
    assert (Card("k").rank, Card("k").suit) == ("K", None)


def test_lists_split_on_spaces_and_commas():
    assert read_cards("9h,Kd, 2c\t3") == (Card("9h"), Card("Kd"), Card("2c"), Card("3"))


@pytest.mark.parametrize("text", ["", "1", "0", "11h", "9x", "h9", "9hh", "joker", "\u0669h"])
def test_what_is_not_a_card_is_named(text):
    with pytest.raises(InvalidCardError, match=f"'{text}' is not a card"):
        Card(text)


def test_a_message_repeats_no_control_codes_and_no_flood():
    with pytest.raises(InvalidCardError) as refusal:
        Card("\x1b[2J" + "x" * 10_000)
    assert "\x1b" not in str(refusal.value)
    assert len(str(refusal.value)) < 200


def test_a_deck_has_52_different_cards():
    assert len(set(DECK)) == len(DECK) == 52
