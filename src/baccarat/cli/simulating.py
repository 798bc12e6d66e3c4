"""What `simulate` and `count` share: large numbers, workers, the progress bar and Ctrl-C."""

import re
import signal
import sys
from decimal import Decimal
from typing import TYPE_CHECKING, Any

import click

from baccarat.cli import options
from baccarat.cli.options import Command, UsageError
from baccarat.game.quoting import quoted

if TYPE_CHECKING:
    from baccarat.analysis.simulation.workers import Experiment

LARGEST_NUMBER = 10**15

_NUMBER = re.compile(r"\d{1,16}(\.\d{1,15})?(e\+?\d{1,2})?|\d{1,3}([,_]\d{3}){1,5}", re.ASCII)


def read_number(option: str, text: str, otherwise: str = "") -> int:
    """Such as 5000, 1,000,000 or 1e9."""
    plain = text.strip().lower()
    number = Decimal(re.sub("[,_]", "", plain)) if _NUMBER.fullmatch(plain) else 0
    # To half the world, 1.000 is a thousand.
    is_doubtful = "." in plain and "e" not in plain
    if number > LARGEST_NUMBER:
        raise UsageError(f"{option} is too large: no number here is over 1e15.")
    if is_doubtful or number < 1 or number % 1:
        raise UsageError(
            f"{option} takes a whole number like 5000 or 1e9{otherwise}, not {quoted(text)}."
        )
    return int(number)


def running_options(command: Command) -> Command:
    for option in (
        click.option("--scheduler", metavar="ADDRESS", help="Run on a Dask cluster."),
        click.option("--threads", metavar="T", type=int, help="[default: one for each core]"),
        options.seed_option("The same seed gives the same result, however it is run."),
    ):
        command = option(command)
    return command


def run(experiment: "Experiment", noun: str, threads: int | None, scheduler: str | None) -> None:
    """Ctrl-C, or a lost cluster, stops it with whatever was finished, if anything was."""
    from baccarat.analysis.simulation import workers
    from baccarat.terminal.progress import progress_bar

    if threads is not None and scheduler is not None:
        raise UsageError("Give --threads or --scheduler, not both.")

    def stop(number: int, frame: object) -> None:
        experiment.stop[0] = 1
        signal.signal(signal.SIGINT, usual)

    pool = workers.threads(threads) if scheduler is None else workers.cluster(scheduler)
    usual = signal.getsignal(signal.SIGINT)
    try:
        with pool as working, progress_bar(noun, experiment.total) as show:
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
