"""Turns a report into the plain values that JSON can hold."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from baccarat.text.languages import Reader
from baccarat.text.message import Message


def plain_data(value: Any, reader: Reader) -> Any:
    """Give dataclasses as dictionaries, messages in a reader's words, and money as text."""
    if isinstance(value, Message):
        return value.for_reader(reader)
    if isinstance(value, Mapping):
        return {key: plain_data(each, reader) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain_data(each, reader) for each in value]
    # Money and cards are dataclasses too, but have a form of their own.
    if is_dataclass(value) and type(value).__str__ is object.__str__:
        return {each.name: plain_data(getattr(value, each.name), reader) for each in fields(value)}
    return value if isinstance(value, str | int | float | None) else str(value)
