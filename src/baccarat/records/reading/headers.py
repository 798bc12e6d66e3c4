"""Finds a table's header among its first rows, and keeps its columns in one order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, zip_longest
from statistics import median_low
from typing import NamedTuple

from baccarat.records.reading.hands import cards_in
from baccarat.records.reading.names import Topic, could_be_header, meaning_of
from baccarat.records.reading.problems import other_keys
from baccarat.records.reading.rows import MOST_COLUMNS, Hints, RecordError, Row
from baccarat.records.reading.words import (
    Results,
    is_blank,
    is_heading,
    plain,
    whole_number,
)
from baccarat.text.message import Message, all_of
from baccarat.text.quoting import quoted

_ROWS_TRIED = 50


@dataclass(frozen=True, eq=False)
class Column:
    """One column of a table, as its first rows show it."""

    index: int
    name: str
    values: Sequence[str]
    """From the sample, without blanks."""

    def is_mostly(self, fits: Callable[[str], object]) -> bool:
        """Say whether most values fit. Some bad cells must not hide what a column is."""
        return 2 * sum(bool(fits(value)) for value in self.values) > len(self.values)

    @property
    def numbers(self) -> list[int]:
        """List those of its values that are whole numbers."""
        return [number for value in self.values if (number := whole_number(value)) is not None]

    @property
    def steps(self) -> list[int]:
        """List how far each of its numbers is above the one before."""
        return [later - earlier for earlier, later in pairwise(self.numbers)]

    @cached_property
    def label(self) -> Message:
        """Name the column for a person: by its heading, or else by its number."""
        if self.name:
            return quoted(" ".join(self.name.split()))
        return Message("column {number:d}", number=self.index + 1)


def labels(columns: Iterable[Column]) -> list[Message]:
    """Name some columns for a person."""
    return [each.label for each in columns]


class Preview(NamedTuple):
    """The start of a table, from which its layout is learnt."""

    titles: Sequence[Row]
    header: Sequence[Row]
    """None, one row, or one of groups above one of names."""
    names: Sequence[str]
    body: Sequence[Row]
    columns: Sequence[Column]

    def is_plainly_a_table(self, results: Results) -> bool:
        """Say whether it has columns of cards, or one of results that is named for them."""
        of_cards = [
            each
            for each in self.columns[:50]
            if each.is_mostly(lambda value: cards_in(value) and not results.of(value))
            and any(map(str.isalpha, "".join(each.values)))
        ]
        named = [each for each in self.columns if meaning_of(each.name).names_the_winner]
        has_unnamed = any(each.values and not each.name for each in self.columns[1:])
        return len(of_cards) > 1 or (
            0 < len(named) < 4
            and not has_unnamed
            and any(each.is_mostly(results.of) for each in named)
        )

    def column(self, given: str) -> Column:
        """Find the column that the user means by a name or a number."""
        named = [each for each in self.columns if name_key(each.name) == name_key(given)]
        number = whole_number(given)
        if named:
            return named[0]
        if number is not None and 1 <= number <= len(self.columns):
            return self.columns[number - 1]
        last = len(self.columns)
        if names := [each.label for each in self.columns[:12] if each.name]:
            advice = Message(
                "Give a number from 1 to {last:d}, or one of {names}.",
                last=last,
                names=all_of(names),
            )
        else:
            advice = Message("Give a number from 1 to {last:d}.", last=last)
        raise RecordError("No column is called {name}.", name=quoted(given), advice=advice)


def name_key(name: str) -> str:
    """Reduce a column's name to what counts when names are compared."""
    return "".join(filter(str.isalnum, plain(name))) or plain(name)


def row_key(row: Row) -> tuple[str, ...]:
    """Reduce a row to what counts when it is compared with a header."""
    return tuple(map(name_key, row.filled[:MOST_COLUMNS]))


def is_surely_a_header(row: Row, results: Results) -> bool:
    """Say whether a row can only be a header. "Player, Banker" could also be two results."""
    cells = row.filled[:MOST_COLUMNS]
    return (
        row.names is None
        and len(cells) > 1
        and _names_columns(row)
        and any(meaning_of(cell).topic and not results.of(cell) for cell in cells)
    )


def preview_of(sample: Sequence[Row], hints: Hints, results: Results) -> Preview:
    """Split a table's first rows into titles, a header and columns."""
    names: Sequence[str]
    header: list[Row]
    if named := [row.names for row in sample if row.names is not None]:
        names = list({name_key(name): name for each in named for name in each}.values())
        names = names[:MOST_COLUMNS]
        first, header, body = 0, [], list(aligned(sample, names))
    else:
        first, header = _header(sample, hints, results)
        names, body = _names(header), list(sample[first + len(header) :])
        keys = set(map(row_key, header))
        for index, row in enumerate(body if header else ()):
            if row_key(row) not in keys and is_surely_a_header(row, results):
                del body[index:]
                break
        body = [row for row in body if not keys or row_key(row) not in keys]
    valued = [row for row in body if _has_values(row, results)] or body
    rows = [row.cells[:MOST_COLUMNS] for row in valued]
    columns = [
        Column(index, name.strip(), [cell for cell in cells if not is_blank(cell)])
        for index, (name, *cells) in enumerate(zip_longest(names, *rows, fillvalue=""))
    ]
    return Preview(sample[:first], header, names, body, columns)


