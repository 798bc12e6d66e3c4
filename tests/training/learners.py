"""Learners who answer from a printed table of the rules, and not from the engine."""

from baccarat.training.activities import ACTIVITIES
from baccarat.training.course import Course, FinalScore
from baccarat.variants.registry import load_rules

VALUES = dict(zip("A23456789TJQK", (1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0), strict=True))
# By Banker's total: when Player stood, and then against a third card worth 0 to 9.
BANKER = ["DDDDDDDDDDD"] * 3 + [
    "DDDDDDDDDSD",
    "DSSDDDDDDSS",
    "DSSSSDDDDSS",
    "SSSSSSSDDSS",
    "SSSSSSSSSSS",
]
FIRST_GAME = ["7", "6", "p", "5", "s", "d", "25", "d", "s", "d", "p", "80", "95", "50", "t", "c"]


def total(cards):
    return sum(VALUES[str(card)[0]] for card in cards) % 10


def on_the_table(prompt, player, banker):
    """The cell that is asked about, and its answer."""
    totals = {"player": total(player[:2]), "banker": total(banker[:2])}
    asked, other = ("banker", "player") if "Does Banker" in prompt else ("player", "banker")
    for side in (other, asked):
        if totals[side] > 7:
            return f"{side}/{totals[side]}", "s"
    if asked == "player":
        return f"player/{totals['player']}", "ds"[totals["player"] > 5]
    third = total(player[2:]) if player[2:] else "stood"
    return f"banker/{totals['banker']}/{third}", BANKER[totals["banker"]][
        0 if third == "stood" else third + 1
    ].lower()


def cell_and_answer(question):
    return on_the_table(question.prompt, *(hand.cards for hand in question.hands))


def course_of(name, rules=None):
    return Course(name, load_rules(rules or ACTIVITIES[name].preset))


def sit(course, learner, length=20, progress=None, seed="1"):
    """The learner gives an answer and its seconds. Yields each step and its turn."""
    progress = {} if progress is None else progress
    place, now = course.begin(seed, 0, progress, length), 0
    while not isinstance(place, FinalScore):
        step = course.step_at(place)
        answer, seconds = learner(step)
        now += seconds
        turn = course.answer(place, answer, seconds, now, progress)
        progress.update(turn.changes)
        place = turn.then
        yield step, turn
