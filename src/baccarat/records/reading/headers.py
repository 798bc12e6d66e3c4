"""Finds a table's header among its first rows, and keeps its columns in one order."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, zip_longest
from statistics import median_low
from typing import NamedTuple

from baccarat.game.score import Winner
from baccarat.records.reading.columns import Column, score_in
from baccarat.records.reading.hands import cards_in
from baccarat.records.reading.hints import Hints
from baccarat.records.reading.names import could_be_names, meaning_of, name_key
from baccarat.records.reading.rows import MOST_COLUMNS, Row
from baccarat.records.reading.words import (
    Results,
    flag,
    is_a_tally,
    plain,
    shoe_heading,
    shoe_name,
    vocabulary,
    whole_number,
)
from baccarat.text.message import Message

_ROWS_TRIED = 50
# These spell cards too, as "B1" and "data" do.
_NAMES_LIKE_CARDS = re.compile(r"\s*(?:[bcs] ?\d*|t|[a-z]{4,}|3rd)\s*", re.IGNORECASE)
_NUMBERED_CARDS = ("123123", "112233", "123456")
_OTHER_KEYS = Message("Its keys are not those of the other coups.")


class TableStart(NamedTuple):
    """The first rows of a table, from which its layout is learnt."""

    titles: Sequence[Row]
    header: Sequence[Row]
    """None, one row, or one of groups above one of names."""
    names: Sequence[str]
    body: Sequence[Row]
    valued: Sequence[Row]
    """Those rows of the body that the columns were made from."""
    columns: Sequence[Column]

    @property
    def explained(self) -> int:
        """Count what of its cells belongs to coups. It counts twice under a name that is known."""
        return sum(each.worth * (2 if _known([each.name]) else 1) for each in self.columns)

    @property
    def is_prose(self) -> bool:
        """Say whether it is a few lines of words, of which one happens to be a result."""
        words = sum(
            map(str.isalpha, " ".join(x for row in self.valued[:6] for x in row.cells).split())
        )
        return not self.names and len(self.valued) < 6 and words > 3 * self.explained

    def column(self, given: str) -> Column | None:
        """Find the column that the user means by a name or a number."""
        named = (each for each in self.columns if name_key(each.name) == name_key(given))
        numbered = (each for each in self.columns if each.index + 1 == whole_number(given))
        return next(named, None) or next(numbered, None)


def table_start(sample: Sequence[Row], hints: Hints, results: Results) -> TableStart:
    """Split a table's first rows into titles, a header and columns."""
    header: Sequence[Row] = ()
    if named := [row.names for row in sample if row.names is not None]:
        names = list({name_key(name): name for each in named for name in each}.values())
        names = names[:MOST_COLUMNS]
        first, body = 0, list(aligned(sample, names))
    else:
        first, header = _header(sample, hints, results)
        names, body, keys = _names(header), [], set(map(row_key, header))
        for row in sample[first + len(header) :]:
            if row_key(row) not in keys or row.is_blank:
                if header and is_surely_a_header(row, results):
                    break
                body.append(row)
    valued = [row for row in body if row.names or _has_values(row, results)]
    # Where most rows have a tally's form, they are coups with a figure beside each.
    no_tallies = [row for row in valued if not is_a_tally(row.cells)]
    valued = no_tallies if 2 * len(no_tallies) >= len(valued) else valued
    valued = valued or [row for row in body if not row.is_blank]
    rows = (row.cells[:MOST_COLUMNS] for row in valued)
    columns = [
        Column(index, name.strip(), cells, results)
        for index, (name, *cells) in enumerate(zip_longest(names, *rows, fillvalue=""))
    ]
    return TableStart(sample[:first], header, names, body, valued, columns)


def aligned(rows: Iterable[Row], names: Sequence[str]) -> Iterator[Row]:
    """Put the cells of rows that bring their own names into the order of these names."""
    keys = list(map(name_key, names))
    for own_names, group in groupby(rows, lambda row: row.names):
        own = {name_key(name): place for place, name in enumerate(own_names or ())}
        places = [own.get(key) for key in keys]
        for row in group:
            if own_names == names or not (names and row.cells):
                yield row
            elif own_names is None:
                yield row._replace(cells=[*[""] * len(names), *row.cells])
            else:
                cells = ["" if place is None else row.cells[place] for place in places]
                is_foreign = row.filled and not any(cells)
                yield Row(row.place, cells, own_names, _OTHER_KEYS if is_foreign else None)


def row_key(row: Row) -> tuple[str, ...]:
    """Reduce a row to what counts when it is compared with a header."""
    return tuple(map(name_key, row.filled[:MOST_COLUMNS]))


def is_surely_a_header(row: Row, results: Results) -> bool:
    """Say whether a row can only be a header. "Player, Banker" could also be two results."""
    cells = row.filled[:MOST_COLUMNS]
    return (
        row.names is None
        and len(cells) > 1
        and any(meaning_of(cell).topic and not results.of(cell) for cell in cells)
        and _are_names(cells)
    )


def _has_values(row: Row, results: Results) -> bool:
    cells = row.filled[:MOST_COLUMNS]
    if row.fault or row.is_comment or (len(cells) == 1 and shoe_heading(cells[0])):
        return False
    return any(
        results.of(x) or whole_number(x) is not None or cards_in(x) or flag(x) for x in cells
    )


