"""Everything that a program can be written against. No private name or sentence is in it.

A fact is a subject and, for JSON, one thing that the value at that path may be. Each release pins
its own. To put those that are new since in unreleased.txt: python -m tests.compatibility.surface
"""

import dataclasses
import inspect
import json
import re
import shlex
import shutil
from collections import defaultdict
from contextlib import chdir
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import baccarat
from baccarat.analysis.strategies.files import BUILT_IN
from baccarat.cli.app import app
from baccarat.game.rules.files import PRESETS
from baccarat.game.rules.punto_banco import known_bets
from baccarat.training.activities import ACTIVITIES
from baccarat.web.app import Site, make_app
from tests.conftest import Program

UNRELEASED = Path(__file__).with_name("unreleased.txt")
RELEASED = sorted(Path(__file__).parent.glob("release-*/surface.txt"))
RELEASE = Path(__file__).with_name("release-1")
CONSTRUCTED = ("Card", "Money")
REPORTS = {
    "deal": ["--seed 42 --bet banker=100"],
    "rules": ["", "house.toml", "chemin-de-fer", "tournament"],
    "odds": [
        "--bet tie --stake 10 --target-edge 5% --rebate 10%",
        "--bet tie --removal",
        "--decks 1,2 --bet tie",
        "--seen 9",
    ],
    "solve chemin-de-fer": ["--decks infinite"],
    "solve banque": [""],
    "simulate": [
        "--coups 1000 --seed 1 --bet banker",
        "--system flat --sessions 500 --seed 1 --stop-win 50 --history record.csv --trace 9",
    ],
    "count": ["--bet dragon-7 --tags 0,0,0,-1,-1,-1,-1,2,2,0 --shoes 200 --seed 1"],
    "roads": ["BBPTPBBPPPBPB", "record.csv"],
    "audit": ["export.csv", "misdeals.csv"],
    "verify": ["export.json"],
    "history": ["--last 50", "--data second"],
    "train progress": [""],
}
# docs/protocol.md says that these may change.
FOR_THE_PAGE = re.compile(r"\{type=autoplay\}|\.first_rows|\{kind=tournament\}\.before")
# The keys under these are data, such as the names of bets.
MAPS = re.compile(
    r"\.(bets|systems|strategies|trace|cells|unpriced|fault_counts|effects_of_removal\w*|\w+_percentiles"
    r"|punter|banker|banker\.\*|tableaux)$"
)


def read_pins(paths=(*RELEASED, UNRELEASED)):
    texts = (path.read_text(encoding="utf-8") for path in paths)
    lines = (line.partition(" -> ") for text in texts for line in text.splitlines())
    return {(subject, kind) for subject, _, kinds in lines for kind in kinds.split(" | ")}


def write_pins(facts):
    kinds = defaultdict(list)
    for subject, kind in sorted(facts):
        kinds[subject].append(kind)
    lines = (
        f"{subject} -> {' | '.join(each)}".removesuffix(" -> ") for subject, each in kinds.items()
    )
    UNRELEASED.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def surface():
    return library() | commands() | names() | protocol() | reports()


def library():
    return {(f"library {fact}", "") for name in baccarat.__all__ for fact in _public(name)}


def _public(name):
    thing = getattr(baccarat, name)
    yield name
    if inspect.isfunction(thing) or name in CONSTRUCTED:
        yield from _arguments(name, thing)
    if not inspect.isclass(thing):
        return
    if issubclass(thing, Enum):
        yield from (f"{name}.{each.name} = {each.value}" for each in thing)
        return
    if issubclass(thing, Exception):
        bases = (base.__name__ for base in thing.__mro__[1:-2])
        yield from (f"{name} is {base}" for base in bases)
        if name != "BaccaratError":
            return
    for member in members_of(thing):
        yield f"{name}.{member}"
        if inspect.isroutine(method := getattr(thing, member, None)):
            yield from _arguments(f"{name}.{member}", method)


def members_of(kind):
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    own = (vars(base) for base in kind.__mro__ if base.__module__.startswith("baccarat"))
    members = {each.name for each in fields}.union(*own)
    return sorted(member for member in members if not member.startswith("_"))


