"""Finds the coups in JSON or JSON Lines, however deep they lie, and makes rows of them."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from baccarat.game.score import Winner
from baccarat.game.text_files import UnreadableFileError, size_text
from baccarat.records.export.layout import FORMAT, export_from, export_rows
from baccarat.records.reading.account import Account
from baccarat.records.reading.files import Source, lines_of
from baccarat.records.reading.hands import cards_in
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.problems import invalid_json
from baccarat.records.reading.rows import SHOE_BREAK, RecordError, Row, on_line
from baccarat.records.reading.runs import Runs
from baccarat.records.reading.words import whole_number
from baccarat.records.recorded import Unworded, worded
from baccarat.text.message import Message, verbatim
from baccarat.text.quoting import printable

LARGEST_DOCUMENT_BYTES = 256 * 1024 * 1024
DEEPEST_NESTING = 50

_DOCUMENT = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[\[\]{"]|-?[\d.]+\s*(?:,|\]\s*$)|$))')
# Comments, and the fence that a chat puts round code. No line of JSON can start so.
_ASIDE = re.compile(r"^[ \t]*(?:```|//|#).*", re.MULTILINE)
_ITEMS_TRIED = 20
_TOO_DEEP = Message(
    "It is nested more deeply than the limit of {most} levels.", most=DEEPEST_NESTING
)


def is_json_lines(opening: str) -> bool:
    """Say whether a text starts with a JSON value on each line."""
    lines = [line.strip() for line in _ASIDE.sub("", opening).split("\n")[:100] if line.strip()]
    whole = sum(bool(_DOCUMENT.match(line)) and _is_json(line) for line in lines)
    opens_a_document = lines and lines[0] in ("[", "{")
    return len(lines) > 1 and 2 * whole > len(lines) and not opens_a_document


def is_json(opening: str) -> bool:
    """Say whether a text starts as a JSON document does."""
    return bool(_DOCUMENT.match(_ASIDE.sub("", opening)))


def _is_json(line: str) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


class JsonRows:
    """Makes rows of the coups in JSON."""

    def __init__(self, source: Source, runs: Runs, account: Account) -> None:
        self._source, self._runs, self._account = source, runs, account

    def of_lines(self, text: IO[str]) -> Iterator[Row]:
        """Give the rows in JSON Lines, a line at a time."""
        for number, line in enumerate(lines_of(self._source, text), 1):
            place = (on_line, number)
            try:
                value = json.loads(line.rstrip().removesuffix(","))
            except RecursionError:
                raise RecordError(_TOO_DEEP) from None
            except ValueError:
                is_prose = not any(mark in line for mark in '{}["')
                yield Row(place, [line.strip()], None, None if is_prose else (invalid_json,))
            else:
                yield from self._rows(value, place, 0)

    def of_document(self, text: IO[str]) -> Iterator[Row]:
        """Give the rows in one JSON document, which is read whole."""
        if self._source.size > LARGEST_DOCUMENT_BYTES:
            raise UnreadableFileError(
                "As one JSON document, {name} is over the limit of {size}.",
                name=self._source.name,
                size=size_text(LARGEST_DOCUMENT_BYTES),
            )
        content, asides = _ASIDE.subn("", text.read())
        if asides:
            self._account.note(Message("Comment lines and code fences were skipped."))
        try:
            value = json.loads(content)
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
        del content
        if not (isinstance(value, dict) and value.get("format") == FORMAT):
            yield from self._rows(value, (verbatim, "$"), 0)
            return
        self._account.note(Message("It is an export from this program."))
        for row in export_rows(export_from(value, Message("The export"))):
            place = (_in_export, row["table"], row["shoe"], row["coup"])
            yield Row(place, list(map(str, row.values())), list(row))

    def _rows(self, value: Any, place: Unworded, depth: int) -> Iterator[Row]:
        if depth > DEEPEST_NESTING:
            raise RecordError(_TOO_DEEP)
        if isinstance(value, dict):
            yield from self._of_object(value, place, depth)
        elif self._is_run(value):
            yield SHOE_BREAK
            yield Row(place, list(map(_text, value)) if isinstance(value, list) else [value])
            yield SHOE_BREAK
        elif not isinstance(value, list):
            yield Row(place, [_text(value)])
        elif depth and all(not isinstance(item, list | dict) or _cards(item) for item in value):
            yield Row(place, [_cards(item) or _text(item) for item in value])
        else:
            yield SHOE_BREAK
            for index, item in enumerate(value):
                yield from self._rows(item, (_below, place, f"[{index}]"), depth + 1)
            yield SHOE_BREAK

    def _of_object(self, value: dict[str, Any], place: Unworded, depth: int) -> Iterator[Row]:
        if columns := self._as_columns(value):
            yield SHOE_BREAK
            for index, items in enumerate(zip(*columns.values(), strict=True)):
                within = (_below, place, f"[*][{index}]")
                yield _row(dict(zip(columns, items, strict=True)), within, depth)
            return
        if self._is_keyed_list(value, depth):
            inner = list(value)
        else:
            inner = [key for key in _plausible(value) if self._lists_coups(value[key], depth + 1)]
        if not inner and not self._is_coup(value, depth):
            inner = [key for key in _plausible(value) if self._holds_runs(value[key], depth + 1)]
        # The same results may be there again as a scoreboard, under a name that we do not know.
        inner = [key for key in inner if meaning_of(key).topic] or inner
        if not inner:
            yield _row(value, place, depth)
        for key in value if inner else ():
            within = (_below, place, f".{printable(key[:40])}")
            if len(inner) == len(value) or key in inner:
                yield from self._rows(value[key], within, depth + 1)
            elif isinstance(value[key], list | dict):
                self._account.skip("part", within)

    def _as_columns(self, value: dict[str, Any]) -> dict[str, list[Any]]:
        """Read a saved data frame, which has a list, or an object keyed by row, for each column."""
        columns = {}
        for key, item in value.items():
            if isinstance(item, dict) and item and all(map(str.isdigit, item)):
                item = list(item.values())
            if not isinstance(item, list):
                return {}
            columns[key] = item
        lengths = {len(column) for column in columns.values()}
        if len(lengths) != 1 or any(
            meaning_of(key).topic is Topic.SHOE and meaning_of(key).place for key in columns
        ):
            return {}
        names_the_winner = any(meaning_of(key).names_the_winner for key in columns)
        first = {key: column[0] for key, column in columns.items() if column}
        is_flat = not any(isinstance(item, dict) or self._is_run(item) for item in first.values())
        has_hands = all(isinstance(item, list) for item in first.values())
        is_long = names_the_winner or has_hands or min(lengths) > 4
        return columns if is_flat and is_long and self._is_coup(first, 0) else {}

    def _is_keyed_list(self, value: dict[str, Any], depth: int) -> bool:
        tried = list(islice(value.items(), _ITEMS_TRIED))
        return len(tried) > 1 and all(
            not meaning_of(key).side and self._is_coup(item, depth + 1) for key, item in tried
        )

    def _lists_coups(self, value: Any, depth: int) -> bool:
        if depth > DEEPEST_NESTING:
            raise RecordError(_TOO_DEEP)
        if isinstance(value, list):
            return any(
                self._is_coup(item, depth + 1) or self._lists_coups(item, depth + 1)
                for item in value[:_ITEMS_TRIED]
            )
        return isinstance(value, dict) and (
            self._is_keyed_list(value, depth)
            or any(self._lists_coups(value[key], depth + 1) for key in _plausible(value))
        )

    def _is_coup(self, value: Any, depth: int) -> bool:
        if not isinstance(value, dict):
            return False
        sides = set()
        for name, text in _fields(value, "", depth):
            meaning = meaning_of(name)
            if meaning.topic is Topic.OTHER or not text:
                continue
            is_code = meaning.names_the_winner and whole_number(text) in range(-1, 10)
            if is_code or (meaning.topic in (Topic.WINNER, None) and self._runs.results.of(text)):
                return True
            fewest_cards = 2 if meaning.place is None else 1
            if meaning.side and (
                whole_number(text) in range(10) or len(cards_in(text)) >= fewest_cards
            ):
                sides.add(meaning.side)
        return {Winner.PLAYER, Winner.BANKER} <= sides

    def _holds_runs(self, value: Any, depth: int) -> bool:
        if depth > DEEPEST_NESTING:
            raise RecordError(_TOO_DEEP)
        if isinstance(value, dict):
            return any(self._holds_runs(value[key], depth + 1) for key in _plausible(value))
        items = value[:_ITEMS_TRIED] if isinstance(value, list) else []
        return self._is_run(value) or any(
            self._is_row(item) or self._holds_runs(item, depth + 1) for item in items
        )

    def _is_row(self, value: Any) -> bool:
        cells = value if isinstance(value, list) else [value]
        return any(isinstance(cell, str) and self._runs.results.of(cell) for cell in cells[:100])

    def _is_run(self, value: Any) -> bool:
        if isinstance(value, str):
            return self._runs.count_in([value]) > 1 or (
                len(value) > 9 and value.isdigit() and len(set(value)) < 4
            )
        if not isinstance(value, list) or any(isinstance(item, list | dict) for item in value):
            return False
        cells = list(map(_text, value[:100]))
        are_digits = len(cells) > 6 and all(whole_number(cell) in range(-1, 4) for cell in cells)
        named = sum(self._runs.results.of(cell) is not None for cell in cells)
        return are_digits or (named > 1 and 4 * named >= 3 * len(cells))


def _in_export(table: object, shoe: object, coup: object) -> Message:
    return Message(
        "table {table}, shoe {shoe}, coup {coup}", table=str(table), shoe=str(shoe), coup=str(coup)
    )


def _below(place: Unworded, step: str) -> Message:
    """Add a step such as `[0]` or `.coups` to a path into JSON."""
    return Message("{place}{step}", place=worded(place), step=step)


def _plausible(value: dict[str, Any]) -> Iterator[str]:
    return (key for key in value if meaning_of(key).topic is not Topic.OTHER)


def _row(value: dict[str, Any], place: Unworded, depth: int) -> Row:
    fields = dict(_fields(value, "", depth))
    return Row(place, list(fields.values()), list(fields))


def _fields(value: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    if depth > DEEPEST_NESTING:
        raise RecordError(_TOO_DEEP)
    for key, item in value.items():
        if not isinstance(item, list | dict):
            yield prefix + key, _text(item)
        elif cards := _cards(item):
            yield prefix + key, cards
        elif isinstance(item, dict):
            yield from _fields(item, f"{prefix}{key}.", depth + 1)
        else:
            yield prefix + key, ",".join(map(_text, item[:_ITEMS_TRIED]))


def _cards(value: Any) -> str:
    """Give a value as text, if it is a card or a short list of them."""
    items = value if isinstance(value, list) else [value]
    if len(items) > 6 or not isinstance(value, list | dict):
        return ""
    text = ",".join(map(_card, items))
    return text if cards_in(text) else ""


def _card(value: Any) -> str:
    if not isinstance(value, dict):
        return _text(value)
    fields = {key.lower(): _text(item) for key, item in value.items()}
    rank = next((fields[key] for key in ("rank", "face", "code", "card") if key in fields), None)
    if rank is None and ("suit" in fields or len(fields) == 1):
        rank = fields.get("value")
    if rank is None:
        return "?"
    suited = rank + fields.get("suit", "")
    return suited if len(cards_in(suited)) == 1 and not suited.isdigit() else rank


def _text(value: Any) -> str:
    if isinstance(value, list | dict):
        return "?"
    return "" if value is None else str(value)
