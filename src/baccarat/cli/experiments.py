"""What `simulate` and `count` share: workers, the progress bar and Ctrl-C."""

import signal
import sys
from typing import TYPE_CHECKING, Any

import click

from baccarat.cli import options
from baccarat.cli.numbers import within
from baccarat.cli.options import Command, UsageError

if TYPE_CHECKING:
    from baccarat.analysis.simulation.workers import Experiment

_MOST_THREADS = 1024


def running_options(command: Command) -> Command:
    for option in (
        click.option("--scheduler", metavar="ADDRESS", help="Run on a Dask cluster."),
        click.option(
            "--threads",
            metavar="T",
            callback=within(1, _MOST_THREADS),
            help="How many to run.  [default: one for each core]",
        ),
        options.seed_option("The same seed gives the same result, however it is run."),
    ):
        command = option(command)
    return command


def run(experiment: "Experiment", noun: str, threads: int | None, scheduler: str | None) -> None:
    """Ctrl-C, or a lost cluster, stops it with whatever was finished, if anything was."""
    from baccarat.analysis.simulation import workers
    from baccarat.terminal.widgets.progress import progress_bar

    if threads is not None and scheduler is not None:
        raise UsageError("Give --threads or --scheduler, not both.")

    def stop(number: int, frame: object) -> None:
        experiment.stop[0] = 1
        signal.signal(signal.SIGINT, usual)

    pool = workers.threads(threads) if scheduler is None else workers.cluster(scheduler)
    usual = signal.getsignal(signal.SIGINT)
    try:
        with pool as working, progress_bar(options.console(), noun, experiment.total) as show:
            signal.signal(signal.SIGINT, stop)
            workers.run(experiment, working, lambda: show(experiment.done))
    except workers.ClusterError as error:
        if not experiment.done:
            raise
        print(error, file=sys.stderr)
    finally:
        signal.signal(signal.SIGINT, usual)
    if experiment.done < experiment.total:
        print(f"Stopped after {experiment.done:,} of {experiment.total:,} {noun}.", file=sys.stderr)
    if not experiment.done:
        raise KeyboardInterrupt


def finish(experiment: "Experiment") -> None:
    if experiment.done < experiment.total:
        raise KeyboardInterrupt


def heading_json(experiment: "Experiment", rules: str, seed: str) -> dict[str, Any]:
    return {"rules": rules, "seed": seed, "interrupted": experiment.done < experiment.total}
