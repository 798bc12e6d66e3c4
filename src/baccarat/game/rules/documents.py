"""Turns the keys and values of a rule file into the parts of a rule set, and back."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any

from baccarat.game.bets import CONDITIONS, HAND_BETS, MAIN_BETS, Bet, PayLine
from baccarat.game.errors import BaccaratError, InvalidRulesError
from baccarat.game.money import ZERO, Money, read_stake
from baccarat.game.rules.files import Document as Document
from baccarat.game.rules.files import side_bet_catalogue
from baccarat.text.quoting import quoted

LONGEST_ODDS = 100_000
DEFAULTS: Document = {
    "description": "",
    "decks": 8,
    "burn": True,
    "cut_card": 14,
    "shuffle_every_coup": False,
    "on_tie": "push",
    "pay_unit": "0.01",
    "seats": 7,
    "min_bet": 1,
    "max_bet": 10_000,
    "max_side_bet": 1_000,
}

_NUMBER = r"\d{1,12}(?:\.\d{1,12})?|\.\d{1,12}"
_RATIO = re.compile(rf"(-?(?:{_NUMBER}))\s*(?:(%)|(?:/|:|to)\s*({_NUMBER}))?", re.ASCII)


def read_fields(document: Document) -> dict[str, Any]:
    """The fields of `Rules`, from a document of the right shape that extends nothing."""
    settings = DEFAULTS | document
    for name in MAIN_BETS:
        if name not in settings["bets"]:
            raise InvalidRulesError(
                f'There is no [bets.{name}]. Define it, or add extends = "punto-banco".'
            )
    with _at("on_tie"):
        on_tie = _one_of(settings["on_tie"], ("push", "redeal"))
    copied = ("name", "description", "decks", "burn", "cut_card", "shuffle_every_coup", "seats")
    return {key: settings[key] for key in copied} | {
        "on_tie": on_tie,
        "pay_unit": read_amount("pay_unit", settings["pay_unit"]),
        "bets": _read_bets(settings),
    }


@cache
def built_in_side_bets() -> Mapping[str, Bet]:
    return _read_bets(DEFAULTS | {"bets": side_bet_catalogue()})


def write_bet(bet: Bet) -> Document:
    pays = [
        {"when": {fact: list(values) for fact, values in line.when.items()}}
        | {"odds": str(line.odds), "commission": str(line.commission)}
        for line in bet.pays
    ]
    return {"min": str(bet.minimum), "max": str(bet.maximum), "pays": pays}


@contextmanager
def _at(key: str) -> Iterator[None]:
    try:
        yield
    except BaccaratError as error:
        raise InvalidRulesError(f"{key}: {error}") from None


def _read_bets(settings: Document) -> dict[str, Bet]:
    minimum, hand_maximum, side_maximum = (
        read_amount(key, settings[key]) for key in ("min_bet", "max_bet", "max_side_bet")
    )
    bets = {}
    for name, entry in settings["bets"].items():
        maximum = hand_maximum if name in HAND_BETS else side_maximum
        bet = bets[name] = Bet(
            name,
            tuple(_read_line(name, number, line) for number, line in enumerate(entry["pays"], 1)),
            read_amount(f"bets.{name}.min", entry.get("min", minimum)),
            read_amount(f"bets.{name}.max", entry.get("max", maximum)),
        )
        if bet.minimum > bet.maximum:
            raise InvalidRulesError(
                f"bets.{name}: The minimum, {bet.minimum:,}, is over the maximum, "
                f"{bet.maximum:,}. Set {'max_bet' if name in HAND_BETS else 'max_side_bet'}, "
                "or the bet's own min and max."
            )
    return bets


def read_amount(key: str, value: Any) -> Money:
    with _at(key):
        if Money(value) <= ZERO:
            raise InvalidRulesError(f"It must be more than zero, not {quoted(value)}.")
        return read_stake(value)


def _read_line(bet: str, number: int, line: Document) -> PayLine:
    place = f"bets.{bet}.pays[{number}]"
    when = {}
    # In a fixed order, so that the same conditions always make equal rules.
    for fact, allowed in CONDITIONS.items():
        if fact in line["when"]:
            with _at(f"{place}.when.{fact}"):
                when[fact] = _read_condition(line["when"][fact], allowed)
    with _at(f"{place}.odds"):
        odds = read_exact(line["odds"])
        if not 0 <= odds <= LONGEST_ODDS:
            raise InvalidRulesError(
                f"Odds run from 0 to {LONGEST_ODDS:,}, not {quoted(line['odds'])}."
            )
        if odds and bet in HAND_BETS and "tie" in when.get("winner", ()):
            raise InvalidRulesError(f"A tie cannot pay {bet}: on_tie says what happens to it.")
    return PayLine(when, odds, read_house_share(f"{place}.commission", line.get("commission", 0)))


def read_house_share(key: str, value: object) -> Fraction:
    with _at(key):
        share = read_exact(value)
        if not 0 <= share < 1:
            raise InvalidRulesError("It must be at least 0 and below 1. Write 5% as 0.05.")
        return share


def _read_condition(given: object, allowed: tuple[str | int, ...]) -> tuple[str | int, ...]:
    values = given if isinstance(given, list) else [given]
    if not values:
        raise InvalidRulesError("The list is empty, so the line could never pay.")
    return tuple(sorted({_one_of(value, allowed) for value in values}))


def _one_of(value: object, allowed: tuple[str | int, ...]) -> str | int:
    # Compared as text, because to Python 1 equals true.
    spellings = {str(choice).lower(): choice for choice in allowed}
    choice = spellings.get(str(value).strip().lower().removesuffix(".0"))
    if choice is None:
        raise InvalidRulesError(f"{quoted(value)} is not one of {', '.join(spellings)}.")
    return choice


def read_exact(value: object) -> Fraction:
    """A number written as 12, 0.54, "47/3", "3:2" or "5%"."""
    if isinstance(value, Decimal) and value.is_finite() and abs(value.adjusted()) < 12:
        value = f"{value:f}"
    match = _RATIO.fullmatch(str(value).strip().lower())
    divisor = Fraction(100 if match[2] else match[3] or 1) if match else 0
    if not match or not divisor:
        raise InvalidRulesError(
            f'{quoted(value)} is not an exact number of up to 12 digits, like 12, 0.54 or "47/3".'
        )
    number = Fraction(match[1]) / divisor
    if max(abs(number.numerator), number.denominator) >= 10**12:
        raise InvalidRulesError(f"{quoted(value)} has more than 12 digits.")
    return number
