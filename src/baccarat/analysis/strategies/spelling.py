"""Reads the patterns, steps and tags that a flag, a keyword and a file's key all spell alike."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from baccarat.analysis.strategies.strategy import (
    LARGEST_STEP,
    LONGEST_PATTERN,
    MOST_PATTERNS,
    MOST_STEPS,
    Pattern,
)
from baccarat.game.errors import InvalidPlanError
from baccarat.text.message import Message
from baccarat.text.quoting import quoted

_BACKED = {"b": "banker", "p": "player", "t": "tie", "-": None}
_BACKED |= {"banker": "banker", "player": "player", "tie": "tie", "watch": None}
_DECIMAL = re.compile(r"[+-]?(\d{1,9}(\.\d{1,9})?|\.\d{1,9})", re.ASCII)
# What web pages and books print for a minus, and Chinese keyboards for a comma and a colon.
_PLAIN_SIGNS = str.maketrans("\u2212\u2013\uff0c\uff1a", "--,:")


def read_pattern(given: object) -> Pattern:
    """Read text such as `BBB:P,PPP:B`, a list of its parts, or a table of them."""
    if isinstance(given, Mapping):
        given = [f"{results}:{side}" for results, side in given.items()]
    parts = re.findall(r"[^\s,;]+", re.sub(r"\s?(:|=>?|->)\s?", ":", _as_text(given)))
    if not 1 <= len(parts) <= MOST_PATTERNS:
        raise InvalidPlanError("Give 1 to {most} patterns, as in BBB:P,PPP:B.", most=MOST_PATTERNS)
    bets: dict[str, str | None] = {}
    for part in parts:
        results, _, side = part.upper().partition(":")
        if "T" in results and not results.strip("BPT"):
            raise InvalidPlanError(
                "Ties are passed over, so leave the T out of {part}.", part=quoted(part)
            )
        if not re.fullmatch("[BP]+", results) or side.lower() not in _BACKED:
            raise InvalidPlanError(
                "{part} is not a pattern. Write results as B and P, a colon, and then B, P or T "
                "to back or - to watch, as in BBB:P.",
                part=quoted(part),
            )
        if len(results) > LONGEST_PATTERN:
            raise InvalidPlanError("A pattern has at most {most} results.", most=LONGEST_PATTERN)
        if bets.setdefault(results, _BACKED[side.lower()]) != _BACKED[side.lower()]:
            raise InvalidPlanError("{results} is given twice, for two bets.", results=results)
    if not any(bets.values()):
        raise InvalidPlanError("It would never stake anything.")
    return Pattern(bets)


def bet_name(given: object) -> str:
    """Give a bet's name, for which B, P or T may stand."""
    return _BACKED.get(str(given).strip().lower()) or str(given)


def read_steps(given: object) -> tuple[int, ...]:
    """Read stakes in units, as a list or as text such as `1,2,4` or `1-3-2-6`."""
    text = _as_text(given)
    # To half the world 1,000 is one number, so no other step may start with a zero.
    if not re.fullmatch(r"((0|[1-9]\d{0,9})(\.0)?( ?[,;] ?|-| - | |$))+", text, re.ASCII):
        raise InvalidPlanError(
            "Give whole units, as in 1,2,4, and not {given}. For halves, halve the unit.",
            given=quoted(text),
        )
    steps = tuple(map(int, re.findall(r"(\d+)(?:\.0)?", text)))
    if len(steps) > MOST_STEPS or max(steps) > LARGEST_STEP:
        raise InvalidPlanError(
            "Give up to {most} steps, of up to {largest} units.",
            most=MOST_STEPS,
            largest=LARGEST_STEP,
        )
    if not any(steps):
        raise InvalidPlanError("It would never stake anything.")
    return steps


def split_numbers(given: object) -> list[str]:
    """Give the words of a list of numbers, however it is written."""
    return re.findall(r"[^\s,;()\[\]]+", _as_text(given))


def read_decimal(given: object, name: Message | str) -> Fraction:
    """Read a tag or a true count exactly."""
    text = str(given).strip().translate(_PLAIN_SIGNS)
    if not (isinstance(given, Fraction) or _DECIMAL.fullmatch(text)):
        raise InvalidPlanError(
            "{setting} takes numbers such as -1 or 0.5, not {given}.",
            setting=name,
            given=quoted(given),
        )
    return Fraction(text)


def _as_text(given: object) -> str:
    if isinstance(given, Iterable) and not isinstance(given, str):
        given = ",".join(map(str, given))
    return " ".join(str(given).translate(_PLAIN_SIGNS).split())
