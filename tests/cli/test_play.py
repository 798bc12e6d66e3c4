import os
import random
import re
import shlex
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from baccarat import Money

EVERYTHING = (
    "b 25 tie 5\nhelp\nodds\nrules\nbets\nfree 40\nroads\nshoe\nhistory\nstatus\nshuffle\nquit\n"
)


def recent(baccarat, *arguments):
    coups = baccarat.json("history", "--last", 1000, *arguments)["recent"]
    return [{key: value for key, value in coup.items() if key != "time"} for coup in coups]


def test_each_bet_deals_and_enter_repeats_the_last(baccarat):
    baccarat("play", typed="banker 25\n\np 10 tie 5\nfree\nagain\nquit\nbanker 1\n")
    stakes = [[(bet["bet"], bet["stake"]) for bet in coup["bets"]] for coup in recent(baccarat)]
    both = [("player", "10.00"), ("tie", "5.00")]
    assert stakes == [[("banker", "25.00")], [("banker", "25.00")], both, [], both]


def test_amounts_as_people_type_them(baccarat):
    baccarat("play", "--seed", "1", typed="b 12,50\nb 1,000k\ndouble\nb 0.1k\nb all\n")
    *bets, last = [coup["bets"][0] for coup in recent(baccarat, "--seed", 1)]
    assert [bet["stake"] for bet in bets] == ["12.50", "25.00", "100.00"]
    assert Money(last["stake"]) == Money(1000) + sum(Money(bet["net"]) for bet in bets)


def test_the_balance_follows_from_the_cards(baccarat):
    shown = baccarat("play", "--seed", "1", typed="banker 10\n" * 90)
    change = {"banker": Money("9.50"), "player": Money(-10), "tie": Money(0)}
    expected = Money(1000) + sum(change[coup["winner"]] for coup in recent(baccarat, "--seed", 1))
    assert baccarat.json("history", "--seed", "1")["balance"] == str(expected)
    assert f"You leave with {expected:,}" in shown
    assert shown.index("cut card is out") < shown.index("Shoe 1 is over") < shown.index("Shoe 2 is")
    assert baccarat.json("history")["coups"] == 0


def test_the_next_start_resumes_the_same_shoe(baccarat, tmp_path):
    baccarat("play", "--seed", "9", typed="b 5\nb 5\n")
    assert "Welcome back" in baccarat("play", "--seed", "9", typed="\n\n")
    elsewhere = ("--seed", "9", "--data", tmp_path / "elsewhere")
    baccarat("play", *elsewhere, typed="b 5\n" * 4)
    assert recent(baccarat, "--seed", "9") == recent(baccarat, *elsewhere)


def test_bad_lines_are_explained_and_change_nothing(baccarat):
    lines = {
        "": "no bet to repeat",
        "b -10": "more than zero",
        "b 0.001": "two decimals",
        "b nan": "not an amount",
        f"b {2**63}": "too large",
        "b 1000.01": "you have 1,000.00",
        "t 600 t 600": "maximum on tie",
        "dragon-7 5": "does not offer dragon-7",
        "hlep": "Did you mean 'help'",
        "free 1000": "1 to 100",
        "chips": "less than 1,000",
        "x" * 5000: "over the limit",
        "\x1b[2J": "not a bet or a command",
    }
    shown = baccarat("play", typed="\n".join(lines) + "\n")
    assert re.search(".*".join(map(re.escape, lines.values())), shown, re.DOTALL)
    assert "\x1b" not in shown
    report = baccarat.json("history")
    assert (report["balance"], report["coups"]) == ("1000.00", 0)


def test_a_broke_player_is_shown_the_way_back(baccarat, rule_file):
    text = 'extends = "ez"\nbets.help.pays = [{ when = { cards = 4, player_cards = 3 }, odds = 1 }]'
    shown = baccarat("play", "--rules", rule_file(text), typed="help 1000\nchips\n")
    assert "cannot cover a bet. Type chips" in shown
    report = baccarat.json("history")
    assert (report["balance"], report["top_ups"], report["net"]) == (
        "1000.00",
        "1000.00",
        "-1000.00",
    )


@pytest.mark.parametrize(
    ("flags", "environment"),
    [(["--ascii"], {}), ([], {"encoding": "cp1252"}), ([], {"TERM": "dumb"})],
)
def test_plain_ascii(baccarat, flags, environment):
    shown = baccarat("play", *flags, typed=EVERYTHING, **environment)
    assert shown.isascii()
    assert "?" not in shown.replace("so does ?", "")
    assert "+-----+" in shown


