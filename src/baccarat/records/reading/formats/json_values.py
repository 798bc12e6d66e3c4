"""Finds the coups in JSON or JSON Lines, however deep they lie, and makes rows of them."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from baccarat.game.score import Winner
from baccarat.records.export.layout import FORMAT, export_from, export_rows
from baccarat.records.reading.account import Account
from baccarat.records.reading.hands import cards_in
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.rows import SHOE_BREAK, RecordError, Row, on_line
from baccarat.records.reading.runs import Runs
from baccarat.records.reading.words import flag, whole_number
from baccarat.records.recorded import Unworded, worded
from baccarat.text.message import Message, verbatim
from baccarat.text.quoting import printable

LARGEST_DOCUMENT_BYTES = 256 * 1024 * 1024
DEEPEST_NESTING = 50

_DOCUMENT = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[\[\]{"]|-?[\d.]+\s*(?:,|\]\s*$)|$))')
# Comments, and the fence that a chat puts round code. No line of JSON can start so.
_ASIDE = re.compile(r"^[ \t]*(?:```|//|#).*", re.MULTILINE)
_ROOT: Unworded = (verbatim, "$")
_ITEMS_TRIED = 20
_NO_COUPS_UNDER = (Topic.BETS, Topic.TALLY, Topic.PAIR)
_INVALID = Message("It is not valid JSON.")
_TOO_DEEP = Message(
    "It is nested more deeply than the limit of {most} levels.", most=DEEPEST_NESTING
)


def is_json_lines(opening: str) -> bool:
    """Say whether a text starts with a JSON value on each line."""
    lines = [line.strip() for line in _ASIDE.sub("", opening).split("\n")[:100] if line.strip()]
    whole = sum(bool(_DOCUMENT.match(line)) and line[-1] in "}]" for line in lines)
    return len(lines) > 1 and 2 * whole > len(lines) and lines[0][-1] not in "[{"


def is_json(opening: str) -> bool:
    """Say whether a text starts as a JSON document does."""
    return bool(_DOCUMENT.match(_ASIDE.sub("", opening)))


class JsonRows:
    """Makes rows of the coups in JSON."""

    def __init__(self, runs: Runs, account: Account) -> None:
        self._runs, self._account = runs, account
        self._keys_of_coups: set[tuple[str, ...]] = set()
        """Once one object is a coup, others with its keys need not be looked into."""

    def of_lines(self, lines: Iterable[str]) -> Iterator[Row]:
        """Give the rows in JSON Lines, a line at a time."""
        for number, line in enumerate(lines, 1):
            place = (on_line, number)
            try:
                value = json.loads(line.rstrip().removesuffix(","))
            except RecursionError:
                raise RecordError(_TOO_DEEP) from None
            except ValueError:
                is_prose = not any(mark in line for mark in '{}["')
                yield Row(place, [line.strip()], None, None if is_prose else _INVALID)
            else:
                yield from self._rows(value, place, 1)

    def of_document(self, text: str) -> Iterator[Row]:
        """Give the rows in one JSON document."""
        text, asides = _ASIDE.subn("", text)
        if asides:
            self._account.note(Message("Comment lines and code fences were skipped."))
        try:
            value = json.loads(text)
        except RecursionError:
            raise RecordError(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            raise RecordError(
                "It is not valid JSON ({cause}: line {line:d}, column {column:d}).",
                cause=error.msg,
                line=error.lineno,
                column=error.colno,
            ) from None
        except ValueError:
            raise RecordError("It has a number with thousands of digits.") from None
        del text
        if not (isinstance(value, dict) and value.get("format") == FORMAT):
            yield from self._rows(value, _ROOT, 0)
            return
        self._account.note(Message("It is an export from this program."))
        for row in export_rows(export_from(value, Message("The export"))):
            place = (_in_export, row["table"], row["shoe"], row["coup"])
            yield Row(place, list(map(str, row.values())), list(row))

    def _rows(self, value: Any, place: Unworded, depth: int) -> Iterator[Row]:
        _check(depth)
        if isinstance(value, dict):
            if tuple(value) in self._keys_of_coups:
                yield _row(value, place, depth)
            else:
                yield from self._of_object(value, place, depth)
        elif self._run_length(value):
            yield from (SHOE_BREAK, Row(place, _texts(value)), SHOE_BREAK)
        elif not isinstance(value, list):
            yield Row(place, _texts(value))
        elif depth and all(not isinstance(item, list | dict) or _cards(item) for item in value):
            yield Row(place, [_cards(item) or _text(item) for item in value])
        else:
            yield SHOE_BREAK
            for index, item in enumerate(value):
                yield from self._rows(item, (_below, place, index), depth + 1)
            yield SHOE_BREAK

    def _of_object(self, value: dict[str, Any], place: Unworded, depth: int) -> Iterator[Row]:
        if columns := self._as_columns(value):
            yield SHOE_BREAK
            for index, items in enumerate(zip(*columns.values(), strict=True)):
                within = (_below, (_below, place, "*"), index)
                yield _row(dict(zip(columns, items, strict=True)), within, depth)
            return
        parts = self._parts(value, depth)
        # The same results may be there again as a list of winners, or under a name we do not know.
        rich = {key: parts[key] for key in parts if parts[key][1]} or parts
        chosen = {key: rich[key] for key in rich if meaning_of(key).topic} or rich
        if not chosen:
            if self._is_coup(value, depth) and len(self._keys_of_coups) < 1000:
                self._keys_of_coups.add(tuple(value))
            yield _row(value, place, depth)
            return
        read = sum(size for size, _ in chosen.values())
        is_unnamed = not any(is_rich or meaning_of(x).topic for x, (_, is_rich) in chosen.items())
        for key, item in value.items():
            if key in chosen:
                yield from self._rows(item, (_below, place, key), depth + 1)
            elif is_unnamed and meaning_of(key).topic is Topic.BETS:
                self._account.sets_stakes = True
                self._account.skip("bet", (_below, place, key))
            elif key in parts or isinstance(item, list | dict):
                is_larger = key in parts and parts[key][0] > read
                self._account.skip("leftover" if is_larger else "part", (_below, place, key))

    def _parts(self, value: dict[str, Any], depth: int) -> dict[str, tuple[int, bool]]:
        """Find the keys that lead to coups, each with `_size_of` what it holds."""
        tried = list(islice(value.items(), _ITEMS_TRIED))
        if len(tried) > 1 and all(
            not meaning_of(x).side and self._is_coup(y, depth) for x, y in tried
        ):
            return dict.fromkeys(value, (1, True))
        keys = (key for key in value if meaning_of(key).topic not in _NO_COUPS_UNDER)
        sizes = {key: self._size_of(value[key], depth + 1) for key in keys}
        parts = {key: size for key, size in sizes.items() if size[0]}
        # One coup of many may carry the results so far. Alone, it is the last of them.
        is_one_of_many = depth and not any(rich for _, rich in parts.values())
        return {} if parts and is_one_of_many and self._is_coup(value, depth) else parts

    def _size_of(self, value: Any, depth: int) -> tuple[int, bool]:
        """Estimate how many coups are listed in a value, and say whether they are objects."""
        _check(depth)
        if isinstance(value, dict):
            sizes, scale = list(self._parts(value, depth).values()), 1.0
        elif isinstance(value, list) and value and not self._run_length(value):
            sizes = [self._size_of_item(item, depth + 1) for item in value[:_ITEMS_TRIED]]
            scale = 0 if _is_a_tally(value) else len(value) / len(sizes)
        else:
            return self._run_length(value), False
        return round(scale * sum(size for size, _ in sizes)), any(rich for _, rich in sizes)

    def _size_of_item(self, item: Any, depth: int) -> tuple[int, bool]:
        if (size := self._size_of(item, depth))[0] > 1 or isinstance(item, dict):
            return size if size[0] else (is_coup := self._is_coup(item, depth), is_coup)
        return any(map(self._runs.results.of, _texts(item)[:100])), False

    def _as_columns(self, value: dict[str, Any]) -> dict[str, list[Any]]:
        """Read a saved data frame, which has a list, or an object keyed by row, for each column."""
        columns = {}
        for key, item in value.items():
            if isinstance(item, dict) and item and all(map(str.isdigit, item)):
                item = list(item.values())
            if not isinstance(item, list) or (
                meaning_of(key).topic is Topic.SHOE and meaning_of(key).place
            ):
                return {}
            columns[key] = item
        if len(lengths := {len(column) for column in columns.values()}) != 1:
            return {}
        names_the_winner = any(meaning_of(key).names_the_winner for key in columns)
        first = {key: column[0] for key, column in columns.items() if column}
        is_flat = not any(isinstance(x, dict) or self._run_length(x) for x in first.values())
        has_hands = all(isinstance(item, list) for item in first.values())
        is_long = names_the_winner or has_hands or min(lengths) > 4
        return columns if is_flat and is_long and self._is_coup(first, 0) else {}

    def _is_coup(self, value: Any, depth: int) -> bool:
        """Say whether an object gives a winner, both sides' hands or totals, or a coup's cards."""
        sides, dealt = set(), 0
        for name, text in _fields(value, "", depth, {}).items() if isinstance(value, dict) else ():
            meaning, cards = meaning_of(name), len(cards_in(text))
            if meaning.is_no_part_of_a_coup or not text:
                continue
            if meaning.topic in (Topic.WINNER, None) and self._runs.results.of(text):
                return True
            is_a_digit = whole_number(text) in range(-1, 10)
            if meaning.topic is Topic.WINNER and (flag(text) if meaning.side else is_a_digit):
                return True
            if meaning.side and (is_a_digit or cards > (meaning.place is None)):
                sides.add(meaning.side)
            if meaning.topic is Topic.CARDS or (cards > 1 and any(map(str.isalpha, text))):
                dealt += cards
        return dealt > 3 or {Winner.PLAYER, Winner.BANKER} <= sides

    def _run_length(self, value: Any) -> int:
        """Count the results in a text or a flat list, if it has several and little else."""
        if isinstance(value, str):
            if len(value) > 9 and value.isdigit() and len(set(value)) < 4:
                return len(value)
            count = self._runs.count_in(Row(_ROOT, [value]))
            return count if count > 1 and not self._runs.results.of(value) else 0
        if not isinstance(value, list) or any(isinstance(item, list | dict) for item in value):
            return 0
        cells = _texts(value[:100])
        are_digits = len(cells) > 6 and all(whole_number(cell) in range(-1, 4) for cell in cells)
        named = sum(self._runs.results.of(cell) is not None for cell in cells)
        return len(value) if are_digits or (named > 1 and 4 * named >= 3 * len(cells)) else 0


def _is_a_tally(items: list[Any]) -> bool:
    """Tell whether a short list gives a count or a share for each result."""
    keys = items[0] if isinstance(items[0], dict) and len(items) <= len(Winner) else ()
    return any(each.topic is Topic.TALLY and not each.side for each in map(meaning_of, keys))


def _check(depth: int) -> None:
    if depth > DEEPEST_NESTING:
        raise RecordError(_TOO_DEEP)


def _in_export(table: object, shoe: object, coup: object) -> Message:
    return Message(
        "table {table}, shoe {shoe}, coup {coup}", table=str(table), shoe=str(shoe), coup=str(coup)
    )


def _below(place: Unworded, key: str | int) -> Message:
    """Add a step such as `[0]` or `.coups` to a path into JSON."""
    step = f"[{key}]" if isinstance(key, int) else f".{printable(key[:40])}"
    return Message("{place}{step}", place=worded(place), step=step)


def _row(value: dict[str, Any], place: Unworded, depth: int) -> Row:
    fields = _fields(value, "", depth, {})
    return Row(place, list(fields.values()), list(fields))


def _fields(
    value: dict[str, Any], prefix: str, depth: int, found: dict[str, str]
) -> dict[str, str]:
    """Flatten an object into `found`, as text under names such as "player.cards"."""
    _check(depth)
    for key, item in value.items():
        if type(item) is list:
            found[prefix + key] = ",".join(map(_card, item[:_ITEMS_TRIED]))
        elif type(item) is not dict:
            found[prefix + key] = "" if item is None else str(item)
        elif card := _cards(item):
            found[prefix + key] = card
        else:
            _fields(item, f"{prefix}{key}.", depth + 1, found)
    return found


def _cards(value: Any) -> str:
    """Give a value as text, if it is a card or a short list of them."""
    items = value if isinstance(value, list) else [value] if isinstance(value, dict) else []
    text = ",".join(map(_card, items[:7]))
    return text if 0 < len(cards_in(text)) < 7 else ""


def _card(value: Any) -> str:
    if type(value) is str:
        return value
    if type(value) is dict:
        return _card_of(tuple(value), tuple(map(_text, value.values())))
    return _text(value)


@lru_cache(maxsize=1024)
def _card_of(keys: tuple[str, ...], texts: tuple[str, ...]) -> str:
    fields = dict(zip(map(str.lower, keys), texts, strict=True))
    rank = next((fields[key] for key in ("rank", "face", "code", "card") if key in fields), None)
    if rank is None and ("suit" in fields or len(fields) == 1):
        rank = fields.get("value")
    if rank is None:
        return "?"
    suited = rank + fields.get("suit", "")
    card = suited if len(cards_in(suited)) == 1 and not suited.isdigit() else rank
    return card if len(cards_in(card)) == 1 else "?"


def _texts(value: Any) -> list[str]:
    return list(map(_text, value if isinstance(value, list) else [value]))


def _text(value: Any) -> str:
    return "?" if type(value) in (list, dict) else "" if value is None else str(value)
