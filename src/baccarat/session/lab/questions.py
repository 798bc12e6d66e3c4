"""A question to the Lab: a form's fields as they were typed. A refusal names the field at fault."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import tomli_w

from baccarat.game.errors import BaccaratError
from baccarat.game.names import PUNTO_BANCO
from baccarat.game.rules.files import PRESETS
from baccarat.game.rules.punto_banco import Rules, document_of
from baccarat.reports.settings import checked_seed, read_within
from baccarat.session.limits import LabLimits
from baccarat.text.message import Message, settings_in
from baccarat.text.quoting import quoted
from baccarat.text.shell_lines import shell_line

USUAL_SEED = "1"
_BLANKS_FOR_KEYS = ("place", "key", "line", "flag")


class FieldError(BaccaratError):
    """A refusal that belongs beside one field."""

    at = ""


@contextmanager
def blaming(field: str, *others: str, below: str | None = None) -> Iterator[None]:
    """Lay any refusal at this field, or at one of the others if it names that.

    With `below`, the field is a document, and the key that is named past that prefix is blamed.
    """
    try:
        yield
    except FieldError:
        raise
    except BaccaratError as error:
        message, values = error.message, error.fields
        at = next((x for x in (*settings_in(message), *values) if x in others), field)
        blank = next((x for x in _BLANKS_FOR_KEYS if x in message.values), "")
        if below is not None and blank and values[blank].startswith(below):
            at = f"{field}.{values[blank].removeprefix(below)}"
            # Whoever fills in a form has never seen the key.
            message = values.get("cause") or message.with_values(**{blank: Message("This")})
        refusal = FieldError(message)
        refusal.at = at
        raise refusal from None


@dataclass(frozen=True)
class LabQuestion:
    fields: Mapping[str, str]
    games: Mapping[str, Rules]
    limits: LabLimits
    record: bytes = b""

    def text(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    def whole(self, name: str, most: int) -> int | None:
        with blaming(name):
            return read_within(name, self.text(name), 1, most) if self.text(name) else None

    def document(self, name: str, kind: type[list[Any]] | type[dict[str, Any]]) -> Any:
        """Read a field that the page wrote as JSON."""
        with blaming(name):
            return read_json(self.text(name), kind) if self.text(name) else kind()

    def rules(self, name: str | None = None) -> Rules:
        name = name or self.text("rules") or PUNTO_BANCO
        with blaming("rules"):
            if name not in self.games:
                raise BaccaratError("No table here is called {name}.", name=quoted(name))
        return self.games[name]

    def seed(self) -> str:
        with blaming("seed"):
            return checked_seed(self.text("seed") or USUAL_SEED)


def read_json(text: str | bytes, kind: type[Any]) -> Any:
    try:
        if isinstance(value := json.loads(text), kind):
            return value
    except (ValueError, RecursionError):
        pass
    raise BaccaratError("The address is damaged. Copy the whole of it, or press Start afresh.")


class CommandLine:
    """The command that gives the same result, with any files that it needs."""

    def __init__(self, *words: str) -> None:
        self._words = ["baccarat", *words]
        self.files: dict[str, str] = {}

    def add(self, **options: object) -> None:
        """Add those that have a value. One that is True is a bare flag."""
        for name, value in options.items():
            flag = f"--{name.replace('_', '-')}"
            if value is True:
                self._words.append(flag)
            elif value not in (None, ""):
                self._words += [flag, str(value)]

    def add_file(self, option: str, name: str, document: Mapping[str, Any]) -> None:
        self.files[name] = tomli_w.dumps(document)
        self.add(**{option: name})

    def add_rules(self, rules: Rules) -> None:
        if rules.name in PRESETS:
            self.add(rules=rules.name)
        else:
            self.add_file("rules", f"rules-{len(self.files) + 1}.toml", document_of(rules))

    def line(self, *more: object) -> str:
        return shell_line(*self._words, *map(str, more))
