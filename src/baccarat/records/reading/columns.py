"""One column of a table, and what its first values look like."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from baccarat.game.score import Winner
from baccarat.game.shoe import LONGEST_COUP, MOST_DECKS
from baccarat.records.reading.hands import cards_in, is_one_card, labelled_hands
from baccarat.records.reading.names import Meaning, Topic, meaning_of
from baccarat.records.reading.words import (
    Results,
    flag,
    is_blank,
    pattern,
    plain,
    remarked_pairs,
    vocabulary,
    whole_number,
)
from baccarat.text.message import Message
from baccarat.text.quoting import quoted

_SCORE = re.compile(r"(?<![\d:/.-])(\d)\s*(?:[-:/,\s]|to|over|vs?\.?)\s*(\d)(?![\d:/-])")
_NO_CARDS = re.compile(r"\d\d?:\d\d\b.*|\d+[.)] .*|\d vs\.? \d")
_BESIDE_A_TOTAL = re.compile(pattern("total", "remarks"))


@dataclass(frozen=True, eq=False)
class Column:
    """One column of a table, as its first rows show it."""

    index: int
    name: str
    cells: Sequence[str]
    results: Results

    @cached_property
    def values(self) -> list[str]:
        """List its cells that are not blank."""
        return [cell for cell in self.cells if not is_blank(cell)]

    @property
    def meaning(self) -> Meaning:
        """Give what its name says."""
        return meaning_of(self.name)

    @cached_property
    def label(self) -> Message:
        """Name the column for a person: by its heading, or else by its number."""
        if self.name:
            return quoted(" ".join(self.name.split()))
        return Message("column {number:d}", number=self.index + 1)

    def is_mostly(self, fits: Callable[[str], object]) -> bool:
        """Say whether most values fit. Some bad cells must not hide what a column is."""
        return 2 * sum(bool(fits(value)) for value in self.values) > len(self.values)

    @cached_property
    def numbers(self) -> list[int]:
        """List those of its values that are whole numbers."""
        return [number for value in self.values if (number := whole_number(value)) is not None]

    @cached_property
    def winners(self) -> list[Winner]:
        """List the results that its values name."""
        return list(filter(None, map(self.results.of, self.values)))

    @cached_property
    def steps(self) -> list[int]:
        """List how far each of its numbers is above the one before."""
        return [later - earlier for earlier, later in pairwise(self.numbers)]

    @property
    def is_full(self) -> bool:
        """Say whether most of its cells have a value."""
        return 2 * len(self.values) > len(self.cells)

    @property
    def holds_numbers(self) -> bool:
        """Say whether it holds whole numbers."""
        return 2 * len(self.numbers) > len(self.values)

    @cached_property
    def counts(self) -> bool:
        """Say whether it numbers the rows, or the groups that they fall in."""
        small_steps = self.steps.count(0) + max(self.steps.count(1), self.steps.count(-1))
        return self.holds_numbers and 4 * small_steps >= 3 * len(self.steps)

    @cached_property
    def holds_results(self) -> bool:
        """Say whether it names sides, whether as winners or as bets."""
        return self.is_mostly(self.results.of)

    @cached_property
    def holds_fates(self) -> bool:
        """Say whether it holds wins and losses, in words or as amounts under a name for results."""
        if self.holds_results:
            return False
        if self.meaning.names_the_winner and not self.digit_codes:
            return self.is_mostly(lambda value: _is_a_fate(value) or is_a_figure(value))
        return self.is_mostly(_is_a_fate)

    @property
    def digit_codes(self) -> set[int]:
        """Give its digits, if they are so few that they could stand for the results."""
        digits = set(self.numbers)
        is_coded = self.holds_numbers and len(digits) <= 3 and digits <= set(range(-1, 10))
        return digits if is_coded else set()

    @cached_property
    def holds_hands(self) -> bool:
        """Say whether it holds hands. 96 is two cards only if its name or neighbours say so."""
        hands = [x for x in self.values if _size(x) in (2, 3) and not labelled_hands(x)]
        plainly = sum(whole_number(each) is None for each in hands)
        is_plain = self.meaning.topic is Topic.CARDS or 4 * plainly > len(hands)
        return 2 * len(hands) > len(self.values) and is_plain and not self.holds_results

    @cached_property
    def holds_deals(self) -> bool:
        """Say whether each cell holds all the cards of a coup."""
        is_plain = self.meaning.topic is Topic.CARDS or not self.holds_numbers
        return is_plain and self.is_mostly(lambda value: 4 <= _size(value) <= LONGEST_COUP)

    @cached_property
    def could_hold_single_cards(self) -> bool:
        """Say whether it has a card in each cell. A third card's column may be quite empty."""
        return not self.values or (self.is_mostly(is_one_card) and not self.holds_results)

    @cached_property
    def holds_totals(self) -> bool:
        """Say whether it holds the digits 0 to 9."""
        return self.is_mostly(lambda value: total_in(value) is not None) and not self.holds_hands

    @cached_property
    def holds_scores(self) -> bool:
        """Say whether it has both totals in each cell, alone or beside the winner."""
        return not self.holds_numbers and self.is_mostly(lambda x: score_in(x) and _size(x) < 3)

    @cached_property
    def holds_flags(self) -> bool:
        """Say whether it holds yes and no, or ticks, or the name of its own side."""
        ticks = sum(tick_in(value, self) is not None for value in self.values)
        return 10 * ticks >= 9 * len(self.values) or 3 < ticks == len(self.values) - 1

    @cached_property
    def worth(self) -> int:
        """Count the words and cards in it that belong to coups."""
        if self.holds_results:
            return sum(len(each.split()) for each in self.values if self.results.of(each))
        if self.counts and not self.name:
            return 0
        is_ticked = self.meaning.side and self.holds_flags
        if is_ticked or self.meaning.topic is Topic.PAIR or self.holds_numbers:
            return sum(map(_worth, self.values)) or len(self.values)
        return sum(map(_worth, self.values)) if self.meaning.side or self.is_mostly(_worth) else 0


