"""What a column's name says that it holds. Its values have the last word."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from baccarat.game.score import Winner
from baccarat.records.reading.words import SHOE, WINS, WORDS, any_of, plain, vocabulary


class Topic(Enum):
    """What a column is about."""

    WINNER = auto()
    PAIR = auto()
    TOTAL = auto()
    CARDS = auto()
    SHOE = auto()
    TABLE = auto()
    TABLEAU = auto()
    DECKS = auto()
    COUP = auto()
    OTHER = auto()
    """A bet, a forecast or a tally, whose values can look just like a coup's."""


_TOPICS = {
    Topic.OTHER: vocabulary(
        "position selection road roads 押注 买 買 bet bets betting wager wagers stake stakes "
        "staked pick picks choice guess predict predicted prediction predictions forecast signal "
        "my payout profit odds commission balance count counts streak previous prev last next "
        "initial starting suit suits legend summary stats probability percent rate mise pari "
        "apuesta 下注 投注 预测 預測"
    ),
    Topic.PAIR: vocabulary("pair pairs paire 对 對 对子 對子"),
    Topic.TOTAL: vocabulary(
        "total totals tot score scores point points pts value val sum 点 點 点数 點數"
    ),
    Topic.CARDS: vocabulary("card cards c rank ranks carte cartes cartas karten 牌 手牌"),
    Topic.WINNER: (WINS - {"natural"})
    | vocabulary(
        "winner winners winning result results outcome outcomes decision gagnant vainqueur "
        "résultat ganador resultado gewinner ergebnis "
        "结果 結果 赢家 贏家 胜方 勝方 输赢 輸贏 결과"
    ),
    Topic.SHOE: SHOE | vocabulary("shoes 靴号 靴號 靴数 靴數"),
    Topic.TABLE: vocabulary("table mesa tisch 桌 桌号 桌號 台号 台號"),
    Topic.TABLEAU: vocabulary("tableau"),
    Topic.DECKS: vocabulary("decks"),
    Topic.COUP: vocabulary(
        "coup coups hand hands round rounds game games deal main 局 局号 局號 局数 局數"
    ),
}
_FILLERS = vocabulary("s id no nr num number n final the of is in du data side who 第 张 張")
_PLACES = {
    word: place
    for place, words in enumerate(("first 一", "second 二", "third 三 drawn extra hit 补 補"), 1)
    for word in vocabulary(words)
}
_SIDES = {word: side for side, words in WORDS.items() for word in words - {"e", "draw", "push"}}
_KNOWN = frozenset().union(*_TOPICS.values(), _FILLERS, _PLACES, _SIDES)
_LONG_WORDS = any_of(word for word in _KNOWN if len(word) > 1 or not word.isascii())
_WORD = re.compile(rf"(\d{{1,9}})(?:st|nd|rd)?|([a-z]+|{_LONG_WORDS}|[^\W_])", re.ASCII)
_RUN_TOGETHER = re.compile(rf"([pb]|{_LONG_WORDS})({_LONG_WORDS}|c)({_LONG_WORDS})?")
_MOST_WORDS = 8
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


class Meaning(NamedTuple):
    """What the words of a column's name say."""

    side: Winner | None
    topic: Topic | None
    place: int | None
    """Which card of the hand."""
    strange_words: int

    @property
    def names_the_winner(self) -> bool:
        """Say whether it is a name such as "Result", and not one such as "Banker wins"."""
        return self.topic is Topic.WINNER and self.side is None


@lru_cache(maxsize=4096)
def meaning_of(name: str) -> Meaning:
    """Work out what a column's name says that it holds."""
    words: list[str] = []
    place = None
    for number, word in _WORD.findall(plain(_HUMP.sub(" ", name[:200]))):
        joined = None if word in _KNOWN else _RUN_TOGETHER.fullmatch(word)
        words += filter(None, joined.groups() if joined else [word])
        place = int(number) if number else _PLACES.get(word, place)
    sides = {_SIDES[word] for word in words if word in _SIDES}
    topics = [topic for topic, known in _TOPICS.items() if not known.isdisjoint(words)]
    if {Topic.SHOE, Topic.COUP} <= set(topics):
        topics.remove(Topic.SHOE)  # As in "hand in shoe".
    if sides and topics[:1] == [Topic.WINNER] and topics[1:]:
        topics.remove(Topic.WINNER)  # As in "result.player.hand".
    if len(words) > _MOST_WORDS and len(sides) > 1:
        topics = [Topic.OTHER]  # A run of results, which is no name at all.
    strange = sum(word not in _KNOWN for word in words)
    return Meaning(
        sides.pop() if len(sides) == 1 else None, next(iter(topics), None), place, strange
    )


def could_be_header(cells: Sequence[str]) -> bool:
    """Say whether cells could name columns. A number or a repeated side rules that out."""
    names = [name for cell in cells if (name := plain(cell))]
    with_sides = [name for name in names if meaning_of(name).side]
    if any(map(str.isdigit, names)) or len(set(with_sides)) < len(with_sides):
        return False
    meanings = [meaning_of(cell) for cell in cells]
    if len(names) == 2 and len(with_sides) == 1 and not meaning_of(with_sides[0]).topic:
        return False  # Such as "Result: Banker" or "Banker wins".
    return {Winner.PLAYER, Winner.BANKER} <= {each.side for each in meanings} or any(
        each.names_the_winner and each.strange_words < 2 for each in meanings
    )
