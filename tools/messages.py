"""Extracts every message from the source with Babel, and compiles catalogues.

Run alone, it makes the pseudo-language, in which any English that was left bare stands out:

    python -m tools.messages
    BACCARAT_LANG=en-XA baccarat play
"""

import json
import pkgutil
import re
import string
from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from pathlib import Path

import click
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo

import baccarat
from baccarat.cli.app import app
from baccarat.text.languages import DOMAIN, LOCALES, NUMBER_SAMPLE

PSEUDO = "en-XA"
SOURCE = Path(baccarat.__file__).parent

_COMMENT_TAGS = ["Translators:"]
_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)
# Click's own messages have blanks in the older style too.
_BLANK = re.compile(r"(\{[^{}]*\}|%\(\w+\)\w|%[sd])")


def message_makers() -> set[str]:
    """Name everything in Python whose first argument is a sentence."""
    for module in pkgutil.walk_packages([str(SOURCE)], "baccarat."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    return {"Message", "say", *(error.__name__ for error in _family(baccarat.BaccaratError))}


def _family(kind: type[Exception]) -> Iterator[type[Exception]]:
    yield kind
    for child in kind.__subclasses__():
        yield from _family(child)


def template() -> Catalog:
    """Gather the messages of the Python, of the page and of Click."""
    catalog = Catalog()
    catalog.add(NUMBER_SAMPLE, auto_comments=["Only the two marks may change."])
    ours = {**dict.fromkeys(message_makers()), "plural": (1, 2)}
    clicks = {"_": None, "ngettext": (1, 2)}
    for folder, keywords in ((SOURCE, ours), (Path(click.__file__).parent, clicks)):
        for path in sorted(folder.rglob("*.py")):
            with path.open("rb") as file:
                for line, text, notes, _ in extract("python", file, keywords, _COMMENT_TAGS):
                    catalog.add(text, None, [(str(path.relative_to(folder)), line)], (), notes)
    catalog.add("required")  # Click looks this one up through a variable.
    for text in _help_of(app):
        catalog.add(text, None, [("cli", 0)])
    for path in sorted(SOURCE.rglob("*.js")):
        for line, text in _of_a_script(path.read_bytes()):
            catalog.add(text, None, [(str(path.relative_to(SOURCE)), line)])
    return catalog


def _help_of(command: click.Command) -> Iterator[str]:
    """Give the help that is written as plain text, in docstrings and options."""
    for each in (command, *command.params):
        if type(text := getattr(each, "english_help", None)) is str:
            yield text
    for inner in getattr(command, "commands", {}).values():
        yield from _help_of(inner)


def _of_a_script(source: bytes) -> Iterator[tuple[int, str | tuple[str, ...]]]:
    # Babel passes over a call that is inside another, so it is shown each one by itself.
    for call in re.finditer(rb"\bsay(Plural)?\(\s*['\"]", source):
        rest = BytesIO(source[call.start() :])
        _, text, *_ = next(extract("javascript", rest, {"say": None, "sayPlural": (1, 2)}))
        yield source.count(b"\n", 0, call.start()) + 1, text


def pseudo_catalog() -> Catalog:
    """Translate every message by putting an accent on each of its letters."""
    catalog = template()
    for message in catalog:
        if message.id == NUMBER_SAMPLE:
            message.string = "1\u2019234·5"
        elif message.id:
            forms = [message.id] if isinstance(message.id, str) else message.id
            accented = tuple(map(_accented, forms))
            message.string = accented if message.pluralizable else accented[0]
    return catalog


def _accented(text: str) -> str:
    parts = _BLANK.split(text)
    parts[::2] = (part.translate(_ACCENTED) for part in parts[::2])
    return "".join(parts)


def compile_catalog(catalog: Catalog, language: str, locales: Path = LOCALES) -> None:
    """Write what gettext reads, and beside it the page's own messages as JSON."""
    folder = locales / language / "LC_MESSAGES"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / f"{DOMAIN}.mo").open("wb") as file:
        write_mo(file, catalog)
    of_the_page = {
        message.id if isinstance(message.id, str) else message.id[0]: message.string
        for message in catalog
        if any(name.endswith(".js") for name, _ in message.locations)
    }
    (folder / "page.json").write_text(json.dumps(of_the_page), encoding="utf-8")


if __name__ == "__main__":
    compile_catalog(pseudo_catalog(), PSEUDO)