@pytest.mark.parametrize("preset", ["punto-banco", "no-commission", "ez", "tiger"])
def test_piped_output_fits_80_columns_with_no_control_codes(baccarat, preset):
    shown = baccarat("play", "--rules", preset, typed=EVERYTHING)
    assert max(map(len, shown.splitlines())) <= 80
    assert "\x1b" not in shown


def test_a_pipe_is_never_squeezed(baccarat):
    shown = baccarat("play", "--squeeze", typed="b 5\nsqueeze\nb 5\n")
    assert "needs a keyboard" in shown
    assert len(recent(baccarat)) == 2


def test_a_bet_may_begin_with_a_commands_name(baccarat, rule_file):
    text = 'extends = "ez"\nbets.squeeze-play.pays = [{ when = { cards = 4 }, odds = 1 }]'
    shown = baccarat("play", "--rules", rule_file(text), typed="squeeze play 5\n")
    assert "5.00 on squeeze-play" in shown


def test_the_rounds_net_is_shown_beside_the_balance(baccarat):
    shown = baccarat("play", "--rules", "no-commission", "--seed", "3", typed="b 10 tie 5\n")
    assert "on tie wins 40.00" in shown
    assert "10.00 on banker loses" in shown
    assert "Balance 1,030.00 (+30.00)" in shown


@pytest.mark.parametrize("preset", ["punto-banco", "no-commission"])
def test_the_rules_fit_one_screen(baccarat, preset):
    sheet = baccarat("play", "--rules", preset, typed="rules\nquit\n").split("> ")[1]
    assert "Banker draws on" in sheet
    assert len(sheet.splitlines()) <= 23


def test_the_advice_on_checking_shoes_leads_to_this_very_game(baccarat, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = ("--seed", "my seed", "--rules", "ez", "--data", "mine")
    shown = baccarat("play", *game, typed="b 5\nshuffle\nshoe\n")
    export, verify = re.findall(r"^  baccarat ((?:history|verify) .*)", shown, re.MULTILINE)
    baccarat(*shlex.split(export))
    assert "verified, retired early, after 1 coup" in baccarat(*shlex.split(verify))


def start(baccarat, *arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    game = subprocess.Popen([*baccarat.command, "play", *arguments], encoding="utf-8", **pipes)
    next(line for line in game.stdout if line.startswith("Balance"))
    return game


def test_a_second_window_is_told_that_the_table_is_taken(baccarat):
    with start(baccarat) as game:
        assert "open in another window" in baccarat.refusal("play")
        assert "Coup 1" in baccarat("play", "--rules", "ez", typed="b 5\n")
        game.communicate("quit\n")
    assert game.returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals to one process")
def test_a_kill_or_ctrl_c_at_any_moment_loses_nothing(baccarat, data_folder, tmp_path):
    generator = random.Random(1)
    game_options = ("--seed", "3", "--rules", "no-commission")
    for how in [signal.SIGKILL, signal.SIGINT] * 3:
        before = baccarat.json("history", *game_options)["coups"]
        with start(baccarat, *game_options) as game:
            game.stdin.write("b 2 t 1\n" * 2000)
            game.stdin.close()
            time.sleep(generator.uniform(0, 0.3))
            game.send_signal(how)
            shown, errors = game.stdout.read(), game.stderr.read()
        assert errors == ""
        assert game.returncode == (0 if how == signal.SIGINT else -how)
        told = len(re.findall(r"^Coup \d", shown, re.MULTILINE))
        assert baccarat.json("history", *game_options)["coups"] >= before + told

    interrupted = recent(baccarat, "--seed", "3")
    rounds = sum(not coup["redeal"] for coup in interrupted)
    calm = ("--data", tmp_path / "calm")
    baccarat("play", *game_options, *calm, typed="b 2 t 1\n" * rounds)
    assert interrupted == recent(baccarat, "--seed", "3", *calm)
    with closing(sqlite3.connect(data_folder / "baccarat.sqlite3")) as connection:
        accounts = dict(connection.execute("SELECT name, cents FROM accounts"))
    net = sum(Money(bet["net"]).cents for coup in interrupted for bet in coup["bets"])
    assert accounts == {"cage": -100_000, "felt:1": 0, "house": -net, "player:1": 100_000 + net}
