"""Keeps what the user is told about how their record was read."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, TypeAlias

from baccarat.records.recorded import Unworded, worded
from baccarat.text.message import Message, all_of, plural

Skipped: TypeAlias = Literal[
    "text", "label", "header", "marker", "no result", "cancelled", "bet", "tally", "repeat",
    "part", "sheet", "hidden sheet", "leftover",
]  # fmt: skip

_MOST_NOTES = 40
_PLACES_NAMED = 3


class Account:
    """How a record was read, and what was passed over."""

    def __init__(self) -> None:
        self.marks_shoes = False
        self.is_guessed = True
        """Whether neither the record's own names nor the user said where its coups are."""
        self.figures_skipped = 0
        """How many skipped rows have a side and then a figure, as a hand or a tally has."""
        self.sets_stakes = False
        """Whether what was skipped names stakes, as the settings of a betting program do."""
        self.warnings: list[Message] = []
        """What could not be checked because of how it was read."""
        self.lost_values: Message | None = None
        """Says that the file lacks some of its own values, which may be why it is refused."""
        self._notes: list[Message] = []
        self.skips: Counter[Skipped] = Counter()
        self._places: dict[Skipped, list[Message]] = defaultdict(list)

    def note(self, sentence: Message, *, is_a_warning: bool = False) -> None:
        """Keep a sentence for the user, unless it has been said already."""
        kept = self.warnings if is_a_warning else self._notes
        if len(kept) < _MOST_NOTES and sentence not in kept:
            kept.append(sentence)

    def skip(self, kind: Skipped, place: Unworded) -> None:
        """Count something that was passed over. A leftover is one that seems to hold coups."""
        self.skips[kind] += 1
        if self.skips[kind] <= _PLACES_NAMED:
            self._places[kind].append(worded(place))

    def places(self, kind: Skipped) -> Message | None:
        """Name the first few that were passed over of one kind."""
        return some_of(self._places[kind], self.skips[kind]) if self.skips[kind] else None

    @property
    def sentences(self) -> list[Message]:
        """List the notes, and then what was skipped."""
        return [*self._notes, *filter(None, map(self.skipped, self._places))]

    def skipped(self, *kinds: Skipped) -> Message | None:
        """Say what was passed over, of the first of these kinds that has anything."""
        kind = next((each for each in kinds if self.skips[each]), None)
        if kind is None:
            return None
        places = self.places(kind)
        return {
            "text": Message("Skipped titles and notes: {places}.", places=places),
            "label": Message("Skipped labels beside the results: {places}.", places=places),
            "header": Message("Skipped repeated headers: {places}.", places=places),
            "marker": Message("Skipped shoe markers: {places}.", places=places),
            "no result": Message("Skipped rows with no result: {places}.", places=places),
            "cancelled": Message(
                "Skipped cancelled or unfinished rounds: {places}.", places=places
            ),
            "bet": Message("Skipped bets and forecasts: {places}.", places=places),
            "tally": Message("Skipped tallies: {places}.", places=places),
            "repeat": Message("Skipped rows that repeat a coup's number: {places}.", places=places),
            "part": Message("Skipped parts with no other coups: {places}.", places=places),
            "sheet": Message("Skipped sheets with no coups: {places}.", places=places),
            "hidden sheet": Message("Skipped hidden sheets: {places}.", places=places),
        }.get(kind)


def some_of(items: Sequence[Message], total: int | None = None) -> Message:
    """List the first items, and count the rest."""
    named = items[:10]
    if more := (total or len(items)) - len(named):
        # Translators: The last item of a list, as in "line 1, line 4 and 7 more".
        return all_of([*named, plural("{count} more", "{count} more", count=more)])
    return all_of(named)
