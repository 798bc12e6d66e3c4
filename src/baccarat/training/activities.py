"""Everything that there is to do, in the order that a beginner should."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Literal, TypeAlias

from baccarat.game.errors import BaccaratError, InvalidRulesError
from baccarat.game.names import BANQUE, CHEMIN_DE_FER, PUNTO_BANCO
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.french import FrenchRules
from baccarat.text.message import Message, series
from baccarat.text.quoting import quoted, suggestion
from baccarat.training import first_game, french_lessons
from baccarat.training.drills import best_play, payouts, roads, third_cards, totals
from baccarat.training.questions import Step
from baccarat.wording.rule_chart import CELLS

Kind: TypeAlias = Literal["lesson", "drill", "exam"]

EXAM_SECONDS = 600


class UnknownActivityError(BaccaratError):
    """No lesson or drill has that name."""


@dataclass(frozen=True)
class Lesson:
    kind: ClassVar[Kind] = "lesson"
    title: str
    summary: str
    steps: Callable[[], Sequence[Step]]
    preset: str = PUNTO_BANCO


@dataclass(frozen=True)
class Drill:
    kind: ClassVar[Kind] = "drill"
    title: str
    summary: str
    cases: Callable[[AnyRules], dict[str, str]]
    """Each with its name for people."""
    exercise: Callable[[str, AnyRules, Random], list[Step]]
    slow_seconds: int
    preset: str = PUNTO_BANCO
    takes_rules: bool = False
    comes_first: Callable[[str], bool] = bool
    """Among the cases that are new."""
    former_cases: Callable[[AnyRules], dict[str, str]] | None = None
    """By the names that an earlier release stored them under."""


class Exam(Drill):
    """Every case once, against the clock, with no answers given until the end."""

    kind: ClassVar[Kind] = "exam"


Activity: TypeAlias = Lesson | Drill

ACTIVITIES: dict[str, Activity] = {
    "first-game": Lesson(
        "Your first game", "Punto banco from nothing, in five minutes", first_game.first_game
    ),
    CHEMIN_DE_FER: Lesson(
        "Chemin de fer",
        "The players bank, and choose their cards",
        french_lessons.chemin_de_fer,
        CHEMIN_DE_FER,
    ),
    BANQUE: Lesson(
        "Baccarat banque", "One bank against two sides of the table", french_lessons.banque, BANQUE
    ),
    "totals": Drill("Totals", "Add up a hand at a glance", totals.cases, totals.exercise, 4),
    "draws": Drill(
        "Who draws", "One cell of the chart at a time", third_cards.cases, third_cards.one_cell, 5
    ),
    "calls": Drill(
        "Call the coup",
        "Every call, with no totals shown",
        third_cards.cases,
        third_cards.whole_coup,
        7,
    ),
    "payouts": Drill(
        "Payouts",
        "Commission, then side bets, under any rules",
        payouts.cases,
        payouts.exercise,
        15,
        takes_rules=True,
        comes_first=payouts.is_a_main_bet,
        former_cases=payouts.former_cases,
    ),
    "roads": Drill(
        "The roads",
        "Mark the next entry",
        roads.cases,
        roads.exercise,
        15,
        comes_first=roads.is_the_big_road,
    ),
    "best-play": Drill(
        "Best play",
        "Draw or stand at chemin de fer",
        best_play.cases,
        best_play.exercise,
        8,
        CHEMIN_DE_FER,
        takes_rules=True,
    ),
    "exam": Exam(
        "The exam",
        f"All {len(CELLS)} cells of the chart, in {EXAM_SECONDS // 60} minutes",
        third_cards.cases,
        third_cards.one_cell,
        5,
    ),
}


def activity_named(name: str) -> Activity:
    if name not in ACTIVITIES:
        advice = suggestion(name, ACTIVITIES) or Message(
            "Choose from {names}.", names=series(ACTIVITIES)
        )
        raise UnknownActivityError(
            "There is no lesson or drill called {name}.", name=quoted(name), advice=advice
        )
    return ACTIVITIES[name]


def check_rules(name: str, rules: AnyRules) -> None:
    activity = activity_named(name)
    if not (isinstance(activity, Drill) and activity.takes_rules):
        if rules.name != activity.preset:
            raise InvalidRulesError(f"Only payouts and best-play take other rules, unlike {name}.")
    elif activity.preset == CHEMIN_DE_FER and not (
        isinstance(rules, FrenchRules) and rules.game == CHEMIN_DE_FER
    ):
        raise InvalidRulesError(f"{name} needs chemin de fer rules, unlike {rules.name}.")


def prepare(name: str, rules: AnyRules) -> None:
    """Does any solving or pricing now, so that no question has to wait for it."""
    check_rules(name, rules)
    activity = ACTIVITIES[name]
    if isinstance(activity, Lesson):
        activity.steps()
    else:
        activity.cases(rules)
