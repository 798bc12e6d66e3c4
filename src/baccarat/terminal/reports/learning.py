"""Shows questions, verdicts and progress."""

from collections import Counter
from datetime import datetime

from rich.console import Console
from rich.text import Text

from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.terminal.console import COLORS, columns
from baccarat.terminal.widgets.cards import draw_hands
from baccarat.terminal.widgets.roads import show_some
from baccarat.terminal.widgets.rule_chart import show_chart, show_lit_rows
from baccarat.training.course import Verdict
from baccarat.training.questions import Problem, ShownHand
from baccarat.training.reports import ABOUT_ACCURACY, GRADES, Report, Summary, clock
from baccarat.wording.rule_chart import Chart, Grid, chart_of

_MARKS = {
    "known": ("+", "black on green"), "once": ("1", "green"),
    "slow": ("~", "black on cyan"),
    "shaky": ("!", "black on yellow"), "weak": ("x", "bold white on red"), "unseen": (" ", "dim"),
}  # fmt: skip


def show_question(console: Console, question: Problem, title: str, chart: Chart) -> None:
    console.rule(
        Text(f"{title}{f': {question.heading}' * bool(question.heading)}", "bold"),
        align="left",
        style="dim",
    )
    for paragraph in question.teaching:
        console.print(paragraph)
    if question.shows_chart:
        # A screen of 24 lines has room for one grid above the cards.
        grid = chart.grids[-1 if question.hands[-1].total is not None else 0]
        rows = tuple(row for row in grid.rows if len(row.cells) > 1)
        show_chart(console, Chart((Grid(grid.title, grid.columns, rows),), ""))
    _show_hands(console, question.hands)
    if question.roads:
        show_some(console, question.roads, question.road_names)
    console.print(question.prompt, style="bold")


def ways_to_answer(question: Problem) -> str:
    if all(each.key == each.label for each in question.options) and question.options:
        return f"{question.options[0].key}-{question.options[-1].key}"
    ways = [f"{each.key}: {each.label}" for each in question.options]
    return " | ".join(["An amount"] * question.takes_amount + ways)


def show_verdict(console: Console, verdict: Verdict, chart: Chart, *, in_full: bool) -> None:
    solution = verdict.solution
    if verdict.is_right:
        opening = Text(
            "Right, but slow: it will come back. " if verdict.slow else "Right. ", "green"
        )
    else:
        opening = Text(f"The answer is: {verdict.answer}. ", "bold red")
    if in_full:
        _show_hands(console, solution.hands)
    console.print(Text.assemble(opening, " ".join(solution.reasons)))
    if not verdict.is_right:
        show_lit_rows(console, chart, solution.cells)


def show_summary(console: Console, summary: Summary) -> None:
    console.line()
    for sentence in summary.sentences:
        console.print(sentence)
    console.print(summary.headline, style="bold")


def show_menu(console: Console, report: Report) -> None:
    rows = [
        (
            f"{number:>2}",
            Text(each.name, "bold"),
            each.summary,
            Text(each.status, "green" if each.done else ""),
        )
        for number, each in enumerate(report.activities, 1)
    ]
    console.print(columns(rows, "", "", "", ""))


def show_progress(console: Console, report: Report) -> None:
    marks = {name: _MARKS[cell.grade] for name, cell in report.cells.items()}
    show_chart(console, chart_of(Rules.load()), marks=marks)
    counts = Counter(cell.grade for cell in report.cells.values())
    key = (
        Text.assemble(
            (_MARKS[grade][0].strip(), _MARKS[grade][1]),
            " " * (grade != "unseen"),
            f"{words}: {counts[grade]}",
        )
        for grade, words in GRADES.items()
    )
    console.print(Text("; ").join(key) + f". {ABOUT_ACCURACY}")
    exams = [
        (
            f"{datetime.fromisoformat(each.time).astimezone():%Y-%m-%d %H:%M}",
            f"{each.right} of {each.out_of}",
            clock(each.seconds),
            "Passed" if each.right == each.out_of else "Not passed",
        )
        for each in reversed(report.exams)
    ]
    if exams:
        console.line()
        console.print(columns(exams, "Past exams", "Right", "Time", "Result"))


def _show_hands(console: Console, hands: tuple[ShownHand, ...]) -> None:
    titled = [
        (
            f"{hand.name.upper()}{'' if hand.total is None else f' {hand.total}'}",
            COLORS[Winner.BANKER if hand.name == "banker" else Winner.PLAYER],
            hand.cards,
        )
        for hand in hands
    ]
    if titled:
        console.print(draw_hands(console, *titled, totals=False))
