"""Plays and learns in each language: no English is left, columns line up, and typing works."""

import re

import pytest
from rich.cells import cell_len

from baccarat.terminal.wrapping import wrapped
from baccarat.text.languages import Reader
from baccarat.text.typed_words import TYPED
from baccarat.variants.styles import STYLES
from tests.languages import TAGS, english_in
from tests.terminal.test_pseudo_language import EAGER, LOOKING_AROUND
from tests.training.learners import FIRST_GAME


@pytest.fixture
def play(baccarat):
    def run(tag, *lines, rules="punto-banco", seed="1"):
        typed = "".join(f"{line}\n" for line in lines)
        return baccarat("play", "--rules", rules, "--seed", seed, "--lang", tag, typed=typed)

    return run


def check(shown, tag, allowed=""):
    told = re.sub(r"(?m)(?<=>) .*$", "", shown)
    assert english_in(told, tag, allowed) == {}
    assert [line for line in told.splitlines() if cell_len(line) > 80 and ">" not in line] == []


@pytest.mark.parametrize("tag", TAGS)
def test_punto_banco(play, tag):
    slips = ["b", "b 99999", "dragon-7 5", "25"]
    lines = [*LOOKING_AROUND, *slips, "bets", "odds", "b 10 t 5 pp 5", *[""] * 9, "history"]
    check(play(tag, *lines, "free 70", "roads"), tag)


@pytest.mark.wide
@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("rules", ["chemin-de-fer", "banque"])
def test_the_french_games(play, tag, rules):
    check(play(tag, *LOOKING_AROUND, *EAGER * 4, "history", rules=rules), tag, " ".join(STYLES))


@pytest.mark.parametrize("tag", TAGS)
def test_the_first_game(baccarat, tag):
    typed = "".join(f"{line}\n" for line in ["", *FIRST_GAME, "progress", "quit"])
    check(baccarat("train", "--lang", tag, typed=typed), tag)


def staked(baccarat):
    bets = baccarat.json("history", "--seed", "1")["bets"]
    return {name: each["staked"] for name, each in bets.items()}


@pytest.mark.parametrize(
    ("tag", "line", "stakes"),
    [
        ("zh-Hans", "庄 100", {"banker": "100.00"}),
        ("zh-Hans", "庄１００，和５", {"banker": "100.00", "tie": "5.00"}),
        ("zh-Hans", "闲家12。5 庄对5", {"player": "12.50", "banker-pair": "5.00"}),
        ("zh-Hans", "ｂ　２５", {"banker": "25.00"}),
        ("zh-Hans", "莊 0.1万", {"banker": "1000.00"}),
        ("zh-Hant", "閒 1,000", {"player": "1000.00"}),
        ("zh-Hant", "banker 25", {"banker": "25.00"}),
        ("en", "庄100", {"banker": "100.00"}),
        ("fr", "Banque 12,50 et egalite 5", {"banker": "12.50", "tie": "5.00"}),
        ("fr", "ponte 1 000", {"player": "1000.00"}),
        ("fr", "1\u202f000 sur banque", {"banker": "1000.00"}),
        ("fr", "player pair 12.50", {"player-pair": "12.50"}),
        ("fr", "é 5", {"tie": "5.00"}),
        ("fr", "b 1e3", {}),
        ("nl", "banco 1.000", {"banker": "1000.00"}),
        ("nl", "10 op punto en 5,5 op égalité", {"player": "10.00", "tie": "5.50"}),
    ],
)
def test_a_bet_in_ones_own_words(baccarat, play, tag, line, stakes):
    play(tag, line)
    assert staked(baccarat) == stakes


@pytest.mark.parametrize(("tag", "line"), [("fr", "b 1,000"), ("fr", "b 1.000"), ("nl", "b 1,000")])
def test_an_amount_with_two_readings_is_asked_about(baccarat, play, tag, line):
    assert re.search(r"\b1000\b.* 1\b", play(tag, line).rpartition(line)[2])
    assert staked(baccarat) == {}


