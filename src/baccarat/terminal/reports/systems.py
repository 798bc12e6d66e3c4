"""Prints what betting systems did, on fair shoes or on a record."""

from rich.console import Console

from baccarat.analysis.simulation.results import (
    PERCENTILES,
    BackTestResult,
    SystemResult,
)
from baccarat.analysis.strategies.plans import Plan
from baccarat.game.money import Money
from baccarat.reports.back_test import BackTestReport
from baccarat.reports.simulation import SystemsReport
from baccarat.terminal.command_lines import LISTED_BY_AUDIT
from baccarat.terminal.console import columns
from baccarat.terminal.reports.figures import (
    chance,
    chips,
    chips_with_margin,
    percent,
    show_footnote,
    show_table,
    tell_seed,
)
from baccarat.text.counts import n_coups, n_sessions
from baccarat.text.message import Message, all_of, figure, paragraph, plural, series
from baccarat.wording.rules import short_amount

_ENDINGS = {
    "ruin": Message("ruin"),
    "stop-win": Message("stop-win"),
    "stop-loss": Message("stop-loss"),
    "length": Message("length"),
}


def show_systems(console: Console, report: SystemsReport) -> None:
    plan, results, decimals = report.plan, report.systems.items(), _decimals(report.plan)
    console.print(
        Message("{name}: {sessions}", name=plan.rules.name, sessions=n_sessions(report.sessions)),
        style="bold",
    )
    _show_plan(console, report)
    rows = [
        (
            name,
            chance(each.ruin),
            chance(each.ahead),
            chips_with_margin(each.net, "+"),
        )
        for name, each in results
    ]
    headings = [Message("Ruined"), Message("Ahead"), Message("Mean result")]
    show_table(console, rows, Message("System"), *headings)

    stakes = [
        (
            name,
            chips(each.rounds_staked, 0),
            chips(each.staked.value, decimals),
            percent(each.loss_per_unit_staked, 2),
            _edge(each),
        )
        for name, each in results
    ]
    headings = [
        Message("Rounds bet"),
        Message("Staked"),
        Message("Lost of stakes"),
        Message("Exact edge"),
    ]
    show_table(console, stakes, Message("Stakes"), *headings)

    spread = [
        (name, *(chips(at.value, decimals, "+") for at in each.net_percentiles.values()))
        for name, each in results
    ]
    show_table(console, spread, Message("Result"), *map(_percentile, PERCENTILES))

    stops = {}
    if plan.stop_win or any(each.stop.win for each in report.strategies):
        stops["stopped_winning"] = Message("Stop-win")
    if plan.stop_loss or any(each.stop.loss for each in report.strategies):
        stops["stopped_losing"] = Message("Stop-loss")
    courses = [
        (
            name,
            chips_with_margin(each.drawdown),
            chips(each.drawdown_percentiles[95].value, decimals),
            chips(each.rounds.value, 0),
            *(figure(getattr(each, stop).value, ".1%") for stop in stops),
        )
        for name, each in results
    ]
    headings = [Message("Drawdown"), Message("Its 95%"), Message("Rounds")]
    show_table(console, courses, Message("Mean session"), *headings, *stops.values())
    ruin = Message("Ruin is having less than a unit.")
    if (least := max(map(plan.least_to_play, report.strategies))) > plan.unit:
        ruin = Message("Ruin is having less than the {loss} that a unit can lose.", loss=least)
    show_footnote(console, report.seed, _tell_costs(report), ruin)


