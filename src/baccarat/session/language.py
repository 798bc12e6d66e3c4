"""Which language a page is read in, and what the page calls the settings that messages name."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from baccarat.text import languages
from baccarat.text.languages import ENGLISH, OWN_NAME, Reader, best_language, catalogue
from baccarat.text.message import Message
from baccarat.text.reading import say

_FIELDS = {
    "codes": Message("What its codes mean"),
    "winner_column": Message("The winner's column"),
    "player_column": Message("Player's hand"),
    "banker_column": Message("Banker's hand"),
    "columns": Message("What columns hold"),
    "shoes_by": Message("What marks shoes"),
    "order": Message("The order of results"),
    "sheet": Message("One sheet, table or file"),
    "leftovers": Message("What is left over"),
    "decks": Message("Decks in a shoe"),
    "rules": Message("Table"),
    "bet": Message("Bet"),
    "bankroll": Message("Bankroll"),
    "unit": Message("Unit"),
    "table_min": Message("Smallest stake"),
    "table_max": Message("Largest stake"),
    "stop_win": Message("Stop-win, in chips"),
    "stop_loss": Message("Stop-loss, in chips"),
    "length": Message("Rounds in a session"),
    "sessions": Message("Sessions"),
    "session": Message("Session"),
    "shoes": Message("Shoes to deal"),
    "coups": Message("Coups to play"),
    "tags": Message("Tags"),
    "trigger": Message("Bet from a true count of"),
    "target_edge": Message("The edge you want"),
    "knowledge": Message("Who goes by his cards"),
    "cagnotte": Message("Cagnotte"),
    "share": Message("The right tableau's share"),
}


@dataclass(frozen=True)
class PageLanguage:
    language: str
    offered: dict[str, str]
    """Each language's own name, by its tag."""
    messages: dict[str, str | list[str]]
    """The page's own sentences, by their English. One with a plural has a list of forms."""


def page_language(preferred: Iterable[str]) -> PageLanguage:
    """Choose the best language on offer, and give the page's catalogue in it."""
    language = best_language(preferred)
    offered = {tag: catalogue(tag).gettext(OWN_NAME) for tag in languages.languages()}
    if language == ENGLISH:
        return PageLanguage(language, offered, {})
    path = languages.LOCALES / language / "LC_MESSAGES" / "page.json"
    return PageLanguage(language, offered, json.loads(path.read_bytes()))


def page_reader(language: str | None) -> Reader:
    """Give the reader who asked for this language, or for none."""
    return Reader(best_language([language]) if language else ENGLISH, _as_a_field)


def _as_a_field(name: str, value: str | None) -> str:
    field = _FIELDS.get(name, name)
    if value is None:
        return say("“{field}”", field=field)
    return say("{value} in “{field}”", value=value, field=field)
