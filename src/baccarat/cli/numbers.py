"""Whole numbers in options, read and refused alike in every command."""

import re
from collections.abc import Callable
from decimal import Decimal

from baccarat.cli.options import UsageError
from baccarat.text.message import setting
from baccarat.text.quoting import quoted

LARGEST_NUMBER = 10**15

_NUMBER = re.compile(r"\d{1,16}(\.\d{1,15})?(e\+?\d{1,2})?|\d{1,3}([,_]\d{3}){1,5}", re.ASCII)


def read_number(name: str, text: str, otherwise: str | None = None) -> int:
    """Read an option such as 5000, 1,000,000 or 1e9. `otherwise` is a word that it also takes."""
    number, about = _whole_number(text), {"flag": setting(name), "given": quoted(text)}
    if number > LARGEST_NUMBER:
        raise UsageError("{flag} is too large: no number here is over 1e15.", flag=setting(name))
    if number > 0:
        return number
    if otherwise:
        raise UsageError(
            "{flag} takes a whole number like 5000 or 1e9, or else {word}, not {given}.",
            word=otherwise,
            **about,
        )
    raise UsageError("{flag} takes a whole number like 5000 or 1e9, not {given}.", **about)


def read_within(name: str, text: str, least: int, most: int) -> int:
    """Read an option that takes a range of whole numbers."""
    if not least <= (number := _whole_number(text)) <= most:
        raise UsageError(
            "{flag} takes {least} to {most}, not {given}.",
            flag=setting(name),
            least=least,
            most=most,
            given=quoted(text),
        )
    return number


def within(name: str, least: int, most: int) -> Callable[[str], int]:
    """Make the `type` of an option that takes a range of whole numbers."""
    return lambda text: read_within(name, text, least, most)


def _whole_number(text: str) -> int:
    """Give -1 for anything else."""
    plain = text.strip().lower()
    # To half the world, 1.000 is a thousand.
    if not _NUMBER.fullmatch(plain) or ("." in plain and "e" not in plain):
        return -1
    number = Decimal(re.sub("[,_]", "", plain))
    return int(number) if number == int(number) else -1
