"""Answers a question to the Lab, a line of JSON at a time. Whoever runs it may stop at any line."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Literal

from baccarat.game.errors import BaccaratError
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.rules.values import read_choice
from baccarat.session.lab.questions import FieldError, LabQuestion, read_json
from baccarat.session.limits import LARGEST_LAB_SETTINGS_BYTES, LabLimits
from baccarat.text.data import plain_data
from baccarat.text.languages import Reader
from baccarat.text.message import Message
from baccarat.text.reading import read_by

# By module and name, since each view's imports take some tenths of a second.
_VIEWS = {
    "odds": ("odds", "answer_odds"),
    "design": ("design", "answer_design"),
    "report": ("design", "write_report"),
    "strategy": ("strategies", "answer_strategies"),
    "session": ("stepping", "show_session"),
    "counting": ("counting", "answer_counting"),
    "best-play": ("best_play", "answer_best_play"),
}


@dataclass(frozen=True)
class LabRefusal:
    message: Message
    field: str
    """Such as `unit` or `pays.[2].odds`. Empty if no field is to blame."""
    type: Literal["refused"] = "refused"


def lab_job(
    view: str, body: bytes, games: Mapping[str, Rules], limits: LabLimits, reader: Reader
) -> Iterator[bytes]:
    """`body` is one line of JSON with the form's fields, and then any record.

    An empty line says only that the work goes on.
    """
    replies = _replies(view, body, games, limits)
    while True:
        try:
            with read_by(reader):
                reply = next(replies)
        except StopIteration:
            return
        except BaccaratError as error:
            reply = refusal_in_the_lab(error)
        yield line_of(reply, reader) if reply else b"\n"


def refusal_in_the_lab(error: BaccaratError) -> LabRefusal:
    return LabRefusal(error.message, error.at if isinstance(error, FieldError) else "")


def line_of(reply: object, reader: Reader) -> bytes:
    return f"{json.dumps(plain_data(reply, reader), separators=(',', ':'))}\n".encode()


def _replies(
    view: str, body: bytes, games: Mapping[str, Rules], limits: LabLimits
) -> Iterator[object]:
    settings, _, record = body.partition(b"\n")
    if len(settings) > LARGEST_LAB_SETTINGS_BYTES:
        raise BaccaratError(
            "The settings are over the limit of {most} bytes.", most=LARGEST_LAB_SETTINGS_BYTES
        )
    module, name = _VIEWS[read_choice(view, tuple(_VIEWS))]
    answer: Callable[[LabQuestion], Iterator[object]] = getattr(
        import_module(f"{__package__}.{module}"), name
    )
    fields = {name: str(value) for name, value in read_json(settings, dict).items()}
    yield from answer(LabQuestion(fields, games, limits, record))
