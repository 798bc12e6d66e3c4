"""One example of each way of keeping a record."""

import json

import pytest

from baccarat.records.reading.rows import RecordError
from tests.records.audits import letters, read, workbook

# Player wins 9-5, Banker wins 7-6, a tie on 7, and Banker wins 3-0.
COUPS = [("9h Kd", "2c 3s"), ("6h Kd", "Qc 7s"), ("7h Kc", "Jc 7d"), ("Ah Ad 8c", "As 2s")]
LONG = "BPPBTBBPBPPPBBTBPBBP"


def column(text):
    return "\n".join(text) + "\n"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("B", "B"),
        ('```json\n[{"winner": "B"},\n{"winner": "P"}]\n```', "BP"),
        ('// Friday\n{"coups": [{"winner": "T"},\n  // late\n{"winner": "P"}]}', "TP"),
        ("[1] B\n[2] P\n[3] P\n[4] T", "BPPT"),
        ("Banker Player, tie; BANKER", "BPTB"),
        ("Player,Banker,Banker,Tie\nPlayer,Player,Banker,Tie,Tie", "PBBT PPBTT"),
        ("Punto Banco Égalité Banco", "PBTB"),
        ("Résultat\nPunto\nÉgalité\nBanco".encode("cp1252"), "PTB"),
        ("Punto;Égalité;Banco".encode("mac-roman"), "PTB"),
        ("庄闲和庄".encode("gbk"), "BPTB"),
        ("莊閒和莊".encode("big5"), "BPTB"),
        ("莊".encode("big5"), "B"),
        ("局,结果\n1,庄赢\n2,闲家\n3,和局".encode("gbk"), "BPT"),
        ("庄、闲\uff0c和", "BPT"),
        ("\uff22\uff30\uff34", "BPT"),
        ("B-P-T-B", "BPTB"),
        ("['B', 'P', 'T']", "BPT"),
        ("Banker wins\nPlayer wins 8-5\nTie (6)\n", "BPT"),
        ("Shoe 1\nBPB\nPP\n\nShoe 2\nTBB", "BPBPP TBB"),
        ("Shoe #7\nBPB\nPP", "BPBPP"),
        ("Shoe 1: BPB\nShoe 2: TP", "BPB TP"),
        ("第1靴 庄闲\n第2靴 和庄", "BP TB"),
        ("Shoe results\nBPB\nPP", "BPB PP"),
        ("shoe,date,results\n1,2024-03-01,BPB\n2,2024-03-01,TPP", "BPB TPP"),
        ("shoe,h1,h2,h3,h4\n1,B,P,B,B\n2,T,P,P,", "BPBB TPP"),
        ("BPBB\nPP\n\nTBBP\nP", "BPBBPP TBBPP"),
        ("BPBPPB\nPPBBTB\nBP", "BPBPPBPPBBTBBP"),
        ("# my table\nB\nP\n\nT\nB\n", "BP TB"),
        ("B\n\nP\n\nT\n\nB\n", "BPTB"),
        ("B\nP\n--- new shoe ---\nT\nB\n", "BP TB"),
        (f"winner\n{column(LONG)}\nP\nB", f"{LONG} PB"),
        ("winner\nB\nP\n\nT\nB", "BPTB"),
        ("1. B\n2. P\n3. T\n", "BPT"),
        ("1,B\n2,P\n3,P\n4,T\n5,B\n1,P\n2,P\n3,B", "BPPTB PPB"),
        ("shoe,winner\nA,B\n,P\nB,T\n,B", "BP TB"),
        ("table,shoe,winner\n1,1,B\n2,1,P\n1,1,T\n2,1,B\n1,2,P", "BT PB P"),
        ("Shoe 1,Shoe 2\nB,T\nP,B\nP,", "BPP TB"),
        ("bet,result,net\nB,P,-10\nB,B,9.5\nP,T,0", "PBT"),
        ("winner,outcome\nB,Banker\nP,Player", "BP"),
        ("#,Player,Banker,Tie\n1,x,,\n2,,x,\n3,,,x\n4,,X,", "PBTB"),
        ("player_win,banker_win,tie\n0,1,0\n1,0,0\n0,0,1", "BPT"),
        ("player,banker\n8,5\n0,1\n4,4", "PBT"),
        ("PlayerScore\tBankerScore\n8.0\t5.0\n0.0\t1.0", "PB"),
        ("闲点数,庄点数\n8,5\n0,1", "PB"),
        ("| Coup | Winner |\n|---|---|\n| 1 | B |\n| 2 | P |", "BP"),
        ("sep=;\nhand;winner\n1;B\n2;P\nTotal;2", "BP"),
        ('winner,note\nB,"two\nlines"\nP,"never closed\nT,\nB,', "BPTB"),
        ("hand,winner\n1,B\n2,P\nwinner,hand\nT,1\nB,2", "BP TB"),
        ("Result,Note\nP,x\nP,x\nB,x\n\nBanker,1\nPlayer,2\nTie,0", "PPB"),
        ("result,stake\nP,2\nP,2\nB,2\n\nP,2", "PPBP"),
        ("Hand 1\nBet: Player\nResult: Banker\nHand 2\nBet: Player\nResult: Tie", "BT"),
        ("hand,result\n1,P\n2,P\n3,B PP\nTotals\n9,Banker\n9,Player", "PPB"),
        ("result,notes\nB\nP\nB\nP\nB\nT,dragon\nP", "BPBPBTP"),
        ("Hand,P,B,T\n1,,7,\n2,5,,\n3,,,0", "BPT"),
        ("Hand 1\nBanker wins\nHand 2\nTie\nHand 3\nTie", "BTT"),
        ("Shoe A\nBPPB\nShoe B\nPPPP", "BPPB PPPP"),
        ("hand,who,winner\n1,Ann,B\n1,Bo,B\n2,Ann,P\n2,Bo,P", "BP"),
        ("shoe,hand,result\n1,1,B\n1,2,P\n1,3,P\n1,1,T\n1,2,B", "BPP TB"),
        ("hand,result\n1,B\n2,P\n3,P\n4,B\n5,B\n2,T\n7,B\n8,B", "BPPBBTBB"),
        ("new_shoe,result\nTrue,B\nFalse,P\nTrue,T\nFalse,B", "BP TB"),
        ("result,status\nB,done\nP,cancelled\nT,done", "BT"),
        ("result,notes\nB,\nP,\nB,dragon\nP,", "BPBP"),
        ("shoe,result\n1,B\n,P\n,P\n,P\n2,T\n,B\n,B", "BPPP TBB"),
        ("庄 闲(庄对) 闲 和", "BPPT"),
        ("winner\nPlayer (natural)\nBanker (Player pair)", "PB"),
        ("Player,Banker,Tie,Result\n5,0,0,B\n0,5,0,B\n5,0,1,T", "BBT"),
        ("B = Banker\nP = Player\nT = Tie\n\nBPPBBT", "BPPBBT"),
        ("Hand 1: Banker wins 8-3\nHand 2: Tie 4-4\nHand 3: Player wins 7-1", "BTP"),
        ("第1局 庄8点 闲5点 庄赢\n第2局 庄2点 闲5点 闲赢", "BP"),
        ("Hand,Result,,Hand,Result\n1,B,,1,T\n2,P,,2,T", "BP TT"),
        ("```csv\nwinner\nB\n\x1b[34mP\x1b[0m\n```", "BP"),
        ("\uff11,T,B,B\n2,P,T", "TBB PT"),
        ("player,banker\n5E+00,1E+00", "P"),
        ('{"results": ["B", "B", "P"], "bigRoad": [["B", "B"], ["P"]], "x": "BBP"}', "BBP"),
        ('{"winner": "B"}\n{"winner": "B"}\n{"winner": "P"},', "BBP"),
        ('["B", "P", "T"]', "BPT"),
        ('[["B", "P"], ["T", "B", "B"]]', "BP TBB"),
        ('["BPB", "TP"]', "BPB TP"),
        ('{"shoes": [{"id": 1, "results": "BPB"}, {"id": 2, "results": ["T", "P"]}]}', "BPB TP"),
        ('{"shoe 1": ["B", "P"], "shoe 2": ["T", "P"]}', "BP TP"),
        (
            '{"data": {"shoes": [{"hands": [{"winner": "B"}]}, {"hands": [{"winner": "P"}]}]}}',
            "B P",
        ),
        ('{"a1": {"winner": "B"}, "a2": {"winner": "T"}}', "BT"),
        ('{"shoe": [1, 1, 2], "winner": ["B", "P", "T"]}', "BP T"),
        ('{"winner": {"0": "B", "1": "P"}, "shoe": {"0": 1, "1": 2}}', "B P"),
        ('[["hand", "winner"], [1, "B"], [2, "P"]]', "BP"),
        (
            '[{"result": {"winner": "B"}, "shoe": 1, "bets": [{"on": "player"}]},'
            '{"result": {"winner": "T"}, "shoe": 2}]',
            "B T",
        ),
        ('{"winner": "B"}\n{"event": "shuffle"}\n{"Winner": "P"}\n', "B P"),
        ('{"shoe": 1, "results": "BPB"}\n{"shoe": 2, "results": "TP"}', "BPB TP"),
        ('My log\n{"r": "B"}\n{"r": "P"}\n{"r": "T"}', "BPT"),
    ],
)
def test_winners_and_shoes(content, expected):
    assert letters(content) == expected


