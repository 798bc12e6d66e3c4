"""Puts messages into words. Only the front ends may, since only they know who is reading."""

from collections.abc import Iterator
from contextlib import contextmanager

from baccarat.text.languages import CURRENT_READER, Reader
from baccarat.text.message import Message


@contextmanager
def read_by(reader: Reader) -> Iterator[None]:
    """Have `say`, and any JSON that Pydantic writes, use this reader's words."""
    token = CURRENT_READER.set(reader)
    try:
        yield
    finally:
        CURRENT_READER.reset(token)


def say(text: str, /, **values: object) -> str:
    """Give a message, or a sentence with its values, in the current reader's words."""
    message = text if isinstance(text, Message) else Message(text, **values)
    return message.for_reader(CURRENT_READER.get())
