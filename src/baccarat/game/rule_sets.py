"""The rules of any of the three games."""

from os import PathLike
from typing import TypeAlias

from baccarat.game.french_rules import FrenchRules
from baccarat.game.rule_documents import Document, read_fields
from baccarat.game.rule_files import PUNTO_BANCO, document_from
from baccarat.game.rules import Rules, document_of

AnyRules: TypeAlias = Rules | FrenchRules


def load_rules(source: str | PathLike[str]) -> AnyRules:
    with document_from(source) as document:
        return rules_from_document(document)


def rules_from_document(document: Document) -> AnyRules:
    if document.get("game", PUNTO_BANCO) == PUNTO_BANCO:
        return Rules(**read_fields(document))
    return FrenchRules.from_document(document)


def rules_as_document(rules: AnyRules) -> Document:
    return document_of(rules) if isinstance(rules, Rules) else rules.as_document()
