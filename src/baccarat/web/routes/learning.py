"""Lessons, drills and the exam over HTTP. The asker keeps the place; the server, the progress."""

import asyncio
import time
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from baccarat.game.errors import InvalidRulesError
from baccarat.game.rules.any_game import AnyRules, load_rules
from baccarat.house.players.learning import Learner
from baccarat.session.rooms import Hall
from baccarat.text.quoting import quoted
from baccarat.training.activities import Kind, activity_named, prepare
from baccarat.training.course import (
    USUAL_LENGTH,
    Course,
    Ending,
    LostPlaceError,
    Place,
    Verdict,
)
from baccarat.training.questions import Problem
from baccarat.training.reports import ABOUT_ACCURACY, GRADES, Report, Summary, summary_of
from baccarat.web.identity import KnownVisitor, TheHall
from baccarat.wording.glossary import glossary_of
from baccarat.wording.rule_chart import Chart, chart_of
from baccarat.wording.rules import title_of

router = APIRouter(prefix="/api/learning")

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
    title: str
    kind: Kind
    chart: Chart
    glossary: tuple[str, ...]
    first: Posed


@dataclass(frozen=True, kw_only=True)
class Marked:
    verdict: Verdict | None
    next: Posed | None
    summary: Summary | None


@dataclass(frozen=True, kw_only=True)
class Learning:
    progress: Report
    chart: Chart
    grades: dict[str, str]
    note: str
    rules: dict[str, str]
    """The names on offer for payouts, with their titles."""


@router.get("")
async def show_learning(hall: TheHall, visitor: KnownVisitor) -> Learning:
    return Learning(
        progress=Learner(hall.database, visitor.player).report(),
        chart=chart_of(load_rules("punto-banco")),
        grades={str(grade): words for grade, words in GRADES.items()},
        note=ABOUT_ACCURACY,
        rules={name: title_of(name) for name in hall.games},
    )


@router.delete("", status_code=204)
async def forget_learning(hall: TheHall, visitor: KnownVisitor) -> None:
    await hall.batches.run(Learner(hall.database, visitor.player).forget)


@router.post("/sittings")
async def start_sitting(hall: TheHall, visitor: KnownVisitor, start: Start) -> Started:
    rules = start.rules or activity_named(start.activity).preset
    course = await _course(hall, start.activity, rules)
    place = Learner(hall.database, visitor.player).begin(course, start.questions)
    return Started(
        title=course.activity.title,
        kind=course.activity.kind,
        chart=chart_of(course.rules),
        glossary=glossary_of(course.rules),
        first=_posed(course, rules, place),
    )


@router.post("/answers")
async def mark_answer(hall: TheHall, visitor: KnownVisitor, given: Answer) -> Marked:
    hall.action_rate.spend(visitor.player)
    rules, place = _read_place(given.place)
    course = await _course(hall, place.activity, rules)
    learner = Learner(hall.database, visitor.player)
    turn = await hall.batches.run(
        partial(learner.answer, course, place, given.answer, given.seconds)
    )
    if isinstance(turn.then, Ending):
        return Marked(verdict=turn.verdict, next=None, summary=summary_of(course, turn.then))
    return Marked(verdict=turn.verdict, next=_posed(course, rules, turn.then), summary=None)


async def _course(hall: Hall, activity: str, name: str) -> Course:
    rules: AnyRules | None = hall.games.get(name)
    if rules is None:
        raise InvalidRulesError(f"No rules are called {quoted(name)} here.")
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
    """It is taken on trust, since nothing is at stake; but it must be fit to store."""
    try:
        rules, place = _PLACE.validate_json(text)
    except ValidationError:
        raise LostPlaceError from None
    numbers = (place.started, place.length, place.number, place.asked, place.right)
    if not all(0 <= number < _LARGEST_NUMBER for number in numbers):
        raise LostPlaceError
    return rules, place