def show_back_test(console: Console, report: BackTestReport) -> None:
    test, results, fair = report.record.test, report.systems.items(), report.fair
    title = plural(
        "{rules}: {count} recorded coup",
        "{rules}: {count} recorded coups",
        count=test.coups,
        rules=test.plan.rules.name,
    )
    if test.sessions > 1:
        title = Message(
            "{rules}: {count} recorded coups as {sessions}",
            rules=test.plan.rules.name,
            count=test.coups,
            sessions=n_sessions(test.sessions),
        )
    console.print(title, style="bold")
    left_over = Message("The last {coups} made no whole session.", coups=n_coups(test.unused_coups))
    advice = LISTED_BY_AUDIT if report.record.has_faults else None
    console.print(
        paragraph(*report.record.reading, advice, left_over if test.unused_coups else None),
        style="dim",
    )
    _show_plan(console, fair)
    rows = [
        (
            name,
            figure(each.total_net, "+,"),
            *map(figure, (each.total_staked, each.deepest_drawdown, each.rounds)),
            _endings(each),
        )
        for name, each in results
    ]
    headings = [Message("Result"), Message("Staked"), Message("Drawdown"), Message("Rounds")]
    show_table(console, rows, Message("On the record"), *headings, Message("Ended by"))

    stakes = [
        (
            name,
            figure(-each.total_net.cents / each.total_staked.cents, ".2%")
            if each.total_staked
            else "",
            percent(fair.systems[name].loss_per_unit_staked, 2),
            _edge(fair.systems[name]),
        )
        for name, each in results
    ]
    headings = [Message("On the record"), Message("On fair shoes"), Message("Exact edge")]
    show_table(console, stakes, Message("Lost of stakes"), *headings)

    decimals, shown = _decimals(test.plan), (5, 50, 95)
    spread = [
        (
            name,
            *(chips(each.chance_percentiles[at], decimals, "+") for at in shown),
            chips(each.chance_mean, decimals, "+"),
            figure(each.chance_of_ruin, ".1%"),
            figure(each.did_worse, ".1%"),
        )
        for name, each in results
    ]
    headings = [
        *map(_percentile, shown),
        Message("Mean"),
        Message("Ruined"),
        Message("Record beats"),
    ]
    show_table(console, spread, Message("By chance alone"), *headings)
    console.line()
    if idle := [name for name, each in results if not each.total_staked]:
        console.print(
            Message("Nothing was staked on the record by {systems}.", systems=all_of(idle))
        )
    console.print(
        Message(
            "For {systems} the record is outside the middle 95% of fair results, as one in "
            "twenty is by luck. That foretells nothing.",
            systems=series(report.unusual),
        )
        if report.unusual
        else Message("The record is within what chance alone gives.")
    )
    method = Message(
        "Chance is {sessions} of the same plan on fair shoes; a level result counts as half "
        "beaten.",
        sessions=n_sessions(fair.sessions),
    )
    console.print(paragraph(method, _tell_costs(fair), tell_seed(fair.seed)), style="dim")


def _edge(result: SystemResult) -> str:
    return "" if result.house_edge is None else figure(result.house_edge, ".2%")


def _decimals(plan: Plan) -> int:
    return 0 if plan.unit >= Money(5) else 2


def _percentile(at: int) -> Message:
    return Message("Median") if at == 50 else figure(at / 100, ".0%")


def _endings(result: BackTestResult) -> Message:
    happened = [(_ENDINGS[name], count) for name, count in result.endings.items() if count]
    return series(
        Message("{ending} ({count})", ending=ending, count=count) if len(happened) > 1 else ending
        for ending, count in happened
    )


def _tell_costs(report: SystemsReport) -> Message:
    edges = all_of(
        Message("{edge:.2%} on {bet}", edge=edge, bet=bet)
        for bet, edge in report.house_edges.items()
    )
    return paragraph(
        Message(
            "The exact house edge is {edges}. No system changes that, only how much is staked "
            "and how results are spread.",
            edges=edges,
        ),
        Message(
            "A count alone can beat it, by staking when the cards left differ from a fresh shoe."
        )
        if any(each.counts_cards for each in report.strategies)
        else None,
        *(
            Message(
                "But wins are rounded down, so one unit on {bet} loses {loss:.2%}.",
                bet=bet,
                loss=loss,
            )
            for bet, loss in report.rounded_edges.items()
        ),
    )


def _show_plan(console: Console, report: SystemsReport) -> None:
    console.print(_tell_plan(report))
    console.line()
    console.print(columns(report.in_words.items()))


def _tell_plan(report: SystemsReport) -> Message:
    plan = report.plan
    ends = [
        Message("the shoe's end")
        if plan.is_one_shoe
        else plan.length and Message("round {number}", number=plan.length),
        plan.stop_win and Message("{amount} ahead", amount=short_amount(plan.stop_win)),
        plan.stop_loss and Message("{amount} behind", amount=short_amount(plan.stop_loss)),
        _ENDINGS["ruin"],
    ]
    return Message(
        "Units of {unit}, up to {most}, from a bankroll of {bankroll}, until {ends}.",
        unit=short_amount(plan.unit),
        most=short_amount(max(bet.maximum for bet in report.experiment.bets)),
        bankroll=short_amount(plan.bankroll),
        ends=series(filter(None, ends), Message("{first} or {last}")),
    )
