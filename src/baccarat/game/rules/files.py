"""Finds and reads presets and users' rule files, and works out what they extend."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypeAlias

from baccarat.game.bets import MAIN_BETS
from baccarat.game.errors import InvalidRulesError
from baccarat.game.names import (
    BANK,
    BANQUE,
    CHEMIN_DE_FER,
    LONGEST_RULES_NAME,
    PUNTO_BANCO,
    TABLEAUX,
)
from baccarat.game.text_files import UnreadableFileError, read_text
from baccarat.text.quoting import printable, quoted
from baccarat.text.quoting import suggestion as _suggestion

Document: TypeAlias = dict[str, Any]

PUNTO_BANCO_PRESETS = (PUNTO_BANCO, "no-commission", "ez", "tiger")
FRENCH_GAMES = (CHEMIN_DE_FER, BANQUE)
PRESETS = (*PUNTO_BANCO_PRESETS, *FRENCH_GAMES)
LARGEST_FILE_BYTES = 256 * 1024
MOST_BETS = 200

_PRESET_FOLDER = Path(__file__).with_name("presets")
_BET_NAME = re.compile(r"[^\W\d_][\w-]{0,39}")
# What word processors and web pages put in place of the characters that TOML wants.
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0", '"""\'\' ', "\u200b")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)


@contextmanager
def document_from(source: str | PathLike[str]) -> Iterator[Document]:
    """A document that extends nothing. A fault found in its values is blamed on its file."""
    document, origin = _read_document(source)
    try:
        yield document
    except InvalidRulesError as error:
        raise InvalidRulesError(f"{origin}: {error}") from None


def _read_document(source: str | PathLike[str]) -> tuple[Document, str]:
    if isinstance(source, str) and (preset := source.strip().lower()) in PRESETS:
        return _preset(preset), preset

    path = Path(source)
    origin = printable(fspath(source))
    try:
        text = read_text(path, LARGEST_FILE_BYTES)
    except UnreadableFileError as error:
        looks_like_a_preset = path.stem == fspath(source)
        if looks_like_a_preset and isinstance(error.__cause__, OSError):
            raise InvalidRulesError(
                f"No preset or rule file {_unknown_preset(path.stem)}"
            ) from None
        raise InvalidRulesError(str(error)) from None

    # Pydantic takes longer to import than a whole `deal` to run, and presets do without it.
    from baccarat.game.rules.shape import check_shape

    try:
        document = _parse(text)
        document = check_shape(document, _game_of(document))
        return _resolve({"name": printable(path.stem)[:LONGEST_RULES_NAME]} | document), origin
    except InvalidRulesError as error:
        raise InvalidRulesError(f"{origin}: {error}") from None


@cache
def side_bet_catalogue() -> Document:
    catalogue: Document = _built_in("side-bets")["bets"]
    return catalogue


def _preset(name: str) -> Document:
    return _resolve({"name": name} | _built_in(name))


def _built_in(name: str) -> Document:
    return _parse((_PRESET_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _unknown_preset(name: str) -> str:
    advice = suggestion(name, PRESETS) or f" The presets are {', '.join(PRESETS)}."
    return f"is called {quoted(name)}.{advice}"


def _parse(text: str) -> Document:
    try:
        document = tomllib.loads(text, parse_float=Decimal)
        # Whatever cannot be shown, such as a vast hexadecimal number, fails here and no later.
        repr(document)
        return document
    except tomllib.TOMLDecodeError as error:
        # Only now, so that curly quotes inside a good file's own text are left alone.
        if (plain := _CODE_FENCE.sub("", text.translate(_TYPOGRAPHY))) != text:
            return _parse(plain)
        raise InvalidRulesError(f"This is not valid TOML: {printable(str(error))[:200]}.") from None
    except RecursionError:
        raise InvalidRulesError("It is nested far too deeply to be a rule file.") from None
    except (ValueError, ArithmeticError):
        raise InvalidRulesError("It holds a number with far too many digits.") from None


def _parent_of(document: Document) -> Document:
    if "extends" not in document:
        return {}
    name = str(document["extends"]).strip().lower()
    if name not in PRESETS:
        raise InvalidRulesError(f"extends: No preset {_unknown_preset(name)}")
    # The parent's description would be untrue of the child.
    return _preset(name) | {"description": f"Based on {name}"}


def _game_of(document: Document) -> str:
    parent = _parent_of(document)
    inherited = parent.get("game", PUNTO_BANCO)
    game = str(document.get("game", inherited)).strip().lower()
    if game not in (PUNTO_BANCO, *FRENCH_GAMES):
        raise InvalidRulesError(f"game: It is {PUNTO_BANCO} or {' or '.join(FRENCH_GAMES)}.")
    if parent and game != inherited:
        raise InvalidRulesError(f"game: The preset that it extends is {inherited}, not {game}.")
    return game


def _resolve(document: Document) -> Document:
    """Lay a document over the preset that it extends, and spell out every bet."""
    parent = _parent_of(document)
    document = document | {"game": _game_of(document)}
    if document["game"] in FRENCH_GAMES:
        # A French game's preset holds its defaults, whether or not the file extends it.
        return (parent or _built_in(document["game"]) | {"description": ""}) | document

    bets = dict(parent.get("bets", {}))
    known = side_bet_catalogue() | bets
    own = _by_lower_case_name(document.get("bets", {}))
    if "side_bets" in document:
        bets = {name: bets[name] for name in MAIN_BETS if name in bets}
        bets |= {name: {} for name in MAIN_BETS if name in own and name not in bets}
        for name in (given.strip().lower() for given in document["side_bets"]):
            if name not in known and name not in own:
                raise InvalidRulesError(
                    f"side_bets: There is no bet called {quoted(name)}.{suggestion(name, known)}"
                )
            bets[name] = known.get(name, {})
    for name, entry in own.items():
        bets[name] = known.get(name, {}) | entry
        if "pays" not in bets[name]:
            raise InvalidRulesError(f"bets.{name}: A new bet needs pays.{suggestion(name, known)}")
    if len(bets) > MOST_BETS:
        raise InvalidRulesError(f"It has {len(bets)} bets, and the limit is {MOST_BETS}.")
    return parent | document | {"bets": bets}


def _by_lower_case_name(bets: Document) -> Document:
    named = {}
    for name, entry in bets.items():
        if not _BET_NAME.fullmatch(name):
            raise InvalidRulesError(
                f"bets: {quoted(name)} cannot name a bet. Start with a letter, "
                "then use up to 39 letters, digits, - and _."
            )
        if name.lower() in (BANK, *TABLEAUX[CHEMIN_DE_FER], *TABLEAUX[BANQUE]):
            raise InvalidRulesError(f"bets: {quoted(name)} is taken by the French games.")
        if name.lower() in named:
            raise InvalidRulesError(f"bets: {quoted(name)} is defined twice.")
        named[name.lower()] = entry
    return named


def suggestion(word: str, known: Any, likeness: float = 0.6) -> str:
    found = _suggestion(word, known, likeness=likeness)
    return f" {found}" if found else ""
