"""The rules of any of the three games."""

from dataclasses import replace
from os import PathLike
from typing import TypeAlias

from baccarat.game.bets import HAND_BETS
from baccarat.game.errors import InvalidRulesError
from baccarat.game.money import Money, read_stake
from baccarat.game.names import PUNTO_BANCO
from baccarat.game.rules.documents import Document, read_fields
from baccarat.game.rules.files import document_from
from baccarat.game.rules.french import FrenchRules
from baccarat.game.rules.punto_banco import Rules, document_of

AnyRules: TypeAlias = Rules | FrenchRules


def load_rules(source: str | PathLike[str]) -> AnyRules:
    with document_from(source) as document:
        return rules_from_document(document)


def rules_from_document(document: Document) -> AnyRules:
    if document.get("game", PUNTO_BANCO) == PUNTO_BANCO:
        return Rules(**read_fields(document))
    return FrenchRules.from_document(document)


def limits_of(rules: AnyRules) -> tuple[Money, Money]:
    """What a table's sign says: the smallest stake, and the largest stake or bank."""
    if isinstance(rules, FrenchRules):
        return rules.min_bet, rules.max_bank
    hands = [rules.bets[name] for name in HAND_BETS]
    return min(bet.minimum for bet in hands), max(bet.maximum for bet in hands)


def with_limits(rules: AnyRules, minimum: Money, maximum: Money) -> AnyRules:
    """Under another sign. The smallest bank keeps its ratio, and no side bet passes `maximum`."""
    if (minimum, maximum) == limits_of(rules):
        return rules
    if read_stake(minimum) > read_stake(maximum):
        raise InvalidRulesError(f"The minimum, {minimum:,}, is over the maximum, {maximum:,}.")
    if isinstance(rules, FrenchRules):
        min_bank = Money.from_cents(rules.min_bank.cents * minimum.cents // rules.min_bet.cents)
        return replace(rules, min_bet=minimum, min_bank=min(min_bank, maximum), max_bank=maximum)
    bets = {
        name: replace(bet, minimum=minimum, maximum=maximum)
        if name in HAND_BETS
        else replace(bet, minimum=min(bet.minimum, maximum), maximum=min(bet.maximum, maximum))
        for name, bet in rules.bets.items()
    }
    return replace(rules, bets=bets)


def rules_as_document(rules: AnyRules) -> Document:
    return document_of(rules) if isinstance(rules, Rules) else rules.as_document()
