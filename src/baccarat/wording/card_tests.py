"""Puts a pay line's `has` and `same` tests into words."""

from baccarat.game.bet_titles import rank_mark
from baccarat.game.card_tests import BOTH, EVERY_PLACE, CardTest, Has, Same
from baccarat.game.score import WINNER_NAMES
from baccarat.text.message import Message, all_of, one_of, plural

_PLACES = {1: Message("first"), 2: Message("second"), 3: Message("third")}
_SUITS = {
    "c": Message("clubs"), "d": Message("diamonds"), "h": Message("hearts"), "s": Message("spades"),
}  # fmt: skip
_COLORS = {"red": Message("red"), "black": Message("black")}
_SAME = {
    "rank": Message("{cards} share a rank"),
    "value": Message("{cards} share a value"),
    "suit": Message("{cards} share a suit"),
    "color": Message("{cards} share a colour"),
}


def card_test_text(test: CardTest) -> Message:
    """Say what a test asks, as in "exactly 2 of the cards are of rank 7"."""
    cards = _cards(test)
    if isinstance(test, Same):
        return Message(_SAME[test.of], cards=cards)
    assert isinstance(test, Has)
    values = {"cards": cards, "kind": _kind(test)}
    if len(test.slots) == 1 and test.count in ((), (1,), "all"):
        return Message("{cards} is {kind}", **values)
    if test.count == "all":
        return Message("all of {cards} are {kind}", **values)
    if not test.count:
        return Message("one or more of {cards} are {kind}", **values)
    if test.count == (0,):
        return Message("none of {cards} is {kind}", **values)
    return plural(
        "exactly {counts} of {cards} is {kind}",
        "exactly {counts} of {cards} are {kind}",
        count=test.count[-1],
        counts=one_of(test.count),
        **values,
    )


def _cards(test: CardTest) -> Message:
    places = all_of(_PLACES[place] for place in test.at)
    if test.hand == BOTH:
        if test.at == EVERY_PLACE:
            return Message("the cards")
        return Message("the {places} cards of both hands together", places=places)
    side = WINNER_NAMES[test.hand]
    if test.at == EVERY_PLACE:
        return Message("{side}'s cards", side=side)
    return plural(
        "{side}'s {places} card",
        "{side}'s {places} cards",
        count=len(test.at),
        side=side,
        places=places,
    )


def _kind(test: Has) -> Message:
    kinds = []
    if test.color:
        kinds.append(one_of(_COLORS[color] for color in test.color))
    if test.rank:
        ranks = one_of(map(rank_mark, test.rank))
        kinds.append(Message("of rank {ranks}", ranks=ranks))
    if test.value:
        kinds.append(Message("worth {values}", values=one_of(test.value)))
    if test.suit:
        # Translators: what a card must be, as in "of hearts or spades".
        kinds.append(Message("of {suits}", suits=one_of(_SUITS[suit] for suit in test.suit)))
    return all_of(kinds)
