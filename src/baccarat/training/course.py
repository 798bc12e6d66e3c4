"""The one engine behind every lesson, drill and exam. Time, chance and progress are passed in."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from baccarat.game.errors import BaccaratError
from baccarat.game.rules.base import AnyRules
from baccarat.text.message import Message, one_of
from baccarat.training.activities import (
    EXAM_SECONDS,
    Drill,
    Exam,
    Lesson,
    activity_named,
    check_rules,
)
from baccarat.training.questions import Explanation, Quiz
from baccarat.training.schedule import Progress, Standing, after_answer, next_case
from baccarat.variants.registry import variant_of
from baccarat.variants.rule_sheets import RulesInWords

USUAL_LENGTH = 20


class LostPlaceError(BaccaratError):
    """A place that is not in the course, as after its rules have changed."""

    code = "lost-place"

    def __init__(self) -> None:
        super().__init__(Message("That question is no longer in the course. Start it again."))


@dataclass(frozen=True, kw_only=True)
class Place:
    """Where a learner has got to. The question follows from this alone."""

    activity: str
    seed: str
    started: float
    length: int
    number: int = 0
    """Of the exercise, from 0. A whole coup is one exercise of several steps."""
    step: int = 0
    case: str = ""
    asked: int = 0
    right: int = 0
    missed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Verdict:
    """How one answer was marked."""

    is_right: bool
    slow: bool
    answer: Message
    """The right one, in words."""
    solution: Explanation


@dataclass(frozen=True, kw_only=True)
class FinalScore:
    """How a whole sitting went."""

    activity: str
    right: int
    out_of: int
    seconds: int
    missed: tuple[str, ...]
    """Cases."""
    ran_out_of_time: bool = False

    @property
    def is_perfect(self) -> bool:
        """Say whether every answer was right."""
        return self.right == self.out_of


@dataclass(frozen=True)
class Turn:
    """What one answer led to. The exam gives no verdict."""

    verdict: Verdict | None
    changes: dict[str, Standing]
    then: Place | FinalScore


class Course:
    """An activity under some rules, which asks its questions and marks the answers."""

    def __init__(self, name: str, rules: AnyRules) -> None:
        check_rules(name, rules)
        self.name, self.rules, self.activity = name, rules, activity_named(name)
        self.cases = self.activity.cases(rules) if isinstance(self.activity, Drill) else {}
        renamed = isinstance(self.activity, Drill) and self.activity.former_cases
        self.former_cases = renamed(rules) if renamed else {}

    @cached_property
    def explained(self) -> RulesInWords:
        """The rule chart and the glossary that a learner can look things up in."""
        return variant_of(self.rules).in_words()

    def begin(self, seed: str, now: float, progress: Progress, length: int = USUAL_LENGTH) -> Place:
        """Give the first place of a sitting. Only a drill goes by `length`."""
        if isinstance(self.activity, Lesson):
            length = len(self.activity.steps())
        elif isinstance(self.activity, Exam):
            length = len(self.cases)
        return self._with_a_case(
            Place(activity=self.name, seed=seed, started=now, length=length), progress
        )

    def step_at(self, place: Place) -> Quiz:
        """Give the question at this place, with its solution."""
        return self._exercise(place)[place.step]

    def seconds_left(self, place: Place, now: float) -> float | None:
        """Give the time left in the exam, or None for anything else."""
        return (
            max(0.0, place.started + EXAM_SECONDS - now)
            if isinstance(self.activity, Exam)
            else None
        )

    def answer(
        self, place: Place, text: str | None, seconds: float, now: float, progress: Progress
    ) -> Turn:
        """Mark an answer and move on. No text is "I do not know", which is a miss."""
        if self.seconds_left(place, now) == 0:
            return Turn(
                None,
                {},
                replace(self._final_score(place, now), seconds=EXAM_SECONDS, ran_out_of_time=True),
            )
        steps = self._exercise(place)
        step, activity = steps[place.step], self.activity
        right = text is not None and step.read(text) in step.solution.right
        slow = isinstance(activity, Drill) and seconds > activity.slow_seconds
        changes, missed = {}, place.missed
        if step.case:
            changes[step.case] = after_answer(
                progress, self.cases, step.case, right=right, slow=slow
            )
            if not right and step.case not in missed:
                missed += (step.case,)
        place = replace(place, asked=place.asked + 1, right=place.right + right, missed=missed)
        then: Place | FinalScore
        if place.step + 1 < len(steps):
            then = replace(place, step=place.step + 1)
        elif place.number + 1 < place.length:
            then = self._with_a_case(
                replace(place, number=place.number + 1, step=0), {**progress, **changes}
            )
        else:
            then = self._final_score(place, now)
        answer = one_of(map(step.in_words, step.solution.right))
        verdict = (
            None if isinstance(activity, Exam) else Verdict(right, slow, answer, step.solution)
        )
        return Turn(verdict, changes, then)

    def _final_score(self, place: Place, now: float) -> FinalScore:
        return FinalScore(
            activity=self.name,
            right=place.right,
            out_of=place.length if isinstance(self.activity, Exam) else place.asked,
            seconds=max(0, round(now - place.started)),
            missed=place.missed,
        )

    def _exercise(self, place: Place) -> list[Quiz]:
        steps: list[Quiz] = []
        if isinstance(self.activity, Lesson):
            steps = list(self.activity.steps()[place.number : place.number + 1])
        elif place.case in self.cases:
            steps = self.activity.exercise(
                place.case, self.rules, Random(f"{place.seed}/{place.number}")
            )
        if not 0 <= place.step < len(steps):
            raise LostPlaceError
        return steps

    def _with_a_case(self, place: Place, progress: Progress) -> Place:
        if isinstance(self.activity, Exam):
            order = Random(place.seed).sample(list(self.cases), len(self.cases))
            return replace(place, case=order[place.number % len(order)])
        if isinstance(self.activity, Lesson):
            return place
        random = Random(f"{place.seed}/{place.number}/case")
        return replace(
            place,
            case=next_case(progress, self.cases, place.case, random, self.activity.comes_first),
        )
