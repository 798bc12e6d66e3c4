"""The Design view: a bet from a form, with its exact edge, its rule file and its maths report."""

from base64 import b64encode
from collections.abc import Iterator

from baccarat.analysis.odds.pricing import effects_of_removal
from baccarat.game.errors import InvalidRulesError
from baccarat.game.names import PUNTO_BANCO
from baccarat.game.rules.files import PUNTO_BANCO_PRESETS, settings_of
from baccarat.game.rules.pay_lines import lines_as_typed
from baccarat.game.rules.punto_banco import Rules, find_bet, read_punto_banco_rules
from baccarat.game.rules.sections import Document
from baccarat.game.rules.values import read_choice
from baccarat.game.shoe import MOST_DECKS
from baccarat.reports.csv_tables import odds_csv
from baccarat.reports.design import rule_warnings
from baccarat.reports.documents import as_html, as_workbook
from baccarat.reports.maths import maths_report
from baccarat.reports.odds import OddsReport, odds_report
from baccarat.reports.settings import read_share
from baccarat.session.lab.answers import (
    FigureRow,
    FigureTable,
    LabAnswer,
    LabFile,
    LabPanel,
    LabPart,
    Prose,
    Tiles,
)
from baccarat.session.lab.odds import pay_lines, removal_plot
from baccarat.session.lab.questions import CommandLine, LabQuestion, blaming
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message, figure, verbatim
from baccarat.wording.rules import title_of


def answer_design(question: LabQuestion) -> Iterator[LabAnswer]:
    document, report = _designed(question)
    ((name, priced),), rules = report.odds.bets.items(), report.rules
    bet, command = find_bet(rules, name), CommandLine("odds")
    command.add_file("rules", f"{name}.toml", document)
    command.add(bet=name, detail=True, target_edge=question.text("target_edge"))
    figures = [
        (Message("House edge"), figure(priced.house_edge, ".4%")),
        (Message("Hit rate"), figure(priced.hit_rate, ".4%")),
        (Message("Return to player"), figure(1 - priced.house_edge, ".4%")),
        (Message("Standard deviation"), figure(priced.standard_deviation, ",.4f")),
    ]
    exactly = Message("The house edge is exactly {edge}.", edge=str(priced.house_edge))
    parts: list[LabPart] = [
        Tiles(figures),
        pay_lines(bet, priced),
        *map(Prose, rule_warnings(rules, name)),
        *map(Prose, _replacing(document, name)),
        *_near_odds(question, report),
        Prose(exactly, is_aside=True),
    ]
    about = {"bet": title_of(name), "edge": abs(priced.house_edge), "hits": priced.hit_rate}
    yield LabAnswer(
        headline=Message(
            "{bet} wins {hits:.2%} of coups, and favours the player by {edge:.2%}.", **about
        )
        if priced.house_edge < 0
        else Message("{bet} wins {hits:.2%} of coups, and its house edge is {edge:.2%}.", **about),
        panels=[
            LabPanel(title_of(name), parts),
            LabPanel(
                Message("Which cards matter"), removal_plot(bet, effects_of_removal(rules, name))
            ),
        ],
        command=command.line(),
        files=command.files,
        csv=odds_csv([report], "detail", CURRENT_READER.get()),
    )


def write_report(question: LabQuestion) -> Iterator[LabFile]:
    _, report = _designed(question)
    ending = read_choice(question.text("format"), ("html", "xlsx"))
    write = as_html if ending == "html" else as_workbook
    content = write(maths_report(report), CURRENT_READER.get())
    yield LabFile(f"{next(iter(report.odds.bets))}.{ending}", b64encode(content).decode())


def _designed(question: LabQuestion) -> tuple[Document, OddsReport]:
    """Give the rule file that offers the bet, and the bet's odds."""
    name = "-".join(question.text("name").lower().split())
    with blaming("rules"):
        base = read_choice(question.text("rules") or PUNTO_BANCO, PUNTO_BANCO_PRESETS)
    document: Document = {"name": name[:40] + "-table", "extends": base}
    if decks := question.whole("decks", MOST_DECKS):
        document["decks"] = decks

    def with_lines(lines: object) -> Document:
        return document | {"bets": {name: {"pays": lines}}}

    with blaming("name"):
        if not name:
            raise InvalidRulesError("Give the bet a name.")
        read_punto_banco_rules(settings_of(with_lines([{"when": {}, "odds": 0}])))
    with blaming("pays", below=f"bets.{name}.pays"):
        rules = read_punto_banco_rules(settings_of(with_lines(question.document("pays", list))))
        return with_lines(lines_as_typed(rules.bets[name])), odds_report(rules, [name])


def _replacing(document: Document, name: str) -> Iterator[Message]:
    if name in Rules.load(str(document["extends"])).bets:
        yield Message("It takes the place of this table's own {bet} bet.", bet=title_of(name))


def _near_odds(question: LabQuestion, report: OddsReport) -> Iterator[FigureTable]:
    if target := question.text("target_edge"):
        with blaming("target_edge"):
            edge = read_share("target_edge", target, least=-1)
            (found,) = report.with_target(edge, None).near_odds.values()
        rows = [FigureRow([x.when, x.pays, figure(x.house_edge, ".4%"), x.remark]) for x in found]
        label = Message("To come near {edge:.2%}, change one line", edge=edge)
        yield FigureTable(
            label, [label, Message("Pays"), Message("House edge"), verbatim("")], rows
        )
