"""Reads an amount as people type it at any table: `25`, `12,50`, `1k`, `all`, `double`."""

import re

from baccarat.game.errors import BaccaratError, InvalidAmountError
from baccarat.game.money import ZERO, Money
from baccarat.table.refusals import NotEnoughChipsError
from baccarat.text.quoting import quoted

ALL = ("all", "all-in")
DOUBLE = "double"
AMOUNT_WORDS = (*ALL, DOUBLE)

# Before one or two digits a comma cannot mark thousands. Dots then may, as in 1.000,50.
DECIMAL_COMMA = re.compile(r"([+-]?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)),(\d\d?)", re.ASCII)
_THOUSANDS = re.compile(r"([+-]?[\d.,]*\d)k", re.ASCII | re.IGNORECASE)
_EITHER_COMMA = re.compile(r"(\d{1,3}),(\d{3})k", re.ASCII | re.IGNORECASE)


class AmbiguousAmountError(BaccaratError):
    """Text with two readings. The message asks which was meant."""


def read_amount(text: str, *, most: Money, last: Money | None) -> Money:
    """Read an amount: `all` is `most`, and `double` is twice `last`. The table checks limits."""
    if text in ALL:
        if most <= ZERO:
            raise NotEnoughChipsError("You have no chips left for that.")
        return most
    if text == DOUBLE:
        if last is None:
            raise InvalidAmountError("There is no earlier amount to double. Type a number.")
        return last * 2
    if unclear := _EITHER_COMMA.fullmatch(text):
        smaller = int(unclear[1] + unclear[2])
        raise AmbiguousAmountError(
            "Does {text} mean {smaller:d} or {larger:d}? Type the one that you mean.",
            text=quoted(text),
            smaller=smaller,
            larger=smaller * 1000,
        )
    if thousands := _THOUSANDS.fullmatch(text):
        return _read_number(thousands[1]) * 1000
    return _read_number(text)


def _read_number(text: str) -> Money:
    if decimal := DECIMAL_COMMA.fullmatch(text):
        return Money(f"{decimal[1].replace('.', '')}.{decimal[2]}")
    return Money(text)