def aligned(rows: Iterable[Row], names: Sequence[str]) -> Iterator[Row]:
    """Put the cells of rows that bring their own names into the order of these names."""
    keys = list(map(name_key, names))
    last_names: Sequence[str] = names
    places: Sequence[int | None] = range(len(names))
    for row in rows:
        if row.names is None:
            yield (
                row._replace(cells=[*[""] * len(names), *row.cells]) if names and row.cells else row
            )
            continue
        if row.names != last_names:
            last_names = row.names
            own = {name_key(name): place for place, name in enumerate(row.names)}
            places = [own.get(key) for key in keys]
        cells = ["" if place is None else row.cells[place] for place in places]
        if row.filled and not any(cells):
            yield Row(row.place, cells, row.names, (other_keys,))
        else:
            yield Row(row.place, cells, row.names)


def _has_values(row: Row, results: Results) -> bool:
    cells = row.filled[:MOST_COLUMNS]
    return not (
        row.fault or row.is_comment or (cells and is_heading(cells[0]) and len(cells) == 1)
    ) and any(
        results.of(cell) or whole_number(cell) is not None or cards_in(cell) for cell in cells
    )


def _header(sample: Sequence[Row], hints: Hints, results: Results) -> tuple[int, list[Row]]:
    """Find where the header starts, and its rows."""
    hinted = {
        name_key(name) for given in hints.columns for name in given.split(",") if not name.isdigit()
    }
    width = median_low([len(row.filled) for row in sample if _has_values(row, results)] or [1])
    fewest_names = 2 if width > 2 else 1
    tried = sample[:_ROWS_TRIED]
    found: list[int] = []
    for index, row in enumerate(tried):
        is_wide_enough = 2 * len(row.cells) > width and len(row.filled) >= fewest_names
        if is_wide_enough and (
            hinted.intersection(row_key(row))
            or _heads(row, sample[index + 1 : index + 12], results)
        ):
            found.append(index)
        elif (
            len(row.filled) >= width
            and _has_values(row, results)
            and (found or any(map(results.of, row.filled)))
        ):
            break
    if found:
        first = max(found, key=lambda index: _known_names(sample[index]))
        has_two = first + 1 < len(sample) and _is_second_row(sample[first], sample[first + 1])
        return first, list(sample[first : first + (2 if has_two else 1)])
    # Names that mean nothing to us are still the user's way to point at a column.
    first = next(
        (
            index
            for index, row in enumerate(tried)
            if 2 * len(row.filled) > width and _has_values(row, results)
        ),
        0,
    )
    above = sample[first - 1]
    if (
        first
        and len(above.filled) >= max(2, width)
        and not (above.is_comment or _has_values(above, results))
    ):
        return first - 1, [above]
    return first, []


def _heads(row: Row, below: Sequence[Row], results: Results) -> bool:
    if not _names_columns(row):
        return False
    if not all(map(results.of, row.filled)):
        return True
    others = [
        each for each in below if _has_values(each, results) and row_key(each) != row_key(row)
    ]
    return bool(others) and not any(all(map(results.of, each.filled)) for each in others)


def _names_columns(row: Row) -> bool:
    cells = row.filled[:MOST_COLUMNS]
    return could_be_header(cells) and not any(
        len(cards_in(cell)) > 1 for cell in cells if not cell.strip().isalpha()
    )


def _known_names(row: Row) -> int:
    meanings = map(meaning_of, row.filled[:MOST_COLUMNS])
    return sum(bool(each.side or each.topic) for each in meanings)


def _is_second_row(upper: Row, lower: Row) -> bool:
    """Tell whether a row continues a header, as "Card 1" and "Card 2" do under "Player"."""
    under_gaps = [low for up, low in zip(upper.cells, lower.cells, strict=False) if not up.strip()]
    meanings = [meaning_of(cell) for cell in lower.filled[:MOST_COLUMNS]]
    return (
        any(map(str.strip, under_gaps))
        and sum(each.topic in (Topic.CARDS, Topic.TOTAL) for each in meanings) > 1
    )


def _names(header: Sequence[Row]) -> list[str]:
    if len(header) < 2:
        return [cell for row in header for cell in row.cells[:MOST_COLUMNS]]
    pairs = list(zip_longest(header[0].cells, header[1].cells, fillvalue=""))[:MOST_COLUMNS]
    names, group = [], ""
    for upper, lower in pairs:
        group = upper.strip() or group
        names.append(lower if meaning_of(lower).names_the_winner else f"{group} {lower}")
    return names
