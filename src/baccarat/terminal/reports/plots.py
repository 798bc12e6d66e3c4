"""Draws each system's bankroll through a session, and where its sessions ended."""

from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np

from baccarat.analysis.simulation.backtests import BackTest
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.game.errors import BaccaratError, InvalidPlanError
from baccarat.reports.back_test import record_line
from baccarat.text.counts import n_sessions
from baccarat.text.message import all_of, setting
from baccarat.text.quoting import printable
from baccarat.text.reading import say
from baccarat.wording.rules import word_for
from baccarat.wording.strategies import strategy_word

_ENDINGS = (".png", ".svg", ".pdf")
_INK, _LOSS, _GAIN = "#1d4a7d", "#b23a3a", "#2c7a52"
_BARS = 60
_USUAL_FONT = "DejaVu Sans"
_FONT_OF_EMPTY_BOXES = "Last Resort"


def check_destination(path: Path) -> None:
    """Check a plot's name before the run, so that a slip does not waste it."""
    name = printable(path)
    if path.suffix.lower() not in _ENDINGS:
        raise InvalidPlanError(
            "A plot's name ends in .png, .svg or .pdf, unlike {name}.", name=name
        )
    if not path.parent.is_dir() or path.is_dir():
        raise InvalidPlanError(
            "Cannot write {name}: its folder is missing, or it is a folder.", name=name
        )
    if not find_spec("matplotlib"):
        raise BaccaratError(
            "A plot needs Matplotlib: install it beside Numba, or leave out --plot."
        )
    _fonts()


def picture(experiment: SystemExperiment, ending: str, test: BackTest | None) -> bytes:
    from matplotlib import rc_context

    with rc_context({"font.family": _fonts()}):
        figure_of(experiment, test).savefig(saved := BytesIO(), format=ending[1:].lower(), dpi=120)
    return saved.getvalue()


def _fonts() -> list[str]:
    """List the usual font, and one that has the reader's letters if that lacks them."""
    from matplotlib import font_manager

    def letters_in(path: str) -> set[str]:
        return set(map(chr, font_manager.get_font(path).get_charmap()))

    refusal = BaccaratError(
        "A plot in this language needs a font such as {font}. Install it, or give {english}.",
        font="Noto Sans CJK (fonts-noto-cjk)",
        english=setting("lang", "en"),
    )
    # Any long sentence would do as a sample.
    lacking = set(say(refusal.message)) - letters_in(font_manager.findfont(_USUAL_FONT))
    if not lacking:
        return [_USUAL_FONT]
    # Matplotlib's own list is of the fonts that there were when it first ran.
    installed = {each.name: each.fname for each in font_manager.FontManager().ttflist}
    for name in sorted(installed, key=lambda name: ("Sans" not in name, name)):
        if _FONT_OF_EMPTY_BOXES not in name and lacking <= letters_in(installed[name]):
            font_manager.fontManager.addfont(installed[name])
            return [_USUAL_FONT, name]
    raise refusal


def figure_of(experiment: SystemExperiment, test: BackTest | None = None) -> Any:
    from matplotlib.figure import Figure

    plan, count = experiment.plan, len(experiment.sessions)
    checkpoints, balances = experiment.courses()
    rounds, bankroll = np.append(0, checkpoints), plan.bankroll.cents / 100
    edges = experiment.result_edges(_BARS)
    figure = Figure(figsize=(11, 1.2 + 2.5 * count), layout="constrained")
    title = say(
        "{rules}: {sessions} on {bets}, in units of {unit}",
        rules=word_for(plan.rules.name),
        bets=all_of(word_for(bet.name) for bet in experiment.bets),
        sessions=n_sessions(experiment.done),
        unit=plan.unit,
    )
    figure.suptitle(title, parse_math=False)
    rows = figure.subplots(count, 2, sharex="col", squeeze=False, width_ratios=(3, 2))
    for left in rows[1:, 0]:
        left.sharey(rows[0, 0])
    for (left, right), strategy, course, sessions in zip(
        rows, experiment.strategies, balances, experiment.sessions.values(), strict=True
    ):
        _bands(left, rounds, np.insert(course, 0, bankroll, axis=1), bankroll)
        _results(right, sessions.percent_in_bars(edges), edges)
        if test:
            line = record_line(test, strategy, rounds)
            left.plot(rounds, line.balances, color="black", label=say(line.label))
            net = line.last_balance - bankroll
            right.axvline(min(max(net, edges[0]), edges[-1]), color="black", linewidth=2)
        left.set_title(
            say(strategy_word(strategy.name)), loc="left", fontweight="bold", parse_math=False
        )
        for axes in (left, right):
            axes.spines[["top", "right"]].set_visible(False)
    figure.legend(
        *rows[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=5, frameon=False
    )
    rows[-1, 0].set_xlabel(say("Rounds"))
    rows[-1, 1].set_xlabel(say("Final result (the last bar takes all that did better)"))
    return figure


def _bands(axes: Any, rounds: Any, balances: Any, bankroll: float) -> None:
    for outer, shade in ((5, 0.15), (25, 0.3)):
        low, high = np.percentile(balances, [outer, 100 - outer], axis=0)
        label = say("Middle {percent}%", percent=100 - 2 * outer)
        axes.fill_between(rounds, low, high, color=_INK, alpha=shade, linewidth=0, label=label)
    axes.plot(rounds, np.median(balances, axis=0), color=_INK, label=say("Median"))
    axes.plot(rounds, balances.mean(axis=0), color=_LOSS, linestyle="--", label=say("Mean"))
    axes.axhline(bankroll, color="grey", linewidth=0.6)
    axes.set_ylabel(say("Bankroll"))
    axes.set_xlim(0, rounds[-1])


def _results(axes: Any, percents: Any, edges: Any) -> None:
    colors = [_GAIN if edge > 0 else _LOSS for edge in edges[:-1]]
    axes.bar(edges[:-1], percents, np.diff(edges), align="edge", color=colors)
    axes.axvline(0, color="grey", linewidth=0.6)
    axes.set_ylabel(say("% of sessions"))
    axes.locator_params(nbins=6)
