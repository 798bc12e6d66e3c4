from dataclasses import asdict
from typing import Any

import click

from baccarat.analysis.simulation import plans
from baccarat.analysis.simulation.library import any_seed
from baccarat.analysis.simulation.plans import SYSTEMS, Plan, system_named
from baccarat.cli import experiments, options, record_options
from baccarat.cli.numbers import read_number
from baccarat.cli.options import UsageError, flag_of, print_json
from baccarat.game.errors import InvalidAmountError
from baccarat.game.json_form import exact_text
from baccarat.game.money import Money
from baccarat.game.rules.punto_banco import Rules

_USUAL_COUPS = 10**8
_AMOUNTS = ("bankroll", "unit", "table_min", "table_max", "stop_win", "stop_loss")
_ENDLESS = ("none", "unlimited", "inf")


@click.command()
@options.rules_option
@click.option("--coups", metavar="N", help="Deal at least this many, such as 1e9.  [default: 1e8]")
@click.option(
    "--bet", "bets", metavar="NAME", multiple=True,
    help="A bet to report; can repeat. With --system, the one to make, or follow or against the "
    "last winner.  [default: all on offer; banker]",
)  # fmt: skip
@click.option(
    "--system", "systems", metavar="NAME", multiple=True,
    help=f"Play a betting system; repeat to compare. {', '.join(SYSTEMS)} or all.",
)  # fmt: skip
@click.option(
    "--sessions", metavar="N", help=f"How many to play.  [default: {plans.USUAL_SESSIONS:,}]"
)
@click.option(
    "--length",
    metavar="N",
    help=f"Rounds in a session, or none.  [default: {plans.USUAL_LENGTH}]",
)
@click.option(
    "--bankroll", metavar="X", help=f"At the start.  [default: {plans.USUAL_BANKROLL:,.0f}]"
)
@click.option("--unit", metavar="X", help=f"The smallest stake.  [default: {plans.USUAL_UNIT:.0f}]")
@click.option(
    "--table-min", metavar="X", help="The least stake allowed.  [default: the rules' own]"
)
@click.option("--table-max", metavar="X", help="The greatest.  [default: the rules' own]")
@click.option("--stop-win", metavar="X", help="End a session this far ahead.")
@click.option("--stop-loss", metavar="X", help="End a session this far behind.")
@click.option("--plot", metavar="FILE", help="Draw the bankrolls and results: .png, .svg or .pdf.")
@click.option(
    "--history", metavar="FILE",
    help="Back-test on a record, as one session unless --length cuts it into many.",
)  # fmt: skip
@record_options.record_options
@experiments.running_options
@options.report_options
def simulate(
    *,
    source: str,
    coups: str | None,
    bets: tuple[str, ...],
    systems: tuple[str, ...],
    seed: str | None,
    threads: int | None,
    scheduler: str | None,
    as_json: bool,
    **of_sessions: str | None,
) -> None:
    """Deal many coups, or play betting systems through them."""
    rules, seed = Rules.load(source), seed or any_seed()
    bets = options.split_names(bets)
    given = {name: value for name, value in of_sessions.items() if value is not None}
    if "history" not in given:
        record_options.refuse_record_options("--history")
    if systems and coups is not None:
        raise UsageError("With --system, give --sessions and --length in place of --coups.")
    if systems:
        _play(
            _plan_of(rules, bets, given), systems, given, seed, threads, scheduler, as_json=as_json
        )
    elif given:
        raise UsageError(f"{flag_of(next(iter(given)))} goes with --system, such as --system flat.")
    else:
        total = _USUAL_COUPS if coups is None else read_number("--coups", coups)
        _deal(rules, bets or tuple(rules.bets), total, seed, threads, scheduler, as_json=as_json)


def _deal(
    rules: Rules,
    bets: tuple[str, ...],
    coups: int,
    seed: str,
    threads: int | None,
    scheduler: str | None,
    *,
    as_json: bool,
) -> None:
    from baccarat.analysis.simulation.bets import BetExperiment
    from baccarat.terminal.reports.simulation import show_bets

    experiment = BetExperiment(rules, bets, coups, seed)
    experiments.run(experiment, "coups", threads, scheduler)
    if as_json:
        results = {
            name: {
                "wins": result.wins,
                "house_edge": asdict(result.house_edge),
                "fresh_shoe_house_edge": float(result.exact_house_edge),
                "fresh_shoe_house_edge_exact": exact_text(result.exact_house_edge),
            }
            for name, result in experiment.results().items()
        }
        sizes = {"coups": experiment.done, "shoes": experiment.shoes, "counts": experiment.wins()}
        print_json(
            experiments.heading_json(experiment, rules.name, seed) | sizes | {"bets": results}
        )
    else:
        show_bets(options.console(), experiment)
    experiments.finish(experiment)


def _play(
    plan: Plan,
    systems: tuple[str, ...],
    given: dict[str, str],
    seed: str,
    threads: int | None,
    scheduler: str | None,
    *,
    as_json: bool,
) -> None:
    from baccarat.analysis.simulation import plots
    from baccarat.analysis.simulation.systems import SystemExperiment
    from baccarat.cli.backtest import back_test_json, back_test_of
    from baccarat.records.saving import save
    from baccarat.terminal.reports.simulation import show_back_test, show_systems

    names = [
        system_named(each)
        for name in options.split_names(systems)
        for each in (SYSTEMS if name.lower() == "all" else [name])
    ]
    sessions = read_number("--sessions", given["sessions"]) if "sessions" in given else None
    plot = options.user_path(given["plot"]) if "plot" in given else None
    if plot is not None:
        plots.check_destination(plot)
    test, notes = None, list[str]()
    if "history" in given:
        test, notes = back_test_of(
            given["history"], plan, plan.length if "length" in given else None
        )
        plan, sessions = test.plan, sessions or test.fair_sessions(plans.USUAL_SESSIONS)
    experiment = SystemExperiment(plan, names, sessions or plans.USUAL_SESSIONS, seed)
    experiments.run(experiment, "sessions", threads, scheduler)
    if as_json:
        settings = {name: getattr(plan, name) for name in ("bet", *_AMOUNTS, "length")}
        results = {name: asdict(each.result()) for name, each in experiment.sessions.items()}
        heading = experiments.heading_json(experiment, plan.rules.name, seed)
        recorded = {"history": back_test_json(test, experiment, notes)} if test else {}
        print_json(
            heading | settings | {"sessions": experiment.done, "systems": results} | recorded
        )
    elif test:
        show_back_test(options.console(), test, experiment, notes)
    else:
        show_systems(options.console(), experiment)
    if plot is not None:
        save(plot, plots.picture(experiment, plot.suffix, test))
    experiments.finish(experiment)


def _plan_of(rules: Rules, bets: tuple[str, ...], given: dict[str, str]) -> Plan:
    if len(bets) > 1:
        raise UsageError("A system makes one bet, so give --bet once.")
    settings: dict[str, Any] = {"bet": bets[0].lower()} if bets else {}
    for name in (name for name in _AMOUNTS if name in given):
        try:
            settings[name] = Money(given[name])
        except InvalidAmountError as error:
            raise UsageError(f"{flag_of(name)}: {error}") from None
    if (length := given.get("length")) is not None:
        is_endless = length.strip().lower() in _ENDLESS
        settings["length"] = None if is_endless else read_number("--length", length, " or none")
    return Plan(rules=rules, **settings)
