"""A learner's progress, and the end of a sitting, as both front ends show them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from baccarat.game.drawing import BANKER_DRAWS_UP_TO, PLAYER_DRAWS_UP_TO, Side
from baccarat.training.activities import ACTIVITIES, Exam, Kind, Lesson
from baccarat.training.course import Course, Ending
from baccarat.training.drills.third_cards import CELL_CASE
from baccarat.training.schedule import ANSWERS_REMEMBERED, Grade, Progress, Standing
from baccarat.wording.narration import bankers_row
from baccarat.wording.rule_chart import CELLS, Cell

GRADES: dict[Grade, str] = {
    "known": "90% right or better", "once": "right once", "slow": "right but slow",
    "shaky": "60% to 90%", "weak": "under 60%", "unseen": "not asked yet",
}  # fmt: skip
ABOUT_ACCURACY = f"Each cell goes by its last {ANSWERS_REMEMBERED} answers."

_FAMILIES = {"draws": CELL_CASE, "calls": CELL_CASE, "best-play": "best/"}
_MISSES_NAMED = 5


@dataclass(frozen=True)
class Finished:
    activity: str
    time: str
    right: int
    out_of: int
    seconds: int


@dataclass(frozen=True)
class CellProgress:
    asked: int
    accuracy: float | None
    grade: Grade


@dataclass(frozen=True, kw_only=True)
class ActivityProgress:
    name: str
    kind: Kind
    title: str
    summary: str
    done: bool
    status: str


@dataclass(frozen=True, kw_only=True)
class Report:
    answers: int
    activities: tuple[ActivityProgress, ...]
    suggested: str
    cells: dict[str, CellProgress]
    exams: tuple[Finished, ...]


@dataclass(frozen=True, kw_only=True)
class Summary:
    headline: str
    sentences: tuple[str, ...]
    cells: tuple[str, ...]
    """Those that were missed."""
    follow_with: str
    follow_title: str


def report_of(progress: Progress, finished: Sequence[Finished]) -> Report:
    standings = {name: progress.get(CELL_CASE + name, Standing()) for name in CELLS}
    activities = tuple(_of_activity(name, progress, finished) for name in ACTIVITIES)
    undone = [each.name for each in activities if not each.done]
    return Report(
        answers=sum(each.asked for each in progress.values()),
        activities=activities,
        suggested=next(iter(undone), "calls"),
        cells={
            name: CellProgress(each.asked, each.accuracy, each.grade)
            for name, each in standings.items()
        },
        exams=tuple(each for each in finished if isinstance(ACTIVITIES.get(each.activity), Exam)),
    )


def summary_of(course: Course, ending: Ending) -> Summary:
    if isinstance(course.activity, Exam):
        title = (
            "Passed"
            if ending.is_perfect
            else "Time is up"
            if ending.ran_out_of_time
            else "Not passed"
        )
        following = "calls" if ending.is_perfect else "draws"
        sentences = ["A pass takes every cell, as a dealer's job does."] * (not ending.is_perfect)
        sentences += _rules_missed(
            [cell for name, cell in CELLS.items() if CELL_CASE + name in ending.missed]
        )
    else:
        title, names = course.activity.title, list(ACTIVITIES)
        following = names[names.index(course.name) + 1]
        missed = list(
            dict.fromkeys(course.cases[case] for case in ending.missed if case in course.cases)
        )
        more = [f"and {len(missed) - _MISSES_NAMED} more"] * (len(missed) > _MISSES_NAMED)
        sentences = [f"To come back sooner: {'; '.join(missed[:_MISSES_NAMED] + more)}."] * bool(
            missed
        )
    return Summary(
        headline=f"{title}: {ending.right} of {ending.out_of} right, in {clock(ending.seconds)}.",
        sentences=tuple(sentences),
        cells=tuple(cell for case in ending.missed if (cell := case.partition("/")[2]) in CELLS),
        follow_with=following,
        follow_title=ACTIVITIES[following].title,
    )


def _rules_missed(cells: Sequence[Cell]) -> Iterator[str]:
    """A sentence for each row of the chart that has any."""
    if any(cell.is_natural for cell in cells):
        yield "A natural in either hand ends the coup."
    played = [cell for cell in cells if not cell.is_natural]
    if totals := [str(cell.total) for cell in played if cell.side is Side.PLAYER]:
        yield f"Player draws on 0-{PLAYER_DRAWS_UP_TO}. Missed: {', '.join(totals)}."
    bankers = [cell for cell in played if cell.side is Side.BANKER]
    if totals := [str(cell.total) for cell in bankers if cell.third is None]:
        limit = BANKER_DRAWS_UP_TO[None]
        yield f"If Player stood, Banker draws on 0-{limit}. Missed: {', '.join(totals)}."
    for total, row in groupby(
        (cell for cell in bankers if cell.third is not None), attrgetter("total")
    ):
        thirds = ", ".join(str(cell.third) for cell in row)
        yield f"On {total}, Banker {bankers_row(total)}. Missed against: {thirds}."


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def _of_activity(name: str, progress: Progress, finished: Sequence[Finished]) -> ActivityProgress:
    activity = ACTIVITIES[name]
    own = [each for each in finished if each.activity == name]
    done, status = bool(own), ""
    if isinstance(activity, Lesson):
        status = "Done" * done
    elif isinstance(activity, Exam) and own:
        best = max(own, key=lambda each: (each.right, -each.seconds))
        done = best.right == best.out_of
        status = (
            f"Passed in {clock(best.seconds)}" if done else f"Best {best.right} of {best.out_of}"
        )
    elif activity.kind == "drill" and (done or name != "calls"):
        status = _of_cases(progress, _FAMILIES.get(name, f"{name}/"))
    return ActivityProgress(
        name=name,
        kind=activity.kind,
        title=activity.title,
        summary=activity.summary,
        done=done,
        status=status,
    )


def _of_cases(progress: Mapping[str, Standing], family: str) -> str:
    grades = Counter(each.grade for case, each in progress.items() if case.startswith(family))
    to_work_on = grades["weak"] + grades["shaky"] + grades["slow"]
    return f"{grades.total()} seen{f', {to_work_on} to work on' * bool(to_work_on)}" * bool(grades)
