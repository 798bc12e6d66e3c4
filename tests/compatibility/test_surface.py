import ast
import copy
import inspect
import json
import re
from enum import Enum
from itertools import pairwise

import pytest

import baccarat
from baccarat.cli.app import app
from tests.compatibility import surface

PINNED = surface.read_pins()


@pytest.fixture(scope="module")
def document():
    return surface.openapi()


def test_nothing_that_was_released_is_gone_and_nothing_is_public_by_accident():
    facts = surface.surface()
    assert sorted(PINNED - facts) == []
    assert sorted(facts - PINNED) == [], "Hide these, or run: python -m tests.compatibility.surface"


def lost(facts, start):
    return sorted(fact for fact in PINNED - facts if fact[0].startswith(start))


def test_a_renamed_argument_breaks_a_pin(monkeypatch):
    monkeypatch.setattr(baccarat, "deal", lambda cards: None)
    assert lost(surface.library(), "library") == [("library deal(0: shoe)", "")]


def test_a_flag_that_comes_to_need_a_value_breaks_a_pin(monkeypatch):
    (fast,) = (option for option in app.commands["play"].params if option.name == "fast")
    monkeypatch.setattr(fast, "is_flag", False)
    assert lost(surface.commands(), "baccarat play") == [("baccarat play --fast", "")]


def test_a_renamed_key_in_a_report_breaks_a_pin(monkeypatch):
    dumps = json.dumps
    monkeypatch.setattr(json, "dumps", lambda *a, **k: dumps(*a, **k).replace('"net"', '"won"'))
    assert lost(surface.reports(["deal"]), "baccarat deal --json gives") == [
        ("baccarat deal --json gives .bets.*.net", "string")
    ]


def holding(document, *keys):
    schemas = document["components"]["schemas"].values()
    (schema,) = (each for each in schemas if set(keys) <= set(each.get("properties", ())))
    return schema


def drop_a_route(document):
    del document["paths"]["/api/name"]


def retype_a_value(document):
    holding(document, "is_host", "balance")["properties"]["balance"]["type"] = "number"


def require_a_key(document):
    holding(document, "turn_seconds")["required"] = ["rules"]


def drop_a_key_of_an_event(document):
    del holding(document, "coup", "redeal")["properties"]["redeal"]


@pytest.mark.parametrize(
    ("change", "broken"),
    [
        (drop_a_route, ("PUT /api/name gives 204", "")),
        (retype_a_value, ("GET /api/lobby gives 200 .balance", "string")),
        (require_a_key, ("POST /api/tables takes .rules", "absent")),
        (
            drop_a_key_of_an_event,
            ("socket gives {type=update}.events[].event{kind=coup-dealt}.redeal", "boolean"),
        ),
    ],
)
def test_a_change_to_the_protocol_breaks_a_pin(document, change, broken):
    changed = copy.deepcopy(document)
    change(changed)
    assert broken in PINNED & surface.protocol(document) - surface.protocol(changed)


def test_renaming_a_private_class_breaks_no_pin(document):
    text = json.dumps(document)
    renamed = re.sub(r'(?<=["/])CoupDealt"', 'Dealt"', text)
    assert renamed != text
    assert surface.protocol(json.loads(renamed)) == surface.protocol(document)


@pytest.mark.parametrize("name", baccarat.__all__)
def test_every_public_name_and_member_has_a_docstring(name):
    thing = getattr(baccarat, name)
    assert not thing.__doc__.startswith(f"{name}(")  # Which a dataclass makes up for itself.
    if inspect.isclass(thing) and not issubclass(thing, Enum):
        assert set(surface.members_of(thing)) - documented_members(thing) == set()


def documented_members(kind):
    found = set()
    for base in (each for each in kind.__mro__ if each.__module__.startswith("baccarat")):
        (body,) = (node.body for node in ast.parse(inspect.getsource(base)).body)
        for node, following in pairwise([*body, None]):
            if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
                found.add(node.name)
            elif isinstance(node, ast.AnnAssign) and isinstance(following, ast.Expr):
                found.add(node.target.id)
    return found
