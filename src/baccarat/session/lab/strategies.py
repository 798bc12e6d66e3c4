"""The Strategy view: what some strategies do over many sessions, and on a record."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from baccarat.analysis.simulation.results import BackTestResult, SystemResult
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.game.cards import DECK
from baccarat.reports import system_words as words
from baccarat.reports.back_test import BackTestReport
from baccarat.reports.csv_tables import csv_text
from baccarat.reports.simulation import SystemsReport, systems_so_far
from baccarat.session.lab.answers import FigureRow, FigureTable, LabAnswer, LabPanel, Prose, Tiles
from baccarat.session.lab.questions import LabQuestion, blaming
from baccarat.session.lab.refining import refined
from baccarat.session.lab.strategy_plots import bankroll_plots, result_plots
from baccarat.session.lab.trials import StrategyTrial, read_trial
from baccarat.text.counts import n_coups, n_sessions
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message, all_of, figure, paragraph
from baccarat.text.tables import Rows
from baccarat.wording.estimates import chance, chips, chips_with_margin, footnote, percent
from baccarat.wording.strategies import strategy_title

_CHECKPOINTS = 120
_FAIR_ROUNDS_FOR_A_RECORD = 50_000_000
_EXPECTED_AND_MEASURED = Message(
    "The loss to expect is the exact edge on all that is staked. The mean result is what these "
    "sessions came to, luck included."
)
_NOT_OF_THE_RECORD = Message("These figures are of fair shoes, and not of the record.")


def answer_strategies(question: LabQuestion) -> Iterator[LabAnswer | None]:
    trial, sessions = read_trial(question), question.whole("sessions", question.limits.sessions)
    plan, record = trial.plan, trial.record
    longest = plan.length if isinstance(plan.length, int) else plan.rules.decks * len(DECK) // 4
    checkpoints = np.unique(np.linspace(1, longest, _CHECKPOINTS).round().astype(int)).tolist()

    def experiment(seed: Seed) -> SystemExperiment:
        usual = record.test.fair_sessions(seed, _FAIR_ROUNDS_FOR_A_RECORD) if record else None
        return SystemExperiment(plan, trial.strategies, sessions or usual, seed, checkpoints)

    with blaming("systems"):
        yield from refined(experiment, trial.seed, partial(_answer, trial))


def _answer(trial: StrategyTrial, experiment: SystemExperiment) -> LabAnswer:
    report = systems_so_far(experiment)
    recorded = trial.record.beside(report) if trial.record else None
    plots = zip(
        bankroll_plots(experiment, trial.record.test if trial.record else None),
        result_plots(experiment),
        strict=True,
    )
    on_fair_shoes = [Prose(_NOT_OF_THE_RECORD, is_aside=True)] if recorded else []
    panels = [
        LabPanel(
            strategy_title(name),
            [
                Prose(report.in_words[name]),
                *on_fair_shoes,
                Tiles(_figures(report, result)),
                *both,
                _spread(report, result),
            ],
            strategy=place,
        )
        for place, ((name, result), both) in enumerate(
            zip(report.systems.items(), plots, strict=True)
        )
    ]
    if len(panels) > 1:
        figures = {name: _figures(report, result) for name, result in report.systems.items()}
        title = Message("On fair shoes") if recorded else Message("On the same shoes")
        panels.insert(0, LabPanel(title, [_compared(figures)]))
    if recorded:
        panels.insert(0, _on_the_record(recorded))
    played = Message("The figures are of {sessions}.", sessions=n_sessions(report.sessions))
    notes = [
        Prose(paragraph(played, words.tell_plan(report))),
        Prose(paragraph(words.tell_costs(report), _EXPECTED_AND_MEASURED)),
        Prose(footnote(trial.seed, words.tell_ruin(report)), is_aside=True),
    ]
    return LabAnswer(
        headline=_record_headline(recorded) if recorded else _headline(report),
        panels=[*panels, LabPanel(Message("How it was played"), notes)],
        command=trial.command.line("--sessions", report.sessions),
        files=trial.command.files,
        csv=csv_text(_rows(report, recorded), CURRENT_READER.get()),
    )


def _figures(report: SystemsReport, result: SystemResult) -> list[tuple[Message, Message]]:
    return [
        (Message("Mean result"), chips_with_margin(result.net, "+")),
        (Message("Ends ahead"), chance(result.ahead)),
        (Message("Ruined"), chance(result.ruin)),
        (Message("Lost of stakes"), percent(result.loss_per_unit_staked, 2)),
        (Message("Exact edge"), words.edge_text(result)),
        (Message("Staked"), chips(result.staked.value, 0)),
        *((label, chance(getattr(result, x))) for x, label in words.stops_in_use(report).items()),
    ]


def _compared(figures: dict[str, list[tuple[Message, Message]]]) -> FigureTable:
    """Give a column for each strategy."""
    rows = [
        FigureRow([same[0][0], *(value for _, value in same)])
        for same in zip(*figures.values(), strict=True)
    ]
    headings = [Message("Strategy"), *map(strategy_title, figures)]
    return FigureTable(Message("The strategies side by side"), headings, rows)


def _spread(report: SystemsReport, result: SystemResult) -> Prose:
    decimals, nets = words.decimals_for(report.plan), result.net_percentiles
    worst, middle, best = (chips(nets[at].value, decimals, "+") for at in (5, 50, 95))
    return Prose(
        Message(
            "Nine sessions in ten end between {worst} and {best}, and the middle one at {middle}. "
            "The deepest fall from a peak is {drawdown} on average.",
            worst=worst,
            middle=middle,
            best=best,
            drawdown=chips(result.drawdown.value, decimals),
        )
    )


def _on_the_record(report: BackTestReport) -> LabPanel:
    def figures(result: BackTestResult) -> list[tuple[Message, Message]]:
        return [
            (Message("Result"), figure(result.total_net, "+,")),
            (Message("Staked"), figure(result.total_staked)),
            (Message("Drawdown"), figure(result.deepest_drawdown)),
            (Message("Rounds"), figure(result.rounds)),
            (Message("Ended by"), words.tell_endings(result)),
            (Message("Mean by chance"), chips(result.chance_mean, 2, "+")),
            (Message("Record beats"), figure(result.did_worse, ".1%")),
        ]

    notes = paragraph(*report.record.reading, words.tell_chance(report.fair))
    table = _compared({name: figures(result) for name, result in report.systems.items()})
    return LabPanel(Message("On the record"), [table, Prose(notes, is_aside=True)])


def _rows(report: SystemsReport, recorded: BackTestReport | None) -> Rows:
    rows = []
    for name, result in report.systems.items():
        exact = {"house_edge": result.house_edge, "sessions": result.sessions}
        if recorded:
            keys = ("total_net", "total_staked", "deepest_drawdown", "did_worse")
            exact |= {f"record_{key}": getattr(recorded.systems[name], key) for key in keys}
        own = [*result.rows(), *({"measure": key, "value": x} for key, x in exact.items())]
        rows += [{"system": name, **row} for row in own]
    return rows


def _headline(report: SystemsReport) -> Message:
    """Lead with the exact edge on what was staked, which no lucky sample can turn into a gain."""
    losses = {
        each.name: edge * report.systems[each.name].staked.value
        for each in report.strategies
        if (edge := report.systems[each.name].house_edge or 0) > 0 and not each.counts_cards
    }
    if others := [name for name in report.systems if name not in losses]:
        return _as_measured(report, others)
    decimals = words.decimals_for(report.plan)
    least, most = (pick(losses, key=losses.__getitem__) for pick in (min, max))
    if len(losses) == 1:
        return Message(
            "{system} can expect to lose {loss} a session: {ahead} of its sessions end ahead, and "
            "{ruin} in ruin.",
            system=strategy_title(least),
            loss=chips(losses[least], decimals if losses[least] >= 10 else 2),
            ahead=_roughly(report.systems[least].ahead.value),
            ruin=_roughly(report.systems[least].ruin.value),
        )
    return Message(
        "Every one of these can expect to lose a share of what it stakes: from {least} a session, "
        "of {first_staked} staked, for {first}, to {most} of {last_staked} for {last}.",
        first_staked=chips(report.systems[least].staked.value, decimals),
        last_staked=chips(report.systems[most].staked.value, decimals),
        least=chips(losses[least], decimals if losses[least] >= 10 else 2),
        most=chips(losses[most], decimals if losses[most] >= 10 else 2),
        first=strategy_title(least),
        last=strategy_title(most),
    )


def _roughly(share: float) -> Message:
    """Give whole percent, but never all or none: a sample cannot show that."""
    if share < 0.01:
        return Message("under {share:.0%}", share=0.01)
    return Message("over {share:.0%}", share=0.99) if share > 0.99 else figure(share, ".0%")


def _as_measured(report: SystemsReport, names: Sequence[str]) -> Message:
    results = (
        Message(
            "{result} for {system}",
            result=chips_with_margin(report.systems[name].net, "+"),
            system=strategy_title(name),
        )
        for name in names
    )
    return Message(
        "A session's mean result is {results}. Counting cards or a generous pay table can beat "
        "the house, but no way of staking can.",
        results=all_of(results),
    )


def _record_headline(report: BackTestReport) -> Message:
    name, first = next(iter(report.systems.items()))
    result = Message(
        "Over these {coups}, {system} ends at {net:+,}.",
        coups=n_coups(report.record.test.coups),
        system=strategy_title(name),
        net=first.total_net,
    )
    if report.record.test.sessions == 1 and not first.endings["length"]:
        result = Message(
            "{system} stops at {net:+,} after round {rounds}, by {ending}.",
            system=strategy_title(name),
            net=first.total_net,
            rounds=first.rounds,
            ending=words.tell_endings(first),
        )
    return paragraph(result, words.tell_verdict(list(map(strategy_title, report.unusual))))
