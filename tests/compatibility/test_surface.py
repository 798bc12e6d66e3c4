import re
from pathlib import Path

from tests.compatibility.surface import surface
from tests.samples import ROOT

PROMISED = set(Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines())


def test_nothing_that_was_released_is_gone():
    assert sorted(PROMISED - surface()) == []


def test_nothing_becomes_public_by_accident():
    assert sorted(surface() - PROMISED) == [], "Add these to surface.txt, or make them private."


def test_every_member_of_the_library_is_documented():
    rows = (ROOT / "docs/library.md").read_text(encoding="utf-8").splitlines()
    members = [
        match.groups()
        for line in PROMISED
        if (match := re.match(r"library (\w+)\.(\w+)( =|$)", line))
    ]
    assert [
        f"{owner}.{member}"
        for owner, member, _ in members
        if not any(
            row.startswith(f"| `{owner}`") and re.search(rf"[`.]{member}\b", row) for row in rows
        )
    ] == []
