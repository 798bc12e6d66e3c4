"""One table of a user's TOML file. Each key is checked as it is read, and a refusal names it."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from baccarat.game.errors import InvalidRulesError, blamed_on
from baccarat.text.message import Message, all_of
from baccarat.text.quoting import printable, quoted, suggestion

Document: TypeAlias = dict[str, Any]
Place: TypeAlias = tuple[int | str, ...]
Value = TypeVar("Value")

_KINDS: dict[type, Message] = {
    int: Message("a whole number"),
    bool: Message("true or false"),
    str: Message("text in quotes"),
    list: Message("a list in [ ]"),
    dict: Message("a table"),
}
_PAY_LINE = '[bets.banker] pays = [{ when = { winner = "banker" }, odds = 1, commission = 0.04 }]'


@dataclass(frozen=True)
class Section:
    own: Document
    place: Place = ()
    parent: "Section | None" = None
    """Has the keys that this one leaves out."""

    def read(self, key: str, read: Callable[[Any], Value]) -> Value:
        """Give a key's value through a reader that may refuse it."""
        value = self._value(key)
        with blamed_on(key_path((*self.place, key))):
            return read(value)

    def get(self, key: str, kind: type[Value]) -> Value:
        """Give a key's value, which must be of one kind."""
        return checked(self._value(key), kind, (*self.place, key))

    def line_of_text(self, key: str, longest: int) -> str:
        """Give some text as one line that is safe to print."""
        if len(text := self.get(key, str)) > longest:
            raise InvalidRulesError(
                "{key} is over the limit of {longest} characters.", key=key, longest=longest
            )
        return printable(" ".join(text.split()))

    def refuse_keys_but(self, valid: Collection[str], of_the_file: Collection[str] = ()) -> None:
        """Refuse any other key, saying where it belongs or what it may have meant."""
        for unknown in (each for each in self.own if each not in valid):
            key, table = quoted(unknown), key_path(self.place)
            if unknown == "commission" and "cagnotte" in valid:
                raise InvalidRulesError(
                    "The house's share in this game is called cagnotte, not commission."
                )
            if unknown in ("odds", "commission", "loses") and len(self.place) <= 2:
                raise InvalidRulesError(
                    "The key {key} goes in a pay line, as in: {example}", key=key, example=_PAY_LINE
                )
            if unknown in of_the_file:
                # TOML puts a key under the last heading above it, which is easy to overlook.
                raise InvalidRulesError(
                    "The key {key} is under [{table}]. Move it above the first heading.",
                    key=key,
                    table=table,
                )
            advice = suggestion(unknown, valid) or Message(
                "The keys there are {keys}.", keys=all_of(list(valid))
            )
            if not table:
                raise InvalidRulesError("Unknown key {key}.", key=key, advice=advice)
            raise InvalidRulesError(
                "Unknown key {key} in {table}.", key=key, table=table, advice=advice
            )

    def _value(self, key: str) -> Any:
        section: Section | None = self
        while section and key not in section.own:
            section = section.parent
        if section is None:
            raise InvalidRulesError("{key} is missing.", key=key_path((*self.place, key)))
        return section.own[key]


def checked(value: Any, kind: type[Value], place: Place) -> Value:
    """Give a value if it is of this kind, forgiving "6", 6.0 and "true"."""
    given, text = value, str(value).strip().lower()
    if kind is int and (whole := re.fullmatch(r"([+-]?[0-9]{1,9})(\.0*)?", text)):
        value = int(whole[1])
    elif kind is bool:
        value = {"true": True, "false": False}.get(text)
    if type(value) is kind:
        return value
    about: dict[str, Any] = {"key": key_path(place), "kind": _KINDS[kind], "value": quoted(given)}
    if isinstance(given, str):
        raise InvalidRulesError("{key} must be {kind}, not the text {value}.", **about)
    raise InvalidRulesError("{key} must be {kind}, not {value}.", **about)


def key_path(place: Place) -> str:
    """Write a place as `bets.tie.pays[1]`, counting from 1."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step[:40]}" for step in place)
    return printable("".join(steps).lstrip("."))
