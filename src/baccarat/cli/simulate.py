from typing import Any

from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.strategies import plans
from baccarat.analysis.strategies.files import (
    BUILT_IN,
    FLAGS,
    SYSTEMS,
    load_strategy,
    strategy_of_flags,
)
from baccarat.analysis.strategies.plans import ONE_SHOE, Plan
from baccarat.analysis.strategies.strategy import Strategy
from baccarat.cli import experiments, options, record_options
from baccarat.cli.options import UsageError
from baccarat.cli.translated import command, option
from baccarat.game.errors import blamed_on
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.typed_numbers import typed_money
from baccarat.reports.settings import read_number, read_within
from baccarat.text.message import Message, one_of, series, setting
from baccarat.text.quoting import quoted

_USUAL_COUPS = 10**8
_ENDLESS = ("none", "unlimited", "inf")


@command()
@options.rules_option
@option("--coups", metavar="N", help="Deal at least this many, such as 1e9.  [default: 1e8]")
@option(
    "--bet", "bets", metavar="NAME", multiple=True,
    help="A bet to report; can repeat. With --system, the one to make, or follow or against the "
    "last winner.  [default: all on offer; banker]",
)  # fmt: skip
@option(
    "--system", "systems", metavar="NAME", multiple=True,
    help=Message(
        "Play a TOML file's strategy or a built-in one; repeat to compare. {systems}, or all for "
        "the first eight.", systems=series(BUILT_IN),
    ),
)  # fmt: skip
@option(
    "--pattern",
    "patterns",
    metavar="BBB:P,...",
    multiple=True,
    help="Play your own: what to back after which results.",
)
@option("--on-loss", metavar="1,2,4", help="Your stakes in units, a step on after each loss.")
@option("--on-win", metavar="1,2,4", help="Or a step on after each win.")
@option("--trace", metavar="N", help="List the first N coups, with each stake and its reason.")
@option(
    "--sessions",
    metavar="N",
    help=Message("How many to play.  [default: {usual}]", usual=plans.USUAL_SESSIONS),
)
@option(
    "--length",
    metavar="N",
    help=Message(
        "Rounds in a session, shoe or none.  [default: {usual}]", usual=plans.USUAL_LENGTH
    ),
)
@option(
    "--bankroll",
    metavar="X",
    help=Message("At the start.  [default: {usual:,.0f}]", usual=plans.USUAL_BANKROLL),
)
@option(
    "--unit",
    metavar="X",
    help=Message("The smallest stake.  [default: {usual:.0f}]", usual=plans.USUAL_UNIT),
)
@option("--table-min", metavar="X", help="The least stake allowed.  [default: the rules' own]")
@option("--table-max", metavar="X", help="The greatest.  [default: the rules' own]")
@option("--stop-win", metavar="X", help="End a session this many chips ahead.")
@option("--stop-loss", metavar="X", help="End a session this many chips behind.")
@option("--plot", metavar="FILE", help="Draw the bankrolls and results: .png, .svg or .pdf.")
@option(
    "--history", metavar="FILE",
    help="Back-test on a record, as one session unless --length cuts it into many.",
)  # fmt: skip
@record_options.add
@experiments.running_options
@options.report_options
def simulate(
    *,
    source: str,
    coups: str | None,
    bets: tuple[str, ...],
    systems: tuple[str, ...],
    patterns: tuple[str, ...],
    seed: str | None,
    **of_sessions: str | None,
) -> None:
    """Deal many coups, or play betting systems through them."""
    rules, chance = Rules.load(source), experiments.seed_of(seed)
    bets = options.split_names(bets)
    given = {name: value for name, value in of_sessions.items() if value is not None}
    if patterns:
        given["pattern"] = ",".join(patterns)
    if "history" not in given and (of_a_record := record_options.given()):
        raise options.goes_with(of_a_record[0], "history")
    is_played = bool(systems) or any(name in given for name in FLAGS)
    if is_played and coups is not None:
        raise UsageError("With a system, give --sessions and --length in place of --coups.")
    if is_played:
        plan = _plan_of(rules, bets, given)
        _play(plan, _strategies(plan, systems, given, names_a_bet=bool(bets)), given, chance)
    elif given:
        raise UsageError(
            "{flag} goes with --system, such as --system flat.", flag=setting(next(iter(given)))
        )
    else:
        total = _USUAL_COUPS if coups is None else read_number("coups", coups)
        _deal(rules, bets or tuple(rules.bets), total, chance)