def table(header, row):
    return "\n".join([header, *(row(*coup) for coup in COUPS)])


def spread(hand, blank="", name=str):
    return ",".join([*map(name, hand.split()), blank][:3])


def number(card):
    return str("A23456789TJQK".index(card[0]) + 1)


def objects(hand):
    suits = {"h": "Hearts", "d": "Diamonds", "c": "Clubs", "s": "Spades"}
    return [{"rank": card[0], "suit": suits[card[1]], "value": 0} for card in hand.split()]


SYMBOLS = str.maketrans("cdhs", "♣♦♥♠")


@pytest.mark.parametrize(
    "content",
    [
        table("Banker Hand;Player Hand", lambda p, b: f"{b};{p}"),
        table("Punto\tBanco", lambda p, b: f"{p}\t{b}".translate(SYMBOLS)),
        table("P,B", lambda p, b: f"{p},{b}".replace(" ", "")),
        table("player,banker", lambda p, b: f'"{p.split()}","{b.split()}"'),
        table(
            "闲牌,庄牌",
            lambda p, b: ",".join("|".join(c[::-1].upper() for c in h.split()) for h in (p, b)),
        ),
        table("Player      Banker", lambda p, b: f"{p:12}{b}"),
        table("P1,P2,P3,B1,B2,B3", lambda p, b: f"{spread(p, '-')},{spread(b, 'NaN')}"),
        table(
            "playercard1,playercard2,playercard3,bankercard1,bankercard2,bankercard3",
            lambda p, b: f"{spread(p, '0', number)},{spread(b, '-1', number)}",
        ),
        table(
            "Player,,,Banker,,\nCard 1,Card 2,Card 3,Card 1,Card 2,Card 3",
            lambda p, b: f"{spread(p)},{spread(b)}",
        ),
        table(
            "player,player third card,banker,banker third card",
            lambda p, b: f"{p[:5]},{p[6:]},{b[:5]},{b[6:]}",
        ),
        table(
            "player_bet,player_cards,player_card_count,banker_cards", lambda p, b: f"5,{p},2,{b}"
        ),
        table("Friday", lambda p, b: f"Hand 1: Player {p}, Banker {b}"),
        table("", lambda p, b: f"P: {p} | B: {b}"),
        json.dumps(
            [{"player": {"cards": objects(p)}, "banker": {"cards": objects(b)}} for p, b in COUPS]
        ),
        json.dumps(
            {"rounds": [{"hands": {"player": p.split(), "banker": b.split()}} for p, b in COUPS]},
            indent=1,
        ),
        json.dumps(
            [[p.split(), b.split(), winner] for (p, b), winner in zip(COUPS, "PBTB", strict=True)]
        ),
        "\n".join(f"{b},{p},{winner}" for (p, b), winner in zip(COUPS, "PBTB", strict=True)),
    ],
)
def test_cards(content):
    found, coups = read(content)
    assert found.faults == ()
    hands = [hand.cards for coup in coups for hand in coup.facts.hands]
    assert (
        " ".join("".join(card[0] for card in cards) for cards in hands)
        == "9K 23 6K Q7 7K J7 AA8 A2"
    )


