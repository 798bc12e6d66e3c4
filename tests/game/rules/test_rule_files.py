import json
from fractions import Fraction

import pytest

from baccarat import InvalidRulesError, Money, Rules
from baccarat.game.rules.files import PRESETS
from baccarat.variants.registry import load_rules, rules_from_document, variant_of
from tests.samples import ROOT, hands

PAIRS = "player-pair banker-pair either-pair perfect-pair"
EXTENDS = 'extends = "punto-banco"\n'
LUCKY_6 = """\
extends = "punto-banco"  # Café rules
decks = 6

[bets.lucky-6]
pays = [
  { when = { winner = "banker", banker_total = 6, banker_cards = 3 }, odds = 23 },
  { when = { winner = "banker", banker_total = 6 }, odds = 12 },
]
"""


def with_line(line, bet="mine"):
    return f"{EXTENDS}[bets.{bet}]\npays = [{{ {line} }}]"


@pytest.mark.parametrize(
    ("name", "decks", "on_tie", "side_bets"),
    [
        ("punto-banco", 8, "push", f"{PAIRS} player-dragon-bonus banker-dragon-bonus"),
        ("no-commission", 6, "redeal", f"{PAIRS} lucky-6"),
        ("ez", 8, "push", "dragon-7 panda-8"),
        ("tiger", 8, "push", "lucky-6 small-tiger big-tiger tiger-tie tiger-pair"),
    ],
)
def test_presets(name, decks, on_tie, side_bets):
    rules = Rules.load(name)
    assert (rules.decks, rules.on_tie, rules.cut_card, rules.burn) == (decks, on_tie, 14, True)
    assert list(rules.bets) == ["player", "banker", "tie", *side_bets.split()]


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_a_rule_file_like_any_other(name):
    assert load_rules(ROOT / f"src/baccarat/game/rules/presets/{name}.toml") == load_rules(name)


def test_the_built_in_side_bets_pass_the_check_that_users_files_do():
    text = (ROOT / "src/baccarat/game/rules/side-bets.toml").read_text()
    assert len(Rules.from_text(f'extends = "ez"\n{text}').bets) == 3 + 45


@pytest.mark.parametrize("name", PRESETS)
def test_the_saved_copy_of_rules_reads_back_equal(name):
    rules = load_rules(name)
    assert rules_from_document(json.loads(json.dumps(variant_of(rules).as_document()))) == rules


def test_a_users_bet_pays_by_its_first_matching_line(rule_file):
    rules = Rules.load(rule_file(LUCKY_6))
    assert (rules.name, rules.decks) == ("house", 6)
    assert rules.settle("lucky-6", 1, hands("K 5 Q", "2 K 4")).net == Money(23)
    assert rules.settle("lucky-6", 1, hands("K 5 Q", "2 4")).net == Money(12)
    assert rules.settle("lucky-6", 1, hands("K 6", "2 4")).net == Money(-1)


def test_conditions_mix_pairs_totals_and_lists(rule_file):
    line = 'when = { player_pair = true, natural = true, margin = [1, 2] }, odds = "47/3"'
    rules = Rules.load(rule_file(with_line(line)))
    assert rules.settle("mine", 1, hands("4 4", "K 7")).net == Money("15.66")
    assert rules.settle("mine", 1, hands("4 4", "K 5")).net == Money(-1)
    assert rules.settle("mine", 1, hands("5 3", "K 7")).net == Money(-1)


def test_a_replaced_banker_bet_still_follows_on_tie(rule_file):
    line = 'when = { winner = "banker" }, odds = 1, commission = 0.04'
    rules = Rules.load(rule_file(with_line(line, "banker")))
    assert rules.settle("banker", 100, hands("K 6", "K 7")).commission == Money(4)
    assert rules.settle("banker", 100, hands("K 7", "K 7")).result == "push"


@pytest.mark.parametrize(
    ("written", "odds"),
    [("0.54", "27/50"), ('"47/3"', "47/3"), ('"3:2"', "3/2"), ('"8 to 1"', "8"), ("1e2", "100")],
)
def test_odds_are_exact(rule_file, written, odds):
    rules = Rules.load(rule_file(with_line(f"when = {{}}, odds = {written}")))
    assert rules.bets["mine"].pays[0].odds == Fraction(odds)


