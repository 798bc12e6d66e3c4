"""Everything that a program can be written against, as one fact a line."""

import dataclasses
import inspect
import re
from enum import Enum
from pathlib import Path

import click

import baccarat
from baccarat.cli.app import app
from baccarat.game.rule_files import PRESETS
from baccarat.game.rules import known_bets
from baccarat.web.app import Site, make_app

CONSTRUCTED = ("Card", "Money")


def surface():
    return {*_library(), *_commands("baccarat", app), *_protocol(), *_names()}


def _library():
    for name in baccarat.__all__:
        thing = getattr(baccarat, name)
        yield f"library {name}"
        if inspect.isfunction(thing) or name in CONSTRUCTED:
            yield from _arguments(name, thing)
        if not inspect.isclass(thing):
            continue
        if issubclass(thing, Exception):
            yield from (f"library {name} is {base.__name__}" for base in thing.__bases__)
        elif issubclass(thing, Enum):
            yield from (f"library {name}.{each.name} = {each.value}" for each in thing)
        else:
            fields = (
                [each.name for each in dataclasses.fields(thing)]
                if dataclasses.is_dataclass(thing)
                else []
            )
            for member in {*vars(thing), *fields}:
                if not member.startswith("_"):
                    yield f"library {name}.{member}"
                    if inspect.isroutine(method := getattr(thing, member, None)):
                        yield from _arguments(f"{name}.{member}", method)


def _arguments(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind is each.KEYWORD_ONLY else place
        default = "" if each.default is each.empty else f"={each.default!r}"
        if each.name != "self":
            yield f"library {name}({where}: {each.name}{default})"


def _commands(path, command):
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            yield from (f"{path} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
    for name, inner in getattr(command, "commands", {}).items():
        yield f"{path} {name}"
        yield from _commands(f"{path} {name}", inner)


def _protocol():
    document = make_app(Site(folder=Path(), games={})).openapi()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield f"route {method.upper()} {path}"
            for parameter in operation.get("parameters", []):
                yield f"route {method.upper()} {path} takes {parameter['name']}"
    for name, schema in document["components"]["schemas"].items():
        yield from (
            f"schema {name}: {kind}" for kind in _kinds(schema) if "properties" not in schema
        )
        for field, inner in schema.get("properties", {}).items():
            yield from (f"schema {name}.{field}: {kind}" for kind in _kinds(inner))


def _kinds(schema):
    """Each thing that a value may be."""
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return [kind for choice in choices for kind in _kinds(choice)]
    if "$ref" in schema:
        return [re.sub(".*/", "", schema["$ref"])]
    if "const" in schema or "enum" in schema:
        return list(map(repr, schema.get("enum", [schema.get("const")])))
    inner = schema.get("items") or schema.get("additionalProperties")
    return (
        [f"{schema['type']} of {kind}" for kind in _kinds(inner)]
        if isinstance(inner, dict)
        else [schema["type"]]
    )


def _names():
    from baccarat.analysis.simulation.plans import SYSTEMS
    from baccarat.training.activities import ACTIVITIES

    named = {
        "preset": PRESETS,
        "bet": known_bets(baccarat.Rules.load()),
        "system": SYSTEMS,
        "activity": ACTIVITIES,
    }
    return (f"{kind} {name}" for kind, names in named.items() for name in names)
