"""A learner's progress, and the end of a sitting, as both front ends show them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from baccarat.game.drawing import BANKER_DRAWS_UP_TO, PLAYER_DRAWS_UP_TO, Side
from baccarat.text.message import Message, paragraph, series, verbatim
from baccarat.training.activities import ACTIVITIES, Exam, Kind, Lesson
from baccarat.training.course import Course, FinalScore
from baccarat.training.drills.best_play import BEST_PLAY_CASE
from baccarat.training.drills.third_cards import CELL_CASE
from baccarat.training.schedule import ANSWERS_REMEMBERED, Grade, Progress, Standing
from baccarat.wording.narration import bankers_row
from baccarat.wording.rule_chart import CELLS, NATURALS_END_IT, Cell

GRADES: dict[Grade, Message] = {
    "known": Message("90% right or better"),
    "once": Message("right once"),
    "slow": Message("right but slow"),
    "shaky": Message("60% to 90%"),
    "weak": Message("under 60%"),
    "unseen": Message("not asked yet"),
}
ABOUT_ACCURACY = Message("Each cell goes by its last {count} answers.", count=ANSWERS_REMEMBERED)

_FAMILIES = {"draws": CELL_CASE, "calls": CELL_CASE, "best-play": BEST_PLAY_CASE}
_MISSES_NAMED = 5


@dataclass(frozen=True)
class Finished:
    """A past sitting, as it is stored."""

    activity: str
    time: str
    right: int
    out_of: int
    seconds: int


@dataclass(frozen=True)
class CellProgress:
    """How well one cell of the rule chart is known."""

    asked: int
    accuracy: float | None
    grade: Grade


@dataclass(frozen=True, kw_only=True)
class ActivityProgress:
    """One line of the menu: an activity, and how far the learner has got with it."""

    name: str
    kind: Kind
    title: Message
    summary: Message
    done: bool
    status: Message


@dataclass(frozen=True, kw_only=True)
class ProgressReport:
    """All that a learner has done, and what to do next."""

    answers: int
    activities: tuple[ActivityProgress, ...]
    suggested: str
    cells: dict[str, CellProgress]
    exams: tuple[Finished, ...]


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What is said at the end of a sitting."""

    headline: Message
    sentences: tuple[Message, ...]
    cells: tuple[str, ...]
    """Those that were missed."""
    follow_with: str
    follow_title: Message


def report_of(progress: Progress, finished: Sequence[Finished]) -> ProgressReport:
    """Work out a learner's report from their standings and past sittings."""
    standings = {name: progress.get(CELL_CASE + name, Standing()) for name in CELLS}
    activities = tuple(_of_activity(name, progress, finished) for name in ACTIVITIES)
    undone = [each.name for each in activities if not each.done]
    return ProgressReport(
        answers=sum(each.asked for each in progress.values()),
        activities=activities,
        suggested=next(iter(undone), "calls"),
        cells={
            name: CellProgress(each.asked, each.accuracy, each.grade)
            for name, each in standings.items()
        },
        exams=tuple(each for each in finished if isinstance(ACTIVITIES.get(each.activity), Exam)),
    )


def summary_of(course: Course, score: FinalScore) -> Summary:
    """Say how a sitting went, what was missed and what could follow it."""
    if not isinstance(course.activity, Exam):
        title, names = course.activity.title, list(ACTIVITIES)
        following = names[names.index(course.name) + 1]
        missed = [course.cases[case] for case in score.missed if case in course.cases]
        sentences = [_coming_back(list(dict.fromkeys(missed)))] if missed else []
    elif score.is_perfect:
        title, following, sentences = Message("Passed"), "calls", []
    else:
        title = Message("Time is up") if score.ran_out_of_time else Message("Not passed")
        following = "draws"
        cells = [cell for name, cell in CELLS.items() if CELL_CASE + name in score.missed]
        sentences = [
            Message("A pass takes every cell, as a dealer's job does."),
            *_rules_missed(cells),
        ]
    return Summary(
        headline=Message(
            "{title}: {right:d} of {asked:d} right, in {time}.",
            title=title,
            right=score.right,
            asked=score.out_of,
            time=clock(score.seconds),
        ),
        sentences=tuple(sentences),
        cells=tuple(cell for case in score.missed if (cell := case.partition("/")[2]) in CELLS),
        follow_with=following,
        follow_title=ACTIVITIES[following].title,
    )


def clock(seconds: float) -> Message:
    """Write a time as minutes and seconds."""
    minutes, rest = divmod(int(seconds), 60)
    return Message("{minutes:d}:{seconds:02}", minutes=minutes, seconds=rest)


def _coming_back(missed: Sequence[Message]) -> Message:
    cases = series(missed[:_MISSES_NAMED], Message("{first}; {last}"))
    count = len(missed) - _MISSES_NAMED
    if count > 0:
        return Message("To come back sooner: {cases}; and {count} more.", cases=cases, count=count)
    return Message("To come back sooner: {cases}.", cases=cases)


def _rules_missed(cells: Sequence[Cell]) -> Iterator[Message]:
    """Give the rule for each row of the chart that has any of these cells."""
    if any(cell.is_natural for cell in cells):
        yield NATURALS_END_IT
    played = [cell for cell in cells if not cell.is_natural]
    if totals := series(cell.total for cell in played if cell.side is Side.PLAYER):
        limit = PLAYER_DRAWS_UP_TO
        yield Message("Player draws on 0-{limit}. Missed: {totals}.", limit=limit, totals=totals)
    bankers = [cell for cell in played if cell.side is Side.BANKER]
    if totals := series(cell.total for cell in bankers if cell.third is None):
        limit = BANKER_DRAWS_UP_TO[None]
        yield Message(
            "If Player stood, Banker draws on 0-{limit}. Missed: {totals}.",
            limit=limit,
            totals=totals,
        )
    for total, row in groupby(
        (cell for cell in bankers if cell.third is not None), attrgetter("total")
    ):
        thirds = series(cell.third for cell in row)
        yield paragraph(
            bankers_row(total).sentence, Message("Missed against: {thirds}.", thirds=thirds)
        )


def _of_activity(name: str, progress: Progress, finished: Sequence[Finished]) -> ActivityProgress:
    activity = ACTIVITIES[name]
    own = [each for each in finished if each.activity == name]
    done, status = bool(own), verbatim("")
    if isinstance(activity, Lesson) and done:
        status = Message("Done")
    elif isinstance(activity, Exam) and own:
        best = max(own, key=lambda each: (each.right, -each.seconds))
        done = best.right == best.out_of
        if done:
            status = Message("Passed in {time}", time=clock(best.seconds))
        else:
            status = Message("Best {right} of {asked}", right=best.right, asked=best.out_of)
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


def _of_cases(progress: Progress, family: str) -> Message:
    grades = Counter(each.grade for case, each in progress.items() if case.startswith(family))
    seen, weak = grades.total(), grades["weak"] + grades["shaky"] + grades["slow"]
    if weak:
        return Message("{seen:d} seen, {weak:d} to work on", seen=seen, weak=weak)
    # Translators: how many of a drill's cases have been asked.
    return Message("{seen:d} seen", seen=seen) if seen else verbatim("")
