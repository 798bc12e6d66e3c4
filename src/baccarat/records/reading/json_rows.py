"""Finds the coups in JSON or JSON Lines, however deep they lie, and makes rows of them."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from baccarat.game.score import Winner
from baccarat.game.text_files import too_large
from baccarat.records.export.layout import FORMAT, export_from, export_rows
from baccarat.records.reading.files import Source, lines_of
from baccarat.records.reading.hands import cards_in
from baccarat.records.reading.names import Topic, meaning_of
from baccarat.records.reading.rows import SHOE_BREAK, Account, RecordError, Row
from baccarat.records.reading.runs import Runs
from baccarat.records.reading.words import whole_number
from baccarat.text.quoting import printable

LARGEST_DOCUMENT_BYTES = 256 * 1024 * 1024
DEEPEST_NESTING = 50

_DOCUMENT = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[\[\]{"]|-?[\d.]+\s*(?:,|\]\s*$)|$))')
# Comments, and the fence that a chat puts round code. No line of JSON can start so.
_ASIDE = re.compile(r"^[ \t]*(?:```|//|#).*", re.MULTILINE)
_ITEMS_TRIED = 20
_TOO_DEEP = f"It is nested more deeply than the limit of {DEEPEST_NESTING} levels."


def is_json_lines(opening: str) -> bool:
    lines = [line.strip() for line in _ASIDE.sub("", opening).split("\n")[:100] if line.strip()]
    whole = sum(bool(_DOCUMENT.match(line)) and _is_json(line) for line in lines)
    opens_a_document = lines and lines[0] in ("[", "{")
    return len(lines) > 1 and 2 * whole > len(lines) and not opens_a_document


def is_json(opening: str) -> bool:
    return bool(_DOCUMENT.match(_ASIDE.sub("", opening)))


def _is_json(line: str) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


class JsonRows:
    def __init__(self, source: Source, runs: Runs, account: Account) -> None:
        self._source, self._runs, self._account = source, runs, account

    def of_lines(self, text: IO[str]) -> Iterator[Row]:
        for number, line in enumerate(lines_of(self._source, text), 1):
            place = f"line {number}"
            try:
                value = json.loads(line.rstrip().removesuffix(","))
            except RecursionError:
                raise RecordError(_TOO_DEEP) from None
            except ValueError:
                is_prose = not any(mark in line for mark in '{}["')
                yield Row(place, [line.strip()], None, "" if is_prose else "it is not valid JSON")
            else:
                yield from self._rows(value, place, 0)

    def of_document(self, text: IO[str]) -> Iterator[Row]:
        if self._source.size > LARGEST_DOCUMENT_BYTES:
            raise too_large(f"As one JSON document, {self._source.name}", LARGEST_DOCUMENT_BYTES)
        content, asides = _ASIDE.subn("", text.read())
        if asides:
            self._account.note("Comment lines and code fences were skipped.")
        try:
            value = json.loads(content)
        except RecursionError:
            raise RecordError(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            raise RecordError(
                f"It is not valid JSON: {error.msg.removesuffix(' at')} at line {error.lineno}, "
                f"column {error.colno}."
            ) from None
        except ValueError:
            raise RecordError("It has a number with thousands of digits.") from None
        del content
        if not (isinstance(value, dict) and value.get("format") == FORMAT):
            yield from self._rows(value, "$", 0)
            return
        self._account.note("It is an export from this program.")
        for row in export_rows(export_from(value, "The export")):
            place = f"table {row['table']}, shoe {row['shoe']}, coup {row['coup']}"
            yield Row(place, list(map(str, row.values())), list(row))

    def _rows(self, value: Any, place: str, depth: int) -> Iterator[Row]:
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
                yield from self._rows(item, f"{place}[{index}]", depth + 1)
            yield SHOE_BREAK

    def _of_object(self, value: dict[str, Any], place: str, depth: int) -> Iterator[Row]:
        if columns := self._as_columns(value):
            yield SHOE_BREAK
            for index, items in enumerate(zip(*columns.values(), strict=True)):
                yield _row(dict(zip(columns, items, strict=True)), f"{place}[*][{index}]", depth)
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
            within = f"{place}.{printable(key[:40])}"
            if len(inner) == len(value) or key in inner:
                yield from self._rows(value[key], within, depth + 1)
            elif isinstance(value[key], list | dict):
                self._account.skip("parts with no coups", within)

    def _as_columns(self, value: dict[str, Any]) -> dict[str, list[Any]]:
        """As a data frame is saved: a list, or an object keyed by row, for each column."""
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
            if meaning.side and (
                whole_number(text) in range(10) or len(cards_in(text)) > (meaning.place is None)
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


def _plausible(value: dict[str, Any]) -> Iterator[str]:
    return (key for key in value if meaning_of(key).topic is not Topic.OTHER)


def _row(value: dict[str, Any], place: str, depth: int) -> Row:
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
    """As text, if it is a card or a short list of them."""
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
    suited = f"{rank}{fields.get('suit', '')}"
    return (
        "?"
        if rank is None
        else suited
        if len(cards_in(suited)) == 1 and not suited.isdigit()
        else rank
    )


def _text(value: Any) -> str:
    if isinstance(value, list | dict):
        return "?"
    return "" if value is None else str(value)