def test_a_total_after_the_cards_is_no_third_card():
    found, _ = read("Player 9h Kd (9) vs Banker 2c 3s (6) - Player wins\n" * 2)
    assert [each.message for each in found.faults] == ["Banker's 2c 3s makes 5, not 6."] * 2


def test_point_values_do_not_show_pairs_and_ranks_do():
    for ten, other, pairs in (("0", "0", None), ("10", "10", None), ("10", "K", (True, False))):
        _, coups = read(f"player,banker\n{ten} {ten},9 {other}")
        assert coups[0].facts.known_pairs == pairs


def test_a_zero_that_pads_every_hand_is_a_card_only_where_one_is_due():
    found, coups = read("p1,p2,p3,b1,b2,b3\n" + "9,0,0,2,3,0\n2,3,0,0,7,0\n" * 4)
    assert found.faults == ()
    assert [[len(hand.cards) for hand in coup.facts.hands] for coup in coups[:2]] == [
        [2, 2],
        [3, 2],
    ]


def test_each_sheet_of_a_workbook_has_its_own_shoes():
    book = workbook(
        Monday=[["shoe", "winner"], [1, "B"], [1, "P"]], Tuesday=[["shoe", "winner"], [1, "T"]]
    )
    assert letters(book) == "BP T"
    assert letters(book, sheet="tuesday") == "T"
    with pytest.raises(RecordError, match="No sheet or table is called 'Friday'"):
        read(book, sheet="Friday")


