"""Prints what many coups did to some bets, or to betting systems."""

from rich.console import Console

from baccarat.analysis.simulation.backtests import BackTestResult
from baccarat.analysis.simulation.bets import BetResult
from baccarat.analysis.simulation.plans import AGAINST, FOLLOW, Plan
from baccarat.analysis.simulation.results import PERCENTILES
from baccarat.game.money import Money
from baccarat.reports.back_test import BackTestReport
from baccarat.reports.simulation import BetsReport, SystemsReport
from baccarat.terminal.command_lines import LISTED_BY_AUDIT
from baccarat.terminal.reports.figures import (
    chance,
    chips,
    chips_with_margin,
    percent,
    show_footnote,
    show_table,
    tell_seed,
)
from baccarat.text.counts import n_coups, n_sessions, n_shoes
from baccarat.text.message import Message, all_of, figure, paragraph, plural, series
from baccarat.wording.rules import short_amount, title_of

_SIDES = {FOLLOW: Message("the last winner"), AGAINST: Message("the last loser")}
_ENDINGS = {
    "ruin": Message("ruin"),
    "stop-win": Message("stop-win"),
    "stop-loss": Message("stop-loss"),
    "length": Message("length"),
}


def show_bets(console: Console, report: BetsReport) -> None:
    rules, coups, each_shoe = report.rules, report.coups, report.coups / report.shoes
    console.print(
        Message(
            "{name}: {coups} from {shoes}, {each_shoe:.2f} a shoe",
            name=rules.name,
            coups=n_coups(coups),
            shoes=n_shoes(report.shoes),
            each_shoe=each_shoe,
        ),
        style="bold",
    )
    console.print(
        series(
            Message("{winner} {share:.4%}", winner=title_of(winner), share=count / coups)
            for winner, count in report.counts.items()
        )
    )
    rows = [
        (name, figure(bet.wins), percent(bet.house_edge, 4), _exact(bet))
        for name, bet in report.bets.items()
    ]
    headings = Message("Wins"), Message("House edge"), Message("Exact, fresh shoe")
    show_table(console, rows, Message("Bet"), *headings)
    cut = Message("A cut card moves some very slightly from the exact.")
    per_coup = Message("Edges are per coup, pushes included.")
    show_footnote(console, report.seed, per_coup, None if rules.shuffle_every_coup else cut)


def _exact(bet: BetResult) -> str:
    return "" if bet.exact_house_edge is None else figure(bet.exact_house_edge, ".4%")


def show_systems(console: Console, report: SystemsReport) -> None:
    plan, results, decimals = report.plan, report.systems.items(), _decimals(report.plan)
    console.print(
        Message("{name}: {sessions}", name=plan.rules.name, sessions=n_sessions(report.sessions)),
        style="bold",
    )
    console.print(_tell_plan(plan))
    rows = [
        (
            name,
            chance(each.ruin),
            chance(each.ahead),
            chips_with_margin(each.net, "+"),
            percent(each.loss_per_unit_staked, 2),
        )
        for name, each in results
    ]
    headings = [
        Message("Ruined"),
        Message("Ahead"),
        Message("Mean result"),
        Message("Lost of stakes"),
    ]
    show_table(console, rows, Message("System"), *headings)

    spread = [
        (name, *(chips(at.value, decimals, "+") for at in each.net_percentiles.values()))
        for name, each in results
    ]
    show_table(console, spread, Message("Result"), *map(_percentile, PERCENTILES))

    stops = {"stopped_winning": Message("Stop-win")} if plan.stop_win else {}
    if plan.stop_loss:
        stops["stopped_losing"] = Message("Stop-loss")
    courses = [
        (
            name,
            chips_with_margin(each.drawdown),
            chips(each.drawdown_percentiles[95].value, decimals),
            chips(each.staked.value, decimals),
            chips(each.rounds.value, 0),
            *(figure(getattr(each, stop).value, ".1%") for stop in stops),
        )
        for name, each in results
    ]
    headings = [Message("Drawdown"), Message("Its 95%"), Message("Staked"), Message("Rounds")]
    show_table(console, courses, Message("Mean session"), *headings, *stops.values())
    ruin = Message("Ruin is having less than a unit.")
    if plan.least_to_play > plan.unit:
        ruin = Message(
            "Ruin is having less than the {loss} that a unit can lose.", loss=plan.least_to_play
        )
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
    console.print(_tell_plan(test.plan))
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
            "The exact house edge is {edges}. A system changes how much is staked and how "
            "results are spread, and never that.",
            edges=edges,
        ),
        *(
            Message(
                "But wins are rounded down, so one unit on {bet} loses {loss:.2%}.",
                bet=bet,
                loss=loss,
            )
            for bet, loss in report.rounded_edges.items()
        ),
    )


def _tell_plan(plan: Plan) -> Message:
    ends = [
        plan.length and Message("round {number}", number=plan.length),
        plan.stop_win and Message("{amount} ahead", amount=short_amount(plan.stop_win)),
        plan.stop_loss and Message("{amount} behind", amount=short_amount(plan.stop_loss)),
        _ENDINGS["ruin"],
    ]
    return Message(
        "Units of {unit} on {bet}, up to {most}, from a bankroll of {bankroll}, until {ends}.",
        unit=short_amount(plan.unit),
        bet=_SIDES[plan.bet] if plan.changes_side else plan.bet,
        most=short_amount(max(bet.maximum for bet in plan.bets)),
        bankroll=short_amount(plan.bankroll),
        ends=series(filter(None, ends), Message("{first} or {last}")),
    )
