import copy
import json
import re

import pytest

import baccarat
from baccarat.cli.app import app
from tests.compatibility import surface
from tests.samples import ROOT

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


def test_every_member_of_the_library_is_documented():
    rows = (ROOT / "docs/library.md").read_text(encoding="utf-8").splitlines()
    members = [
        match.groups()
        for line, _ in PINNED
        if (match := re.match(r"library (\w+)\.(\w+)( =|$)", line))
    ]
    assert [
        f"{owner}.{member}"
        for owner, member, _ in members
        if not any(
            row.startswith(f"| `{owner}`") and re.search(rf"[`.]{member}\b", row) for row in rows
        )
    ] == []
