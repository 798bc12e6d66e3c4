"""A hand, however it is written: 9h Kd, 9-6-J, [9, 6, 0], 9hKd or "nine of hearts, K♦"."""

import re
from functools import lru_cache
from typing import NamedTuple

from baccarat.game.cards import RANKS
from baccarat.game.errors import BaccaratError
from baccarat.game.score import Winner
from baccarat.records.reading.words import (
    BLANKS,
    SIDE,
    WINNERS,
    any_of,
    pattern,
    plain,
    spellings,
    vocabulary,
)
from baccarat.records.recorded import ANY_TEN, RecordedHand
from baccarat.text.quoting import quoted

COURTS = frozenset(spellings("courts"))
HAND_LABEL = re.compile(
    rf"(?<![a-z])({SIDE}(?:'s)?(?:[ _]?{pattern('coup', 'cards', 'total', 'third')}| has){{0,2}})"
    r"(?:['\"]*\s*[:=]\s*|\s+|(?<=[^\x00-\x7f])|(?<=\b[pb])(?=\d\b))"
    rf"(?=[\[('\"]*(?:[\d♣♦♥♠]|[ajqktvdr](?![abefgi-rt-z])|{pattern('ranks')}))"
)
"""A side's name before its cards or its total."""

_RANKS = (
    {"0": ANY_TEN, "14": "A"}
    | {rank.lower(): rank for rank in (*RANKS, *COURTS)}
    | {str(number): rank for number, rank in enumerate(RANKS, 1)}
    | dict(zip(spellings("ranks"), RANKS, strict=True))
)
_SUITS = {
    name: suit[0] for suit in ("clubs", "diamonds", "hearts", "spades") for name in vocabulary(suit)
}
# "dh" could be either way round, and a rank comes first more often.
_CARDS = (
    _RANKS
    | {suit + rank: _RANKS[rank] + _SUITS[suit] for rank in _RANKS for suit in _SUITS}
    | {rank + suit: _RANKS[rank] + _SUITS[suit] for rank in _RANKS for suit in _SUITS}
)
_NO_CARD = BLANKS | {"x", "-1", "."}

_SUIT_AFTER_RANK = re.compile(r"[\s_]+(?:of|de)[\s_]+|(?<=\w) (?=[♠-♧](?!\w))")
_TOTAL_AFTER = re.compile(rf"(?<=\S)\s*(?:\((\d)\)|(?:=|\(?{pattern('total')})[\s:=]*(\d)\)?)$")
_AFTER_A_HAND = re.compile(
    rf"(?:[\s,;:|/.!>=→'\"{{}}\[\](-]|(?<![a-z]){pattern('total', 'remarks', 'winner')}|\bvs\b)++$"
)
_DECIMALS = re.compile(r"(?<=\d)\.0+\b")
# A minus sign that follows a comma is not a separator: -1 is a common way to say "no card".
_TOKEN = re.compile(r"(?:^|(?<=[,;])\s*)-1\b|n/a|[^\s,;/|+\-_:&\[\](){}'\"]+")
_JOINED = tuple(
    re.compile(form.format(rank=f"(?:10|[0-9at{''.join(COURTS).lower()}])", suit=any_of(_SUITS)))
    for form in ("{rank}{suit}", "{suit}{rank}", "{rank}")
)
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?[-. ]+[a-z]{3,4}\.?|[a-z]{3}-\d\d|\d+月\d+日"
)
_LONGEST_HAND = 200
# Room for every hand of three cards with their suits.
_MOST_HANDS_REMEMBERED = 150_000


class UnreadableCellError(BaccaratError):
    """A cell that cannot be read, which spoils only its own row."""


class Written(NamedTuple):
    """The cards in one cell."""

    cards: tuple[str, ...]
    total: int | None
    """One that follows the cards, as in "9h Kd (9)"."""


