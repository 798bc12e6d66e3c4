"""Everything that there is to do, in the order that a beginner should."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Literal, TypeAlias

from baccarat.game.errors import BaccaratError, InvalidRulesError
from baccarat.game.names import BANQUE, CHEMIN_DE_FER, PUNTO_BANCO
from baccarat.game.rules.base import AnyRules
from baccarat.text.message import Message, one_of, series
from baccarat.text.quoting import quoted, suggestion
from baccarat.training import first_game, french_lessons
from baccarat.training.drills import best_play, payouts, roads, third_cards, totals
from baccarat.training.questions import Quiz
from baccarat.wording.rule_chart import CELLS

Kind: TypeAlias = Literal["lesson", "drill", "exam"]

EXAM_SECONDS = 600


class UnknownActivityError(BaccaratError):
    """No lesson or drill has that name."""


@dataclass(frozen=True)
class Lesson:
    """A fixed run of questions, each with some teaching before it."""

    kind: ClassVar[Kind] = "lesson"
    title: Message
    summary: Message
    lead_in: Message
    """Suggests this as the thing to do next."""
    steps: Callable[[], Sequence[Quiz]]
    preset: str = PUNTO_BANCO


@dataclass(frozen=True)
class Drill:
    """Practice at many small cases, in which the weak ones come back most often."""

    kind: ClassVar[Kind] = "drill"
    title: Message
    summary: Message
    lead_in: Message
    cases: Callable[[Any], dict[str, Message]]
    """Each with its name for people."""
    exercise: Callable[[str, Any, Random], list[Quiz]]
    slow_seconds: int
    preset: str = PUNTO_BANCO
    games: tuple[str, ...] = ()
    """Those under any of whose rules it can be taken. With none, it takes only its preset."""
    comes_first: Callable[[str], bool] = bool
    """Among the cases that are new."""
    former_cases: Callable[[Any], dict[str, str]] | None = None
    """By the names that an earlier release stored them under."""


class Exam(Drill):
    """Asks every case once, against the clock, and gives no answers until the end."""

    kind: ClassVar[Kind] = "exam"


Activity: TypeAlias = Lesson | Drill

ACTIVITIES: dict[str, Activity] = {
    "first-game": Lesson(
        Message("Your first game"),
        Message("Punto banco from nothing, in five minutes"),
        Message("Next, your first game:"),
        first_game.first_game,
    ),
    CHEMIN_DE_FER: Lesson(
        Message("Chemin de fer"),
        Message("The players bank, and choose their cards"),
        Message("Next, chemin de fer:"),
        french_lessons.chemin_de_fer,
        CHEMIN_DE_FER,
    ),
    BANQUE: Lesson(
        Message("Baccarat banque"),
        Message("One bank against two sides of the table"),
        Message("Next, baccarat banque:"),
        french_lessons.banque,
        BANQUE,
    ),
    "totals": Drill(
        Message("Totals"),
        Message("Add up a hand at a glance"),
        Message("Next, totals:"),
        totals.cases,
        totals.exercise,
        4,
    ),
    "draws": Drill(
        Message("Who draws"),
        Message("One cell of the chart at a time"),
        Message("Next, who draws:"),
        third_cards.cases,
        third_cards.one_cell,
        5,
    ),
    "calls": Drill(
        Message("Call the coup"),
        Message("Every call, with no totals shown"),
        Message("Next, call the coup:"),
        third_cards.cases,
        third_cards.whole_coup,
        7,
    ),
    "payouts": Drill(
        Message("Payouts"),
        Message("Commission, then side bets, under any rules"),
        Message("Next, payouts:"),
        payouts.cases,
        payouts.exercise,
        15,
        games=(PUNTO_BANCO, CHEMIN_DE_FER, BANQUE),
        comes_first=payouts.is_a_main_bet,
        former_cases=payouts.former_cases,
    ),
    "roads": Drill(
        Message("The roads"),
        Message("Mark the next entry"),
        Message("Next, the roads:"),
        roads.cases,
        roads.exercise,
        15,
        comes_first=roads.is_the_big_road,
    ),
    "best-play": Drill(
        Message("Best play"),
        Message("Draw or stand at chemin de fer"),
        Message("Next, best play:"),
        best_play.cases,
        best_play.exercise,
        8,
        CHEMIN_DE_FER,
        games=(CHEMIN_DE_FER,),
    ),
    "exam": Exam(
        Message("The exam"),
        Message(
            "All {cells} cells of the chart, in {minutes} minutes",
            cells=len(CELLS),
            minutes=EXAM_SECONDS // 60,
        ),
        Message("Next, the exam:"),
        third_cards.cases,
        third_cards.one_cell,
        5,
    ),
}


def activity_named(name: str) -> Activity:
    """Find a lesson, a drill or the exam, or suggest what was meant."""
    if name not in ACTIVITIES:
        advice = suggestion(name, ACTIVITIES) or Message(
            "Choose from {names}.", names=series(ACTIVITIES)
        )
        raise UnknownActivityError(
            "There is no lesson or drill called {name}.", name=quoted(name), advice=advice
        )
    return ACTIVITIES[name]


def check_rules(name: str, rules: AnyRules) -> None:
    """Refuse rules that an activity cannot be taken under."""
    activity = activity_named(name)
    if not (isinstance(activity, Drill) and activity.games):
        if rules.name != activity.preset:
            raise InvalidRulesError(
                "Only payouts and best-play take other rules, unlike {name}.", name=name
            )
    elif rules.game not in activity.games:
        games = one_of(game.replace("-", " ") for game in activity.games)
        raise InvalidRulesError(
            "{name} needs {games} rules, unlike {rules}.", name=name, games=games, rules=rules.name
        )


def prepare(name: str, rules: AnyRules) -> None:
    """Do any solving or pricing now, so that no question has to wait for it."""
    check_rules(name, rules)
    activity = ACTIVITIES[name]
    if isinstance(activity, Lesson):
        activity.steps()
    else:
        activity.cases(rules)
