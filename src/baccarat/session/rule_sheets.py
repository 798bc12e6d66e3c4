"""A rule set as a page shows it: in words and pay tables, with nothing left to work out."""

from dataclasses import dataclass

from baccarat.game.bets import MAIN_BETS, Bet
from baccarat.game.cards import DECK
from baccarat.game.money import Money
from baccarat.game.names import PUNTO_BANCO
from baccarat.game.rules.any_game import AnyRules, limits_of
from baccarat.game.rules.french import FrenchRules
from baccarat.house.bots import USUAL_COMPANY, most_company
from baccarat.wording import rules as rule_wording
from baccarat.wording.bets import condition_text, pay_range_text, pay_text
from baccarat.wording.glossary import glossary_of
from baccarat.wording.rule_chart import Chart, chart_of
from baccarat.wording.rules import title_of


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    game: str
    description: str
    decks: int
    seats: int
    minimum: Money
    maximum: Money
    usual_computers: int
    most_computers: int


@dataclass(frozen=True)
class PayRow:
    when: str
    pays: str


@dataclass(frozen=True)
class BetSheet:
    name: str
    title: str
    main: bool
    minimum: Money
    maximum: Money
    pays: str
    rows: tuple[PayRow, ...]


@dataclass(frozen=True, kw_only=True)
class RuleSheet:
    game: Game
    cards: int
    paragraphs: tuple[str, ...]
    cut_card: int | None = None
    banker_chart: tuple[tuple[str, ...], ...] = ()
    chart: Chart
    glossary: tuple[str, ...]
    notes: tuple[str, ...] = ()
    bets: tuple[BetSheet, ...] = ()
    tableaux: tuple[str, ...] = ()


def game_of(rules: AnyRules) -> Game:
    most = most_company(rules)
    is_french = isinstance(rules, FrenchRules)
    return Game(
        rules.name,
        title_of(rules.name),
        rules.game if isinstance(rules, FrenchRules) else PUNTO_BANCO,
        rules.description,
        rules.decks,
        rules.seats,
        *limits_of(rules),
        usual_computers=min(USUAL_COMPANY, most) * is_french,
        most_computers=most,
    )


def sheet_of(rules: AnyRules) -> RuleSheet:
    game, cards = game_of(rules), rules.decks * len(DECK)
    if isinstance(rules, FrenchRules):
        return RuleSheet(
            game=game,
            cards=cards,
            paragraphs=(rule_wording.introduction(rules), *rule_wording.french_steps(rules)),
            chart=chart_of(rules),
            glossary=glossary_of(rules),
            tableaux=rules.tableaux,
        )
    return RuleSheet(
        game=game,
        cards=cards,
        paragraphs=(f"{rule_wording.HOW_IT_GOES} One deal is a coup.", rule_wording.WHO_DRAWS),
        cut_card=None if rules.shuffle_every_coup else rules.cut_card,
        banker_chart=tuple(map(tuple, rule_wording.banker_chart())),
        chart=chart_of(rules),
        glossary=glossary_of(rules),
        notes=(rule_wording.tell_shoe(rules), rule_wording.tell_paying(rules)),
        bets=tuple(map(_bet_sheet, rules.bets.values())),
    )


def _bet_sheet(bet: Bet) -> BetSheet:
    rows = tuple(PayRow(condition_text(line), pay_text(line)) for line in bet.pays)
    main = bet.name in MAIN_BETS
    return BetSheet(
        bet.name, title_of(bet.name), main, bet.minimum, bet.maximum, pay_range_text(bet), rows
    )
