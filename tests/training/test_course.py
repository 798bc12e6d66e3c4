from collections import Counter

import pytest
from pydantic import TypeAdapter

from baccarat.text.languages import Reader
from baccarat.text.reading import read_by
from baccarat.training.questions import NotAnAnswerError, Problem
from baccarat.training.reports import report_of
from baccarat.training.schedule import Standing, after_answer
from tests.training.learners import FIRST_GAME, cell_and_answer, course_of, sit

EVERY_CELL = {
    *(f"player/{total}" for total in range(10)),
    *(f"banker/{total}/{third}" for total in range(8) for third in ("stood", *range(10))),
    "banker/8",
    "banker/9",
}
HARD = {"banker/3/8", "banker/6/7"}


def learner(wrong=(), slow=(), seconds=1):
    def answer(step):
        cell, right = cell_and_answer(step.question)
        return {"d": "s", "s": "d"}[
            right
        ] if cell in wrong else right, 9 if cell in slow else seconds

    return answer


def asked(sitting):
    return Counter(step.case.removeprefix("cell/") for step, _ in sitting)


@pytest.mark.parametrize("seed", "123")
def test_two_cells_that_are_always_missed_are_asked_most(seed):
    progress = {}
    counts = asked(sit(course_of("draws"), learner(wrong=HARD), 600, progress, seed))
    (first, most), (second, next_most), (_, any_other) = counts.most_common(3)
    assert {first, second} == HARD
    assert next_most > 10 * any_other
    assert counts.keys() == EVERY_CELL
    cells = report_of(progress, []).cells
    assert {name for name, cell in cells.items() if cell.grade not in ("once", "known")} == HARD
    assert (cells[first].grade, cells[first].accuracy, cells[first].asked) == ("weak", 0, most)


def test_a_slow_cell_comes_back_sooner_than_a_quick_one_and_later_than_a_miss():
    progress = {}
    counts = asked(
        sit(course_of("draws"), learner(wrong={"player/5"}, slow={"banker/4/2"}), 600, progress)
    )
    assert [cell for cell, _ in counts.most_common(2)] == ["player/5", "banker/4/2"]
    assert progress["cell/banker/4/2"].grade == "slow"


def test_a_learner_who_misses_everything_still_meets_every_cell():
    assert asked(sit(course_of("draws"), learner(wrong=EVERY_CELL), 600)).keys() == EVERY_CELL


def test_a_cell_that_is_learnt_recovers_and_its_gaps_grow():
    progress, gaps, grades = {}, [], []
    for right in (False, *[True] * 10):
        standing = progress["x"] = after_answer(progress, ["x"], "x", right=right, slow=False)
        gaps.append(standing.due - standing.asked)
        grades.append(standing.grade)
    assert gaps[:7] == [3, 8, 25, 80, 250, 800, 800]
    assert (Standing().grade, grades[0], grades[2], grades[-1]) == (
        "unseen",
        "weak",
        "shaky",
        "known",
    )


@pytest.mark.parametrize("seed", "123")
def test_the_exam_asks_every_cell_once_and_tells_nothing_until_the_end(seed):
    sitting = list(sit(course_of("exam"), learner(), seed=seed))
    assert len(sitting) == len(EVERY_CELL) == 100
    for step, turn in sitting:
        cell, _ = cell_and_answer(step.question)
        assert cell == step.case.removeprefix("cell/")
        assert turn.verdict is None
    assert asked(sitting).keys() == EVERY_CELL
    ending = sitting[-1][1].then
    assert (ending.right, ending.out_of, ending.seconds, ending.is_perfect) == (100, 100, 100, True)


def test_the_exam_is_failed_by_a_miss_or_by_the_clock():
    *_, (_, missed) = sit(course_of("exam"), learner(wrong=HARD))
    assert (missed.then.right, {case[5:] for case in missed.then.missed}) == (98, HARD)
    *_, (_, late) = sit(course_of("exam"), learner(seconds=7))
    assert (late.then.right, late.then.out_of, late.then.ran_out_of_time) == (85, 100, True)


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("first-game", FIRST_GAME),
        ("chemin-de-fer", ["100", "draw", "either", "d", "190"]),
        ("banque", ["25", "loses", "wins", "196"]),
    ],
)
def test_the_lessons_answers(name, answers):
    given = iter(answers)
    turns = [turn for _, turn in sit(course_of(name), lambda _: (next(given), 60))]
    assert [turn.verdict.is_right for turn in turns] == [True] * len(answers)
    assert not any(turn.changes or turn.verdict.slow for turn in turns)


def test_answers_are_read_as_people_type_them():
    steps = course_of("first-game").activity.steps()
    assert [steps[4].read(text) for text in ("S", " stand ", "st", "Draw")] == ["s", "s", "s", "d"]
    assert [steps[10].read(text) for text in ("0", "push", "lose", "-25", "$1,000")] == [
        "p",
        "p",
        "l",
        "l",
        "1000.00",
    ]
    for step, text in ((0, "12"), (4, "x"), (4, ""), (10, "1.234"), (10, "lots")):
        with pytest.raises(NotAnAnswerError):
            steps[step].read(text)


def test_a_question_is_sent_in_the_readers_language_without_the_words_to_type(pseudo):
    question = course_of("first-game").activity.steps()[4].question
    with read_by(Reader(pseudo)):
        sent = TypeAdapter(Problem).dump_python(question, mode="json")
    assert sent["options"] == [{"key": "d", "label": "Ðŕáŵ"}, {"key": "s", "label": "Šţáñð"}]
    assert not any(text.isascii() for text in (sent["heading"], sent["prompt"], *sent["teaching"]))
