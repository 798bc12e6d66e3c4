"""Keeps what the user is told about how their record was read."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, TypeAlias

from baccarat.records.reading.rows import Row
from baccarat.records.recorded import Unworded, worded
from baccarat.text.message import Message, all_of, plural
from baccarat.text.quoting import quoted

Skipped: TypeAlias = Literal[
    "text", "label", "header", "marker", "no result", "cancelled", "bet", "tally", "repeat",
    "part", "sheet", "hidden sheet",
]  # fmt: skip

_MOST_NOTES = 40
_PLACES_NAMED = 3
_ITEMS_NAMED = 10


class Account:
    """How a record was read, and what was passed over."""

    def __init__(self) -> None:
        self.marks_shoes = False
        self._notes: list[Message] = []
        self._sheets: list[Message] = []
        self._skipped: Counter[tuple[Skipped, Message | None]] = Counter()
        self._places: dict[tuple[Skipped, Message | None], list[Message]] = defaultdict(list)

    def note(self, sentence: Message) -> None:
        """Keep a sentence for the user, unless it has been said already."""
        if len(self._notes) < _MOST_NOTES and sentence not in self._notes:
            self._notes.append(sentence)

    def read_sheet(self, title: str) -> None:
        """Note that a sheet of a workbook had coups."""
        self._sheets.append(quoted(title))

    def skip(self, kind: Skipped, place: Unworded, column: Message | None = None) -> None:
        """Count something that was passed over. A repeat comes with the column that shows it."""
        self._skipped[kind, column] += 1
        if self._skipped[kind, column] <= _PLACES_NAMED:
            self._places[kind, column].append(worded(place))

    def skip_text(self, row: Row) -> None:
        """Count a row that is a title or a note."""
        self.skip("text", (with_text, row.place, row.filled))

    @property
    def sentences(self) -> list[Message]:
        """List the notes, then the sheets that were read, then what was skipped."""
        sentences = list(self._notes)
        if self._sheets:
            sentences.append(Message("Sheets read: {sheets}.", sheets=the_first_few(self._sheets)))
        for (kind, column), places in self._places.items():
            sentences.append(_skipped(kind, _some_of(places, self._skipped[kind, column]), column))
        return sentences


def with_text(place: Unworded, words: Sequence[str]) -> Message:
    """Name a place, and quote the start of what is there."""
    return Message("{place} ({text})", place=worded(place), text=quoted(" ".join(words[:20])))


def the_first_few(items: Sequence[Message]) -> Message:
    """List the first items, and count the rest."""
    return _some_of(items[:_ITEMS_NAMED], len(items))


def _some_of(named: Sequence[Message], total: int) -> Message:
    if more := total - len(named):
        # Translators: The last item of a list, as in "line 1, line 4 and 7 more".
        return all_of([*named, plural("{count} more", "{count} more", count=more)])
    return all_of(named)


def _skipped(kind: Skipped, places: Message, column: Message | None) -> Message:
    sentences: dict[Skipped, Message] = {
        "text": Message("Skipped titles and notes: {places}.", places=places),
        "label": Message("Skipped labels beside the results: {places}.", places=places),
        "header": Message("Skipped repeated headers: {places}.", places=places),
        "marker": Message("Skipped shoe markers: {places}.", places=places),
        "no result": Message("Skipped rows with no result: {places}.", places=places),
        "cancelled": Message("Skipped cancelled rounds: {places}.", places=places),
        "bet": Message("Skipped bets: {places}.", places=places),
        "tally": Message("Skipped tallies: {places}.", places=places),
        "repeat": Message(
            "Skipped rows that repeat a coup's number in {column}: {places}.",
            column=column,
            places=places,
        ),
        "part": Message("Skipped parts with no coups: {places}.", places=places),
        "sheet": Message("Skipped sheets with no coups: {places}.", places=places),
        "hidden sheet": Message("Skipped hidden sheets: {places}.", places=places),
    }
    return sentences[kind]
