"""Checks the keys of a user's rule file, and the types of their values."""

import re
from typing import Annotated, Any, NotRequired

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    with_config,
)
from pydantic_core import ErrorDetails
from typing_extensions import TypedDict

from baccarat.game.bets import CONDITIONS
from baccarat.game.errors import InvalidRulesError
from baccarat.game.names import BANQUE, CHEMIN_DE_FER, LONGEST_RULES_NAME, PUNTO_BANCO
from baccarat.text.quoting import printable, quoted
from baccarat.text.quoting import suggestion as _suggestion

MOST_PAY_LINES = 200

# Amounts, odds and conditions have several spellings, and are judged where they are converted.
_Spelled = Any
_EXACT_KEYS = ConfigDict(extra="forbid", strict=True)


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _unquoted(value: object) -> object:
    """Forgives "6", 6.0 and "true". Pydantic's lax mode would also take true for 1."""
    text = str(value).strip().lower()
    if whole := re.fullmatch(r"([0-9]{1,9})(\.0*)?", text):
        return int(whole[1])
    return {"true": True, "false": False}.get(text, value)


_Whole = Annotated[int, BeforeValidator(_unquoted)]
_Switch = Annotated[bool, BeforeValidator(_unquoted)]


@with_config(_EXACT_KEYS)
class _Line(TypedDict):
    when: dict[str, _Spelled]
    odds: _Spelled
    commission: NotRequired[_Spelled]


@with_config(_EXACT_KEYS)
class _Bet(TypedDict, total=False):
    pays: Annotated[list[_Line], Field(min_length=1, max_length=MOST_PAY_LINES)]
    min: _Spelled
    max: _Spelled


@with_config(_EXACT_KEYS)
class _AnyGame(TypedDict, total=False):
    extends: str
    game: str
    name: Annotated[
        str, Field(min_length=1, max_length=LONGEST_RULES_NAME), AfterValidator(_one_line)
    ]
    description: Annotated[str, Field(max_length=500), AfterValidator(_one_line)]
    decks: _Whole
    seats: _Whole
    min_bet: _Spelled


@with_config(_EXACT_KEYS)
class _PuntoBanco(_AnyGame, total=False):
    burn: _Switch
    cut_card: _Whole
    shuffle_every_coup: _Switch
    on_tie: str
    pay_unit: _Spelled
    max_bet: _Spelled
    max_side_bet: _Spelled
    side_bets: list[str]
    bets: dict[str, _Bet]


@with_config(_EXACT_KEYS)
class _Banque(_AnyGame, total=False):
    cagnotte: _Spelled
    min_bank: _Spelled
    max_bank: _Spelled


@with_config(_EXACT_KEYS)
class _CheminDeFer(_Banque, total=False):
    guided: _Switch


_FILES: dict[str, Any] = {
    PUNTO_BANCO: _PuntoBanco,
    CHEMIN_DE_FER: _CheminDeFer,
    BANQUE: _Banque,
}
_EXPECTED = {
    "int_type": "a whole number",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "list_type": "a list in [ ]",
    "dict_type": "a table",
}


def check_shape(document: dict[str, Any], game: str) -> dict[str, Any]:
    try:
        checked = TypeAdapter(_FILES[game]).validate_python(document)
    except ValidationError as error:
        # A misspelt key also leaves one missing, and the misspelling is the cause.
        first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise InvalidRulesError(_explain(first, game)) from None
    for name, bet in checked.get("bets", {}).items():
        for index, line in enumerate(bet.get("pays", ())):
            for fact in line["when"]:
                if fact not in CONDITIONS:
                    place = ("bets", name, "pays", index, "when", fact)
                    raise InvalidRulesError(_unknown_key(place, CONDITIONS))
    return dict(checked)


def check_saved_shape(document: dict[str, Any]) -> dict[str, Any]:
    """As `check_shape`, for exported rules, which extend nothing and so spell everything out."""
    game = document.get("game")
    if not isinstance(game, str) or game not in _FILES:
        raise InvalidRulesError("They name no known game.")
    checked = check_shape(document, game)
    shorthand = {"extends", "side_bets"}
    if game == "punto-banco":
        shorthand |= {"min_bet", "max_bet", "max_side_bet"}
    if missing := _FILES[game].__annotations__.keys() - shorthand - checked.keys():
        raise InvalidRulesError(f"They lack {', '.join(sorted(missing))}.")
    for name, bet in checked.get("bets", {}).items():
        if printable(name) != name or "pays" not in bet:
            raise InvalidRulesError(f"The bet {quoted(name)} lacks a plain name or its pays.")
    return checked


def _explain(fault: ErrorDetails, game: str) -> str:
    place = fault["loc"]
    if fault["type"] == "extra_forbidden":
        valid = {1: _FILES[game], 3: _Bet, 5: _Line}[len(place)].__annotations__
        if len(place) == 1 and any(place[0] in other.__annotations__ for other in _FILES.values()):
            return f"The key {quoted(place[0])} is not a setting of {game}."
        return _unknown_key(place, valid)
    if fault["type"] == "missing":
        return f"{key_path(place)} is missing."
    if expected := _EXPECTED.get(fault["type"]):
        given = fault["input"]
        what = f"the text {quoted(given)}" if isinstance(given, str) else quoted(given)
        return f"{key_path(place)} must be {expected}, not {what}."
    return f"{key_path(place)}: {fault['msg'].split(' after validation')[0]}."


def _unknown_key(place: tuple[int | str, ...], valid: dict[str, Any]) -> str:
    *parents, key = place
    if key == "commission" and "cagnotte" in valid:
        return "The house's share in this game is called cagnotte, not commission."
    if key in ("odds", "commission") and len(parents) <= 2:
        return (
            f"The key {quoted(key)} goes in a pay line, as in: [bets.banker] "
            'pays = [{ when = { winner = "banker" }, odds = 1, commission = 0.04 }]'
        )
    if not parents:
        return f"Unknown key {quoted(key)}.{suggestion(str(key), valid, likeness=0)}"
    if key in _PuntoBanco.__annotations__ and len(parents) == 2:
        # TOML puts a key under the last heading above it, which is easy to overlook.
        return (
            f"The key {quoted(key)} is under [{key_path(place[:2])}]. Move it above the first bet."
        )
    advice = suggestion(str(key), valid, likeness=0)
    return f"Unknown key {quoted(key)} in {key_path(place[:-1])}.{advice}"


def key_path(place: tuple[int | str, ...]) -> str:
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step[:40]}" for step in place)
    return printable("".join(steps).lstrip("."))


def suggestion(word: str, known: Any, likeness: float = 0.6) -> str:
    found = _suggestion(word, known, likeness=likeness)
    return f" {found}" if found else ""
