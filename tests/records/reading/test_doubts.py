"""What is left over, or guessed badly, stops the report. The option that is named settles it."""

from random import Random

import pytest

from baccarat import RecordError, Rules, deal
from tests.records.audits import COMMAND_LINE, letters, read

SHOE = Rules.load().new_shoe(Random(5))
COUPS = [deal(SHOE) for _ in range(30)]
WINNERS = "".join(coup.winner[0].upper() for coup in COUPS)
COLOURS = {"player": "blue", "banker": "red", "tie": "green"}


def cards(hand):
    return " ".join(map(str, hand.cards))


def table(header, row):
    return "\n".join([header, *(",".join(map(str, row(coup))) for coup in COUPS)])


def question(content, **hints):
    with pytest.raises(RecordError) as refusal:
        read(content, **hints)
    return refusal.value.message.for_reader(COMMAND_LINE)


def test_results_in_unknown_words_beside_the_cards_are_not_passed_over():
    content = table(
        "player,banker,farbe", lambda x: (cards(x.player), cards(x.banker), COLOURS[x.winner])
    )
    codes = question(content).partition("--codes ")[2].partition(". ")[0]
    assert set(codes.split(",")) == {"blue=player", "red=banker", "green=tie"}
    wrong = content.replace("red", "blue", 1)
    faults = read(wrong, codes=codes)[0].faults
    assert [(x.coup, x.kind) for x in faults] == [(WINNERS.index("B") + 1, "winner")]
    assert read(wrong, leftovers="skip")[0].checked[0].startswith("No winner is written")


def test_results_under_a_table_are_shown_and_may_be_skipped():
    content = "winner\nB\nP\nT\n\nLater: B P P B B"
    assert "line 6 ('Later: B P P B B')" in question(content)
    assert "--leftovers skip" in question(content)
    found, _ = read(content, leftovers="skip")
    assert (found.coups, "were skipped: line 6" in found.checked[0]) == (3, True)


def test_pairs_that_cannot_be_read_are_shown():
    content = table("winner,player pair,banker pair", lambda x: (x.winner, "hm", "ah"))
    assert "pairs in 'player pair' and 'banker pair'" in question(content)
    assert letters(content, columns="player pair=unused,3=unused") == WINNERS


def test_unnamed_marks_beside_a_side_are_asked_about():
    marks = {"player": ("x", "", ""), "banker": ("", "x", ""), "tie": ("", "", "x")}
    content = table("", lambda x: ("BP"[x.player.total % 2], *marks[x.winner]))
    assert "--columns 2=player-wins,3=banker-wins,4=tie" in question(content)
    assert letters(content, columns="1=unused,2=player-wins,3=banker-wins,4=tie") == WINNERS


def test_a_guess_that_makes_most_coups_faulty_is_a_question_but_a_name_is_believed():
    def row(coup):
        return cards(coup.player), cards(coup.banker), "P" if coup.winner == "banker" else "B"

    assert "often not those that won: line 2" in question(table("player,banker,mine", row))
    assert letters(table("player,banker,mine", row), columns="mine=unused") == WINNERS
    for content, hints in (
        (table("player,banker,winner", row), {}),
        (table("player,banker,mine", row), {"winner_column": "mine"}),
    ):
        assert read(content, **hints)[0].fault_counts == {"winner": 30}


def test_the_users_columns_prevail_over_the_names():
    content = table("banker,player,winner", lambda x: (cards(x.player), cards(x.banker), x.winner))
    assert "may be swapped" in read(content)[0].checked[0]
    assert letters(content, columns="1=player-cards,2=banker-cards") == WINNERS


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ("1=loser", "not 'loser'"),
        ("9=winner", "No column is called '9'"),
        ("1=player-total", "Give the same for the other hand"),
        ("1=winner,2=winner", "Too many columns"),
    ],
)
def test_a_mistake_in_the_columns_is_named(columns, cause):
    assert cause in question("a,b,winner\n8,5,P", columns=columns)


@pytest.mark.parametrize(
    "content",
    [
        "Banker,45\nPlayer,44\nTie,11",
        "result,count,share\nB,450,45%\nP,440,44%\nT,110,11%",
        '[{"outcome": "banker", "count": 5}, {"outcome": "player", "count": 4}]',
        "Banker: 5 (41.7%)\nPlayer: 5 (41.7%)\nTie: 2 (16.7%)",
    ],
)
def test_a_summary_is_no_record(content):
    assert "summary" in question(content) or "No coups" in question(content)


def test_a_fault_is_named_as_the_user_numbers_it():
    rows = ["A7,11,8,5,P", "A7,12,8,5,B", "C2,1,8,5,P", "C2,2,1,5,P"]
    faults = read("\n".join(["shoe,hand,player,banker,winner", *rows]))[0].faults
    assert [(x.coup, x.label) for x in faults] == [(2, "Shoe A7, hand 12"), (4, "Shoe C2, hand 2")]
    unnumbered = read("player,banker,winner\nShoe 4\n8,5,P\nShoe 5\n8,5,P\n8,5,T")[0].faults
    assert [(x.shoe, x.hand) for x in unnumbered] == [("5", "2")]


def test_a_coup_may_run_over_some_lines():
    blocks = (
        f"Hand {n}\nPlayer: {cards(x.player)}\nBanker: {cards(x.banker)}\nWinner: {x.winner}\n"
        for n, x in enumerate(COUPS, 1)
    )
    assert letters("\n".join(blocks)) == WINNERS
