"""Which language a command speaks."""

import gettext
import locale
import os
import sys
from collections.abc import Sequence
from itertools import pairwise

from baccarat.cli.options import UsageError, flag_of
from baccarat.cli.translated import TranslatedOption
from baccarat.text import languages
from baccarat.text.languages import DOMAIN, ENGLISH, Reader, best_language, language_of
from baccarat.text.message import Message, series
from baccarat.text.quoting import quoted

_FOR_PROGRAMS = ("--json", "--csv")


_HELP = Message("The language: {tags}; or set BACCARAT_LANG.", tags=series(languages.languages()))
LANGUAGE_OPTION = TranslatedOption(["--lang"], metavar="L", expose_value=False, help=_HELP)
"""For every command's help. `reader_of` has read it before Click starts."""


def reader_of(arguments: Sequence[str]) -> Reader:
    """Give the person at this command line, and have Click use their language too."""
    if (named := _named_in(arguments)) is None:
        is_watched = sys.stdout.isatty() and not any(flag in arguments for flag in _FOR_PROGRAMS)
        chosen = os.environ.get("BACCARAT_LANG")
        language = best_language([chosen] if chosen else _of_the_system() if is_watched else [])
    elif not (language := language_of(named) or ""):
        raise UsageError(
            "There is no language called {name}. Choose from: {tags}.",
            name=quoted(named),
            tags=series(languages.languages()),
        )
    gettext.bindtextdomain(gettext.textdomain(DOMAIN), languages.LOCALES)
    os.environ["LANGUAGE"] = language
    return Reader(language, flag_of)


def _named_in(arguments: Sequence[str]) -> str | None:
    """Give the value of the last --lang, written with a space or with an equals sign."""
    words: list[str] = []
    for each in arguments:
        words += each.split("=", 1) if each.startswith("--lang=") else [each]
    return next((value for flag, value in reversed([*pairwise(words)]) if flag == "--lang"), None)


def _of_the_system() -> list[str]:
    """List the user's languages, as gettext ranks the settings."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), None)
    if sys.platform == "win32" and not setting:
        from ctypes import windll

        setting = locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage())
    return (setting or ENGLISH).split(":")