def _deal(rules: Rules, bets: tuple[str, ...], coups: int, seed: Seed) -> None:
    from baccarat.reports.simulation import bets_report
    from baccarat.terminal.reports.simulation import show_bets

    report = bets_report(rules, bets, coups, seed, run := experiments.Run())
    if options.wants_json():
        run.print_json(report.as_json())
    else:
        show_bets(options.console(), report)
    run.finish()


def _play(plan: Plan, strategies: list[Strategy], given: dict[str, str], seed: Seed) -> None:
    from baccarat.records.saving import save
    from baccarat.reports.back_test import back_test_report, read_back_test
    from baccarat.reports.simulation import systems_report
    from baccarat.reports.trace import LONGEST_TRACE, trace_of
    from baccarat.terminal.reports import plots
    from baccarat.terminal.reports.systems import show_back_test, show_systems
    from baccarat.terminal.reports.trace import show_traces

    traced = read_within("trace", given["trace"], 1, LONGEST_TRACE) if "trace" in given else 0
    sessions = read_number("sessions", given["sessions"]) if "sessions" in given else None
    plot = options.user_path(given["plot"]) if "plot" in given else None
    if plot is not None:
        plots.check_destination(plot)
    run, recorded = experiments.Run(), None
    if "history" in given:
        length = plan.length if "length" in given else None
        with record_options.record_at(given["history"]) as record:
            to_test = read_back_test(record, options.given("decks"), plan, strategies, length)
        recorded = back_test_report(to_test, sessions, seed, run)
        report = recorded.fair
    else:
        report = systems_report(plan, strategies, sessions, seed, run)

    traces = {
        each.name: trace_of((recorded or report).first_session(each), traced)
        for each in strategies
        if traced
    }
    if options.wants_json():
        run.print_json((recorded or report).as_json() | ({"trace": traces} if traces else {}))
    else:
        show_traces(options.console(), traces, traced)
        if recorded:
            show_back_test(options.console(), recorded)
        else:
            show_systems(options.console(), report)
    if plot is not None:
        back_test = recorded.record.test if recorded else None
        save(plot, plots.picture(report.experiment, plot.suffix, back_test))
    run.finish()


def _strategies(
    plan: Plan, systems: tuple[str, ...], given: dict[str, str], *, names_a_bet: bool
) -> list[Strategy]:
    """Give the one that the flags describe, if any, and then the named ones."""
    flags = [given.get(name) for name in FLAGS]
    found = [strategy_of_flags(*flags)] if any(flag is not None for flag in flags) else []
    for each in systems:
        path = options.user_path(each)
        for name in [str(path)] if path.suffix and path.is_file() else options.split_names((each,)):
            names = SYSTEMS if name.lower() == "all" else [name]
            found += [load_strategy(name, plan.rules) for name in names]
    if names_a_bet and all(wager.choice for each in found for wager in each.wagers):
        raise UsageError("The strategy chooses its own bets, so leave out --bet.")
    by_name: dict[str, Strategy] = {}
    for strategy in found:
        if by_name.setdefault(strategy.name, strategy) != strategy:
            raise UsageError(
                "Two strategies are called {name}. Give one another name in its file.",
                name=quoted(strategy.name),
            )
    return [plan.fit(strategy) for strategy in by_name.values()]


def _plan_of(rules: Rules, bets: tuple[str, ...], given: dict[str, str]) -> Plan:
    if len(bets) > 1:
        raise UsageError("A system makes one bet, so give --bet once.")
    settings: dict[str, Any] = {"bet": bets[0].lower()} if bets else {}
    for name in (name for name in plans.AMOUNTS if name in given):
        with blamed_on(setting(name), UsageError):
            settings[name] = typed_money(given[name])
    if (length := given.get("length")) is not None:
        word = length.strip().lower()
        if word in (ONE_SHOE, *_ENDLESS):
            settings["length"] = ONE_SHOE if word == ONE_SHOE else None
        else:
            settings["length"] = read_number("length", length, one_of([ONE_SHOE, "none"]))
    return Plan(rules=rules, **settings)
