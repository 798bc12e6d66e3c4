"""Makes rows of lines such as "Hand 3: Player 9h Kd (9), Banker 2c 3s (5). Player wins"."""

import re
from collections.abc import Iterable, Iterator

from baccarat.records.reading.rows import Row, on_line
from baccarat.records.reading.words import SIDE, WINNERS, any_of, pattern, plain, vocabulary

_LONGEST_LINE = 2000
_TIE = any_of(vocabulary("tie") - {"t", "e"})
_NUMBERED = vocabulary("shoe", "coup")
_LABEL = re.compile(
    rf"(?<![a-z])((?:{SIDE}|{_TIE}(?=:))(?:'s)?(?:[ _]?{pattern('coup', 'cards', 'total')})?"
    rf"|{any_of(_NUMBERED)})(?:\s*[:=]\s*|\s+#?|(?<=[^\x00-\x7f]))"
    r"(?=[\[('\"]*(?:[\d♣♦♥♠]|[ajqktvdr](?![abefgi-rt-z])))"
)
_VERDICT = re.compile(
    rf"(?<![a-z]){pattern('winner')}\W+(\w+)"
    rf"|(?<![a-z])({SIDE}) ?{pattern('wins')}\b"
    rf"|(?<!\w)({_TIE}|{SIDE})\W*$|^\W*({_TIE})\b(?!:\s*\d)"
)
_BETWEEN_LABELS = re.compile(r"(?:\bvs\b|[\s,;|/.>=点點-])+$")


def labelled_rows(lines: Iterable[str]) -> Iterator[Row]:
    """Give a row for each coup. It may run over some lines, until a label comes again."""
    fields: dict[str, str] = {}
    held: list[Row] = []
    for number, line in enumerate(lines, 1):
        own = _fields_of(line)
        if not own or own.keys() & fields.keys() or (own.keys() & _NUMBERED and _has_hands(fields)):
            yield from _as_one_row(fields, held)
            fields, held = {}, []
        fields |= own
        held.append(Row((on_line, number), [line.strip()]))
        if not own:
            yield held.pop()
    yield from _as_one_row(fields, held)


def _has_hands(fields: dict[str, str]) -> bool:
    return len({WINNERS[side[0]] for name in fields if (side := re.match(SIDE, name))}) > 1


def _as_one_row(fields: dict[str, str], lines: list[Row]) -> list[Row]:
    return [Row(lines[0].place, [*fields.values()], [*fields])] if _has_hands(fields) else lines


def _fields_of(line: str) -> dict[str, str]:
    text, fields = plain(line[:_LONGEST_LINE]), {}
    if verdict := _VERDICT.search(text):
        fields["winner"] = "".join(verdict.groups(""))
        before, after = text[: verdict.start()], text[verdict.end() :]
        text = max(before, after, key=lambda part: len(_LABEL.findall(part)))
    _, *parts = _LABEL.split(text)
    hands = {
        name: re.split(r"\W", value)[0]
        if name in _NUMBERED
        else _BETWEEN_LABELS.sub("", value[:200])
        for name, value in zip(parts[::2], parts[1::2], strict=True)
    }
    return hands | fields if 2 * len(hands) == len(parts) else {}
