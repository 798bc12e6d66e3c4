"""Whole numbers in options, read and refused alike in every command."""

import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal

import click

from baccarat.cli.options import UsageError
from baccarat.text.quoting import quoted

LARGEST_NUMBER = 10**15

_NUMBER = re.compile(r"\d{1,16}(\.\d{1,15})?(e\+?\d{1,2})?|\d{1,3}([,_]\d{3}){1,5}", re.ASCII)


def read_number(option: str, text: str, otherwise: str = "", least: int = 1) -> int:
    """Such as 5000, 1,000,000 or 1e9."""
    plain = text.strip().lower()
    number = Decimal(re.sub("[,_]", "", plain)) if _NUMBER.fullmatch(plain) else -1
    # To half the world, 1.000 is a thousand.
    is_doubtful = "." in plain and "e" not in plain
    if number > LARGEST_NUMBER:
        raise UsageError(f"{option} is too large: no number here is over 1e15.")
    if is_doubtful or number < least or number % 1:
        raise UsageError(
            f"{option} takes a whole number like 5000 or 1e9{otherwise}, not {quoted(text)}."
        )
    return int(number)


def read_within(option: str, text: str, least: int, most: int) -> int:
    with suppress(UsageError):
        if (number := read_number(option, text, least=least)) <= most:
            return number
    raise UsageError(f"{option} takes {least} to {most:,}, not {quoted(text)}.")


def within(
    least: int, most: int
) -> Callable[[click.Context, click.Parameter, str | None], int | None]:
    """An option's callback."""
    return lambda _, option, text: (
        None if text is None else read_within(option.opts[0], text, least, most)
    )
