"""Cuts lines of text into cells, finding for itself what separates them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from baccarat.game.score import Winner
from baccarat.records.reading.account import Account
from baccarat.records.reading.names import could_be_header
from baccarat.records.reading.problems import too_few_cells
from baccarat.records.reading.rows import MOST_COLUMNS, Row, on_line
from baccarat.records.reading.words import WINS, WORDS, Results, any_of, plain
from baccarat.records.recorded import Unworded
from baccarat.text.message import Message

# Where two would do equally well, the earlier is less likely to be part of a hand.
_SEPARATORS = {
    "\t": Message("Its cells are split by tabs."),
    ";": Message("Its cells are split by semicolons."),
    "|": Message("Its cells are split by bars."),
    " - ": Message("Its cells are split by dashes."),
    ",": Message("Its cells are split by commas."),
    "\uff0c": Message("Its cells are split by commas."),
    "  ": Message("Its cells are split by runs of spaces."),
    " ": Message("Its cells are split by spaces."),
    ":": Message("Its cells are split by colons."),
}
_SPACES = {"  ": re.compile(r"\s{2,}"), " ": re.compile(r"\s+")}
_PLAIN_SEPARATORS = str.maketrans("\xa0\u3000\u2013\u2014", "  --")
_LINES_TRIED = 200
_LONGEST_LINE_TRIED = 2000
_MOST_LINES_IN_A_ROW = 10

_SIDE = any_of(WORDS[Winner.PLAYER] | WORDS[Winner.BANKER])
_LABEL = re.compile(
    rf"(?<![a-z])((?:{_SIDE})(?:'s)?(?:[ _]?(?:hand|cards|total|score))?|shoe|hand|round)"
    r"(?:\s*[:=]\s*|\s+#?|(?<=[^\x00-\x7f]))"
    r"(?=[\[('\"]*(?:[\d♣♦♥♠]|[ajqkt](?![abefgi-rt-z])))"
)
_VERDICT = re.compile(
    rf"(?:winner|result|outcome)\W+(\w+).*"
    rf"|(?<![a-z])({_SIDE}) ?(?:{any_of(WINS - {'natural'})})\b.*"
    rf"|(?<!\w)({any_of(WORDS[Winner.TIE] - {'t', 'e'})}|{_SIDE})\W*$"
)
_NUMBERED = {"shoe", "hand", "round"}
_BETWEEN_LABELS = re.compile(r"(?:\bvs\b|[\s,;|/.>=点點-])+$")


def text_rows(lines: Iterator[str], account: Account) -> Iterator[Row]:
    """Cut lines into cells, by their labels or by the separator that fits best."""
    lines = (line if line.isascii() else line.translate(_PLAIN_SEPARATORS) for line in lines)
    first = list(islice(lines, _LINES_TRIED))
    tried = [line[:_LONGEST_LINE_TRIED] for line in first if line.strip()]
    lines = chain(first, lines)
    if 2 * sum(_labelled((on_line, 0), line).names is not None for line in tried) > len(tried):
        account.note(Message("Each line labels its own hands."))
        return (_labelled((on_line, number), line) for number, line in enumerate(lines, 1))
    fits = {separator: _fit(tried, separator) for separator in _SEPARATORS}
    separator = max(fits, key=fits.__getitem__)
    results = Results({})
    is_a_list = separator in (*_SPACES, ":", " - ") and 2 * sum(
        results.of(line) is not None for line in tried
    ) > len(tried)
    if (
        is_a_list
        or not fits[separator][1]
        or sum(separator in line for line in tried) == 1 < len(tried)
    ):
        return (Row((on_line, number), [line.strip()]) for number, line in enumerate(lines, 1))
    account.note(_SEPARATORS[separator])
    rows = _rows(lines, separator)
    return _evenly_spaced(rows, _usual_width(tried, separator)) if fits[separator][0] else rows


def _fit(lines: Sequence[str], separator: str) -> tuple[bool, int]:
    """Score a separator: whether it finds a header, and how evenly it cuts rows, from 0 to 5."""
    rows = [row.cells for row in _rows(lines, separator)]
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not widths:
        return False, 0
    width, count = widths.most_common(1)[0]
    has_header = any(
        (len(cells) == width or (len(cells) > width and separator not in _SPACES))
        and could_be_header(cells[:MOST_COLUMNS])
        for cells in rows[:50]
    )
    if 3 * widths.total() < len(rows) and not (has_header and separator in ",;\t"):
        return False, 0
    return has_header, max(1, round(5 * count / len(rows)))


def _usual_width(lines: Sequence[str], separator: str) -> int | None:
    if separator not in _SPACES:
        return None
    return Counter(len(row.cells) for row in _rows(lines, separator)).most_common(1)[0][0]


def _evenly_spaced(rows: Iterator[Row], width: int | None) -> Iterator[Row]:
    """Spaces cannot show which cell is missing, so a short row is not to be trusted."""
    if width is None:
        return rows
    return (
        row._replace(fault=(too_few_cells, len(row.cells), width))
        if 1 < len(row.cells) < width and not row.is_blank
        else row
        for row in rows
    )


def _rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    unread = iter(lines)
    ahead: deque[str] = deque()
    spaces = _SPACES.get(separator)
    can_quote = len(separator) == 1
    number = 0
    while line := (ahead.popleft() if ahead else next(unread, "")):
        number += 1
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


def _labelled(place: Unworded, line: str) -> Row:
    """Read a line such as "Hand 3: Player 9h Kd (9), Banker 2c 3s (5). Player wins"."""
    text = plain(line[:_LONGEST_LINE_TRIED])
    verdict = _VERDICT.search(text)
    _, *parts = _LABEL.split(text[: verdict.start()] if verdict else text)
    names = parts[::2]
    if len(set(names) - _NUMBERED) < 2 or len(set(names)) < len(names):
        return Row(place, [line.strip()])
    cells = [_BETWEEN_LABELS.sub("", part[:200]) for part in parts[1::2]]
    cells = [
        re.split(r"\W", c)[0] if n in _NUMBERED else c for n, c in zip(names, cells, strict=True)
    ]
    winner = "".join(filter(None, verdict.groups())) if verdict else ""
    return Row(place, [*cells, winner], [*names, "winner"])
