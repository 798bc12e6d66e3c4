"""Cuts lines of text into cells, in the way that explains the most of them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import IO

from baccarat.game.text_files import size_text
from baccarat.records.reading.account import Account
from baccarat.records.reading.formats.labelled_lines import labelled_rows, labels_its_hands
from baccarat.records.reading.names import could_be_names
from baccarat.records.reading.rows import RecordError, Row, on_line
from baccarat.text.message import Message, plural

# Where two would do about as well, the earlier is less likely to be part of a hand.
_SEPARATORS = {
    "\t": Message("Its cells are split by tabs."),
    ";": Message("Its cells are split by semicolons."),
    "|": Message("Its cells are split by bars."),
    " - ": Message("Its cells are split by dashes."),
    ",": Message("Its cells are split by commas."),
    "\uff0c": Message("Its cells are split by commas."),
    "\n": None,
    "  ": Message("Its cells are split by runs of spaces."),
    " ": Message("Its cells are split by spaces."),
    ":": Message("Its cells are split by colons."),
}
_SPACES = {"  ": re.compile(r"\s{2,}"), " ": re.compile(r"\s+")}
_LINE_OF_RESULTS = re.compile(r" *(?:[BPT](?: [BPT]){2,}|[BPT]{3,})", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r'(?<=[;\t|"]\d),0\b|(?<=^\d),0(?=[;\t|])')
_PLAIN_SEPARATORS = str.maketrans("\xa0\u3000\u2013\u2014", "  --")
_LINES_TRIED = 200
_LONGEST_LINE_TRIED = 2000
_MOST_LINES_IN_A_ROW = 10


def lines_of(text: IO[str], longest: int) -> Iterator[str]:
    """Give a record's lines, and refuse one that is too long."""
    while line := text.readline(longest + 1):
        if len(line) > longest:
            raise RecordError("It has a line over the limit of {size}.", size=size_text(longest))
        yield line


def text_rows(
    lines: Iterator[str], explained: Callable[[Sequence[Row]], int], account: Account
) -> Iterator[Row]:
    """Try each way of cutting the first lines, and use the one that `explained` rates best."""
    lines = (line if line.isascii() else line.translate(_PLAIN_SEPARATORS) for line in lines)
    first = list(islice(lines, _LINES_TRIED))
    tried = [line[:_LONGEST_LINE_TRIED] for line in first]
    ways = [
        (partial(_even_rows, separator=separator, width=_usual_width(tried, separator)), note)
        for separator, note in _SEPARATORS.items()
        if not note or _is_used(separator, tried)
    ]
    if labels_its_hands(tried):
        account.note(Message("Each coup labels its own hands."))
        return labelled_rows(chain(first, lines))
    if pitch := max(map(_pitch_of_a_road, tried, tried[1:]), default=0):
        return _rows_by_place(chain(first, lines), pitch)
    scores = [explained(list(cut(tried))) for cut, _ in ways]
    cut, note = next(x for x, score in zip(ways, scores, strict=True) if score >= 0.7 * max(scores))
    if note:
        account.note(note)
    return cut(chain(first, lines))


def _pitch_of_a_road(top: str, below: str) -> int:
    """Give how far apart a line's results stand, if the next has gaps under some. Else give 0."""
    top, below = top.rstrip(), below.rstrip()
    if not _LINE_OF_RESULTS.fullmatch(top) or len(below) > len(top):
        return 0
    pitch = 2 if " " in top.lstrip() else 1
    under = below[len(top) - len(top.lstrip()) :]
    return pitch if " " in under[::pitch] and _is_on_the_pitch(below, pitch) else 0


def _is_on_the_pitch(line: str, pitch: int) -> bool:
    return set(line[::pitch].upper()) <= set("BPT ") and (pitch == 1 or not line[1::2].strip())


def _rows_by_place(lines: Iterable[str], pitch: int) -> Iterator[Row]:
    """Cut a big road's lines by their letters' places, so that its gaps are kept."""
    for number, line in enumerate(map(str.rstrip, lines), 1):
        cells = [*line[::pitch]] if _is_on_the_pitch(line, pitch) else line.split()
        yield Row((on_line, number), cells)


def _is_used(separator: str, lines: Sequence[str]) -> bool:
    """Tell whether a separator is worth trying. A few spaces or colons are only a title's."""
    lines = [line for line in lines if line.strip()]
    if separator == " " and 2 * sum(" | " in line or "\t" in line for line in lines) > len(lines):
        return False
    uses = [separator in _DECIMAL_COMMA.sub("", line) for line in lines]
    return any(uses) and (separator in ",;\t|" or 3 * sum(uses) >= len(uses))


def _usual_width(lines: Sequence[str], separator: str) -> int:
    """Count the cells of most rows, if they are split by spaces. Otherwise give 0."""
    rows = _rows(lines, separator) if separator in _SPACES else ()
    widths = Counter(len(row.cells) for row in rows if not row.is_blank)
    return max(widths, key=widths.__getitem__, default=0)


def _even_rows(lines: Iterable[str], separator: str, width: int) -> Iterator[Row]:
    """Spaces cannot show which cell is missing, so a short row is not to be trusted."""
    for row in _rows(lines, separator):
        if len(row.cells) == width - 1 > 1 and could_be_names(row.cells):
            row = row._replace(cells=["", *row.cells])  # A printed data frame's index has no name.
        elif 1 < len(row.cells) < width and not row.is_blank:
            fault = plural(
                "It has {count:d} cell, and other rows have {usual:d}.",
                "It has {count:d} cells, and other rows have {usual:d}.",
                count=len(row.cells),
                usual=width,
            )
            row = row._replace(fault=fault)
        yield row


def _rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    unread = iter(lines)
    ahead: deque[str] = deque()
    spaces = _SPACES.get(separator)
    can_quote = len(separator) == 1 and separator != "\n"
    number = empty_lines = 0
    while line := (ahead.popleft() if ahead else next(unread, "")):
        number += 1
        empty_lines = empty_lines + 1 if line.isspace() else 0
        if empty_lines > _MOST_LINES_IN_A_ROW:
            continue  # More would say nothing new, and millions would take minutes.
        place = (on_line, number)
        if '"' in line and can_quote:
            if line.count('"') % 2:
                ahead.extend(islice(unread, max(0, _MOST_LINES_IN_A_ROW - len(ahead))))
            cells, more_lines = _quoted(line, ahead, separator)
            for _ in range(more_lines):
                ahead.popleft()
            number += more_lines
            yield Row(place, cells)
        elif spaces:
            yield Row(place, spaces.split(line.strip()))
        else:
            yield Row(place, line.rstrip("\n").split(separator))


def _quoted(line: str, ahead: Iterable[str], separator: str) -> tuple[list[str], int]:
    """Split rows with quotes. One that is never closed must not swallow the rows after it."""
    reader = csv.reader(
        chain([line], ahead), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return next(reader), reader.line_num - 1
    except csv.Error:
        pass
    try:
        return next(csv.reader([line.rstrip()], delimiter=separator, skipinitialspace=True)), 0
    except csv.Error:
        return line.rstrip("\n").split(separator), 0
