import re
from dataclasses import asdict
from fractions import Fraction
from typing import Any

import click

from baccarat.analysis.simulation.library import any_seed
from baccarat.cli import experiments, options
from baccarat.cli.numbers import read_number
from baccarat.cli.options import UsageError, print_json
from baccarat.game.rules.punto_banco import Rules, find_bet
from baccarat.text.quoting import quoted

_DECIMAL = re.compile(r"[+-]?(\d{1,9}(\.\d{1,9})?|\.\d{1,9})", re.ASCII)
# What web pages and books print for a minus.
_DASHES = str.maketrans("\u2212\u2013", "--")


@click.command()
@options.rules_option
@click.option("--bet", metavar="NAME", required=True, help="The bet to count for.")
@click.option(
    "--tags", metavar="A,2,...,9,T",
    help="What each card adds to the count. Without them, the counter knows the exact edge.",
)  # fmt: skip
@click.option(
    "--trigger", metavar="X",
    help="Bet from this true count.  [default: where the tags expect to break even]",
)  # fmt: skip
@click.option(
    "--shoes",
    metavar="N",
    help="How many to deal.  [default: 1e6 with tags; 50,000 without; 200 for pairs]",
)
@experiments.running_options
@options.report_options
def count(
    *,
    source: str,
    bet: str,
    tags: str | None,
    trigger: str | None,
    shoes: str | None,
    seed: str | None,
    threads: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Find what counting cards is worth on a bet, and suggest tags."""
    from baccarat.analysis.simulation.tags import RemovalEffects

    rules, seed = Rules.load(source), seed or any_seed()
    name = find_bet(rules, bet).name
    if tags is None and trigger is not None:
        raise UsageError("--trigger goes with --tags.")
    total = None if shoes is None else read_number("--shoes", shoes)
    effects = RemovalEffects(rules, name)
    values = (
        None
        if tags is None
        else [_read("--tags", word) for word in re.findall(r"[^\s,;()\[\]]+", tags)]
    )
    correlation = None if values is None else effects.correlation(values)
    if values is not None and trigger is None:
        if (break_even := effects.break_even(values)) is None:
            raise UsageError(
                "These tags are unbalanced or do not rise with the bet's return, so give --trigger."
            )
        trigger = str(break_even)

    from baccarat.analysis.simulation.counts import CountExperiment, Tags
    from baccarat.terminal.reports.simulation import show_count

    method = Tags(values, _read("--trigger", trigger)) if values and trigger is not None else None
    experiment = CountExperiment(rules, name, method, total, seed)
    experiments.run(experiment, "shoes", threads, scheduler)
    if as_json:
        report: dict[str, Any] = experiments.heading_json(experiment, rules.name, seed) | {
            "bet": name,
            "tags": method and [float(tag) for tag in method.tags],
            "trigger": method and float(method.trigger),
            "correlation": correlation,
            **asdict(experiment.result()),
            "intervals": {},
            "suggestions": [asdict(each) for each in effects.suggestions()],
        }
        report["coups_bet"] = report.pop("bets")
        for key in ("frequency", "advantage", "units_per_100_coups"):
            estimate = report[key]
            report[key] = estimate and estimate["value"]
            report["intervals"][key] = estimate and [estimate["low"], estimate["high"]]
        print_json(report)
    else:
        show_count(options.console(), experiment, correlation, effects.suggestions())
    experiments.finish(experiment)


def _read(option: str, word: str) -> Fraction:
    plain = word.strip().translate(_DASHES)
    if not _DECIMAL.fullmatch(plain):
        raise UsageError(f"{option} takes numbers such as -1 or 0.5, not {quoted(word)}.")
    return Fraction(plain)
