"""The sentences of a report on betting systems, for the terminal and the page alike."""

from collections.abc import Sequence

from baccarat.analysis.simulation.results import BackTestResult, SystemResult
from baccarat.analysis.strategies.plans import Plan
from baccarat.game.bet_titles import bet_word
from baccarat.game.money import Money
from baccarat.reports.simulation import SystemsReport
from baccarat.text.counts import n_sessions
from baccarat.text.message import Message, all_of, figure, paragraph, series, verbatim
from baccarat.wording.rules import short_amount

_ENDINGS = {
    "ruin": Message("ruin"),
    "stop-win": Message("stop-win"),
    "stop-loss": Message("stop-loss"),
    "length": Message("length"),
}
_LUCK = Message(
    "A measured share misses the exact edge by more than its ± one time in twenty, by luck. More "
    "sessions bring them together."
)


def tell_plan(report: SystemsReport) -> Message:
    plan = report.plan
    ends = [
        Message("the shoe's end")
        if plan.is_one_shoe
        else plan.length and Message("round {number}", number=plan.length),
        plan.stop_win and Message("{amount} chips ahead", amount=short_amount(plan.stop_win)),
        plan.stop_loss and Message("{amount} chips behind", amount=short_amount(plan.stop_loss)),
        Message("ruin"),
    ]
    return Message(
        "Units of {unit}, up to {most}, from a bankroll of {bankroll}, until {ends}.",
        unit=short_amount(plan.unit),
        most=short_amount(max(bet.maximum for bet in report.experiment.bets)),
        bankroll=short_amount(plan.bankroll),
        ends=series(filter(None, ends), Message("{first} or {last}")),
    )


def tell_costs(report: SystemsReport) -> Message:
    edges = all_of(
        Message("{edge:.2%} on {bet}", edge=edge, bet=bet_word(bet))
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
        _LUCK if _misses_an_edge(report) else None,
        *(
            Message(
                "But wins are rounded down, so one unit on {bet} loses {loss:.2%}.",
                bet=bet_word(bet),
                loss=loss,
            )
            for bet, loss in report.rounded_edges.items()
        ),
    )


def _misses_an_edge(report: SystemsReport) -> bool:
    """Say whether luck alone has put an exact edge outside the interval measured for it."""
    if report.rounded_edges:
        return False
    results = (report.systems[each.name] for each in report.strategies if not each.counts_cards)
    return any(
        not lost.low <= each.house_edge <= lost.high
        for each in results
        if each.house_edge and (lost := each.loss_per_unit_staked)
        if lost.low is not None and lost.high is not None
    )


def stops_in_use(report: SystemsReport) -> dict[str, Message]:
    """Give a heading for each stop that is set, by its field of a `SystemResult`."""
    stops = {}
    if report.plan.stop_win or any(each.stop.win for each in report.strategies):
        stops["stopped_winning"] = Message("Stop-win")
    if report.plan.stop_loss or any(each.stop.loss for each in report.strategies):
        stops["stopped_losing"] = Message("Stop-loss")
    return stops


def tell_endings(result: BackTestResult) -> Message:
    happened = [(_ENDINGS[name], count) for name, count in result.endings.items() if count]
    return series(
        Message("{ending} ({count})", ending=ending, count=count) if len(happened) > 1 else ending
        for ending, count in happened
    )


def tell_ruin(report: SystemsReport) -> Message:
    plan = report.plan
    ruin = Message("Ruin is having less than a unit.")
    if (least := max(map(plan.least_to_play, report.strategies))) > plan.unit:
        ruin = Message("Ruin is having less than the {loss} that a unit can lose.", loss=least)
    return ruin


def tell_chance(fair: SystemsReport) -> Message:
    return Message(
        "Chance is {sessions} of the same plan on fair shoes; a level result counts as half "
        "beaten.",
        sessions=n_sessions(fair.sessions),
    )


def edge_text(result: SystemResult) -> Message:
    return verbatim("") if result.house_edge is None else figure(result.house_edge, ".2%")


def decimals_for(plan: Plan) -> int:
    return 0 if plan.unit >= Money(5) else 2


def tell_verdict(unusual: Sequence[str]) -> Message:
    """Say whether a record did anything remarkable to these systems."""
    if not unusual:
        return Message("The record is within what chance alone gives.")
    return Message(
        "For {systems} the record is outside the middle 95% of fair results, as one in twenty is "
        "by luck. That foretells nothing.",
        systems=series(unusual),
    )
