"""The docs' examples and links are true. Their Python examples run as doctests."""

import doctest
import json
import re
import shlex
import shutil

import pytest

import baccarat as library
from baccarat import Money, Rules, odds
from baccarat.game.rules.punto_banco import known_bets
from tests.samples import ROOT, hands

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


EXAMPLES = [block for path in PAGES for block in blocks(page(path), "console")]


def pattern_of(output):
    """Match these words exactly, however they are spaced. A line of `...` matches any words."""
    parts = re.split(r"^\.\.\.$", output, flags=re.MULTILINE)
    return r"(?:\S+ )*".join(re.escape(words_of(part)) for part in parts)


def words_of(text):
    return "".join(f"{word} " for word in text.split())


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.split("\n")[0])
def test_commands_print_what_the_docs_show(baccarat, example, rule_file, monkeypatch):
    """Run each `$` command of an example, and type whatever follows a `>` prompt."""
    monkeypatch.chdir(rule_file(blocks(page("docs/odds.md"), "toml")[0], "mine.toml").parent)
    shutil.copy(ROOT / "tests/data/histories/misdeals.csv", ".")
    assert example.startswith("$ baccarat ")
    for step in re.split(r"^\$ ", example, flags=re.MULTILINE)[1:]:
        command, expected = step.split("\n", 1)
        typed = "".join(re.findall(r"^(?:\[.*\] )?> (.*\n)", expected, re.MULTILINE))
        shown = baccarat(*shlex.split(command)[1:], typed=typed, status=int("misdeals" in command))
        if "--json" in command:
            assert json.loads(shown) == json.loads(expected)
        else:
            assert re.fullmatch(pattern_of(expected), words_of(shown)), shown


@pytest.mark.parametrize(
    ("output", "matches"),
    [
        ("wins\n9.50 net", True),
        ("...\n9.50\n...", True),
        ("wins 9.50", False),
        ("...\n50 net", False),
        ("...\nnet\n...\nwins\n...", False),
    ],
)
def test_an_example_may_leave_out_only_what_it_marks(output, matches):
    assert bool(re.fullmatch(pattern_of(output), words_of("wins 9.50 net"))) == matches


def test_the_readme_shows_a_real_coup(baccarat):
    (picture,) = blocks(page("README.md"), "text")
    shown = baccarat("play", "--seed", "42", typed="banker 25\n" * 40)
    assert " ".join(picture.split()) in " ".join(shown.split())


def test_the_example_rule_file(rule_file):
    rules = Rules.load(rule_file(blocks(page("docs/rule-files.md"), "toml")[0]))
    assert rules.settle("lucky-natural", 1, hands("4h 4c", "K 7")).net == Money(60)
    assert rules.settle("tie", 1, hands("K 7", "K 7")).net == Money(9)


@pytest.mark.parametrize(("options", "typed"), [(["--seed", "42"], ""), ([], "mix é\nshuffle\n")])
def test_the_documented_shuffle_is_the_one_that_is_dealt(baccarat, tmp_path, options, typed):
    names = {}
    for example in doctest.DocTestParser().get_examples(page("docs/verifying.md")):
        exec(example.source, names)
    baccarat("play", *options, typed=f"{typed}free 10\nshuffle\n")
    baccarat("history", *options, "--export", tmp_path / "games.json")
    shoe = json.loads(page(tmp_path / "games.json"))["tables"][0]["shoes"][-2]
    secret = names["secret"] if options else bytes.fromhex(shoe["secret"])

    order = names["shoe_order"](secret, shoe["contributions"], 8)
    dealt = []
    for coup in shoe["coups"]:
        player, banker = coup["player"], coup["banker"]
        dealt += [player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:]]
    burned = 1 + min("A23456789TJQK".index(order[0][0]) + 1, 10)
    assert len(dealt) >= 40
    assert (shoe["burn_card"], dealt) == (order[0], order[burned : burned + len(dealt)])


def test_the_table_of_edges_is_true_and_whole():
    rows = re.findall(r"^\| (`.*`) \| ([\d.]+) \| ([\d.]+) \|$", page("docs/odds.md"), re.MULTILINE)
    listed = set()
    for label, *edges in rows:
        bet, *presets = re.findall("`(.*?)`", label)
        listed.add(bet)
        for preset in presets or ["punto-banco"]:
            priced = (odds(Rules.load(preset), bet, decks=decks).bets[bet] for decks in (8, 6))
            assert [f"{float(100 * each.house_edge):.6f}" for each in priced] == edges
    assert listed == set(known_bets(Rules.load()))


@pytest.mark.parametrize("name", library.__all__)
def test_the_examples_in_docstrings_are_true(name):
    names = {each: getattr(library, each) for each in library.__all__}
    runner = doctest.DocTestRunner()
    for test in doctest.DocTestFinder().find(names[name], name, module=False, globs=names):
        runner.run(test)
    assert not runner.failures


def test_every_public_name_is_documented():
    assert [name for name in library.__all__ if f"`{name}" not in page("docs/library.md")] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page(path)):
        linked = path.parent / target if target else path
        assert linked.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", page(linked), re.MULTILINE)
            assert heading in [title.lower().replace(" ", "-") for title in titles]