def test_limits_and_the_bets_on_offer(rule_file):
    text = EXTENDS + 'min_bet = 5\nside_bets = ["big"]\n[bets.tie]\nmax = 50\n[bets.small]\nmin = 2'
    bets = Rules.load(rule_file(text)).bets
    assert {name: f"{bet.minimum}-{bet.maximum}" for name, bet in bets.items()} == {
        "player": "5.00-10000.00",
        "banker": "5.00-10000.00",
        "tie": "5.00-50.00",
        "big": "5.00-1000.00",
        "small": "2.00-1000.00",
    }


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(LUCKY_6.encode("utf-8-sig"), id="BOM"),
        pytest.param(LUCKY_6.encode("utf-16"), id="UTF-16"),
        pytest.param(LUCKY_6.encode("utf-16-be"), id="UTF-16 with no mark"),
        pytest.param(LUCKY_6.encode("cp1252"), id="Windows code page"),
        pytest.param(LUCKY_6.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(LUCKY_6.replace("\n", "\r"), id="CR"),
        pytest.param(LUCKY_6.replace('"banker"', "\u201cBanker\u201d"), id="curly quotes"),
        pytest.param(LUCKY_6.replace(" ", "\u00a0"), id="no-break spaces"),
        pytest.param(f"```toml\n{LUCKY_6}```\n", id="pasted with its fence"),
        pytest.param(LUCKY_6.replace("= 6", '= "6"'), id="numbers in quotes"),
        pytest.param(LUCKY_6.replace("lucky", "Lucky").replace("punto", "Punto"), id="capitals"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(rule_file, saved):
    clean = Rules.load(rule_file(LUCKY_6))
    assert Rules.load(rule_file(saved)) == clean


BAD_FILES = [
    (EXTENDS + "commission = 0.04", "'commission' goes in a pay line"),
    (EXTENDS + "[bets.tie]\nodds = 9", "'odds' goes in a pay line"),
    (EXTENDS + "deks = 6", "Unknown key 'deks'. Did you mean 'decks'?"),
    (with_line("when = {}, ods = 1"), "'ods' in bets.mine.pays[1]. Did you mean 'odds'?"),
    (with_line("when = { bankr_total = 1 }, odds = 1"), "Did you mean 'banker_total'?"),
    (EXTENDS + "[bets.tie]\nmaximum = 5", "'maximum' in bets.tie. Did you mean 'max'?"),
    (EXTENDS + "[bets.tie]\ndecks = 6", "'decks' is under [bets.tie]. Move it above"),
    (with_line("when = {}"), "bets.mine.pays[1].odds is missing"),
    (with_line("when = { margin = 10 }, odds = 1"), "when.margin: '10' is not one of 0, 1"),
    (with_line("when = { margin = true }, odds = 1"), "when.margin: 'True' is not one of"),
    (with_line("when = { cards = [] }, odds = 1"), "could never pay"),
    (with_line("when = {}, odds = -1"), "odds: Odds run from 0 up"),
    (with_line("when = {}, odds = nan"), "not an exact number"),
    (with_line("when = {}, odds = 1e999999999"), "not an exact number"),
    (with_line('when = {}, odds = "1/0"'), "not an exact number"),
    (with_line("when = {}, odds = 1, commission = 5"), "Write 5% as 0.05"),
    (with_line('when = { winner = "tie" }, odds = 1', "banker"), "on_tie says"),
    (with_line("when = {}, odds = 1", '"=cmd()"'), "cannot name a bet"),
    (EXTENDS + "[bets.luky-6]\nmax = 5", "needs pays. Did you mean 'lucky-6'?"),
    (EXTENDS + 'side_bets = ["panda8"]', "Did you mean 'panda-8'?"),
    (EXTENDS + "decks = 0", "decks must be from 1 to 24"),
    (EXTENDS + "decks = 25", "decks must be from 1 to 24"),
    (EXTENDS + "decks = true", "decks must be a whole number"),
    (EXTENDS + "cut_card = 10", "could run dry"),
    (EXTENDS + "decks = 1\ncut_card = 42", "at most 41"),
    (EXTENDS + "seats = 0", "seats must be from 1"),
    (EXTENDS + 'on_tie = "win"', "on_tie: 'win' is not one of push, redeal"),
    (EXTENDS + "pay_unit = 0", "pay_unit: It must be more than zero"),
    (EXTENDS + "pay_unit = 0.001", "whole cents"),
    (EXTENDS + "min_bet = 20\nmax_bet = 10", "is over the maximum"),
    ('extends = "puntobanco"', "Did you mean 'punto-banco'?"),
    ("decks = 6", 'add extends = "punto-banco"'),
    (EXTENDS + "decks 6", "line 2"),
    ("x = " + "[" * 5000, "nested"),
    ("decks = " + "9" * 5000, "too many digits"),
    (EXTENDS + "decks = 0x" + "f" * 5000, "too many digits"),
    ("#" * 300_000, "over the limit of 256 KB"),
    (" \n", "is empty"),
    (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
]


@pytest.mark.parametrize(("text", "cause"), BAD_FILES, ids=[cause for _, cause in BAD_FILES])
def test_a_bad_file_is_named_with_the_cause(rule_file, text, cause):
    with pytest.raises(InvalidRulesError) as refusal:
        Rules.load(rule_file(text))
    assert cause in str(refusal.value)
    assert "house.toml" in str(refusal.value)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("no-comission", "Did you mean 'no-commission'"),
        ("blackjack", "The presets are punto-banco, "),
        ("missing.toml", "Cannot read missing.toml: No such file"),
        ("", "No preset or rule file"),
    ],
)
def test_rules_that_are_not_there(source, cause):
    with pytest.raises(InvalidRulesError, match=cause):
        Rules.load(source)


def test_a_long_file_name_is_cut_to_one_that_an_export_can_hold(rule_file):
    assert Rules.load(rule_file('extends = "ez"', f"{'x' * 70}.toml")).name == "x" * 60


def test_a_bet_cannot_take_a_name_that_the_history_gives_to_french_stakes(rule_file):
    with pytest.raises(InvalidRulesError, match="taken by the French games"):
        Rules.load(rule_file('extends = "ez"\n[bets.Bank]\npays = [{ when = {}, odds = 1 }]'))


def test_text_reads_as_a_file_does(rule_file):
    text = '\ufeffextends = "ez"\r\ndecks = 6\r\n'
    assert Rules.from_text(text) == Rules.load(rule_file(text, "custom.toml"))
    assert Rules.from_text(text).decks == 6


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('extends = "ez"\ndekcs = 6', "^Unknown key 'dekcs'. Did you mean 'decks'"),
        ('extends = "banque"', "needs punto banco rules"),
        ("", r"There is no \[bets.player\]"),
        ("#" * 300_000, "over the limit of 256 KB"),
    ],
    ids=range(4),
)
def test_faulty_text(text, cause):
    with pytest.raises(InvalidRulesError, match=cause):
        Rules.from_text(text)


def test_names_that_the_first_release_stored_are_read_back():
    text = 'extends = "ez"\nname = " "\n[bets."İki"]\npays = [{ when = {}, odds = 0 }]'
    rules = Rules.from_text(text)
    assert rules_from_document(variant_of(rules).as_document()) == rules
