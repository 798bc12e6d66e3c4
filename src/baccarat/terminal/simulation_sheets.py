"""Shows what a simulation found. Every ± is a 95% interval."""

from collections.abc import Sequence
from math import floor, log10
from typing import TYPE_CHECKING

from rich.console import Console

from baccarat.analysis.pricing import odds
from baccarat.analysis.simulation.estimates import Estimate, scaled
from baccarat.analysis.simulation.outcomes import PERCENTILES
from baccarat.analysis.simulation.plans import AGAINST, FOLLOW, Plan
from baccarat.game.errors import quoted
from baccarat.game.money import Money
from baccarat.house.narration import counted
from baccarat.house.rule_wording import short_amount
from baccarat.terminal.screen import columns

if TYPE_CHECKING:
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
            _percent(each.ruin, 2),
            _percent(each.ahead, 2),
            _amount(each.net, "+"),
            _percent(each.loss_per_unit_staked, 2),
        )
        for name, each in results.items()
    ]
    _table(console, rows, "System", "Ruined", "Ahead", "Mean result", "Lost of stakes")
    decimals = 0 if plan.unit >= Money(5) else 2
    spread = [
        (name, *(f"{at.value:+,.{decimals}f}" for at in each.net_percentiles.values()))
        for name, each in results.items()
    ]
    _table(console, spread, "Result", *("Median" if n == 50 else f"{n}%" for n in PERCENTILES))
    courses = [
        (
            name,
            _amount(each.drawdown),
            f"{each.drawdown_percentiles[95].value:,.2f}",
            f"{each.staked.value:,.0f}",
            f"{each.rounds.value:,.1f}",
            *[f"{each.stopped_winning.value:.1%}"] * bool(plan.stop_win),
            *[f"{each.stopped_losing.value:.1%}"] * bool(plan.stop_loss),
        )
        for name, each in results.items()
    ]
    stops = ["Stop-win"] * bool(plan.stop_win) + ["Stop-loss"] * bool(plan.stop_loss)
    _table(console, courses, "Session", "Mean drawdown", "95%", "Staked", "Rounds", *stops)
    costs = odds(plan.rules, [bet.name for bet in plan.bets]).bets
    exact = " and ".join(f"{float(each.cost or 0):.2%} on {name}" for name, each in costs.items())
    _footnote(
        console,
        f"Exactly, a stake loses {exact}. A system changes how much is staked and how results are "
        "spread, and never that. Ruin is having less than a unit.",
        experiment.seed,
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
    console.line()
    console.print(columns(rows, "", ""))
    if suggestions:
        tried = [
            (_listed(each.tags), f"{each.correlation:.3f}", f"{each.trigger:g}")
            for each in suggestions
        ]
        _table(console, tried, "Suggested tags, ace to ten", "Correlation", "Break-even trigger")
    else:
        console.print("\nEvery rank has the same effect on this bet, so no tags can count it.")
    _footnote(console, "The shown burn card is counted; the rest are unseen.", experiment.seed)


def _plan_in_words(plan: Plan) -> str:
    ends = [
        *([counted(plan.length, "round")] if plan.length else []),
        *([f"{short_amount(plan.stop_win)} ahead"] if plan.stop_win else []),
        *([f"{short_amount(plan.stop_loss)} behind"] if plan.stop_loss else []),
        "ruin",
    ]
    most = short_amount(max(bet.maximum for bet in plan.bets))
    return (
        f"Units of {short_amount(plan.unit)} on {_SIDES.get(plan.bet, plan.bet)}, up to {most}, "
        f"from a bankroll of {short_amount(plan.bankroll)}, until {' or '.join(ends)}."
    )


def _table(console: Console, rows: Sequence[Sequence[str]], *headings: str) -> None:
    console.line()
    console.print(columns(rows, *headings, right=headings[1:]))


def _footnote(console: Console, text: str, seed: str) -> None:
    console.print(f"\n{text} ± gives a 95% interval. The seed was {quoted(seed)}.", style="dim")


def _listed(tags: Sequence[float]) -> str:
    return ",".join(f"{tag:g}" for tag in tags)


def _percent(estimate: Estimate | None, decimals: int | None = None) -> str:
    return "" if estimate is None else _figure(scaled(estimate, 100), decimals, "%")


def _amount(estimate: Estimate, sign: str = "") -> str:
    return _figure(estimate, 2, sign=sign)


def _figure(estimate: Estimate, decimals: int | None = None, unit: str = "", sign: str = "") -> str:
    """With no decimals given, as many as the interval makes worth reading."""
    if estimate.low is None or estimate.high is None:
        return f"{estimate.value:{sign},.{decimals or 2}f}{unit}"
    margin = max(estimate.high - estimate.value, estimate.value - estimate.low)
    if decimals is None:
        decimals = min(8, max(0, 1 - floor(log10(margin)))) if margin > 0 else 2
    return f"{estimate.value:{sign},.{decimals}f}{unit} ± {margin:,.{decimals}f}"
