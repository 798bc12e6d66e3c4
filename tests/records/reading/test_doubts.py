"""What is left over, or guessed badly, stops the report. The option that is named settles it."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

from baccarat import RecordError, Rules, deal
from tests.records.audits import COMMAND_LINE, letters, read

SHOE = Rules.load().new_shoe(Random(1))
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


def test_a_run_of_results_is_no_header():
    assert "line 1 ('Results: B P P" in question("Results: B P P B B P B P P B\nB\nP\nB")


@pytest.mark.parametrize("note", ["", "late"])
def test_a_lone_tally_does_not_take_the_next_coups_with_it(note):
    rows = (f"{winner},{note}" for winner in "BPPTB")
    content = "\n".join(["winner,note", next(rows), next(rows), "Banker,12", *rows])
    assert letters(content) == "BPPTB"
    assert "Skipped tallies: line 4." in read(content)[0].reading


def test_a_tally_may_leave_its_ties_empty():
    assert letters("winner,note\nB,\nP,\nB,\nBanker,12\nPlayer,10\nTie,") == "BPB"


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
        "Streak length,Player,Banker\n1,9,8\n2,4,5\n3,2,3\n4,1,1\n5,0,1",
        "winner,length\nB,2\nP,1\nB,2\nP,3\nT,1\nB,4\nP,1",
        "winner,streak\nB,3\nP,1\nB,2",
        "B,x3\nP,x1\nB,x2",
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


LOGS = [
    "Hand {n}\nPlayer: {pc}\nBanker: {bc}\nWinner: {w}\n",
    "--- Game {n} ---\nPlayer's hand: {pc} (total {p})\nBanker's hand: {bc} (total {b})\n{w}!\n",
    "Player hand: {pc} Score: {p}\nBanker hand: {bc} Score: {b}\n{w}",
    "Player has {p}\nBanker has {b}\n{w} wins",
    "Game {n}: {w} wins (Player: {p}, Banker: {b})",
    "Ronde {n}: speler {p} punten, bank {b} punten, winnaar: {w}",
    "Coup {n} : Ponte {pc}, Banque {bc} → le {w} gagne",
    "P:{p} B:{b} => {w[0]}",
    "{n}) {w[0]} {p}-{b}",
    "20:00:07 Bet 10 on Banker | Result: {w} ({p}-{b}) | Balance: 1001",
    '20:00:07 INFO {{"winner": "{w}", "player": {p}, "banker": {b}}}',
]
TABLES = {
    "round,winner,notes": "{n},{w},B{b}-P{p}",
    "round,winner,details": '{n},{w},"Player {p}, Banker {b}"',
    "round,winner,cards": "{n},{w},P: {pc} B: {bc}",
    "round,winner,score": "{n},{w},{p} vs {b}",
    "player,banker,winner": "{p} points,{b} points,{w}",
    "   player_total  banker_total  winner": "{n}  {p}  {b}  {w}",
}
UNREAD = {
    "player,banker,winner": "hm {n},ah {n},{w}",
    "player,banker,player_result": "{p},{b},{fate}",
    "player,banker,winner,,player,banker,winner": "{p},{b},{w},,{b},{p},Tie",
}


def written(header, form, count=30):
    """The second coup has the wrong winner."""
    winners = [str(coup.winner) for coup in COUPS[:count]]
    winners[1] = "player" if winners[1] == "banker" else "banker"
    fates = {"player": "Win", "banker": "Lose", "tie": "Tie"}
    rows = (
        form.format(
            n=n, w=winner, fate=fates[winner],
            p=coup.player.total, b=coup.banker.total, pc=cards(coup.player), bc=cards(coup.banker),
        )
        for n, (coup, winner) in enumerate(zip(COUPS, winners, strict=False), 1)
    )  # fmt: skip
    return "\n".join([header, *rows]), winners


@pytest.mark.parametrize(("header", "form"), [*(("", form) for form in LOGS), *TABLES.items()])
def test_a_wrong_winner_is_found_wherever_the_hands_are_written(header, form):
    content, winners = written(header, form)
    found, coups = read(content)
    assert [coup.facts.winner for coup in coups] == winners
    assert [(each.coup, each.kind) for each in found.faults] == [(2, "winner")]


@pytest.mark.parametrize(("header", "form"), [*(("", form) for form in LOGS), *TABLES.items()])
def test_a_wrong_winner_in_a_short_record_is_found_or_asked_about(header, form):
    with suppress(RecordError):
        assert [each.coup for each in read(written(header, form, 6)[0])[0].faults] == [2]


@pytest.mark.parametrize(("header", "form"), UNREAD.items())
def test_what_could_show_a_wrong_winner_is_never_left_unread(header, form):
    assert "--leftovers skip" in question(written(header, form)[0])


def test_a_table_on_its_side_is_not_read_for_its_winners_alone():
    assert "line 1 ('Player 8 5 6 8')" in question("Player,8,5,6,8\nBanker,7,6,4,6\nWinner,P,B,P,B")


def test_figures_under_the_coups_are_no_coups():
    assert letters("hand,player,banker\n1,3,8\n2,3,1\n3,6,0\nMax,6,8\nMedian,3,1") == "BPP"


@pytest.mark.parametrize("marked", ["**{}**", "{} ✅"])
def test_a_total_that_is_marked_names_the_winner(marked):
    _, winners = written("", "")

    def cell(side, coup, winner):
        total = getattr(coup, side).total
        return marked.format(total) if side == winner else total

    rows = (
        f"| {cell('player', coup, winner)} | {cell('banker', coup, winner)} |"
        for coup, winner in zip(COUPS, winners, strict=True)
    )
    found, _ = read("\n".join(["| Player | Banker |", "|---|---|", *rows]))
    assert (found.coups, [(x.coup, x.kind) for x in found.faults]) == (30, [(2, "winner")])


def test_ties_that_are_counted_beside_the_results_are_asked_about():
    assert "ties in 'ties'" in question("winner,ties\nB,0\nB,1\nP,0\nB,0\nB,2\nP,0\nP,0")


def test_a_table_of_what_follows_what_is_not_read_as_results():
    assert "'from' or 'to'" in question("from,to,count\nB,B,230\nB,P,224\nP,B,221\nP,P,219")


def test_the_sums_of_ticks_are_no_coup():
    ticks = {"player": (1, 0, 0), "banker": (0, 1, 0), "tie": (0, 0, 1)}
    content = table("player,banker,tie", lambda x: ticks[x.winner])
    found, _ = read(content + "\n" + ",".join(str(WINNERS.count(x)) for x in "PBT"))
    assert (found.coups, found.faults) == (30, ())


@pytest.mark.parametrize(
    "content",
    [
        '{"name": "bot", "base_bet": 10, "pattern": "BPPBBP"}',
        '{"play": {"sequence": ["B", "P", "P", "B", "B", "P"], "unit": 5}}',
        "name = bot\nbase_bet = 10\nsequence = BPPBBP",
        "stake: 10\npattern: B P P B B P",
    ],
)
def test_a_short_run_among_a_betting_programs_settings_is_asked_about(content):
    assert "--leftovers skip" in question(content)
    assert letters(content, leftovers="skip") == "BPPBBP"


def test_named_results_beside_a_tables_limits_are_read():
    assert letters('{"min_bet": 5, "results": "BPPBBP"}') == "BPPBBP"


def test_two_winners_with_their_scores_are_not_one_coups_cards():
    with suppress(RecordError):
        assert letters("Player 6-1\nBanker 7-2") == "PB"


def test_a_side_named_now_and_then_beside_the_winners_is_asked_about():
    assert "pairs in column 2" in question("B,\nP,P\nB,\nT,\nP,\nB,\nB,B\nP,\nP,\nB,")


@pytest.mark.parametrize("as_json", [False, True])
def test_cards_past_the_last_column_that_is_read_are_not_dropped(as_json):
    def record(width):
        coup = {"winner": "B"} | {f"note{n}": "x" for n in range(width - 3)}
        coup |= {"player cards": "9h Kd", "banker cards": "2c 3c"}
        return json.dumps([coup] * 5) if as_json else table(",".join(coup), lambda _: coup.values())

    assert read(record(1000))[0].faults[0].kind == "winner"
    assert "over the limit of 1,000 columns" in question(record(1001))


def test_a_header_with_c10_in_it_is_no_row_of_cards():
    header = ",".join(["winner", *(f"c{n}" for n in range(1, 13))])
    content = table(header, lambda coup: [coup.winner, *"x" * 12])
    assert "in 'c1', 'c2'," in question(content)
    assert letters(content, leftovers="skip") == WINNERS


def test_a_row_for_each_hand_is_refused():
    with pytest.raises(RecordError, match="one row for each coup"):
        read("hand,side,cards\n1,Player,9h Kd\n1,Banker,2c 3s\n2,Player,9h Kd\n2,Banker,2c 3s")


@pytest.mark.parametrize(
    ("content", "cause", "hints", "expected"),
    [
        (
            "1,0,1,2,1",
            "digits 0, 1 and 2.* --codes 0=player,1=banker,2=tie",
            {"codes": "0=P,1=B,2=T"},
            "BPBTB",
        ),
        ("1211321", "digits 1, 2 and 3.* --codes", {"codes": "1=b,2=p,3=t"}, "BPBBTPB"),
        ("1\n-1\n0\n1", "digits -1, 0 and 1.* --codes", {"codes": "-1=p,0=t,1=b"}, "BPTB"),
        ("[1, 0, 1, 2]", "--codes", {"codes": "0=P,1=B,2=T"}, "BPBT"),
        (
            "hand,result\n1,1\n2,0\n3,1",
            "'result' are the digits 0 and 1",
            {"codes": "0=P,1=B"},
            "BPB",
        ),
        ('[{"winner": 1}, {"winner": 0}]', "'winner' are the digits", {"codes": "0=P,1=B"}, "BP"),
        ("winner\nred\nblue", "--codes", {"codes": "red=banker,blue=player"}, "BP"),
        (
            "mine,theirs\nB,P\nP,P\nT,B",
            "'mine' or 'theirs'.* --winner-column theirs",
            {"winner_column": "Theirs"},
            "PPB",
        ),
        (
            "winner,result\nB,P\nP,P",
            "'winner' or 'result'.* --winner-column",
            {"winner_column": "1"},
            "BP",
        ),
        (
            "1,B,P\n2,P,P\n3,B,T\n4,P,B",
            "column 2 or column 3.* --winner-column 3",
            {"winner_column": "3"},
            "PPTB",
        ),
        ("Side,W/L\nBanker,L\nPlayer,W", "seem to be bets", {"winner_column": "1"}, "BP"),
        ("BP\nBT\nPP\nB\nB\nT", "bead plate.* --order down", {"order": "down"}, "BBPBBTPTP"),
        ("B,P,B,P\nB,,B,P\nB,,,P", "big road.* --order down", {"order": "down"}, "BBBPBBPPP"),
        ("B P B P\nB   B P\nB     P", "big road.* --order down", {"order": "down"}, "BBBPBBPPP"),
        ("B P B P\nB . B P\nB . . P", "big road.* --order down", {"order": "down"}, "BBBPBBPPP"),
        ("BPBP\nB BP\nB..P", "big road.* --order down", {"order": "down"}, "BBBPBBPPP"),
        ("Mon,Tue,Wed\nB,P,T\nP,P,B", "--shoes-by columns", {"shoes_by": "columns"}, "BP PP TB"),
        ("bet,net\nB,10\nP,-10", "Only 'bet' holds results", {"winner_column": "bet"}, "BP"),
        (
            "9h Kd,2c 3s\n6h Kd,Qc 7s",
            "which are Banker's.* --player-column 1 and --banker-column 2",
            {"player_column": "2", "banker_column": "1"},
            "BP",
        ),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_option_that_settles_it(
    content, cause, hints, expected
):
    assert re.search(cause, question(content))
    assert letters(content, **hints) == expected


@pytest.mark.parametrize("content", ["3B 2P 1B 4P", "3B,2P,1B,4P"])
def test_a_list_of_streaks_is_named_as_one(content):
    with pytest.raises(RecordError, match="seems to list streaks"):
        read(content)
