"""Lessons, drills and the exam. The asker keeps the place; the server, the progress."""

import asyncio
import time
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from baccarat.house.players.learning import Learner
from baccarat.house.players.visitors import Visitor
from baccarat.session.session import Session
from baccarat.text.message import Message
from baccarat.training.activities import Kind, activity_named, prepare
from baccarat.training.course import (
    USUAL_LENGTH,
    Course,
    FinalScore,
    LostPlaceError,
    Place,
    Verdict,
)
from baccarat.training.questions import Problem
from baccarat.training.reports import ABOUT_ACCURACY, GRADES, ProgressReport, Summary, summary_of
from baccarat.wording.rule_chart import Chart, punto_banco_chart
from baccarat.wording.rules import title_of

_PLACE = TypeAdapter(tuple[str, Place])
_MOST_QUESTIONS = 1000
_LARGEST_NUMBER = 2**40


class Start(BaseModel, extra="forbid"):
    activity: str
    rules: str | None = None
    """A name from the lobby."""
    questions: Annotated[int, Field(ge=1, le=_MOST_QUESTIONS)] = USUAL_LENGTH


class Answer(BaseModel, extra="forbid"):
    place: str
    answer: Annotated[str | None, Field(max_length=100)]
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)]


@dataclass(frozen=True, kw_only=True)
class Posed:
    place: str
    """To be sent back as it is."""
    number: int
    length: int
    seconds_left: float | None
    question: Problem


@dataclass(frozen=True, kw_only=True)
class Started:
    title: Message
    kind: Kind
    chart: Chart
    glossary: tuple[Message, ...]
    first: Posed


@dataclass(frozen=True, kw_only=True)
class Marked:
    verdict: Verdict | None
    next: Posed | None
    summary: Summary | None


@dataclass(frozen=True, kw_only=True)
class Learning:
    progress: ProgressReport
    chart: Chart
    grades: dict[str, Message]
    note: Message
    rules: dict[str, Message]
    """The names on offer for payouts, with their titles."""


async def show_learning(session: Session, visitor: Visitor) -> Learning:
    return Learning(
        progress=Learner(session.database, visitor.player).report(),
        chart=punto_banco_chart(),
        grades={str(grade): words for grade, words in GRADES.items()},
        note=ABOUT_ACCURACY,
        rules={name: title_of(name) for name in session.games},
    )


async def forget_learning(session: Session, visitor: Visitor) -> None:
    await session.commits.run(Learner(session.database, visitor.player).forget)


async def start_sitting(session: Session, visitor: Visitor, start: Start) -> Started:
    rules = start.rules or activity_named(start.activity).preset
    course = await _course(session, start.activity, rules)
    place = Learner(session.database, visitor.player).begin(course, start.questions)
    return Started(
        title=course.activity.title,
        kind=course.activity.kind,
        chart=course.explained.chart,
        glossary=course.explained.glossary,
        first=_posed(course, rules, place),
    )


async def mark_answer(session: Session, visitor: Visitor, given: Answer) -> Marked:
    session.action_rate.spend(visitor.player)
    rules, place = _read_place(given.place)
    course = await _course(session, place.activity, rules)
    learner = Learner(session.database, visitor.player)
    turn = await session.commits.run(
        partial(learner.answer, course, place, given.answer, given.seconds)
    )
    if isinstance(turn.then, FinalScore):
        return Marked(verdict=turn.verdict, next=None, summary=summary_of(course, turn.then))
    return Marked(verdict=turn.verdict, next=_posed(course, rules, turn.then), summary=None)


async def _course(session: Session, activity: str, name: str) -> Course:
    rules = session.rules_named(name)
    await asyncio.to_thread(prepare, activity, rules)
    return Course(activity, rules)


def _posed(course: Course, rules: str, place: Place) -> Posed:
    return Posed(
        place=_PLACE.dump_json((rules, place)).decode(),
        number=place.number + 1,
        length=place.length,
        seconds_left=course.seconds_left(place, time.time()),
        question=course.step_at(place).question,
    )


def _read_place(text: str) -> tuple[str, Place]:
    """Read a learner's place. Nothing is at stake, so it need only be fit to store."""
    try:
        rules, place = _PLACE.validate_json(text)
    except ValidationError:
        raise LostPlaceError from None
    numbers = (place.started, place.length, place.number, place.asked, place.right)
    if not all(0 <= number < _LARGEST_NUMBER for number in numbers):
        raise LostPlaceError
    return rules, place
