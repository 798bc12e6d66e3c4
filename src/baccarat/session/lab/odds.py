"""The Odds view: what each bet costs, in any shoe and at several tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import cast

from baccarat.analysis.odds.prices import BetOdds
from baccarat.analysis.odds.pricing import effects_of_removal
from baccarat.game.bets import Bet
from baccarat.game.cards import Card, read_cards
from baccarat.game.rules.punto_banco import find_bet, known_bets
from baccarat.game.shoe import LONGEST_COUP, MOST_DECKS
from baccarat.reports import odds_words as words
from baccarat.reports.csv_tables import odds_csv
from baccarat.reports.odds import OddsReport, odds_report
from baccarat.session.lab.answers import (
    FigureRow,
    FigureTable,
    LabAnswer,
    LabPanel,
    LabPart,
    Plot,
    Prose,
    Series,
)
from baccarat.session.lab.questions import CommandLine, LabQuestion, blaming
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message, figure, in_sense, verbatim
from baccarat.wording.bets import line_texts, pay_range_text
from baccarat.wording.rules import title_of


def answer_odds(question: LabQuestion) -> Iterator[LabAnswer]:
    names = dict.fromkeys([question.rules().name, *question.text("compare").split(",")])
    tables = [question.rules(name) for name in names if name]
    decks, every_bet = question.whole("decks", MOST_DECKS), bool(question.text("all"))
    command = CommandLine("odds")
    for rules in tables:
        command.add_rules(rules)
    if every_bet:
        tables = [replace(rules, bets=known_bets(rules)) for rules in tables]
    with blaming("seen"):
        seen = read_cards(question.text("seen"))
        reports = [odds_report(rules, decks=decks, seen=seen) for rules in tables]
    command.add(decks=decks, seen=" ".join(map(str, seen)), all=every_bet or None)
    first, opened = reports[0], question.text("bet")
    title = words.tell_shoe_priced(first, title_of(first.rules.name))
    parts: list[LabPart] = [
        _costs(reports, opened, seen),
        *([Prose(words.tell_winners(first))] if len(reports) == 1 else []),
        *(Prose(cast(Message, x)) for each in reports for x in each.odds.unpriced.values()),
        Prose(words.tell_what_cost_is(reports), is_aside=True),
    ]
    yield LabAnswer(
        headline=_headline(reports),
        panels=[LabPanel(title if len(reports) == 1 else Message("Cost per 100 staked"), parts)],
        command=command.line(),
        files=command.files,
        csv=odds_csv(reports, "summary", CURRENT_READER.get()),
    )


def pay_lines(bet: Bet, priced: BetOdds) -> FigureTable:
    rows = [
        FigureRow([when, pays, figure(line.chance, ".4%")])
        for (when, pays), line in zip(line_texts(bet, priced), priced.lines, strict=True)
    ]
    headings = Message("When"), Message("Pays"), Message("Chance")
    return FigureTable(Message("Pay lines"), headings, rows)


def removal_plot(bet: Bet, effects: Mapping[str, Fraction]) -> list[LabPart]:
    cautions: list[LabPart] = [Prose(each) for each in words.caution_on_suits(bet)]
    if not any(effects.values()):
        return cautions or [
            Prose(Message("Taking out any one card leaves this bet's edge as it is."))
        ]
    ten = Message("10") if bet.reads_ranks else Message("10-K")
    change = Message("Change per 100")
    plot = Plot(
        title=Message("Effects of removal"),
        x_title=Message("One card removed"),
        y_title=change,
        labels=[ten if rank == "T" else verbatim(rank) for rank in effects],
        series=[Series(change, "bars", [float(100 * each) for each in effects.values()])],
        decimals=6,
    )
    return [plot, Prose(words.WHAT_REMOVAL_IS, is_aside=True), *cautions]


def _costs(reports: Sequence[OddsReport], opened: str, seen: Sequence[Card]) -> FigureTable:
    first, rows = reports[0], []
    for name in dict.fromkeys(name for report in reports for name in report.odds.bets):
        offering = [report for report in reports if name in report.odds.bets]
        cells = [
            words.cost_text(x.odds.bets[name]) if x in offering else verbatim("") for x in reports
        ]
        if len(reports) == 1:
            pays, priced = pay_range_text(find_bet(first.rules, name)), first.odds.bets[name]
            cells = [pays, words.chance_text(priced.hit_rate), *cells]
            if first.fresh:
                change = (priced.cost or Fraction(0)) - (first.fresh.bets[name].cost or 0)
                cells.append(figure(100 * change, "+z,.3f"))
        inside = (
            part for x in offering for part in _opened(x, name, seen, is_named=len(reports) > 1)
        )
        rows.append(
            FigureRow(
                [title_of(name), *cells],
                {"bet": "" if name == opened else name},
                list(inside) if name == opened else [],
            )
        )
    headings = [title_of(report.rules.name) for report in reports]
    if len(reports) == 1:
        headings = [Message("Pays"), in_sense("how often", "Wins"), Message("Cost per 100")]
        headings += [Message("Change")] if first.fresh else []
    return FigureTable(Message("What each bet costs"), [Message("Bet"), *headings], rows)


def _opened(
    report: OddsReport, name: str, seen: Sequence[Card], *, is_named: bool
) -> list[LabPart]:
    rules, bet = report.rules, find_bet(report.rules, name)
    parts: list[LabPart] = []
    if is_named:
        parts.append(Prose(words.tell_shoe_priced(report, title_of(rules.name))))
    parts.append(pay_lines(bet, report.odds.bets[name]))
    if report.odds.cards > LONGEST_COUP:
        parts += removal_plot(bet, effects_of_removal(rules, name, decks=report.decks, seen=seen))
    return parts


def _headline(reports: Sequence[OddsReport]) -> Message:
    costs = [
        (bet.cost, name, report.rules.name)
        for report in reports
        for name, bet in report.odds.bets.items()
        if bet.cost is not None
    ]
    cost, bet, table = min(costs, key=lambda each: each[0])
    about = {"bet": title_of(bet), "cost": abs(100 * cost)}
    if cost < 0:
        return Message(
            "With just these cards left, {bet} gains {cost:,.2f} on average for each 100 staked.",
            **about,
        )
    if len(reports) > 1:
        return Message(
            "The cheapest bet is {bet} at {table}, which loses {cost:,.2f} for each 100 staked.",
            table=title_of(table),
            **about,
        )
    return Message(
        "The cheapest bet is {bet}, which loses {cost:,.2f} on average for each 100 staked.",
        **about,
    )
