"""Reads single values of a rule file, in any of the ways that people spell them."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from baccarat.game.cards import RANKS
from baccarat.game.errors import InvalidRulesError
from baccarat.game.money import ZERO, Money, read_stake
from baccarat.text.message import series
from baccarat.text.quoting import quoted

Choice = TypeVar("Choice")

_NUMBER = r"\d{1,12}(?:\.\d{1,12})?|\.\d{1,12}"
_RATIO = re.compile(rf"(-?(?:{_NUMBER}))\s*(?:(%)|(?:/|:|to)\s*({_NUMBER}))?", re.ASCII)


def read_amount(value: object) -> Money:
    """Read an amount above zero."""
    amount = Money(value if isinstance(value, int | Decimal) else str(value))
    if amount <= ZERO:
        raise InvalidRulesError("It must be more than zero, not {value}.", value=quoted(value))
    return read_stake(amount)


def read_house_share(value: object) -> Fraction:
    """Read a commission or a cagnotte."""
    share = read_exact(value)
    if not 0 <= share < 1:
        raise InvalidRulesError("It must be at least 0 and below 1. Write 5% as 0.05.")
    return share


def read_choice(value: object, allowed: tuple[Choice, ...]) -> Choice:
    """Read one of a few values."""
    # Compared as text, because to Python 1 equals true.
    spellings = {str(choice).lower(): choice for choice in allowed}
    choice = spellings.get(str(value).strip().lower().removesuffix(".0"))
    if choice is None:
        raise InvalidRulesError(
            "{value} is not one of {choices}.", value=quoted(value), choices=series(spellings)
        )
    return choice


def read_rank(value: object) -> str:
    """Read a card's rank, with 10 for T."""
    return read_choice(value, (*RANKS, "10")).replace("10", "T")


def read_exact(value: object) -> Fraction:
    """Read a number written as 12, 0.54, "47/3", "3:2" or "5%"."""
    if isinstance(value, Decimal) and value.is_finite() and abs(value.adjusted()) < 12:
        value = f"{value:f}"
    match = _RATIO.fullmatch(str(value).strip().lower())
    divisor = Fraction(100 if match[2] else match[3] or 1) if match else 0
    if not match or not divisor:
        raise InvalidRulesError(
            '{value} is not an exact number of up to 12 digits, like 12, 0.54 or "47/3".',
            value=quoted(value),
        )
    number = Fraction(match[1]) / divisor
    if max(abs(number.numerator), number.denominator) >= 10**12:
        raise InvalidRulesError("{value} has more than 12 digits.", value=quoted(value))
    return number
