"""The maths report that a designer hands in: every figure of each bet, and how it was found."""

import json
from collections.abc import Iterable, Iterator
from fractions import Fraction
from hashlib import sha256
from typing import cast

from baccarat.analysis.odds.pricing import effects_of_removal, odds
from baccarat.game.rules.punto_banco import Rules, document_of, find_bet, settle_fate
from baccarat.reports.design import rule_warnings
from baccarat.reports.documents import Cell, Chapter, Figure, Grid
from baccarat.reports.house_win import conventions, house_win_grids
from baccarat.reports.odds import OddsReport
from baccarat.reports.odds_words import caution_on_suits
from baccarat.text.counts import n_decks
from baccarat.text.message import Message, paragraph, verbatim
from baccarat.wording.bets import line_texts
from baccarat.wording.rules import (
    HOW_IT_GOES,
    WHO_DRAWS,
    banker_chart,
    description_of,
    tell_paying,
    tell_shoe,
)

_DECKS_COMPARED = (1, 2, 4, 6, 8, 10, 12)
_METHOD = Message(
    "Every figure is exact until it is rounded for print: nothing is simulated. Each deal is "
    "followed through the drawing rules, and weighed by the ways that the shoe can give its cards "
    "without replacement. A coup of fewer than six cards counts once for each way that the unused "
    "cards could fall. Figures are for one coup and a stake of one, before wins are rounded down. "
    "Return to player includes the stakes that come back."
)
_EDGE, _RETURN, _HITS = Message("House edge"), Message("Return to player"), Message("Hit rate")
_SPREAD = Message("Standard deviation")


def rules_hash(rules: Rules) -> str:
    """Hash the rules as `rules --json` gives them, with sorted keys and no spaces."""
    text = json.dumps(document_of(rules), sort_keys=True, separators=(",", ":"))
    return sha256(text.encode()).hexdigest()


def maths_report(report: OddsReport) -> list[Chapter]:
    """Give a summary, and then a chapter for each bet, in a fresh shoe."""
    rules, (thirds, draws) = report.rules, banker_chart()
    summary: list[list[Cell]] = [
        [
            verbatim(name),
            *map(_share, (x.house_edge, 1 - x.house_edge, x.hit_rate)),
            Figure(x.standard_deviation, 4),
        ]
        for name, x in report.odds.bets.items()
    ]
    parts: list[Message | Grid] = [
        *([description_of(rules)] if rules.description else []),
        HOW_IT_GOES,
        WHO_DRAWS,
        Grid(Message("Banker's third card"), thirds, [draws]),
        paragraph(tell_shoe(rules), tell_paying(rules)),
        Message(
            "The figures are for a fresh shoe of {decks}, which has {sequences} ordered sequences "
            "of six cards.",
            decks=n_decks(report.decks),
            sequences=report.odds.sequences,
        ),
        Grid(Message("The bets"), [Message("Bet"), _EDGE, _RETURN, _HITS, _SPREAD], summary),
        *cast(Iterable[Message], report.odds.unpriced.values()),
        *rule_warnings(rules),
    ]
    if report.visit:
        parts += [*house_win_grids(report.visit, report.house_wins), conventions(report.visit)]
    parts += [_METHOD, Message("The rules' SHA-256 hash is {hash}.", hash=rules_hash(rules))]
    title = Message("Maths report: {rules}", rules=rules.name)
    bets = (Chapter(verbatim(name), list(_of_bet(report, name))) for name in report.odds.bets)
    return [Chapter(title, [x for x in parts if not isinstance(x, Grid) or x.rows]), *bets]


def _of_bet(report: OddsReport, name: str) -> Iterator[Message | Grid]:
    rules, priced = report.rules, report.odds.bets[name]
    bet = find_bet(rules, name)
    texts = line_texts(bet, priced, for_a_spreadsheet=True)
    yield Grid(
        Message("Pay table: the first line that applies decides"),
        [Message("When"), Message("Pays"), Message("Ways"), Message("Chance"), _RETURN],
        [
            [*text, Figure(line.ways), _share(line.chance, 6), _share(line.chance * (1 + line.net))]
            for text, line in zip(texts, priced.lines, strict=True)
        ],
    )
    reached = (fate for fate in range(len(bet.pays)) if priced.lines[fate].ways)
    nets = [settle_fate(rules, bet, bet.maximum, fate).net.cents for fate in reached]
    figures: list[tuple[Message, Cell]] = [
        (_RETURN, _share(1 - priced.house_edge)),
        (_EDGE, _share(priced.house_edge)),
        (_HITS, _share(priced.hit_rate)),
        (_SPREAD, Figure(priced.standard_deviation, 4)),
        (Message("Smallest stake"), Figure(float(bet.minimum), 2)),
        (Message("Largest stake"), Figure(float(bet.maximum), 2)),
        (Message("Largest payout, without the stake"), Figure(max([0, *nets]) / 100, 2)),
    ]
    decided = priced.house_edge_per_decided
    if decided is not None and decided != priced.house_edge:
        figures.insert(2, (Message("House edge per decided bet"), _share(decided)))
    yield Grid(Message("Figures"), [], figures)
    yield Message("The house edge is exactly {edge}.", edge=str(priced.house_edge))
    yield Grid(
        Message("By the size of the shoe"),
        [Message("Shoe"), _EDGE],
        [
            [n_decks(decks), _share(odds(rules, name, decks=decks).bets[name].house_edge)]
            for decks in sorted({*_DECKS_COMPARED, report.decks})
        ],
    )
    effects = effects_of_removal(rules, name, decks=report.decks)
    names = {"T": Message("10") if bet.reads_ranks else Message("10, J, Q or K")}
    yield Grid(
        Message("Effects of removal"),
        [Message("One card removed"), Message("Change in the return")],
        [[names.get(rank, verbatim(rank)), _share(each, 6)] for rank, each in effects.items()],
    )
    yield from caution_on_suits(bet)


def _share(share: Fraction, decimals: int = 4) -> Figure:
    return Figure(share, decimals, is_a_share=True)
