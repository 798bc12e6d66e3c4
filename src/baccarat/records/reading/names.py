"""What a column's name says that it holds."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from baccarat.game.score import Winner
from baccarat.records.reading.words import WINNERS, any_of, plain, vocabulary


class Topic(StrEnum):
    """What a column is about. Each is a key of `words.toml`, and the earlier prevails."""

    BETS = "bets"
    TALLY = "tally"
    PAIR = "pair"
    TOTAL = "total"
    CARDS = "cards"
    WINNER = "winner"
    SHOE = "shoe"
    TABLE = "table"
    TABLEAU = "tableau"
    DECKS = "decks"
    STATUS = "status"
    COUP = "coup"


HAND_TOPICS = (None, Topic.CARDS, Topic.TOTAL, Topic.COUP)
"""Those of a column that may hold a hand."""

_TOPICS = {topic: vocabulary(topic) for topic in Topic} | {
    Topic.WINNER: vocabulary("winner", "wins")
}
_PLACES = {
    word: place
    for place, key in enumerate(("first", "second", "third"), 1)
    for word in vocabulary(key)
}
_SIDES = {word: WINNERS[word] for word in WINNERS.keys() - {"e", "draw", "push"}}
_SIDES |= {"pp": Winner.PLAYER, "bp": Winner.BANKER} | dict.fromkeys(vocabulary("ties"), Winner.TIE)
_KNOWN = vocabulary("fillers").union(*_TOPICS.values(), _PLACES, _SIDES)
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

    def is_plainly(self, *topics: Topic | None) -> bool:
        """Say whether it has one of these topics, perhaps a side, and no other words."""
        return self.topic in topics and self.place is None and not self.strange_words

    @property
    def is_known(self) -> bool:
        """Say whether it names a side or a topic."""
        return bool(self.side or self.topic)

    @property
    def names_the_winner(self) -> bool:
        """Say whether it is a name such as "Result", and not one such as "Banker wins"."""
        return self.topic is Topic.WINNER and self.side is None

    @property
    def is_no_part_of_a_coup(self) -> bool:
        """Say whether it names bets or tallies, whose values can look just like a coup's."""
        return self.topic in (Topic.BETS, Topic.TALLY)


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
    if sides and Topic.STATUS in topics:
        topics.remove(Topic.STATUS)  # As in "state.player".
    if len(words) > _MOST_WORDS and len(sides) > 1:
        topics = [Topic.TALLY]  # A run of results, which is no name at all.
    strange = sum(word not in _KNOWN for word in words)
    return Meaning(
        sides.pop() if len(sides) == 1 else None, next(iter(topics), None), place, strange
    )


def name_key(name: str) -> str:
    """Reduce a column's name to what counts when names are compared."""
    return "".join(filter(str.isalnum, plain(name))) or plain(name)


def could_be_names(cells: Sequence[str]) -> bool:
    """Say whether cells could name the columns of coups: both sides, the winner or the cards."""
    names = [cell for cell in cells if plain(cell)]
    meanings = list(map(meaning_of, names))
    sides = [each for each in meanings if each.side]
    if any(plain(name).isdigit() for name in names):
        return False
    if len(names) == 2 and len(sides) == 1 and not sides[0].topic:
        return False  # Such as "Result: Banker" or "Banker wins".
    return {Winner.PLAYER, Winner.BANKER} <= {each.side for each in sides} or any(
        not each.side and each.topic in (Topic.WINNER, Topic.CARDS) and each.strange_words < 2
        for each in meanings
    )
