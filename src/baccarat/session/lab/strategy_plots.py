"""Charts of each strategy's bankroll through a session, and of where its sessions ended."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from baccarat.analysis.simulation.backtests import BackTest
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.reports.back_test import record_line
from baccarat.reports.system_words import decimals_for
from baccarat.session.lab.answers import Plot, Series
from baccarat.text.counts import n_sessions
from baccarat.text.message import Message, figure
from baccarat.wording.estimates import chips

_BARS = 40


def bankroll_plots(experiment: SystemExperiment, test: BackTest | None) -> Iterator[Plot]:
    """Give one for each strategy, all on the same axes."""
    bankroll = experiment.plan.bankroll.cents / 100
    longest = experiment.checkpoints[-1] if test else experiment.usual_longest()
    shown = 1 + int(np.searchsorted(experiment.checkpoints, longest))
    rounds = [0, *experiment.checkpoints[:shown]]
    balances = np.insert(experiment.balances[..., :shown], 0, bankroll, axis=2)
    bands = np.percentile(balances, [5, 25, 50, 75, 95], axis=1).round(2)
    title = Message("The bankroll through a session")
    if (drawn := balances.shape[1]) < experiment.done:
        title = Message("The bankroll, in the first {sessions}", sessions=n_sessions(drawn))
    for place, strategy in enumerate(experiment.strategies):
        lowest, low, median, high, highest = bands[:, place].tolist()
        series = [
            Series(Message("Middle {percent}%", percent=90), "outer", highest, lowest),
            Series(Message("Middle {percent}%", percent=50), "inner", high, low),
            Series(Message("Median"), "median", median),
            Series(Message("Mean"), "mean", balances[place].mean(axis=0).round(2).tolist()),
        ]
        if test:
            line = record_line(test, strategy, rounds)
            series.append(Series(line.label, "record", line.balances))
        yield Plot(
            title=title,
            x_title=Message("Rounds"),
            y_title=Message("Bankroll"),
            x=rounds,
            labels=list(map(figure, rounds)),
            series=series,
            level=bankroll,
            reach=[float(bands.min()), float(bands.max())],
            decimals=decimals_for(experiment.plan),
        )


def result_plots(experiment: SystemExperiment) -> Iterator[Plot]:
    edges, decimals = experiment.result_edges(_BARS), decimals_for(experiment.plan)
    ends = [chips(edge, decimals, "+") for edge in (edges - 0.005).round(2).tolist()]
    labels = [Message("over {low}, up to {high}", low=x, high=y) for x, y in pairwise(ends)]
    labels[0] = Message("up to {high}", high=ends[1])
    labels[-1], share = Message("over {low}", low=ends[-2]), Message("% of sessions")
    for sessions in experiment.sessions.values():
        yield Plot(
            title=Message("Where sessions end"),
            x_title=Message("Result"),
            y_title=share,
            x=((edges[:-1] + edges[1:]) / 2).round(2).tolist(),
            labels=labels,
            series=[Series(share, "bars", sessions.percent_in_bars(edges).round(3).tolist())],
            decimals=2,
        )