def test_spaces_that_may_end_a_bets_name_are_asked_about(play, rule_file):
    rules = rule_file('extends = "punto-banco"\nside_bets = ["tie-1"]')
    assert re.search("tie 1500 .* tie-1 500", play("fr", "égalité 1 500", rules=rules))


@pytest.mark.parametrize("tag", TAGS)
def test_what_the_prompt_and_the_help_offer_can_be_typed(baccarat, play, tag):
    offered = re.findall(r"(?m)^\[[^:：]+[:：] ?(.*)\] >", play(tag, "b 12.50 pp 5", "q"))
    play(tag, offered[-1])
    assert staked(baccarat) == {"banker": "25.00", "player-pair": "10.00"}
    own = play(tag, "help", "q").rpartition("> help")[2].strip().splitlines()
    to_quit = [line.split()[0] for line in own if re.match(r"\S+  +\S", line)][-1]
    assert to_quit != "quit"
    play(tag, to_quit, "b 5")
    assert staked(baccarat)["banker"] == "25.00"


@pytest.mark.parametrize("tag", TAGS)
def test_a_french_tables_own_words_play_as_the_english_do(baccarat, play, tag, data_folder):
    def history(words, folder):
        lines = ["{bank} 50", "{stake} 20", "{banco}", "{draw}", "{stand}", "{pass}", "{no}"] * 8
        typed = "".join(f"{line.format_map(words)}\n" for line in lines)
        game = ("--seed", "1", "--data", data_folder / folder)
        baccarat("play", "--rules", "chemin-de-fer", "--lang", tag, *game, typed=typed)
        found = baccarat.json("history", *game)
        return found["coups"], found["bets"]

    own = history({word: each.for_reader(Reader(tag)) for word, each in TYPED.items()}, "own")
    assert own == history(TYPED, "english")
    assert own[0] > 3


def test_a_chinese_command_needs_no_space_before_its_number(baccarat, play):
    assert "第 3 局" in play("zh-Hant", "飛牌3")


def test_the_start_of_a_word_is_not_taken_for_a_choice(baccarat, play):
    """In Dutch, "door" is "go on", and "doorgeven" gives the bank away."""
    assert "‘door’" in play("nl", "door", rules="chemin-de-fer")


def test_a_lesson_takes_the_tables_words_and_keeps_the_language(baccarat):
    shown = baccarat("train", "chemin-de-fer", "--lang", "nl", typed="100\nkoop\ne\nkopen\n190\n")
    assert " 5 van " in shown
    assert shown.rstrip().endswith("--lang nl")


def test_wide_beads_stand_in_columns(baccarat):
    lines = baccarat("roads", "BBPTPBBPPPBPBT", "--lang", "zh-Hans").splitlines()
    top = next(number for number, line in enumerate(lines) if line.startswith("珠盘路"))
    heading, *rows = lines[top : top + 7]
    assert [row[0] for row in rows] == list("庄庄闲和闲庄")
    big_road = cell_len(heading.partition("大路")[0])
    for row in rows:
        starts = [cell_len(row[: mark.start()]) for mark in re.finditer("[庄闲和·]", row)]
        assert starts == [*range(0, big_road - 2, 3), *range(big_road, big_road + 36, 3)]


def test_lines_break_between_chinese_characters_and_at_no_no_break_space():
    assert wrapped("25 押庄，赢了（很多）。", 8) == ["25 押", "庄，赢了", "（很", "多）。"]
    assert wrapped("Solde de 1\xa0000\xa0!", 12) == ["Solde de", "1\xa0000\xa0!"]


def test_ascii_drawing_keeps_a_languages_letters(baccarat):
    shown = baccarat("deal", "--cards", "9h 2c Kd 3s", "--ascii", "--lang", "zh-Hant")
    assert "+-----+" in shown
    assert "莊" in shown
