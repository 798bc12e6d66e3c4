"""Reads bets as people type them: `banker 25`, `p 10 tie 5`, `b25`, `25 on player pair`."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from baccarat.game.errors import BaccaratError, UnknownBetError
from baccarat.game.money import ZERO, Money, read_stake
from baccarat.game.quoting import quoted, suggestion
from baccarat.game.rules import Rules, known_bets
from baccarat.wording.rules import short_amount

_SHORT_NAMES = {
    "p": "player", "b": "banker", "t": "tie", "pp": "player-pair", "bp": "banker-pair",
    "punto": "player", "banco": "banker", "bank": "banker",
}  # fmt: skip
_FILLER = ("bet", "on", "and")
# A comma between digits belongs to the number.
_SEPARATOR = re.compile(r"[\s=:;$€£]+|,(?!\d)|(?<!\d),")
_NAME_THEN_NUMBER = re.compile(r"([^\W\d]+)(\d[\d.,]*)")


class TypedBetError(BaccaratError):
    """A line that does not pair each bet with one stake."""


def read_bets(line: str, rules: Rules) -> dict[str, Money]:
    stakes: dict[str, Money] = {}
    for name, amount in _pairs(_words(line, rules), rules):
        stakes[name] = stakes.get(name, ZERO) + read_stake(amount)
    return stakes


def read_bet_name(text: str, rules: Rules) -> str:
    return _name(_words(text, rules), rules)


def write_bets(stakes: Mapping[str, Money]) -> str:
    return " ".join(f"{name} {short_amount(stake)}" for name, stake in stakes.items())


def starts_a_bet(word: str, rules: Rules) -> bool:
    words = _words(word, rules)
    return not words or _is_number(words[0]) or _known_name(words[:1], rules) is not None


def _words(line: str, rules: Rules) -> list[str]:
    words = []
    for word in _SEPARATOR.split(line.lower()):
        if word in rules.bets:
            words.append(word)
        elif joined := _NAME_THEN_NUMBER.fullmatch(word):
            words += joined.groups()
        elif word and word not in _FILLER:
            words.append(word)
    return words


def _is_number(word: str) -> bool:
    return word[0].isdigit() or word[0] in "+-."


def _pairs(words: list[str], rules: Rules) -> Iterator[tuple[str, str]]:
    """Each bet's name with its amount. The line puts either all names or all amounts first."""
    if not words:
        raise TypedBetError("Name a bet and a stake, as in: banker 25")
    runs = [list(run) for _, run in groupby(words, _is_number)]
    amounts_first = _is_number(words[0])
    for first, second in zip(runs[::2], [*runs[1::2], []], strict=False):
        names, numbers = (second, first) if amounts_first else (first, second)
        if not names:
            raise TypedBetError(f"Say which bet {quoted(numbers[-1])} is for, as in: banker 25")
        if not numbers:
            raise _missing_stake(names, rules)
        if len(numbers) > 1 and (amounts_first or not _known_name(names + numbers[:-1], rules)):
            raise TypedBetError(f"Give one stake for {_name(names, rules)}, not {len(numbers)}.")
        # The name may end in a number of its own, as in "lucky 6 10".
        yield _name(names + numbers[:-1], rules), numbers[-1]


def _missing_stake(words: list[str], rules: Rules) -> TypedBetError:
    if len(words) > 1 and not _known_name(words, rules) and _known_name(words[:-1], rules):
        return TypedBetError(f"{quoted(words[-1])} is not an amount. Write it like 25 or 12.50.")
    name = _name(words, rules)
    return TypedBetError(f"Say how much, as in: {name} 25")


def _name(words: list[str], rules: Rules) -> str:
    name = "-".join(words)
    name = name if name in rules.bets else _SHORT_NAMES.get(name, name)
    if name not in known_bets(rules):
        advice = suggestion(name, rules.bets) or " Type bets for a list."
        raise UnknownBetError(f"There is no bet called {quoted(' '.join(words))}.{advice}")
    return name


def _known_name(words: list[str], rules: Rules) -> str | None:
    try:
        return _name(words, rules)
    except UnknownBetError:
        return None
