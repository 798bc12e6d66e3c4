"""Lessons, drills and the exam, by typed answers."""

import time

from rich.console import Console

from baccarat.game.errors import BaccaratError
from baccarat.game.typed_numbers import narrow
from baccarat.house.players.learning import Learner
from baccarat.records.reading.words import plain
from baccarat.terminal.command_lines import command_line
from baccarat.terminal.play.own_words import english_word
from baccarat.terminal.reports import learning
from baccarat.terminal.widgets.prompt import LongLineError, Prompt
from baccarat.terminal.widgets.rule_chart import show_chart
from baccarat.text.message import Message, known_as
from baccarat.text.reading import say
from baccarat.text.typed_words import TYPED
from baccarat.training.activities import ACTIVITIES, Exam, Lesson, activity_named
from baccarat.training.course import Course, FinalScore, Place, Turn
from baccarat.training.questions import NotAnAnswerError, Problem
from baccarat.training.reports import clock, summary_of
from baccarat.variants.registry import load_rules

_COMMANDS = ("chart", "help", "progress", "quit", "skip", "terms")
_QUIT = ("q", "quit", "exit")
_LOOKING_UP = ("?", "chart", "g", "terms")
# An answer that was looked up is not known, so it counts as a slow one.
_A_LOOK_UP_SECONDS = 3600
_NO_HELP = Message("There is no help in the exam. Answer, or type skip or quit.")
_HELP = Message("Type an answer and Enter. Also: skip, ? for help with it, g for a glossary, quit.")


class Classroom:
    """Asks one learner questions at the terminal, and reads the answers."""

    def __init__(self, console: Console, learner: Learner) -> None:
        self._console, self._learner = console, learner
        own = (say(TYPED[word]) for word in _COMMANDS)
        self._prompt = Prompt(console, {*ACTIVITIES, *_COMMANDS, *own})

    def offer(self, length: int, seed: str | None) -> None:
        """Show the menu, and again after each thing chosen, until the learner leaves."""
        console = self._console
        welcome = Message("Learn baccarat. Your progress is saved, and your chips are not touched.")
        console.print(welcome, end="\n\n")
        while True:
            report = self._learner.report()
            learning.show_menu(console, report)
            console.line()
            console.print(Message("Type a number or a name; or progress, or quit."))
            name = self._choose(report.suggested)
            if name is None:
                return
            self.take(Course(name, load_rules(ACTIVITIES[name].preset)), length, seed)
            if not self._goes_on(say("Enter: the menu")):
                return
            console.line()

    def take(self, course: Course, length: int, seed: str | None) -> str | None:
        """Sit a course. If it is finished, give the name of what could follow it."""
        console, chart = self._console, course.explained.chart
        is_lesson = isinstance(course.activity, Lesson)
        title, summary = course.activity.title, course.activity.summary
        console.print(Message("{title}. {summary}.", title=title, summary=summary), style="bold")
        if isinstance(course.activity, Exam):
            console.print(Message("Answers are marked at the end, and a pass takes every one."))
            if not self._goes_on(say("Enter: start the clock")):
                return None
        else:
            console.print(_HELP, style="dim")
        place = self._learner.begin(course, length, seed)
        while turn := self._ask(course, place):
            if turn.verdict:
                learning.show_verdict(console, turn.verdict, chart, in_full=is_lesson)
            if isinstance(turn.then, FinalScore):
                learning.show_summary(console, ending := summary_of(course, turn.then))
                return ending.follow_with
            place = turn.then
            # The next question would push the reason off a small screen.
            needs_reading = turn.verdict and (is_lesson or not turn.verdict.is_right)
            if needs_reading and not self._goes_on(say("Enter: go on")):
                break
        if place.asked:
            console.print(
                Message(
                    "Stopped, with {right:d} of {asked:d} right.",
                    right=place.right,
                    asked=place.asked,
                )
            )
        return None

    def suggest(self, name: str, options: list[str]) -> None:
        """Print the command that starts an activity."""
        self._console.print(
            f"\n{say(ACTIVITIES[name].lead_in)}\n  {command_line('train', name, *options)}",
            soft_wrap=True,
        )

    def _choose(self, suggested: str) -> str | None:
        names = {plain(say(each.title)): name for name, each in ACTIVITIES.items()}
        names |= {str(number): name for number, name in enumerate(ACTIVITIES, 1)}
        hint = say("Enter: {meaning}", meaning=known_as(suggested, ACTIVITIES[suggested].title))
        while (line := self._read(hint)) is not None:
            name = names.get(plain(line), "-".join((line or suggested).split()))
            if name == "progress":
                learning.show_progress(self._console, self._learner.report())
                continue
            try:
                activity_named(name)
            except BaccaratError as refusal:
                self._console.print(refusal.message, style="yellow")
            else:
                return name
        return None

    def _ask(self, course: Course, place: Place) -> Turn | None:
        console, question = self._console, course.step_at(place).question
        left = course.seconds_left(place, time.time())
        title = Message("{number:d} of {length:d}", number=place.number + 1, length=place.length)
        if left is not None:
            title = Message("{place}, {time} left", place=title, time=clock(left))
        learning.show_question(console, question, title, course.explained.chart)
        start = time.monotonic()
        while (line := self._read(learning.ways_to_answer(question))) is not None:
            try:
                if line in _LOOKING_UP and left is None:
                    self._look_up(course, question, glossary=line in ("g", "terms"))
                    if not self._goes_on(say("Enter: the question")):
                        return None
                    if self._prompt.at_keyboard:
                        learning.show_question(console, question, title, course.explained.chart)
                    start -= _A_LOOK_UP_SECONDS
                elif line in (*_LOOKING_UP, "", "help"):
                    console.print(_HELP if left is None else _NO_HELP)
                else:
                    answer = None if line == "skip" else _as_a_key(line, question)
                    return self._learner.answer(course, place, answer, time.monotonic() - start)
            except NotAnAnswerError as refusal:
                console.print(refusal.message, style="yellow")
        return None

    def _look_up(self, course: Course, question: Problem, *, glossary: bool) -> None:
        if sentences := course.explained.glossary if glossary else question.help:
            self._console.print(*sentences, sep="\n")
        else:
            show_chart(self._console, course.explained.chart)

    def _goes_on(self, hint: str) -> bool:
        """Wait for Enter, if at a keyboard. Say whether the learner is staying."""
        return not self._prompt.at_keyboard or self._read(hint) is not None

    def _read(self, hint: str) -> str | None:
        """Read a line, or give None if the learner quits or the input ends."""
        while True:
            try:
                line = narrow(self._prompt.read(hint)).strip().lower()
                command = english_word(line)
                if command in _COMMANDS:
                    line = command
                return None if line in _QUIT else line
            except (EOFError, KeyboardInterrupt):
                self._console.line()
                return None
            except LongLineError as refusal:
                self._console.print(refusal.message, style="yellow")


def _as_a_key(line: str, question: Problem) -> str:
    """Give the key of the one option that starts so in the reader's words, or else the line."""
    typed, options = plain(line), question.options
    if any(typed in (each.key, each.words) for each in options) or typed[:1].isdigit():
        return line
    meant = (typed, english_word(line))
    keys = [each.key for each in options if {plain(say(each.label)), each.words} & {*meant}]
    keys = keys or [each.key for each in options if plain(say(each.label)).startswith(typed)]
    return keys[0] if len(keys) == 1 and typed else line
