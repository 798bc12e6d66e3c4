"""Lessons, drills and the exam, by typed answers."""

import time

from rich.console import Console

from baccarat.game.errors import BaccaratError
from baccarat.game.rules.any_game import load_rules
from baccarat.house.players.learning import Learner
from baccarat.terminal.command_lines import command_line
from baccarat.terminal.reports import learning
from baccarat.terminal.widgets.prompt import LongLineError, Prompt
from baccarat.terminal.widgets.rule_chart import show_chart
from baccarat.training.activities import ACTIVITIES, Exam, Lesson, activity_named
from baccarat.training.course import Course, Ending, Place, Turn
from baccarat.training.questions import NotAnAnswerError, Problem
from baccarat.training.reports import clock, summary_of
from baccarat.wording.glossary import glossary_of
from baccarat.wording.rule_chart import chart_of

_QUIT = ("q", "quit", "exit")
_LOOKING_UP = ("?", "chart", "g", "terms")
# An answer that was looked up is not known, so it counts as a slow one.
_A_LOOK_UP_SECONDS = 3600
_NO_HELP = "There is no help in the exam. Answer, or type skip or quit."
_HELP = "Type an answer and Enter. Also: skip, ? for help with it, g for a glossary, quit."


class Classroom:
    def __init__(self, console: Console, learner: Learner) -> None:
        self._console, self._learner = console, learner
        self._prompt = Prompt(console, [*ACTIVITIES, "progress", "chart", "terms", "skip", "quit"])

    def offer(self, length: int, seed: str | None) -> None:
        """The menu, again after each thing chosen, until the learner leaves."""
        console = self._console
        console.print("Learn baccarat. Your progress is saved, and your chips are not touched.\n")
        while True:
            report = self._learner.report()
            learning.show_menu(console, report)
            console.print("\nType a number or a name; or progress, or quit.")
            name = self._choose(report.suggested)
            if name is None:
                return
            self.take(Course(name, load_rules(ACTIVITIES[name].preset)), length, seed)
            if self._prompt.at_keyboard and self._read("[Enter: the menu] > ") in (None, *_QUIT):
                return
            console.line()

    def take(self, course: Course, length: int, seed: str | None) -> str | None:
        """Gives what could follow it, if it was finished."""
        console, chart = self._console, chart_of(course.rules)
        is_lesson = isinstance(course.activity, Lesson)
        console.print(f"{course.activity.title}. {course.activity.summary}.", style="bold")
        if isinstance(course.activity, Exam):
            console.print("Answers are marked at the end, and a pass takes every one.")
            if self._prompt.at_keyboard and self._read("[Enter: start the clock] > ") in (
                None,
                *_QUIT,
            ):
                return None
        else:
            console.print(_HELP, style="dim")
        place = self._learner.begin(course, length, seed)
        while turn := self._ask(course, place):
            if turn.verdict:
                learning.show_verdict(console, turn.verdict, chart, in_full=is_lesson)
            if isinstance(turn.then, Ending):
                learning.show_summary(console, summary := summary_of(course, turn.then))
                return summary.follow_with
            place = turn.then
            # The next question would push the reason off a small screen.
            needs_reading = turn.verdict and (is_lesson or not turn.verdict.is_right)
            if (
                needs_reading
                and self._prompt.at_keyboard
                and self._read("[Enter: go on] > ") in (None, *_QUIT)
            ):
                break
        if place.asked:
            console.print(f"Stopped, with {place.right} of {place.asked} right.")
        return None

    def suggest(self, name: str, options: list[str]) -> None:
        self._console.print(
            f"\nNext, {ACTIVITIES[name].title.lower()}:\n  {command_line('train', name, *options)}",
            soft_wrap=True,
        )

    def _choose(self, suggested: str) -> str | None:
        numbers = {str(number): name for number, name in enumerate(ACTIVITIES, 1)}
        while (line := self._read(f"[Enter: {suggested}] > ")) not in (None, *_QUIT):
            name = numbers.get(line or "", "-".join((line or suggested).split()))
            if name == "progress":
                learning.show_progress(self._console, self._learner.report())
                continue
            try:
                activity_named(name)
            except BaccaratError as refusal:
                self._console.print(str(refusal), style="yellow")
            else:
                return name
        return None

    def _ask(self, course: Course, place: Place) -> Turn | None:
        console, question = self._console, course.step_at(place).question
        left = course.seconds_left(place, time.time())
        title = (
            f"{place.number + 1} of {place.length}{'' if left is None else f', {clock(left)} left'}"
        )
        learning.show_question(console, question, title, chart_of(course.rules))
        start = time.monotonic()
        while (line := self._read(f"[{learning.ways_to_answer(question)}] > ")) not in (
            None,
            *_QUIT,
        ):
            try:
                if line in _LOOKING_UP and left is None:
                    self._look_up(course, question, glossary=line in ("g", "terms"))
                    if (
                        self._prompt.at_keyboard
                        and self._read("[Enter: the question] > ") is not None
                    ):
                        learning.show_question(console, question, title, chart_of(course.rules))
                    start -= _A_LOOK_UP_SECONDS
                elif line in (*_LOOKING_UP, "", "help"):
                    console.print(_HELP if left is None else _NO_HELP)
                else:
                    return self._learner.answer(
                        course, place, None if line == "skip" else line, time.monotonic() - start
                    )
            except NotAnAnswerError as refusal:
                console.print(str(refusal), style="yellow")
        return None

    def _look_up(self, course: Course, question: Problem, *, glossary: bool) -> None:
        if sentences := glossary_of(course.rules) if glossary else question.help:
            self._console.print("\n".join(sentences))
        else:
            show_chart(self._console, chart_of(course.rules))

    def _read(self, prompt: str) -> str | None:
        """None when there are no more lines."""
        while True:
            try:
                return self._prompt.read(prompt).strip().lower()
            except (EOFError, KeyboardInterrupt):
                self._console.line()
                return None
            except LongLineError as refusal:
                self._console.print(str(refusal), style="yellow")
