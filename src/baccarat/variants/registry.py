"""Every game, by its name. To add one, write its folder and its preset, and list it here."""

from os import PathLike
from typing import Any, TypeAlias

from baccarat.game.names import BANQUE, CHEMIN_DE_FER, PUNTO_BANCO, TOURNAMENT
from baccarat.game.rules.base import AnyRules
from baccarat.game.rules.files import rule_file, settings_of
from baccarat.game.rules.sections import Document, Section
from baccarat.variants.french.variant import Banque, CheminDeFer
from baccarat.variants.punto_banco.variant import PuntoBanco
from baccarat.variants.tournament.variant import Tournament
from baccarat.variants.variant import Variant

AnyVariant: TypeAlias = Variant[Any, Any]

VARIANTS: dict[str, type[AnyVariant]] = {
    PUNTO_BANCO: PuntoBanco,
    CHEMIN_DE_FER: CheminDeFer,
    BANQUE: Banque,
    TOURNAMENT: Tournament,
}


def variant_of(rules: AnyRules) -> AnyVariant:
    """Give the game that these rules are for."""
    return VARIANTS[rules.game](rules)


def load_rules(source: str | PathLike[str]) -> AnyRules:
    """Load a preset or a rule file, of any game."""
    with rule_file(source) as settings:
        return _read(settings)


def rules_from_document(document: Document) -> AnyRules:
    """Read rules that were stored or exported."""
    return _read(settings_of(document))


def _read(settings: Section) -> AnyRules:
    rules: AnyRules = VARIANTS[settings.get("game", str)].read_rules(settings)
    return rules
