"""Bets on cards, and a designer's tools, at the command line."""

import json
import subprocess
from contextlib import chdir
from fractions import Fraction
from hashlib import sha256

import pytest
from openpyxl import load_workbook

from baccarat import BaccaratError, Rules, Table, deal
from baccarat.game.rules.files import settings_of
from baccarat.game.rules.punto_banco import document_of, read_punto_banco_rules
from baccarat.reports.design import rule_warnings
from tests.card_bets import rules_with

EXTENDS = 'extends = "punto-banco"\n'
FLUSH = EXTENDS + (
    '[bets.flush]\npays = [{ when = { same = { hand = "player", of = "suit" } }, odds = 3 }, '
    '{ when = { same = { hand = "banker", of = "suit" } }, odds = 3 }]'
)


def nets(baccarat, rules, cards, *bets):
    stakes = [word for bet in bets for word in ("--bet", f"{bet}=10")]
    report = baccarat.json("deal", "--rules", rules, "--cards", cards, *stakes)
    return [report["bets"][bet]["net"] for bet in bets]


def test_deals(baccarat):
    # The printed 7 and a king stand. Banker has 7 and 7, and draws a 3.
    paid = nets(baccarat, "seven-up", "7h Kd 7d 3h", "tie", "super-sevens", "player", "all-red")
    assert paid == ["90.00", "50.00", "0.00", "-10.00"]
    assert nets(baccarat, "two-to-one", "7h 7d Kh Kd", "player", "all-red") == ["-10.00", "220.00"]
    assert nets(baccarat, "two-to-one", "2 7 3 K 4", "player", "matching-dragon-k") == [
        "20.00",
        "10.00",
    ]
    assert nets(baccarat, "ez", "9 2 K 3", "player-cow-cow", "banker-cow-cow") == [
        "85.50",
        "-90.00",
    ]
    shown = baccarat("deal", "--cards", "9 2 K 3", "--bet", "banker-cow-cow=10")
    assert "loses 90.00 (Player wins on 9)" in shown


def test_the_worst_loss_is_set_aside_and_never_overdraws():
    table = Table.open(rules_with({}, side_bets=["banker-cow-cow"]), seed=2)
    limits = {move.name: move.most for move in table.legal_actions()}
    assert str(limits["banker-cow-cow"]) == "111.11"
    with pytest.raises(BaccaratError, match=r"can lose 1,008\.00, which must be set aside"):
        table.act("banker-cow-cow", 112)
    table.act("banker-cow-cow", 100)
    assert table.view().balance == 100
    table.act("clear")
    losses = set()
    while table.view().balance > 500 and table.coups < 200:
        before = table.view().balance
        table.act("banker-cow-cow", 10)
        table.act("ready")
        (settled,) = table.view().settlements
        assert table.view().balance == before + settled.net
        losses.add(settled.net)
    assert min(losses) == -90


@pytest.mark.parametrize("preset", ["seven-up", "two-to-one"])
def test_a_game_is_played_kept_verified_and_audited(baccarat, rule_file, tmp_path, preset):
    bets = '["player-cow-cow", "all-red", "super-sevens"]\n'
    bets += "[bets.3-giving-8]\npays = [{ when = {}, odds = 0 }]"
    path = rule_file(f'extends = "{preset}"\nside_bets = {bets}')
    typed = (
        "b 5 player cow cow 2 all red 1 3-giving-8 1 super sevens 1\n" + "\n" * 14 + "odds\nrules\n"
    )
    shown = baccarat("play", "--rules", path, typed=typed)
    assert "16.00 more is set aside for player-cow-cow" in shown
    assert "1.00 on 3-giving-8 is returned" in shown
    export = tmp_path / "games.json"
    assert baccarat.json("history", "--export", export)["coups"] == 15
    baccarat("verify", export)
    assert baccarat.json("audit", export, "--rules", path)["faults"] == []


def test_an_audit_knows_of_a_printed_card(baccarat, tmp_path):
    (path := tmp_path / "r.csv").write_text("player,banker\n" + "7 2,K 3\n" * 60 + "2 7,K 3")
    faults = baccarat.json("audit", path, "--rules", "seven-up", status=1)["faults"]
    assert [(each["coup"], each["kind"]) for each in faults] == [(61, "drawing")]


