"""What `simulate` and `count` share: workers, the progress bar and Ctrl-C."""

import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

from baccarat.analysis.simulation.seeds import Seed
from baccarat.cli import options
from baccarat.cli.options import Decorated, not_both
from baccarat.reports.settings import within
from baccarat.terminal import interrupts
from baccarat.text.reading import say

if TYPE_CHECKING:
    from baccarat.analysis.simulation.workers import Experiment

_MOST_THREADS = 1024


def running_options(command: Decorated) -> Decorated:
    for add in (
        options.shared("--scheduler", metavar="ADDRESS", help="Run on a Dask cluster."),
        options.shared(
            "--threads",
            metavar="T",
            type=within("threads", 1, _MOST_THREADS),
            help="How many to run.  [default: one for each core]",
        ),
        options.shared(
            "--dealer",
            metavar="D",
            help="vector, which is quicker, or shuffle.  [default: vector; shuffle with --seed]",
        ),
        options.seed_option(help="The same seed gives the same result, however it is run."),
    ):
        command = add(command)
    return command


def seed_of(given: str | None) -> Seed:
    return Seed.of(given, options.given("dealer"))


class Run:
    """Runs an experiment as the options say. Ctrl-C, or a lost cluster, keeps what was finished."""

    _was_cut_short = False

    def __call__(self, experiment: "Experiment") -> None:
        from baccarat.analysis.simulation import workers
        from baccarat.terminal.widgets.progress import progress_bar

        threads, scheduler = options.given("threads"), options.given("scheduler")
        not_both(threads=threads, scheduler=scheduler)

        def stop() -> None:
            experiment.stop[0] = 1

        pool = workers.threads(threads) if scheduler is None else workers.cluster(scheduler)
        bar = progress_bar(options.console(), experiment.counted, experiment.total)
        try:
            # Ctrl-C is softened once the pool has started, and until it has shut down.
            with ExitStack() as to_the_end, pool as working, bar as show:
                to_the_end.enter_context(interrupts.softened(stop))
                workers.run(experiment, working, lambda: show(experiment.done))
        except workers.ClusterError as error:
            if not experiment.done:
                raise
            print(say(error.message), file=sys.stderr)
        done, total = experiment.done, experiment.counted(experiment.total)
        self._was_cut_short = done < experiment.total
        if self._was_cut_short:
            print(say("Stopped after {done} of {total}.", done=done, total=total), file=sys.stderr)
        if not done:
            raise KeyboardInterrupt

    def print_json(self, report: dict[str, Any]) -> None:
        options.print_json(report | {"interrupted": self._was_cut_short})

    def finish(self) -> None:
        """Once the report is out, end as an interrupted command does, if it was."""
        if self._was_cut_short:
            raise KeyboardInterrupt
