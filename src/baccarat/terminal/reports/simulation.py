"""Shows what a simulation found. Every ± is a 95% interval."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import floor, log10
from typing import TYPE_CHECKING

from rich.console import Console

from baccarat.analysis.odds.expectation import expectation
from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.estimates import Estimate, scaled
from baccarat.analysis.simulation.library import PERCENTILES
from baccarat.analysis.simulation.plans import AGAINST, FOLLOW, Plan
from baccarat.game.money import Money
from baccarat.terminal.console import columns
from baccarat.text.quoting import quoted
from baccarat.wording.narration import counted
from baccarat.wording.rules import short_amount

if TYPE_CHECKING:
    from baccarat.analysis.simulation.backtests import BackTest, BackTestResult
    from baccarat.analysis.simulation.bets import BetExperiment
    from baccarat.analysis.simulation.counts import CountExperiment
    from baccarat.analysis.simulation.systems import SystemExperiment
    from baccarat.analysis.simulation.tags import Suggestion

_SIDES = {FOLLOW: "the last winner", AGAINST: "the last loser"}


def show_bets(console: Console, experiment: "BetExperiment") -> None:
    coups, rules = experiment.done, experiment.rules
    console.print(
        f"{rules.name}: {counted(coups, 'coup')} from {counted(experiment.shoes, 'shoe')}, "
        f"{coups / experiment.shoes:.2f} a shoe",
        style="bold",
    )
    console.print(
        ", ".join(f"{who.title()} {n / coups:.4%}" for who, n in experiment.wins().items())
    )
    rows = [
        (
            name,
            f"{each.wins:,}",
            _percent(each.house_edge, 4),
            f"{float(each.exact_house_edge):.4%}",
        )
        for name, each in experiment.results().items()
    ]
    _table(console, rows, "Bet", "Wins", "House edge", "Exact, fresh shoe")
    cut = "" if rules.shuffle_every_coup else " A cut card moves some very slightly from the exact."
    _footnote(console, f"Edges are per coup, pushes included.{cut}", experiment.seed)


def show_systems(console: Console, experiment: "SystemExperiment") -> None:
    plan = experiment.plan
    console.print(f"{plan.rules.name}: {counted(experiment.done, 'session')}", style="bold")
    console.print(_plan_in_words(plan))
    results = {name: sessions.result() for name, sessions in experiment.sessions.items()}
    rows = [
        (
            name,
            _chance(each.ruin),
            _chance(each.ahead),
            _amount(each.net, "+"),
            _percent(each.loss_per_unit_staked, 2),
        )
        for name, each in results.items()
    ]
    _table(console, rows, "System", "Ruined", "Ahead", "Mean result", "Lost of stakes")
    decimals = 0 if plan.unit >= Money(5) else 2
    spread = [
        (name, *(_chips(at.value, decimals, "+") for at in each.net_percentiles.values()))
        for name, each in results.items()
    ]
    _table(console, spread, "Result", *("Median" if n == 50 else f"{n}%" for n in PERCENTILES))
    courses = [
        (
            name,
            _amount(each.drawdown),
            _chips(each.drawdown_percentiles[95].value, decimals),
            _chips(each.staked.value, decimals),
            _chips(each.rounds.value, 0),
            *[f"{each.stopped_winning.value:.1%}"] * bool(plan.stop_win),
            *[f"{each.stopped_losing.value:.1%}"] * bool(plan.stop_loss),
        )
        for name, each in results.items()
    ]
    stops = ["Stop-win"] * bool(plan.stop_win) + ["Stop-loss"] * bool(plan.stop_loss)
    _table(console, courses, "Mean session", "Drawdown", "Its 95%", "Staked", "Rounds", *stops)
    _footnote(console, f"{_costs(plan)} Ruin is having less than a unit.", experiment.seed)


def show_back_test(
    console: Console, test: "BackTest", fair: "SystemExperiment", notes: Sequence[str]
) -> None:
    plan, results = test.plan, {name: test.result(name, fair) for name in fair.sessions}
    cut = f" as {counted(test.sessions, 'session')}" * (test.sessions > 1)
    console.print(f"{plan.rules.name}: {counted(test.coups, 'recorded coup')}{cut}", style="bold")
    left_over = f" The last {counted(test.unused_coups, 'coup')} made no whole session." * bool(
        test.unused_coups
    )
    console.print(" ".join(notes) + left_over, style="dim")
    console.print(_plan_in_words(plan))
    rows = [
        (
            name,
            f"{each.total_net:+,}",
            f"{each.total_staked:,}",
            f"{each.deepest_drawdown:,}",
            f"{each.rounds:,}",
            _endings(each),
        )
        for name, each in results.items()
    ]
    _table(console, rows, "On the record", "Result", "Staked", "Drawdown", "Rounds", "Ended by")
    decimals = 0 if plan.unit >= Money(5) else 2
    spread = [
        (
            name,
            *(_chips(each.chance_percentiles[percent], decimals, "+") for percent in (5, 50, 95)),
            _chips(each.chance_mean, decimals, "+"),
            f"{each.chance_of_ruin:.1%}",
            f"{each.did_worse:.1%}",
        )
        for name, each in results.items()
    ]
    _table(
        console, spread, "By chance alone", "5%", "Median", "95%", "Mean", "Ruined", "Record beats"
    )
    unusual = [name for name, each in results.items() if not 0.025 <= each.did_worse <= 0.975]
    verdict = (
        f"For {', '.join(unusual)} the record is outside the middle 95% of fair results, as one in "
        "twenty is by luck. That foretells nothing."
        if unusual
        else "The record is within what chance alone gives."
    )
    console.print(f"\n{verdict}")
    console.print(
        f"Chance is {counted(fair.done, 'session')} of the same plan on fair shoes; a level result "
        f"counts as half beaten. {_costs(plan)} "
        f"The seed was {quoted(fair.seed)}.",
        style="dim",
    )


def _endings(result: "BackTestResult") -> str:
    happened = {name: count for name, count in result.endings.items() if count}
    return ", ".join(
        f"{name}{f' ({count:,})' * (len(happened) > 1)}" for name, count in happened.items()
    )


def show_count(
    console: Console,
    experiment: "CountExperiment",
    correlation: float | None,
    suggestions: Sequence["Suggestion"],
) -> None:
    result, tags = experiment.result(), experiment.tags
    sizes = f"{counted(result.shoes, 'shoe')}, {counted(result.coups, 'coup')}"
    console.print(f"{experiment.bet.name} at {experiment.rules.name}: {sizes}", style="bold")
    console.print(
        f"One unit from a true count of {float(tags.trigger):g}, with the tags "
        f"{_listed([float(tag) for tag in tags.tags])} (correlation {correlation:.2f})."
        if tags
        else "A perfect counter stakes one unit whenever the exact edge is on their side."
    )
    rows = [
        ("Coups bet on", _percent(result.frequency)),
        ("Advantage when betting", _percent(result.advantage) if result.bets else "never bets"),
        ("Units won per 100 coups", _figure(result.units_per_100_coups)),
    ]
    _table(console, rows, "", "")
    if suggestions:
        tried = [
            (_listed(each.tags), f"{each.correlation:.3f}", f"{each.trigger:g}")
            for each in suggestions
        ]
        _table(console, tried, "Suggested tags, A-9 and 10-K", "Correlation", "Rough break-even")
    else:
        console.print("\nEvery card's removal changes this bet alike, so no tags are suggested.")
    caution = "A rough break-even is a linear guess at a trigger: try it with --tags."
    _footnote(console, caution * bool(suggestions), experiment.seed)


def _costs(plan: Plan) -> str:
    rules = replace(plan.rules, bets={bet.name: bet for bet in plan.bets})
    exact = {name: each.cost or Fraction(0) for name, each in odds(rules).bets.items()}
    words = " and ".join(f"{float(cost):.2%} on {name}" for name, cost in exact.items())
    text = (
        f"The exact house edge is {words}. A system changes how much is staked and how results "
        "are spread, and never that."
    )
    for name, cost in exact.items():
        rounded = (
            -expectation(rules, {name: plan.unit}).net_cents[name] / plan.unit.cents
            if cost
            else cost
        )
        if rounded - cost >= Fraction(1, 10_000):
            text += f" But wins are rounded down, so one unit on {name} loses {float(rounded):.2%}."
    return text


def _plan_in_words(plan: Plan) -> str:
    ends = [
        *([f"round {plan.length:,}"] if plan.length else []),
        *([f"{short_amount(plan.stop_win)} ahead"] if plan.stop_win else []),
        *([f"{short_amount(plan.stop_loss)} behind"] if plan.stop_loss else []),
        "ruin",
    ]
    bet = _SIDES[plan.bet] if plan.changes_side else plan.bet
    most = short_amount(max(bet.maximum for bet in plan.bets))
    return (
        f"Units of {short_amount(plan.unit)} on {bet}, up to {most}, "
        f"from a bankroll of {short_amount(plan.bankroll)}, until {' or '.join(ends)}."
    )


def _table(console: Console, rows: Sequence[Sequence[str]], *headings: str) -> None:
    console.line()
    cells = [[_plain(console, cell) for cell in row] for row in rows]
    console.print(columns(cells, *headings, right=headings[1:] if any(headings) else ()))


def _footnote(console: Console, text: str, seed: str) -> None:
    words = _plain(console, f"{text} ± gives a 95% interval.").lstrip()
    console.print(f"\n{words} The seed was {quoted(seed)}.", style="dim")


def _plain(console: Console, text: str) -> str:
    return text.replace("±", "+-") if console.options.ascii_only else text


def _listed(tags: Sequence[float]) -> str:
    return ",".join(f"{tag:g}" for tag in tags)


def _percent(estimate: Estimate | None, decimals: int | None = None) -> str:
    return "" if estimate is None else _figure(scaled(estimate, 100), decimals, "%")


def _chance(estimate: Estimate) -> str:
    """Near never and always the interval is lopsided, so its ends are given."""
    assert estimate.low is not None
    assert estimate.high is not None
    above, below = estimate.high - estimate.value, estimate.value - estimate.low
    if not estimate.value:
        return f"under {100 * estimate.high:.2g}%"
    if max(above, below) < 1.2 * min(above, below):
        return _percent(estimate, 2)
    return f"{100 * estimate.low:.3g} to {100 * estimate.high:.3g}%"


def _chips(amount: float, decimals: int, sign: str = "") -> str:
    """In seven places or so, however large."""
    for size, letter in ((1e15, "Q"), (1e12, "T"), (1e9, "B"), (1e6, "M")):
        if abs(amount) >= 0.9995 * size:
            return f"{amount / size:{sign}.3g}{letter}"
    return f"{amount:{sign},.{decimals * (abs(amount) < 1000)}f}"


def _amount(estimate: Estimate, sign: str = "") -> str:
    decimals = 2 * (abs(estimate.value) < 1000)
    value = _chips(estimate.value, decimals, sign)
    if estimate.high is None:
        return value
    margin = estimate.high - estimate.value
    return f"{value} ± {_chips(margin, decimals)}"


def _figure(estimate: Estimate, decimals: int | None = None, unit: str = "") -> str:
    """With no decimals given, as many as the interval makes worth reading."""
    if estimate.low is None or estimate.high is None:
        return f"{estimate.value:,.{decimals or 4}f}{unit}"
    margin = max(estimate.high - estimate.value, estimate.value - estimate.low)
    if decimals is None:
        decimals = min(8, max(0, 1 - floor(log10(margin)))) if margin > 0 else 2
    return f"{estimate.value:,.{decimals}f}{unit} ± {margin:,.{decimals}f}"
