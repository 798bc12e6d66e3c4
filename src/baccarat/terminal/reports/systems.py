"""Prints what betting systems did, on fair shoes or on a record."""

from rich.console import Console

from baccarat.analysis.simulation.results import (
    PERCENTILES,
)
from baccarat.reports.back_test import BackTestReport
from baccarat.reports.simulation import SystemsReport
from baccarat.reports.system_words import (
    decimals_for,
    edge_text,
    stops_in_use,
    tell_chance,
    tell_costs,
    tell_endings,
    tell_plan,
    tell_ruin,
    tell_verdict,
)
from baccarat.terminal.command_lines import LISTED_BY_AUDIT
from baccarat.terminal.console import columns
from baccarat.terminal.reports.figures import show_footnote, show_table
from baccarat.text.counts import n_coups, n_sessions
from baccarat.text.message import Message, all_of, figure, paragraph, plural
from baccarat.wording.estimates import chance, chips, chips_with_margin, percent, tell_seed
from baccarat.wording.rules import word_for
from baccarat.wording.strategies import strategy_word


def show_systems(console: Console, report: SystemsReport) -> None:
    plan, results, decimals = report.plan, report.systems.items(), decimals_for(report.plan)
    console.print(
        Message(
            "{name}: {sessions}",
            name=word_for(plan.rules.name),
            sessions=n_sessions(report.sessions),
        ),
        style="bold",
    )
    _show_plan(console, report)
    rows = [
        (
            strategy_word(name),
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
            strategy_word(name),
            chips(each.rounds_staked, 0),
            chips(each.staked.value, decimals),
            percent(each.loss_per_unit_staked, 2),
            edge_text(each),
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
        (
            strategy_word(name),
            *(chips(at.value, decimals, "+") for at in each.net_percentiles.values()),
        )
        for name, each in results
    ]
    show_table(console, spread, Message("Result"), *map(_percentile, PERCENTILES))

    stops = stops_in_use(report)
    courses = [
        (
            strategy_word(name),
            chips_with_margin(each.drawdown),
            chips(each.drawdown_percentiles[95].value, decimals),
            chips(each.rounds.value, 0),
            *(figure(getattr(each, stop).value, ".1%") for stop in stops),
        )
        for name, each in results
    ]
    headings = [Message("Drawdown"), Message("95% within"), Message("Rounds")]
    show_table(console, courses, Message("Mean session"), *headings, *stops.values())
    show_footnote(console, report.seed, tell_costs(report), tell_ruin(report))


def show_back_test(console: Console, report: BackTestReport) -> None:
    test, results, fair = report.record.test, report.systems.items(), report.fair
    title = plural(
        "{rules}: {count} recorded coup",
        "{rules}: {count} recorded coups",
        count=test.coups,
        rules=word_for(test.plan.rules.name),
    )
    if test.sessions > 1:
        title = Message(
            "{rules}: {count} recorded coups as {sessions}",
            rules=word_for(test.plan.rules.name),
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
            strategy_word(name),
            figure(each.total_net, "+,"),
            *map(figure, (each.total_staked, each.deepest_drawdown, each.rounds)),
            tell_endings(each),
        )
        for name, each in results
    ]
    headings = [Message("Result"), Message("Staked"), Message("Drawdown"), Message("Rounds")]
    show_table(console, rows, Message("On the record"), *headings, Message("Ended by"))

    stakes = [
        (
            strategy_word(name),
            figure(-each.total_net.cents / each.total_staked.cents, ".2%")
            if each.total_staked
            else "",
            percent(fair.systems[name].loss_per_unit_staked, 2),
            edge_text(fair.systems[name]),
        )
        for name, each in results
    ]
    headings = [Message("On the record"), Message("On fair shoes"), Message("Exact edge")]
    show_table(console, stakes, Message("Lost of stakes"), *headings)

    decimals, shown = decimals_for(test.plan), (5, 50, 95)
    spread = [
        (
            strategy_word(name),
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
    if idle := [strategy_word(name) for name, each in results if not each.total_staked]:
        console.print(
            Message("Nothing was staked on the record by {systems}.", systems=all_of(idle))
        )
    console.print(tell_verdict(report.unusual))
    console.print(paragraph(tell_chance(fair), tell_costs(fair), tell_seed(fair.seed)), style="dim")


def _percentile(at: int) -> Message:
    return Message("Median") if at == 50 else figure(at / 100, ".0%")


def _show_plan(console: Console, report: SystemsReport) -> None:
    console.print(tell_plan(report))
    console.line()
    console.print(columns((strategy_word(x), told) for x, told in report.in_words.items()))