def _arguments(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind is each.KEYWORD_ONLY else place
        default = "" if each.default is each.empty else f"={each.default!r}"
        if each.name != "self":
            yield f"{name}({where}: {each.name}{default})"


def commands(path="baccarat", command=app):
    facts = {(path, "")}
    for option in command.params:
        if isinstance(option, click.Option):
            takes = "" if option.is_flag else " VALUE..." if option.multiple else " VALUE"
            facts |= {(f"{path} {flag}{takes}", "") for flag in option.opts + option.secondary_opts}
    for name, inner in getattr(command, "commands", {}).items():
        facts |= commands(f"{path} {name}", inner)
    return facts


def names():
    named = {
        "preset": PRESETS,
        "bet": known_bets(baccarat.Rules.load()),
        "system": BUILT_IN,
        "activity": ACTIVITIES,
    }
    return {(f"{kind} {name}", "") for kind, each in named.items() for name in each}


def openapi():
    return make_app(Site(folder=Path(), games={})).openapi()


def protocol(document=None):
    document = document or openapi()
    schemas = document["components"]["schemas"]
    facts = {
        *schema_paths("socket takes ", schemas["SocketRequest"], schemas, is_sent=True),
        *schema_paths("socket gives ", schemas["SocketMessage"], schemas),
    }
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            facts.update(_route(f"{method.upper()} {path}", operation, schemas))
    return {fact for fact in facts if not FOR_THE_PAGE.search(fact[0])}


def _route(route, operation, schemas):
    for each in operation.get("parameters", []):
        subject = f"{route} takes {each['name']}"
        yield from schema_paths(subject, each["schema"], schemas, is_sent=True)
        if not each["required"]:
            yield subject, "absent"
    if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
        yield from schema_paths(f"{route} takes ", body["schema"], schemas, is_sent=True)
    for status, response in operation["responses"].items():
        subject = f"{route} gives {status}" if status != "4XX" else "any route gives 4XX"
        yield subject, ""
        if body := response.get("content", {}).get("application/json"):
            yield from schema_paths(f"{subject} ", body["schema"], schemas)


def schema_paths(path, schema, schemas, *, is_sent=False):
    """What a JSON Schema allows at each path. `{kind=x}` picks one member of a union."""

    def below(step, inner):
        return schema_paths(path + step, inner, schemas, is_sent=is_sent)

    if "$ref" in schema:
        yield from below("", schemas[schema["$ref"].rpartition("/")[2]])
    elif union := schema.get("discriminator"):
        for tag, reference in union["mapping"].items():
            yield from below(f"{{{union['propertyName']}={tag}}}", {"$ref": reference})
    elif choices := schema.get("anyOf") or schema.get("oneOf"):
        for choice in choices:
            yield from below("", choice)
    elif "properties" in schema:
        for key, inner in schema["properties"].items():
            if f"{{{key}=" not in path.rpartition(".")[2]:
                yield from below(f".{key}", inner)
            if is_sent and key not in schema.get("required", ()):
                yield f"{path}.{key}", "absent"
    elif "const" in schema or "enum" in schema:
        yield from ((path, json.dumps(each)) for each in schema.get("enum", [schema.get("const")]))
    elif "items" in schema:
        yield from below("[]", schema["items"])
    elif isinstance(schema.get("additionalProperties"), dict):
        yield from below(".*", schema["additionalProperties"])
    else:
        yield path, schema["type"]


def reports(commands=REPORTS):
    """The paths of what each command prints, run on a copy of the releases' files."""
    facts = set()
    with TemporaryDirectory() as folder, chdir(folder):
        shutil.copytree(RELEASE, folder, dirs_exist_ok=True)
        shutil.copytree(RELEASE.with_name("release-2"), Path(folder, "second"))
        shutil.copy(RELEASE.parents[1] / "data/histories/misdeals.csv", folder)
        for command in commands:
            for options in REPORTS[command]:
                words, status = shlex.split(f"{command} {options}"), int("misdeals" in options)
                report = Program().json(*words, status=status, BACCARAT_DATA=folder)
                facts.update(_value_paths(f"baccarat {command} --json gives ", report))
    return facts


def _value_paths(path, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _value_paths(f"{path}.{'*' if MAPS.search(path) else key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _value_paths(f"{path}[]", inner)
    else:
        kinds = {type(None): "null", bool: "boolean", str: "string"}
        yield path, kinds.get(type(value), "number")


if __name__ == "__main__":
    write_pins(surface() - read_pins(RELEASED))
