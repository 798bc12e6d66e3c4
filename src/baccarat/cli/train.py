from contextlib import closing

import click

from baccarat.cli import options
from baccarat.cli.options import UsageError
from baccarat.cli.translated import command, option
from baccarat.reports.settings import within
from baccarat.text.reading import say

_PROGRESS = "progress"
_MOST_QUESTIONS = 10_000


@command()
@click.argument("what", required=False)
@option(
    "--rules", "source", metavar="R", help="For payouts and best-play: a preset or a rule file."
)
@option(
    "--questions",
    metavar="N",
    type=within("questions", 1, _MOST_QUESTIONS),
    help="In a round of a drill.  [default: 20]",
)
@options.seed_option(help="The same questions again, given the same progress and answers.")
@option("--forget", is_flag=True, help="With progress: erase it, and start afresh.")
@options.report_options
@options.data_option
def train(
    *,
    what: str | None,
    source: str | None,
    questions: int | None,
    seed: str | None,
    forget: bool,
) -> None:
    """Learn the game, drill its rules and sit the exam.

    Without WHAT, it shows a menu.

    \b
    Lessons:  first-game, chemin-de-fer, banque
    Drills:   totals, draws, calls, payouts, roads, best-play
    And:      exam, progress
    """
    from baccarat.house.players.learning import Learner
    from baccarat.house.players.registry import local_player
    from baccarat.house.storage.database import Database
    from baccarat.terminal.play.lessons import Classroom
    from baccarat.terminal.reports.learning import show_progress
    from baccarat.training.activities import activity_named
    from baccarat.training.course import USUAL_LENGTH, Course
    from baccarat.variants.registry import load_rules

    as_json = options.wants_json()
    what = what.strip().lower() if what else _PROGRESS if as_json else None
    if (as_json or forget) and what != _PROGRESS:
        raise UsageError(
            "{flag} goes with: train progress", flag="--json" if as_json else "--forget"
        )
    course = None
    if what is not None and what != _PROGRESS:
        course = Course(what, load_rules(source or activity_named(what).preset))
    elif source is not None:
        raise UsageError("--rules goes with payouts or best-play.")
    if what == _PROGRESS and (questions or seed):
        raise UsageError("{flag} goes with a drill.", flag="--questions" if questions else "--seed")
    if questions and course and course.activity.kind != "drill":
        raise UsageError("{flag} goes with a drill.", flag="--questions")

    with closing(Database.open(options.data_folder())) as database:
        with database.writing() as connection:
            learner = Learner(database, local_player(connection))
        if forget:
            learner.forget()
        if as_json:
            options.print_json(learner.report())
        elif forget:
            options.console().print(say("Your progress is erased."))
        elif what == _PROGRESS:
            show_progress(options.console(), learner.report())
        else:
            room, length = Classroom(options.console(), learner), questions or USUAL_LENGTH
            if course is None:
                room.offer(length, seed)
            elif following := room.take(course, length, seed):
                room.suggest(following, options.data_arguments())
