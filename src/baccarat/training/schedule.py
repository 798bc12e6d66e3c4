"""Which case to ask next. It counts in answers, not days, so that it works within one sitting."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

Grade: TypeAlias = Literal["unseen", "weak", "shaky", "slow", "once", "known"]

ANSWERS_REMEMBERED = 10

_AFTER_A_MISS = 3
_AFTER_A_SLOW_ANSWER = 8
# By how many quick right answers have come since the last miss or slow one.
_GAPS = (8, 25, 80, 250, 800)
_KNOWN_AT_SIGHT = 3
_WEAK_BELOW, _SHAKY_BELOW = 0.6, 0.9


@dataclass(frozen=True)
class Standing:
    """How a learner has done at one case."""

    asked: int = 0
    recent: str = ""
    """The last answers, oldest first: 1 for right, and 0 for wrong."""
    slow: bool = False
    level: int = 0
    due: int = 0
    """After this many answers in its drill."""

    @property
    def accuracy(self) -> float | None:
        """Give the share of the recent answers that were right, if there are any."""
        return self.recent.count("1") / len(self.recent) if self.recent else None

    @property
    def grade(self) -> Grade:
        """Sum up how well the case is known."""
        if self.accuracy is None:
            return "unseen"
        if self.accuracy < _SHAKY_BELOW:
            return "weak" if self.accuracy < _WEAK_BELOW else "shaky"
        return "slow" if self.slow else "once" if self.asked == 1 else "known"


Progress: TypeAlias = Mapping[str, Standing]


def after_answer(
    progress: Progress, cases: Collection[str], case: str, *, right: bool, slow: bool
) -> Standing:
    """Give a case's new standing, which says when it is next due."""
    before = progress.get(case, Standing())
    if not right:
        level, gap = 0, _AFTER_A_MISS
    elif slow:
        level, gap = min(before.level, 1), _AFTER_A_SLOW_ANSWER
    else:
        level = min(before.level + 1, len(_GAPS)) if before.asked else _KNOWN_AT_SIGHT
        gap = _GAPS[level - 1]
    return Standing(
        asked=before.asked + 1,
        recent=f"{before.recent}{right:d}"[-ANSWERS_REMEMBERED:],
        slow=right and slow,
        level=level,
        due=_answers(progress, cases) + 1 + gap,
    )


def next_case(
    progress: Progress,
    cases: Collection[str],
    last: str | None,
    random: Random,
    comes_first: Callable[[str], bool],
) -> str:
    """Pick the weakest case that is due; but now and then a new one, however many are."""
    others = [case for case in cases if case != last] or list(cases)
    random.shuffle(others)
    unseen = [case for case in others if case not in progress]
    seen = [case for case in others if case in progress]
    now = _answers(progress, cases)
    due = [case for case in seen if progress[case].due <= now]
    if unseen and (
        random.random() < 0.25 or all(progress[case].level >= _KNOWN_AT_SIGHT for case in due)
    ):
        return max(unseen, key=comes_first)
    if due:
        # In proportion to its gap, so that hard cases come first and no case waits for ever.
        return max(due, key=lambda case: (now - progress[case].due + 1) / _gap(progress[case]))
    return min(seen, key=lambda case: progress[case].due)


def _gap(standing: Standing) -> int:
    return _GAPS[standing.level - 1] if standing.level else _AFTER_A_MISS


def _answers(progress: Progress, cases: Collection[str]) -> int:
    return sum(progress[case].asked for case in cases if case in progress)
