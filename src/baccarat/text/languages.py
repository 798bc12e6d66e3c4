"""The languages that there are catalogues for, and who is reading at the moment."""

import gettext
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

ENGLISH = "en"
DOMAIN = "messages"
LOCALES = Path(__file__).with_name("locales")
"""Has a folder for each language but English, named by its tag."""
NUMBER_SAMPLE = "1,234.5"
"""Each language's form of this gives its marks for thousands and for decimals."""


def _as_an_argument(name: str, value: str | None) -> str:
    return name if value is None else f"{name}={value!r}"


class Reader(NamedTuple):
    """Somebody that messages are put into words for."""

    language: str = ENGLISH
    name_setting: Callable[[str, str | None], str] = _as_an_argument
    """Writes a setting, and perhaps a value for it, as this reader would give it."""


PROGRAMMER = Reader()
CURRENT_READER = ContextVar("reader", default=PROGRAMMER)


def languages() -> list[str]:
    """List the tags of the languages on offer."""
    return [ENGLISH, *sorted(path.parts[-3] for path in LOCALES.glob(f"*/*/{DOMAIN}.mo"))]


def best_language(preferred: Iterable[str]) -> str:
    """Give the first of these tags that is on offer, whole or without its region."""
    known = {tag.lower(): tag for tag in languages()}
    tried = (each for tag in preferred for each in (tag, tag.rpartition("-")[0]))
    return next((known[tag.lower()] for tag in tried if tag.lower() in known), ENGLISH)


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Load a language's translations. What it lacks stays in English."""
    if language == ENGLISH:
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, LOCALES, [language])