def labels(columns: Iterable[Column]) -> list[Message]:
    """Name some columns for a person."""
    return [each.label for each in columns]


def rows_across(columns: Iterable[Column]) -> Iterator[tuple[str, ...]]:
    """Give each row's cells in some columns."""
    return zip(*(each.cells for each in columns), strict=True)


@lru_cache(maxsize=256)
def total_in(text: str) -> int | None:
    """Read a hand's total, as in "8" or "Natural 8"."""
    number = whole_number(_BESIDE_A_TOTAL.sub("", plain(text[:200])))
    return number if number in range(10) else None


@lru_cache(maxsize=256)
def decks_in(text: str) -> int | None:
    """Read a number of decks, if the text is one."""
    return number if (number := whole_number(text)) in range(1, MOST_DECKS + 1) else None


@lru_cache(maxsize=1024)
def score_in(text: str) -> tuple[int, int] | None:
    """Find two totals in some text, as in "8-5" or "Banker wins 7 to 6"."""
    match = _SCORE.search("-".join(labelled_hands(text) or [plain(text[:200])]))
    return (int(match[1]), int(match[2])) if match else None


@lru_cache(maxsize=256)
def tick_in(text: str, column: Column) -> bool | None:
    """Read a cell as yes or no. Under "Banker pair", a "B" or a "BP" is a yes too."""
    said = meaning_of(text)
    if said.is_known and said.is_plainly(None, Topic.PAIR, Topic.WINNER) and flag(text) is None:
        return said.side in (None, column.meaning.side) or None
    return flag(text)


def is_a_figure(text: str) -> bool:
    """Say whether text is a number of any kind, an amount or a percentage."""
    return bool(re.fullmatch(r"[-+($€£\s]*(?:\d[\d.,\s]*)?\d\s*%?", plain(text)))


def _is_a_fate(text: str) -> bool:
    return plain(text) in vocabulary("fates")


def _size(text: str) -> int:
    if hands := labelled_hands(text):
        return sum(len(cards_in(hand)) for hand in hands)
    return 0 if _NO_CARDS.fullmatch(text.strip()) else len(cards_in(text))


def _worth(text: str) -> int:
    if whole_number(text) is not None:
        return 1
    size = _size(text)
    # B and T are cards too, but "1,B" is no hand.
    if size > LONGEST_COUP or (size == 2 and re.search(r"\b[bt]\b", plain(text))):
        return 0
    return size or 2 * any(remarked_pairs(text))