def test_a_back_test_settles_by_the_cards_or_says_what_is_lacking(baccarat, tmp_path):
    def back_test(run, rows, bet):
        (path := tmp_path / "r.csv").write_text("\n".join(["player,banker", *rows]))
        return run(
            "simulate", "--system", "flat", "--history", path, "--bet", bet, "--sessions", "9"
        )

    def net(rows, bet):
        return back_test(baccarat.json, rows, bet)["history"]["systems"]["flat"]["total_net"]

    rows = ["9h Kd,2h Kh", "9h Qd,2c 3s"]
    assert (net(rows, "all-red"), net(rows, "matching-dragon-k")) == ("210.00", "20.00")
    assert net(rows, "banker-cow-cow") == "-180.00"
    assert net(["9 R,2 D"], "matching-dragon-k") == "10.00"
    assert "suits" in back_test(baccarat.refusal, ["9 K,2 3"], "all-red")
    assert "ranks" in back_test(baccarat.refusal, ["9 0,2 3"], "matching-dragon-k")


@pytest.mark.parametrize(
    "how",
    [["--shoes", "2"], ["--shoes", "300", "--tags", "0,0,0,0,0,0,-12,0,0,3", "--trigger", "-9999"]],
)
def test_counting(baccarat, how):
    report = baccarat.json("count", "--bet", "matching-dragon-7", "--seed", "1", *how)
    assert 80 < report["coups"] / report["shoes"] < 84
    if "--tags" in how:
        assert report["advantage"] == pytest.approx(-0.179, abs=0.05)


def test_no_tags_by_rank_are_sold_for_a_bet_on_colours(baccarat):
    report = baccarat.json("count", "--bet", "all-red", "--shoes", "1", "--seed", "1")
    assert report["suggestions"] == []


def test_a_bet_too_intricate_to_price_can_be_simulated(baccarat, rule_file):
    assert "Simulate it" in baccarat.refusal("odds", "--rules", rule_file(FLUSH), "--bet", "flush")
    options = "--rules", rule_file(FLUSH), "--bet", "flush", "--coups", "1e5", "--seed", "1"
    bet = baccarat.json("simulate", *options)["bets"]["flush"]
    # A hand is of one suit in a quarter of two-card hands, and a sixteenth of the others.
    assert (bet["fresh_shoe_house_edge"], 25_000 < bet["wins"] < 33_000) == (None, True)
    assert "flush" in baccarat("simulate", *options)


def test_rules_with_tests_are_stored_and_read_back():
    has = [
        {"hand": "Both", "rank": [10, "a"], "count": 0},
        {"hand": "player", "suit": "hearts", "at": 3},
    ]
    lines = [{"when": {"has": has}, "loses": 1.5}, {"when": {"natural": True}, "odds": 10**7}]
    rules = rules_with({"mine": lines}, player_first_card=10, on_tie="lose")
    assert read_punto_banco_rules(settings_of(json.loads(json.dumps(document_of(rules))))) == rules


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"when": {"has": {"hand": "both"}}, "odds": 1}, "needs a rank, value, suit or color"),
        ({"when": {"has": {"rank": "A"}}, "odds": 1}, r"when\.has\.hand is missing"),
        ({"when": {"has": {"hand": "both", "colour": "red"}}, "odds": 1}, "mean 'color'"),
        ({"when": {"same": {"hand": "both", "rank": "A"}}, "odds": 1}, "there are hand, at and of"),
        ({"when": {"has": {"hand": "both", "rank": "A", "at": 4}}, "odds": 1}, "one of 1, 2, 3"),
        ({"when": {"has": []}, "odds": 1}, "1 to 20 tests"),
        ({"when": {}, "odds": 1, "loses": 2}, "has no odds"),
        ({"when": {}, "odds": -2}, "write loses"),
        ({"when": {}, "loses": 0}, "above 0"),
        ({"when": {}, "odds": 10**7 + 1}, "to 10,000,000"),
    ],
)
def test_a_designers_mistakes_are_named(line, cause):
    with pytest.raises(BaccaratError, match=cause):
        rules_with({"mine": [line]})


@pytest.mark.parametrize("command", [["rules"], ["odds", "--rules"]])
def test_warnings(baccarat, rule_file, command):
    path = rule_file(
        EXTENDS + '[bets.mine]\npays = [{ when = { winner = "tie" }, odds = 10 }, '
        '{ when = { winner = "tie", player_total = 6 }, odds = 40 }]'
    )
    warned = subprocess.run(
        [*baccarat.command, *command, path], capture_output=True, text=True
    ).stderr
    assert "Line 2 of mine can never be reached" in warned
    # Ties come 9.5156% of the time, and return 11 each.
    assert "mine favours the player, by 4.67%" in warned
    assert warned.count("Warning") == 2


