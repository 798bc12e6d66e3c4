"""Reads one pay line of a rule file, and writes it back."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

from baccarat.game.bets import CONDITIONS, HAND_BETS, Bet, PayLine
from baccarat.game.card_tests import BOTH, EVERY_PLACE, CardTest, Has, Same
from baccarat.game.cards import RANKS, SUITS
from baccarat.game.errors import InvalidRulesError
from baccarat.game.rules.sections import Document, Section, checked, key_path
from baccarat.game.rules.values import read_choice, read_exact, read_house_share, read_rank
from baccarat.text.quoting import quoted

Choice = TypeVar("Choice", int, str, int | str)

LONGEST_ODDS = 10_000_000
LARGEST_LOSS = 1000
MOST_TESTS = 20

_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_SUIT_OF = {
    spelling: suit
    for suit, name in zip(SUITS, _SUIT_NAMES, strict=True)
    for spelling in (suit, name)
}
_KINDS_OF_CARD: dict[str, Callable[[object], Any]] = {
    "rank": read_rank,
    "value": partial(read_choice, allowed=tuple(range(10))),
    "suit": lambda given: _SUIT_OF[read_choice(given, tuple(_SUIT_OF))],
    "color": partial(read_choice, allowed=("red", "black")),
}


def read_line(bet: str, line: Section) -> PayLine:
    """Read and check a line of the bet of this name."""
    line.refuse_keys_but(("when", "odds", "commission", "loses"))
    conditions = Section(line.get("when", dict), (*line.place, "when"))
    conditions.refuse_keys_but([*CONDITIONS, "has", "same"])
    # In a fixed order, so that the same conditions always make equal rules.
    when = {
        fact: _read_each(conditions, fact, partial(read_choice, allowed=allowed))
        for fact, allowed in CONDITIONS.items()
        if fact in conditions.own
    }
    tests = (
        *map(_read_has, _tests(conditions, "has")),
        *map(_read_same, _tests(conditions, "same")),
    )
    if "loses" in line.own:
        if line.own.keys() & {"odds", "commission"}:
            raise InvalidRulesError(
                "{line}: A line that loses has no odds or commission.", line=key_path(line.place)
            )
        if bet in HAND_BETS and when.get("winner") == ("tie",):
            raise InvalidRulesError(
                "{line}: on_tie says what a tie does to {bet}.", line=key_path(line.place), bet=bet
            )
        return PayLine(when, Fraction(0), tests=tests, loses=line.read("loses", _read_loss))

    def read_odds(given: object) -> Fraction:
        if (odds := read_exact(given)) < 0:
            raise InvalidRulesError("Odds run from 0 up. For a loss, write loses = 2, or the like.")
        if odds > LONGEST_ODDS:
            raise InvalidRulesError(
                "Odds run from 0 to {most}, not {given}.", most=LONGEST_ODDS, given=quoted(given)
            )
        if odds and bet in HAND_BETS and "tie" in when.get("winner", ()):
            raise InvalidRulesError(
                "A tie cannot pay {bet}: on_tie says what happens to it.", bet=bet
            )
        return odds

    odds, has_commission = line.read("odds", read_odds), "commission" in line.own
    commission = line.read("commission", read_house_share) if has_commission else Fraction(0)
    return PayLine(when, odds, commission, tests)


def write_line(line: PayLine) -> Document:
    """Give a line as a rule file would spell it out."""
    when: Document = {fact: list(values) for fact, values in line.when.items()}
    for test in line.tests:
        given = {key: value for key, value in asdict(test).items() if value}
        written = {key: list(x) if isinstance(x, tuple) else x for key, x in given.items()}
        when.setdefault("has" if isinstance(test, Has) else "same", []).append(written)
    if line.loses:
        return {"when": when, "loses": str(line.loses)}
    return {"when": when, "odds": str(line.odds), "commission": str(line.commission)}


def lines_as_typed(bet: Bet) -> list[Document]:
    """Give a bet's pay lines with no more in them than a person would write."""

    def plainly(value: Any) -> Any:
        if isinstance(value, dict):
            kept = (x for x in value.items() if x not in (("commission", "0"), ("at", [1, 2, 3])))
            return {key: plainly(each) for key, each in kept}
        if isinstance(value, list):
            return plainly(value[0]) if len(value) == 1 else list(map(plainly, value))
        return int(value) if isinstance(value, str) and value.isdecimal() else value

    return [plainly(write_line(line)) for line in bet.pays]


def _read_loss(given: object) -> Fraction:
    if not 0 < (times := read_exact(given)) <= LARGEST_LOSS:
        raise InvalidRulesError(
            "A loss is above 0 and at most {most} times the stake, not {given}.",
            most=LARGEST_LOSS,
            given=quoted(given),
        )
    return times


def _tests(conditions: Section, key: str) -> Iterator[Section]:
    given, place = conditions.own.get(key, []), (*conditions.place, key)
    if not isinstance(given, list):
        yield Section(checked(given, dict, place), place)
        return
    if key in conditions.own and not 1 <= len(given) <= MOST_TESTS:
        raise InvalidRulesError(
            "{key} takes 1 to {most} tests.", key=key_path(place), most=MOST_TESTS
        )
    for number, test in enumerate(given):
        yield Section(checked(test, dict, (*place, number)), (*place, number))


def _read_has(test: Section) -> CardTest:
    test.refuse_keys_but(("hand", "at", *_KINDS_OF_CARD, "count"))
    kinds: Document = {key: _read_each(test, key, read) for key, read in _KINDS_OF_CARD.items()}
    if not any(kinds.values()):
        raise InvalidRulesError(
            "{key} needs a rank, value, suit or color.", key=key_path(test.place)
        )
    kinds["rank"] = tuple(sorted(kinds["rank"], key=RANKS.index))
    if str(test.own.get("count")).strip().lower() == "all":
        return Has(*_cards_looked_at(test), **kinds, count="all")
    count = _read_each(test, "count", partial(read_choice, allowed=tuple(range(7))))
    return Has(*_cards_looked_at(test), **kinds, count=count)


def _read_same(test: Section) -> CardTest:
    test.refuse_keys_but(("hand", "at", "of"))
    trait = test.read("of", partial(read_choice, allowed=("rank", "value", "suit", "color")))
    return Same(*_cards_looked_at(test), trait)


def _cards_looked_at(test: Section) -> tuple[str, tuple[int, ...]]:
    hand = test.read("hand", partial(read_choice, allowed=(*HAND_BETS, BOTH)))
    return hand, _read_each(test, "at", partial(read_choice, allowed=EVERY_PLACE)) or EVERY_PLACE


def _read_each(section: Section, key: str, read: Callable[[object], Choice]) -> tuple[Choice, ...]:
    """Read one value or a list of them. Give none if the key is left out."""

    def read_all(given: object) -> tuple[Choice, ...]:
        values = given if isinstance(given, list) else [given]
        if not values:
            raise InvalidRulesError("The list is empty, so the line could never pay.")
        return tuple(sorted(set(map(read, values))))

    return section.read(key, read_all) if key in section.own else ()
