from typing import Any

from baccarat.analysis.simulation import plans
from baccarat.analysis.simulation.plans import SYSTEMS, Plan, any_seed, system_named
from baccarat.cli import experiments, options, record_options
from baccarat.cli.numbers import read_number
from baccarat.cli.options import UsageError
from baccarat.cli.translated import command, option
from baccarat.game.errors import blamed_on
from baccarat.game.money import Money
from baccarat.game.rules.punto_banco import Rules
from baccarat.text.message import Message, series, setting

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
        "Play a betting system; repeat to compare. {systems} or all.", systems=series(SYSTEMS)
    ),
)  # fmt: skip
@option(
    "--sessions",
    metavar="N",
    help=Message("How many to play.  [default: {usual}]", usual=plans.USUAL_SESSIONS),
)
@option(
    "--length",
    metavar="N",
    help=Message("Rounds in a session, or none.  [default: {usual}]", usual=plans.USUAL_LENGTH),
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
@option("--stop-win", metavar="X", help="End a session this far ahead.")
@option("--stop-loss", metavar="X", help="End a session this far behind.")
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
    seed: str | None,
    **of_sessions: str | None,
) -> None:
    """Deal many coups, or play betting systems through them."""
    rules, seed = Rules.load(source), any_seed(seed)
    bets = options.split_names(bets)
    given = {name: value for name, value in of_sessions.items() if value is not None}
    for name in () if "history" in given else record_options.given():
        raise options.goes_with(name, "--history")
    if systems and coups is not None:
        raise UsageError("With --system, give --sessions and --length in place of --coups.")
    if systems:
        _play(_plan_of(rules, bets, given), systems, given, seed)
    elif given:
        raise UsageError(
            "{flag} goes with --system, such as --system flat.", flag=setting(next(iter(given)))
        )
    else:
        total = _USUAL_COUPS if coups is None else read_number("coups", coups)
        _deal(rules, bets or tuple(rules.bets), total, seed)


def _deal(rules: Rules, bets: tuple[str, ...], coups: int, seed: str) -> None:
    from baccarat.reports.simulation import bets_report
    from baccarat.terminal.reports.simulation import show_bets

    report = bets_report(rules, bets, coups, seed, run := experiments.Run())
    if options.wants_json():
        run.print_json(report.as_json())
    else:
        show_bets(options.console(), report)
    run.finish()


def _play(plan: Plan, systems: tuple[str, ...], given: dict[str, str], seed: str) -> None:
    from baccarat.records.saving import save
    from baccarat.reports.back_test import back_test_report, read_back_test
    from baccarat.reports.simulation import systems_report
    from baccarat.terminal.reports import plots
    from baccarat.terminal.reports.simulation import show_back_test, show_systems

    names = [
        system_named(each)
        for name in options.split_names(systems)
        for each in (SYSTEMS if name.lower() == "all" else [name])
    ]
    sessions = read_number("sessions", given["sessions"]) if "sessions" in given else None
    plot = options.user_path(given["plot"]) if "plot" in given else None
    if plot is not None:
        plots.check_destination(plot)
    run, recorded = experiments.Run(), None
    if "history" in given:
        length = plan.length if "length" in given else None
        with record_options.record_at(given["history"]) as record:
            to_test = read_back_test(record, options.given("decks"), plan, length)
        recorded = back_test_report(to_test, names, sessions, seed, run)
        report = recorded.fair
    else:
        report = systems_report(plan, names, sessions or plans.USUAL_SESSIONS, seed, run)

    if options.wants_json():
        run.print_json((recorded or report).as_json())
    elif recorded:
        show_back_test(options.console(), recorded)
    else:
        show_systems(options.console(), report)
    if plot is not None:
        save(
            plot,
            plots.picture(
                report.experiment, plot.suffix, recorded.record.test if recorded else None
            ),
        )
    run.finish()


def _plan_of(rules: Rules, bets: tuple[str, ...], given: dict[str, str]) -> Plan:
    if len(bets) > 1:
        raise UsageError("A system makes one bet, so give --bet once.")
    settings: dict[str, Any] = {"bet": bets[0].lower()} if bets else {}
    for name in (name for name in plans.AMOUNTS if name in given):
        with blamed_on(setting(name), UsageError):
            settings[name] = Money(given[name])
    if (length := given.get("length")) is not None:
        is_endless = length.strip().lower() in _ENDLESS
        settings["length"] = None if is_endless else read_number("length", length, "none")
    return Plan(rules=rules, **settings)
