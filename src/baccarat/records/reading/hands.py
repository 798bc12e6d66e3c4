"""A hand, however it is written: 9h Kd, 9-6-J, [9, 6, 0], 9hKd or "nine of hearts, K♦"."""

import re
from functools import lru_cache
from typing import NamedTuple

from baccarat.game.cards import RANKS
from baccarat.records.reading import problems
from baccarat.records.reading.problems import UnreadableCellError
from baccarat.records.reading.words import BLANKS, any_of, plain
from baccarat.records.recorded import ANY_TEN, RecordedHand

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_RANKS = (
    {"0": ANY_TEN, "14": "A"}
    | {rank.lower(): rank for rank in RANKS}
    | {str(number): rank for number, rank in enumerate(RANKS, 1)}
    | dict(zip(_RANK_NAMES, RANKS, strict=True))
)
_SUIT_NAMES = {
    "c": "club clubs ♣ ♧ 梅花 草花",
    "d": "diamond diamonds ♦ ♢ 方块 方塊 方片",
    "h": "heart hearts ♥ ♡ 红桃 紅桃 红心 紅心",
    "s": "spade spades ♠ ♤ 黑桃",
}
_SUITS = {name: suit for suit, names in _SUIT_NAMES.items() for name in (suit, *names.split())}
_CARDS = (
    _RANKS
    | {rank + suit: _RANKS[rank] + _SUITS[suit] for rank in _RANKS for suit in _SUITS}
    | {suit + rank: _RANKS[rank] + _SUITS[suit] for rank in _RANKS for suit in _SUITS}
)
_NO_CARD = BLANKS | {"x", "-1", "."}

_SUIT_AFTER_RANK = re.compile(r"[\s_]+of[\s_]+")
_TOTAL_AFTER = re.compile(r"(?<=\S)\s*(?:\((\d)\)|=\s*(\d))$")
_DECIMALS = re.compile(r"(?<=\d)\.0+\b")
# A minus sign that follows a comma is not a separator: -1 is a common way to say "no card".
_TOKEN = re.compile(r"(?:^|(?<=[,;])\s*)-1\b|n/a|[^\s,;/|+\-_:&\[\](){}'\"]+")
_JOINED = tuple(
    re.compile(pattern.format(rank="(?:10|[0-9atjqk])", suit=f"(?:{any_of(_SUITS)})"))
    for pattern in ("{rank}{suit}", "{suit}{rank}", "{rank}")
)
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?[-. ]+[a-z]{3,4}\.?|[a-z]{3}-\d\d|\d+月\d+日"
)
_LONGEST_HAND = 200
# Room for every hand of three cards with their suits.
_MOST_HANDS_REMEMBERED = 150_000


class Written(NamedTuple):
    """The cards in one cell."""

    cards: tuple[str, ...]
    total: int | None
    """One that follows the cards, as in "9h Kd (9)"."""


def read_cards(text: str) -> Written:
    """Read the cards in a cell, or raise `UnreadableCellError`."""
    words = plain(text)
    if len(words) > _LONGEST_HAND:
        raise UnreadableCellError(problems.not_a_hand, text)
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
            raise UnreadableCellError(problems.date_for_a_hand, text)
        raise UnreadableCellError(problems.not_a_card, tokens[cards.index(None)])
    return Written(tuple(filter(None, cards)), int(total[1] or total[2]) if total else None)


def cards_in(text: str) -> tuple[str, ...]:
    """Give the cards in a cell, or none if it holds something else."""
    try:
        return read_cards(text).cards
    except UnreadableCellError:
        return ()


class HandsByText(dict[str, tuple[RecordedHand | None, int | None]]):
    """Remembers each cell's hand, or None if it is blank, and any total after the cards."""

    def __missing__(self, text: str) -> tuple[RecordedHand | None, int | None]:
        if len(text) > _LONGEST_HAND:
            raise UnreadableCellError(problems.not_a_hand, text)
        # Most hands are plain cards between spaces or commas, which need none of the patterns.
        cards = tuple(_CARDS.get(token, "") for token in text.lower().replace(",", " ").split())
        cards, total = (cards, None) if all(cards) else read_cards(text)
        if len(cards) not in (0, 2, 3):
            raise UnreadableCellError(problems.wrong_size_of_hand, text)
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
        raise UnreadableCellError(problems.not_one_card, text)
    return "".join(cards)


def is_one_card(text: str) -> bool:
    """Say whether a cell holds one card, or the mark for none."""
    try:
        read_card(text)
    except UnreadableCellError:
        return False
    return True


def _joined(token: str) -> list[str | None]:
    for pattern in _JOINED:
        if "".join(parts := pattern.findall(token)) == token:
            return [_CARDS[part] for part in parts]
    return []