def test_a_summary_sheet_is_not_a_shoe():
    summary = [["Result", "Count"], ["Banker", 2], ["Player", 2], ["Tie", 0]]
    assert letters(workbook(Log=[["BPPB"]], Summary=summary)) == "BPPB"


@pytest.mark.parametrize(
    "content",
    [
        "hand,winner\n3,T\n2,P\n1,B\n3,B\n2,B\n1,P",
        "shoe,at,winner\n2,10:06,T\n2,10:05,P\n2,10:04,B\n1,10:03,B\n1,10:02,B\n1,10:01,P",
    ],
)
def test_the_newest_first(content):
    assert "give order='reversed'" in " ".join(read(content)[0].reading)
    assert letters(content, order="reversed") == "PBB BPT"


def test_an_encoding_that_shows_only_late_in_the_file():
    assert letters(("winner\n" + "B\n" * 40_000 + "閒\n").encode("big5"))[-2:] == "BP"


@pytest.mark.parametrize(
    ("content", "shoes_by", "expected"),
    [
        ("BPB\nTP", "none", "BPBTP"),
        ("BPB\nTP\n\nB", "blank-lines", "BPBTP B"),
        ("BP\nTP\nBB", "lines", "BP TP BB"),
        ("winner\nB\n\nP", "blank-lines", "B P"),
        ("day,winner\nMon,B\nMon,P\nTue,T", "day", "BP T"),
    ],
)
def test_the_user_has_the_last_word_on_shoes(content, shoes_by, expected):
    assert letters(content, shoes_by=shoes_by) == expected


@pytest.mark.parametrize(
    ("content", "coups", "fault"),
    [
        ("B\nP\nBnaker\nT", 3, (3, "line 3", "'Bnaker' is not a result.")),
        ("B P X T B", 4, (3, "line 1, result 3", "'x' is not a result.")),
        ("BPBBPXTB", 7, (6, "line 1, result 6", "'x' is not a result.")),
        ("hand,winner\n1,B\n2,#N/A\n3,P", 2, (2, "line 3", "'#N/A' is not a result.")),
        (
            "hand,winner\n1,B\nlost the paper\n3,P",
            2,
            (2, "line 3", "'lost the paper' is not a coup."),
        ),
        (
            "player,banker,winner\n9 K,2 3,P\n9 Z,2 3,P\n9 K,2 3,P",
            3,
            (2, "line 3", "'z' is not a card."),
        ),
        ("player,banker\n9 K,2 3\n9 K,\n9 K,2 3", 2, (2, "line 3", "Banker's cards are missing.")),
        (
            "player,banker\n9 K,2 3\n9,2 3\n9 K,2 3",
            2,
            (2, "line 3", "A hand has two or three cards, unlike '9'."),
        ),
        (
            "player,banker\n9-K,2-3\n9-K,3-Feb\n9-K,2-3",
            2,
            (2, "line 3", "'3-Feb' is a date: a spreadsheet may have made it one."),
        ),
        ("player,banker\n8,5\n12,3\n4,4", 2, (2, "line 3", "'12' is not a total from 0 to 9.")),
        (
            "player,banker,winner\n8,5,P\n8,,Z\n4,4,T",
            2,
            (2, "line 3", "'Z' is not a result. A total is missing."),
        ),
        (
            "player,banker\n" + "8,5\n" * 4 + "1,2,3",
            4,
            (5, "line 6", "It has 3 cells, and the header has 2."),
        ),
        (
            '{"winner": "B"}\n{"winner": \n{"winner": "P"}',
            2,
            (2, "line 2", "It is not valid JSON."),
        ),
        (
            '{"coups": [{"winner": "B"}, {"winner": "?"}, {"winner": "P"}]}',
            2,
            (2, "$.coups[1]", "'?' is not a result."),
        ),
    ],
)
def test_an_unreadable_row_is_reported_with_its_place(content, coups, fault):
    found, _ = read(content)
    assert found.coups == coups
    assert [(each.coup, each.place, each.message) for each in found.faults] == [fault]


def test_it_says_how_it_read_and_what_it_skipped():
    found, _ = read(
        "Friday\nshoe;time;result\n1;9pm;B\nshoe;time;result\n1;9pm;\n2;9pm;P".encode("utf-16")
    )
    assert found.reading == (
        "Read as text in UTF-16.",
        "Its cells are split by semicolons.",
        "Each row is a coup, with the winner from 'result'.",
        "A new shoe starts where 'shoe' changes.",
        "Not used: 'time'.",
        "Skipped titles and notes: line 1 ('Friday').",
        "Skipped repeated headers: line 4.",
        "Skipped rows with no result: line 5.",
    )


def test_each_block_may_have_a_title_of_one_word():
    found, coups = read("Monday\nBBBPTP\n\nTuesday\nPPBBBBP\n")
    assert (found.faults, len(coups)) == ((), 13)