def test_the_odds_for_a_target_edge(baccarat):
    report = baccarat.json("odds", "--bet", "player-pair", "--target-edge", "5%")
    # A pair comes 31 times in 415.
    assert [
        (x["odds"], Fraction(x["house_edge_exact"]), x["is_nearest"])
        for x in report["bets"]["player-pair"]["near_odds"]
    ] == [(11, Fraction(43, 415), False), (12, Fraction(12, 415), True)]
    # Big wins 62.1132% of coups, so 0.56 leaves 3.1%.
    assert "0.56:1" in baccarat("odds", "--bet", "big", "--target-edge", "3%")
    assert "two-card" not in baccarat(
        "odds", "--bet", "lucky-6", "--target-edge", ".05", "--line", "2"
    )


def test_a_houses_win(baccarat):
    visit = (
        "--stake",
        "415",
        "--hands-an-hour",
        "40",
        "--hours",
        "2.5",
        "--rolling-commission",
        "1%",
    )
    win = baccarat.json("odds", "--bet", "player-pair", *visit)["bets"]["player-pair"]["house_win"]
    assert (win["theoretical"], win["rolling_commission"], win["left"]) == (4300, 384, 3916)
    assert "4,300.00" in baccarat("odds", "--bet", "player-pair", *visit, "--rebate", "10%")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--target-edge 5%", "goes with --bet"),
        ("--bet tie --target-edge 5", "such as 5% or 0.05"),
        ("--bet tie --target-edge 5% --line 2", "Choose a line"),
        ("--hours 3", "goes with --stake"),
        ("--stake 5 --coups 9 --hours 3", "not both"),
        ("--stake 5 --coups 1e9", "Give at most"),
        ("--report a.pdf", "ends in .html or .xlsx"),
        ("--report a.html --compare", "one rule set"),
    ],
)
def test_refusals(baccarat, options, cause):
    assert cause in baccarat.refusal("odds", *options.split())


def test_the_maths_report(baccarat, rule_file, tmp_path):
    name = "=1+1 <i>x</i>"
    path = rule_file(f'{EXTENDS}description = "{name}"\nside_bets = ["player-pair"]\n[bets.1-mar]\n'
                     'pays = [{ when = { cards = 4 }, odds = 1 }]')  # fmt: skip
    for ending in ("html", "xlsx"):
        baccarat("odds", "--rules", path, "--report", tmp_path / f"r.{ending}", "--stake", "100")
    page = (tmp_path / "r.html").read_text()
    rules = json.dumps(baccarat.json("rules", path), sort_keys=True, separators=(",", ":"))
    assert "=1+1 &lt;i&gt;x&lt;/i&gt;" in page
    # The pair bet's edge with eight decks and with one, and its largest payout.
    for text in (sha256(rules.encode()).hexdigest(), "43/415", "10.3614%", "29.4118%", "11,000.00"):
        assert text in page
    cells = [x for sheet in load_workbook(tmp_path / "r.xlsx") for row in sheet for x in row]
    assert {x.data_type for x in cells if x.value in (name, "1-mar")} == {"s"}
    assert pytest.approx(43 / 415) in [x.value for x in cells]
    assert "2,292,252,566,437,888" in [x.value for x in cells]


def test_a_printed_card_takes_none_from_the_shoe():
    shoe = Rules.load("seven-up").new_shoe()
    coup = deal(shoe)
    assert (str(coup.player.cards[0]), shoe.seen, shoe.finished) == ("7", coup.cards[1:], True)


@pytest.mark.parametrize(
    "command", [("odds", "--removal"), ("count", "--shoes=2"), ("odds", "--report=r.html")]
)
@pytest.mark.parametrize(("bet", "has_suits"), [("all-red", True), ("dragon-7", False)])
def test_figures_by_rank_say_that_they_hide_the_suits(baccarat, tmp_path, command, bet, has_suits):
    with chdir(tmp_path):
        shown = baccarat(*command, "--bet", bet)
    shown += "".join(path.read_text("utf-8") for path in tmp_path.glob("*.html"))
    assert ("Suits matter to" in shown) == has_suits


def test_a_target_that_a_line_cannot_reach(baccarat):
    # Even paying nothing, Tie gives the house less than 91%.
    shown = baccarat("odds", "--bet", "tie", "--target-edge", "95%")
    assert "out of reach" in shown
    assert "nearest" not in shown


def test_costly_rounding_is_warned_of(rule_file):
    path = rule_file('extends = "punto-banco"\npay_unit = 1\nmin_bet = 10')
    # Banker then pays 9 for 10: 0.446247 - 0.9 * 0.458597.
    assert list(rule_warnings(Rules.load(path))) == [
        "Wins are rounded down, so a stake of 10.00 on banker has an edge of 3.35%."
    ]
