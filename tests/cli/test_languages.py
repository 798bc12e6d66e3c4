"""Which language a command speaks, and what stays the same in all of them."""

import csv
import io
import re
import shlex

import pytest
from matplotlib import font_manager
from rich.cells import cell_len

from baccarat.cli.language import reader_of
from tests.chromium import has_a_chinese_font
from tests.cli.test_pseudo_language import COMMANDS, files  # noqa: F401
from tests.languages import TAGS, english_in

DEAL = ("deal", "--cards", "9h 2c Kd 3s")


def test_the_flag_may_stand_anywhere_and_beats_the_variable(baccarat):
    for arguments in (("--lang", "fr", *DEAL), (*DEAL, "--lang=fr_CA"), (*DEAL, "--lang", "FR")):
        assert "PONTE 9" in baccarat(*arguments, BACCARAT_LANG="nl")
    assert "PUNTO 9" in baccarat(*DEAL, BACCARAT_LANG="nl")
    assert "PLAYER 9" in baccarat(*DEAL, "--lang", "en", BACCARAT_LANG="nl")


def test_an_unknown_language_is_refused_with_those_on_offer(baccarat):
    assert "zh-Hans, zh-Hant" in baccarat.refusal(*DEAL, "--lang", "de")


@pytest.mark.parametrize(
    ("is_a_terminal", "arguments", "settings", "language"),
    [
        (True, [], {"LANG": "zh_TW.UTF-8"}, "zh-Hant"),
        (True, [], {"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, "en"),
        (True, [], {"LANG": "en_GB.UTF-8", "LANGUAGE": "de:nl"}, "nl"),
        (True, ["--json"], {"LANG": "fr_FR.UTF-8"}, "en"),
        (True, ["--csv"], {"LANG": "fr_FR.UTF-8"}, "en"),
        (False, [], {"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr"}, "en"),
        (False, ["--json"], {"BACCARAT_LANG": "fr"}, "fr"),
    ],
)
def test_the_systems_language_is_for_a_person_at_a_terminal(
    monkeypatch, is_a_terminal, arguments, settings, language
):
    for name, value in ({"LANGUAGE": ""} | settings).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("sys.stdout.isatty", lambda: is_a_terminal)
    assert reader_of(["odds", *arguments]).language == language


@pytest.mark.parametrize("tag", TAGS)
def test_every_command_has_help_that_fits(baccarat, tag):
    for path in COMMANDS:
        shown = baccarat(*path, "--help", "--lang", tag, COLUMNS="80")
        assert "--lang L" in shown
        assert "Usage:" not in shown
        assert "\b" not in shown
        assert [line for line in shown.splitlines() if cell_len(line) > 80] == []


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(each, (*path, key))
    else:
        yield path, value


@pytest.mark.parametrize(
    "line",
    [
        "deal --seed 1 --bet banker=1000",
        "odds --all --detail --stake 1000",
        "rules tiger",
        "roads misdeals.csv",
        "audit export.json",
        "history --last 5",
        "verify export.json",
        "solve chemin-de-fer --decks infinite",
        "simulate --system flat --sessions 20 --trace 5 --seed 1",
        "train progress",
    ],
)
def test_in_json_only_sentences_change(baccarat, line):
    english, french = (
        dict(leaves(baccarat.json(*shlex.split(line), "--lang", tag))) for tag in ("en", "fr")
    )
    assert english.keys() == french.keys()
    changed = {path: each for path, each in english.items() if french[path] != each}
    assert {path: x for path, x in changed.items() if not re.search("[A-Za-z]", str(x))} == {}
    keys = ("bet", "winner", "rules", "result", "kind", "key", "game")
    assert {path: each for path, each in changed.items() if path[-1] in keys} == {}


def test_in_csv_only_sentences_change(baccarat):
    english, dutch = (
        list(csv.DictReader(io.StringIO(baccarat("odds", "--csv", "--detail", "--lang", tag))))
        for tag in ("en", "nl")
    )
    pairs = zip(english, dutch, strict=True)
    assert {key for one, other in pairs for key in one if one[key] != other[key]} == {
        "when",
        "pays",
    }


@pytest.mark.parametrize("tag", TAGS)
def test_an_audit(baccarat, tag):
    shown = baccarat("audit", "misdeals.csv", "--lang", tag, status=1)
    assert english_in(re.sub("['‘“«「].*?['’”»」]", "", shown), tag, "misdeals") == {}


PLOT = ("simulate", "--system=flat", "--sessions=20", "--seed=1", "--plot=plot.png")


@pytest.mark.skipif(not has_a_chinese_font(), reason="No font here has Chinese.")
@pytest.mark.parametrize("tag", ["zh-Hans", "zh-Hant"])
def test_a_plot_shows_chinese(baccarat, data_folder, tag):
    baccarat(*PLOT, "--lang", tag)  # A missing glyph is a warning, and so an error here.
    assert (data_folder / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_without_a_font_a_plot_says_which_to_install(baccarat, data_folder, monkeypatch):
    find = font_manager.findSystemFonts
    monkeypatch.setattr(
        font_manager,
        "findSystemFonts",
        lambda paths=None, **how: find(paths, **how) if paths else [],
    )
    assert "Noto Sans CJK" in baccarat.refusal(*PLOT, "--lang", "zh-Hans")
    assert not (data_folder / "plot.png").exists()