def read_cards(text: str) -> Written:
    """Read the cards in a cell, or raise `UnreadableCellError`."""
    if len(text) > _LONGEST_HAND:
        raise UnreadableCellError("{text} is not a hand.", text=quoted(text))
    # Most hands are plain cards between spaces or commas, which need none of the patterns.
    cards = [_CARDS.get(token) for token in text.lower().replace(",", " ").split()]
    if None not in cards:
        return Written(tuple(filter(None, cards)), None)
    words = plain(text)
    total = _TOTAL_AFTER.search(words)
    listed = words[: total.start()] if total else words
    listed = _DECIMALS.sub("", _SUIT_AFTER_RANK.sub("", listed))
    tokens = [token.strip() for token in _TOKEN.findall(listed)]
    while tokens and tokens[-1] in _NO_CARD:
        tokens.pop()
    cards = [_CARDS.get(token) for token in tokens]
    if len(tokens) == 1 and cards == [None]:
        cards = _joined(tokens[0]) or cards
    if None in cards:
        if _DATE.fullmatch(words):
            raise UnreadableCellError(
                "{text} is a date: a spreadsheet may have made it one.", text=quoted(text)
            )
        raise UnreadableCellError("{text} is not a card.", text=quoted(tokens[cards.index(None)]))
    return Written(tuple(filter(None, cards)), int(total[1] or total[2]) if total else None)


@lru_cache(maxsize=4096)
def cards_in(text: str) -> tuple[str, ...]:
    """Give the cards in a cell, or none if it holds something else."""
    try:
        return read_cards(text).cards
    except UnreadableCellError:
        return ()


def trimmed(text: str) -> str:
    """Strip the words and marks that follow a labelled hand, as in "6 points, "."""
    text = _AFTER_A_HAND.sub("", text[:_LONGEST_HAND].strip())
    return trimmed(text[:-1]) if text.endswith(")") and "(" not in text else text


@lru_cache(maxsize=256)
def labelled_hands(text: str) -> tuple[str, str] | None:
    """Give Player's and Banker's parts of a cell such as "P8-B7" or "B: 7h Ts; P: As Ah 9d"."""
    _, *parts = HAND_LABEL.split(plain(text[:_LONGEST_HAND]))
    sides = [WINNERS[re.findall(SIDE, label)[0]] for label in parts[::2]]
    if len(sides) != 2 or sides[0] is sides[1]:
        return None
    first, second = map(trimmed, parts[1::2])
    return (first, second) if sides[0] is Winner.PLAYER else (second, first)


class HandsByText(dict[str, tuple[RecordedHand | None, int | None]]):
    """Remembers each cell's hand, or None if it is blank, and any total after the cards."""

    def __missing__(self, text: str) -> tuple[RecordedHand | None, int | None]:
        cards, total = read_cards(text)
        if len(cards) not in (0, 2, 3):
            raise UnreadableCellError(
                "A hand has two or three cards, unlike {text}.", text=quoted(text.strip())
            )
        # Among cards with no suits, "As" is the French for an ace.
        if "As" in cards and len(min(cards, key=len)) == 1:
            cards = tuple(card[0] for card in cards)
        if len(self) >= _MOST_HANDS_REMEMBERED:
            self.clear()
        self[text] = known = RecordedHand.of(cards) if cards else None, total
        return known


@lru_cache(maxsize=4096)
def read_card(text: str) -> str:
    """Read a cell from a column of single cards. Give "" if it marks no card."""
    if plain(text) in _NO_CARD:
        return ""
    cards = read_cards(re.sub(r",0+\s*$", "", re.sub(r"^\s*-1[.,]0+", "-1", text))).cards
    if len(cards) > 1:
        raise UnreadableCellError("{text} is not one card.", text=quoted(text))
    return "".join(cards)


@lru_cache(maxsize=4096)
def is_one_card(text: str) -> bool:
    """Say whether a cell holds one card, or the mark for none."""
    try:
        read_card(text)
    except UnreadableCellError:
        return False
    return True


def _joined(token: str) -> list[str | None]:
    could_be_a_word = len(token) > 3 and token.isalpha() and token.strip("atjqk")  # As "dark" is.
    for form in _JOINED[:1] if could_be_a_word else _JOINED:
        if "".join(parts := form.findall(token)) == token:
            return [_CARDS[part] for part in parts]
    return []
