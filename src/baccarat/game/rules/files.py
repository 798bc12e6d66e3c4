"""Finds and parses presets and users' rule files, and joins each to what it extends."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from baccarat.game.errors import InvalidRulesError, blamed_on
from baccarat.game.names import BANQUE, CHEMIN_DE_FER, PUNTO_BANCO
from baccarat.game.rules.sections import Document, Section
from baccarat.game.text_files import UnreadableFileError, read_text, too_large
from baccarat.text.message import Message, one_of, series
from baccarat.text.quoting import printable, quoted, suggestion

_FOLDER = Path(__file__).parent
PUNTO_BANCO_PRESETS = (PUNTO_BANCO, "no-commission", "ez", "tiger", "two-to-one", "seven-up")
_FOUND = sorted(path.stem for path in _FOLDER.glob("presets/*.toml"))
# A program may know the first six by their places in the list.
_FIRST = (*PUNTO_BANCO_PRESETS[:4], CHEMIN_DE_FER, BANQUE)
PRESETS = tuple(dict.fromkeys((*_FIRST, *PUNTO_BANCO_PRESETS, *_FOUND)))
LARGEST_FILE_BYTES = 256 * 1024
LONGEST_NAME, LONGEST_DESCRIPTION = 60, 500

PUNTO_BANCO_DEFAULTS: Document = {
    "decks": 8,
    "burn": True,
    "cut_card": 14,
    "shuffle_every_coup": False,
    "on_tie": "push",
    "player_first_card": "",
    "pay_unit": "0.01",
    "seats": 7,
    "min_bet": 1,
    "max_bet": 10_000,
    "max_side_bet": 1_000,
    "side_bets": [],
    "bets": {},
}
"""Any other game's defaults, and so its keys, are those of the preset that bears its name."""

_OF_ANY_GAME = ("extends", "game", "name", "description")
# What word processors and web pages put in place of the characters that TOML wants.
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0", '"""\'\' ', "\u200b")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)


@contextmanager
def rule_file(source: str | PathLike[str]) -> Iterator[Section]:
    """Open a preset or a file. Any fault that is then found in it is blamed on it."""
    if isinstance(source, str) and (preset := source.strip().lower()) in PRESETS:
        yield _preset(preset)
        return
    path = Path(source)
    try:
        text = read_text(path, LARGEST_FILE_BYTES)
    except UnreadableFileError as error:
        if path.stem == fspath(source) and isinstance(error.__cause__, OSError):
            raise InvalidRulesError(
                "No preset or rule file is called {name}.",
                name=quoted(path.stem),
                advice=_presets_like(path.stem),
            ) from None
        raise InvalidRulesError(error.message) from None
    with blamed_on(printable(fspath(source))):
        yield rule_text(text, printable(path.stem)[:LONGEST_NAME])


def rule_text(text: str, name: str) -> Section:
    """Parse a rule file's text. `name` is for rules that do not name themselves."""
    if len(text) > LARGEST_FILE_BYTES:
        raise InvalidRulesError(too_large(name, LARGEST_FILE_BYTES).message)
    document = parse_toml(text.removeprefix("\ufeff"))
    if document.get("name") == "":
        raise InvalidRulesError("name is empty.")
    return settings_of({"name": name} | document)


def settings_of(document: Document) -> Section:
    """Lay a document over the preset that it extends, or else over its game's defaults."""
    parent, description = None, ""
    if "extends" in document:
        name = Section(document).get("extends", str).strip().lower()
        if name not in PRESETS:
            raise InvalidRulesError(
                "extends: No preset is called {name}.",
                name=quoted(name),
                advice=_presets_like(name),
            )
        # The parent's description would be untrue of the child.
        parent, description = _preset(name), f"Based on {name}"
    inherited = parent.get("game", str) if parent else PUNTO_BANCO
    game = str(document.get("game", inherited)).strip().lower()
    if not _defaults(game):
        raise InvalidRulesError(
            "game: It is {games}.", games=one_of(name for name in PRESETS if _defaults(name))
        )
    if parent and game != inherited:
        raise InvalidRulesError(
            "game: The preset that it extends is {inherited}, not {game}.",
            inherited=inherited,
            game=game,
        )

    own = {"description": description} | document | {"game": game}
    settings = Section(own, (), parent or Section(_defaults(game)))
    for key in own.keys() - _defaults(game).keys() - set(_OF_ANY_GAME):
        if any(key in _defaults(other) for other in PRESETS):
            raise InvalidRulesError(
                "The key {key} is not a setting of {game}.", key=quoted(key), game=game
            )
    settings.refuse_keys_but([*_OF_ANY_GAME, *_defaults(game)])
    return settings


def common_settings(settings: Section) -> dict[str, Any]:
    """Read the fields that the rules of every game have."""
    return {
        "name": settings.line_of_text("name", LONGEST_NAME),
        "description": settings.line_of_text("description", LONGEST_DESCRIPTION),
        "decks": settings.get("decks", int),
        "seats": settings.get("seats", int),
    }


@cache
def built_in(name: str) -> Document:
    """Parse one of the TOML files that come with the program."""
    return parse_toml((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _preset(name: str) -> Section:
    return settings_of({"name": name} | built_in(f"presets/{name}"))


def _defaults(game: str) -> Document:
    """Give a game's defaults, or nothing if that is not the name of a game."""
    if game == PUNTO_BANCO:
        return PUNTO_BANCO_DEFAULTS
    preset = built_in(f"presets/{game}") if game in PRESETS else {}
    return preset if preset.get("game") == game else {}


def _presets_like(name: str) -> Message:
    return suggestion(name, PRESETS) or Message("The presets are {names}.", names=series(PRESETS))


def parse_toml(text: str) -> Document:
    """Parse a file as people save it, or say why it cannot be."""
    try:
        document = tomllib.loads(text, parse_float=Decimal)
        # Whatever cannot be shown, such as a vast hexadecimal number, fails here and no later.
        repr(document)
        return document
    except tomllib.TOMLDecodeError as error:
        # Only now, so that curly quotes inside a good file's own text are left alone.
        if (plain := _CODE_FENCE.sub("", text.translate(_TYPOGRAPHY))) != text:
            return parse_toml(plain)
        raise InvalidRulesError(
            "This is not valid TOML: {cause}.", cause=printable(error)[:200]
        ) from None
    except RecursionError:
        raise InvalidRulesError("It is nested far too deeply.") from None
    except (ValueError, ArithmeticError):
        raise InvalidRulesError("It holds a number with far too many digits.") from None
