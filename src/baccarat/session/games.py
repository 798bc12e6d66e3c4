"""A rule set as the lobby lists it, and as its table explains it."""

from dataclasses import dataclass
from functools import lru_cache

from baccarat.game.cards import DECK
from baccarat.game.money import Money
from baccarat.game.rules.base import AnyRules
from baccarat.game.rules.tournament import TournamentRules
from baccarat.house.storage.saved_tables import read_rules, write_rules
from baccarat.text.message import Message
from baccarat.variants.bots import most_bots, usual_bots
from baccarat.variants.registry import variant_of
from baccarat.variants.rule_sheets import RulesInWords
from baccarat.wording.rules import description_of, title_of


@dataclass(frozen=True)
class GameSummary:
    name: str
    title: Message
    game: str
    description: Message
    decks: int
    seats: int
    minimum: Money
    maximum: Money
    usual_computers: int
    most_computers: int
    coups: int | None
    """Of a tournament, as are its starting `chips`."""
    chips: Money | None


@dataclass(frozen=True, kw_only=True)
class RuleSheet(RulesInWords):
    game: GameSummary
    cards: int


def game_of(rules: AnyRules) -> GameSummary:
    variant = variant_of(rules)
    tournament = rules if isinstance(rules, TournamentRules) else None
    return GameSummary(
        rules.name,
        title_of(rules.name),
        rules.game,
        description_of(rules),
        rules.decks,
        rules.seats,
        *variant.limits(),
        usual_computers=usual_bots(variant),
        most_computers=most_bots(rules),
        coups=tournament.coups if tournament else None,
        chips=tournament.chips if tournament else None,
    )


def sheet_of(rules: AnyRules) -> RuleSheet:
    """Explain some rules. Tables with the same rules share the sheet, which can take 300 kB."""
    # Rules that are equal may still differ in their description or the order of their bets.
    return _sheet_of(write_rules(rules))


@lru_cache(maxsize=64)
def _sheet_of(stored_rules: str) -> RuleSheet:
    rules = read_rules(stored_rules)
    in_words = vars(variant_of(rules).in_words())
    return RuleSheet(**in_words, game=game_of(rules), cards=rules.decks * len(DECK))