def _header(sample: Sequence[Row], hints: Hints, results: Results) -> tuple[int, Sequence[Row]]:
    """Find where the header starts, and its rows: those with the most names that are known."""
    hinted = {name_key(name) for name in hints.columns if not name.isdigit()}
    valued = [index for index, row in enumerate(sample[:200]) if _has_values(row, results)]
    width = median_low([len(sample[index].filled) for index in valued] or [1])
    found: dict[int, Sequence[Row]] = {}
    is_settled = False
    for index, row in enumerate(sample[:_ROWS_TRIED]):
        rows = _with_any_second_row(sample, index, results)
        names = list(filter(str.strip, _names(rows)))
        below = [sample[n] for n in valued if n >= index + len(rows)][:10]
        is_wide_enough = 2 * len(_names(rows)) > width and len(names) >= min(2, width - 1)
        is_hinted = not hinted.isdisjoint(map(name_key, names))
        is_a_coup = index in valued and len(row.filled) >= width
        # A coup such as "Player, Banker wins" has the look of a header too.
        could_do_better = not is_settled or is_surely_a_header(row, results)
        if could_do_better and is_wide_enough and (is_hinted or _heads(names, below, results)):
            found[index] = rows
            is_settled |= len(names) >= width and is_surely_a_header(row, results)
        elif is_a_coup and (found or any(map(results.of, row.filled))):
            break
    if not found:
        return _unknown_header(sample, valued, width, results)
    first = max(found, key=lambda index: (_known(_names(found[index])), -_strange(found[index])))
    return first, found[first]


def _unknown_header(
    sample: Sequence[Row], valued: Sequence[int], width: int, results: Results
) -> tuple[int, Sequence[Row]]:
    """Take the row above the values. Names that mean nothing to us still point at columns."""
    filled = ((n, sample[n].filled) for n in valued)
    first = next((n for n, x in filled if 2 * len(x) > width or any(map(results.of, x))), 0)
    above = next((n for n in reversed(range(first)) if len(sample[n].filled) > 1), None)
    if above is None or above in valued or sample[above].is_comment or sample[above].is_blank:
        return first, ()
    if shoe_name(sample[above].filled[0]):
        return first, ()
    rows = _with_any_second_row(sample, above, results)
    is_wide_enough = len(list(filter(str.strip, _names(rows)))) >= width
    return (above, rows) if is_wide_enough else (first, ())


def _heads(names: Sequence[str], below: Sequence[Row], results: Results) -> bool:
    """Tell a header such as "Player, Banker" from two results, by what stands under it."""
    if not _are_names(names):
        return False
    if not all(map(results.of, names)) and len(set(names)) == len(names):
        return True
    others = [row.filled for row in below if row.filled != list(names)]
    are_runs = [2 * sum(bool(results.of(x)) for x in cells) > len(cells) for cells in others]
    return 2 * sum(are_runs) < len(are_runs)


def _are_names(cells: Sequence[str]) -> bool:
    sides = [side for cell in cells if (side := meaning_of(cell).side) and len(cell.split()) == 1]
    is_a_run = len(list(groupby(sides))) > 3 and len(set(cells)) < len(cells)
    is_a_run &= sum(plain(cell) in vocabulary("winner") for cell in cells) < 2
    cards = [cell.strip() for cell in cells if _cards_and_no_name(cell)]
    has_cards = len(cards) > 1 or not all(map(str.isalpha, cards))
    return could_be_names(cells) and not (is_a_run or has_cards or any(map(score_in, cells)))


def _cards_and_no_name(cell: str) -> tuple[str, ...]:
    return () if _NAMES_LIKE_CARDS.fullmatch(cell) else cards_in(cell)


def _with_any_second_row(sample: Sequence[Row], index: int, results: Results) -> Sequence[Row]:
    """Give a row, and the next if that names the columns under its groups, as "1st" does."""
    upper = sample[index]
    end = next((n for n in range(index + 1, len(sample)) if not sample[n].is_blank), index)
    cells = list(zip_longest(upper.cells, sample[end].cells, fillvalue=""))[:MOST_COLUMNS]
    groups, names = ([x for x in row if x.strip()] for row in zip(*cells, ("", ""), strict=True))
    # A merged cell leaves a gap beside it, or is written out again.
    has_groups = any(
        name.strip() and group.strip() in ("", before.strip())
        for (before, _), (group, name) in pairwise(cells)
    )
    numbers = "".join(str(n) for name in names if (n := whole_number(name)) is not None)
    words = [name for name in names if whole_number(name) is None]
    sides = [winner for word in words if (winner := results.of(word))]
    are_names = (
        numbers in ("", *_NUMBERED_CARDS)
        and len(numbers) + _known(words) > 1
        and not any(map(_cards_and_no_name, words + groups))
        and sides.count(Winner.PLAYER) == sides.count(Winner.BANKER)
        and not (sides and any(map(results.of, groups)))
    )
    are_groups = groups if numbers else len(groups) > 1 and _known(groups)
    are_known = all(meaning_of(name).topic and not shoe_name(name) for name in names)
    is_continued = end > index and (has_groups or are_known) and are_names and are_groups
    return sample[index : end + 1] if is_continued else [upper]


def _known(names: Iterable[str]) -> int:
    return sum(bool(each.side) + bool(each.topic or each.place) for each in map(meaning_of, names))


def _strange(header: Sequence[Row]) -> int:
    return sum(meaning_of(name).strange_words for name in _names(header))


def _names(header: Sequence[Row]) -> list[str]:
    """Give each column's name. A group's name is in its first cell, and holds for the rest."""
    if len(header) < 2:
        return [cell for row in header for cell in row.cells[:MOST_COLUMNS]]
    pairs = list(zip_longest(header[0].cells, header[-1].cells, fillvalue=""))[:MOST_COLUMNS]
    names, group = [], ""
    for upper, lower in pairs:
        group = upper.strip() or group
        stands_alone = meaning_of(lower).names_the_winner or not (upper + lower).strip()
        names.append(lower if stands_alone else f"{group} {lower}".strip())
    return names
