import gc
from itertools import groupby, product
from math import comb
from random import Random

import pytest

from baccarat import deal
from baccarat.game.cards import write_cards
from baccarat.records import recorded
from baccarat.text.message import Message
from tests.records.audits import read
from tests.samples import PUNTO_BANCO

# The eight-deck counts of ordered six-card deals, from the published enumeration.
WAYS = {"banker": 2292252566437888, "player": 2230518282592256, "tie": 475627426473216}
CHANCES = {name: ways / sum(WAYS.values()) for name, ways in WAYS.items()}
# Banker's total, then the values of Player's third card against which he draws.
BANKER_DRAWS = {
    0: range(10),
    1: range(10),
    2: range(10),
    3: {*range(8), 9},
    4: range(2, 8),
    5: range(4, 8),
    6: (6, 7),
}


def faults(content, **options):
    return [(each.coup, each.kind, each.message) for each in read(content, **options)[0].faults]


def test_every_way_to_draw_is_judged_by_the_rules():
    rows, misdealt = ["player,banker"], set()
    for player, banker, third, banker_drew in product(
        range(10), range(10), (None, *range(10)), (False, True)
    ):
        rows.append(
            f"K {player or 'Q'} {'' if third is None else third or 'J'},K {banker or 'Q'} "
            f"{'K' * banker_drew}"
        )
        if player > 7 or banker > 7:
            is_right = third is None and not banker_drew
        else:
            banker_must = banker < 6 if third is None else third in BANKER_DRAWS.get(banker, ())
            is_right = (third is not None) == (player < 6) and banker_drew == banker_must
        if not is_right:
            misdealt.add(len(rows) - 1)
    found = faults("\n".join(rows))
    assert {(coup, kind) for coup, kind, _ in found} == {(coup, "drawing") for coup in misdealt}


def test_totals_pairs_and_winners_are_held_to_the_cards():
    header = "player,banker,player total,banker total,player pair,banker pair,winner\n"
    assert faults(header + "4h 4d,J K,8,1,no,yes,tie") == [
        (1, "total", "Banker's J K makes 0, not 1."),
        (1, "pair", "Player's 4h 4d is not marked as a pair."),
        (1, "pair", "Banker's J K is marked as a pair."),
        (
            1,
            "winner",
            "Player has 8 and Banker 0, which is a Player win, but the record has a tie.",
        ),
    ]


def test_with_totals_alone_the_winner_is_still_checked():
    found, _ = read("player,banker,winner\n7,7,B\n1,0,P")
    assert [(each.coup, each.kind) for each in found.faults] == [(1, "winner")]
    assert "no draw could be checked" in found.checked[0]


def test_totals_that_are_often_wrong_are_still_totals():
    rows = [f"{total},{9 - total},P" for total in range(10)]
    assert len(faults("\n".join(["player,banker,winner", *rows]))) == 5


def test_hands_that_seem_swapped_are_pointed_out():
    found, _ = read("player,banker,winner\n" + "9 K,2 3,B\n4 A,8 J,P\n" * 4)
    assert "may be swapped" in found.checked[0]


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (
            ["9h Kd,2c 3s", "9h Qd,2d 3d"],
            (2, "more than 1 of the card 9h (2 in all), which is all that 1 deck holds"),
        ),
        (
            ["9 K,9 Q", "9 J,9 T", "8 K,2 3", "9 Q,2 3"],
            (4, "more than 4 cards of rank 9 (5 in all)"),
        ),
        ([f"{n} 0,0 0" for n in "888899"], (6, "more than 16 cards worth 0 (18 in all)")),
    ],
)
def test_a_shoe_holds_only_so_many_of_a_card(rows, fault):
    record = "\n".join(["player,banker", *rows])
    ((coup, kind, message),) = faults(record, decks=1)
    assert (coup, kind) == (fault[0], "shoe")
    assert fault[1] in message
    assert faults(record, decks=2) == []


def test_each_shoe_is_counted_by_itself():
    assert faults("shoe,player,banker\n1,9h Kd,2c 3s\n2,9h Kd,2c 3s", decks=1) == []


def test_too_many_coups_are_a_fault_only_where_shoes_are_marked():
    # Eight decks make 104 coups of four cards.
    assert faults(f"1,{'BP' * 52}\n2,BP") == []
    assert [each[:2] for each in faults(f"1,{'BP' * 53}\n2,BP")] == [(105, "shoe")]
    found, _ = read("BP" * 53)
    assert found.faults == ()
    assert "marks none" in " ".join(found.checked)


def test_faults_past_the_limit_are_still_counted(monkeypatch):
    monkeypatch.setattr(recorded, "MOST_FAULTS_LISTED", 3)
    found, _ = read("player,banker,winner\n" + "1,2,P\n" * 5)
    assert (len(found.faults), found.fault_counts) == (3, {"winner": 5})


def test_a_fault_is_not_put_into_words_until_it_is_read():
    def messages_held():
        gc.collect()
        return sum(isinstance(each, Message) for each in gc.get_objects())

    before = messages_held()
    found, _ = read("player,banker,winner\n" + "1,2,P\n" * 2000)
    assert messages_held() < before + 500
    assert found.faults[-1].place == "line 2001"


def test_counts_stand_beside_the_exact_binomial():
    statistics = read("B" * 12 + "P" * 5 + "T" * 7)[0].statistics
    for each, count in zip(statistics.frequencies, (12, 5, 7), strict=True):
        chance = CHANCES[each.key]
        up_to = [
            sum(comb(24, k) * chance**k * (1 - chance) ** (24 - k) for k in range(n + 1))
            for n in range(25)
        ]
        assert (each.count, each.expected) == (count, pytest.approx(24 * chance))
        assert [each.low, each.high] == [
            sum(share <= tail for share in up_to) for tail in (0.025, 0.975)
        ]
        assert each.p_value == pytest.approx(min(1, 2 * up_to[count], 2 - 2 * up_to[count - 1]))
    assert statistics.too_small
    assert "too small to mean anything" in statistics.verdict[-1]


def test_streaks_skip_ties_end_with_the_shoe_and_match_an_enumeration():
    statistics = read("BTBPPPBTBBP\nPPB")[0].statistics
    assert [each.count for each in statistics.streaks] == [2, 2, 2, 0, 0, 0, 0, 0]
    banker = WAYS["banker"] / (WAYS["banker"] + WAYS["player"])
    expected = [0] * 8
    for shoe in (*product("BP", repeat=9), *product("BP", repeat=3)):
        chance = banker ** shoe.count("B") * (1 - banker) ** shoe.count("P")
        for _, streak in groupby(shoe):
            expected[min(len(list(streak)), 8) - 1] += chance
    assert [each.expected for each in statistics.streaks] == pytest.approx(expected)


def test_a_streak_is_whole_however_long():
    assert read("P" + "B" * 700)[0].statistics.longest_streak == 700


def test_a_fair_record_passes_and_a_loaded_one_does_not():
    random, rows = Random(1), ["shoe,player,banker"]
    for number in range(30):
        shoe = PUNTO_BANCO.new_shoe(random)
        while not shoe.finished:
            coup = deal(shoe)
            rows.append(
                f"{number},{write_cards(coup.player.cards)},{write_cards(coup.banker.cards)}"
            )
    fair, _ = read("\n".join(rows))
    assert (fair.faults, fair.statistics.too_small) == ((), False)
    assert "far from" not in " ".join(fair.statistics.verdict)
    assert fair.statistics.frequencies[3].expected == pytest.approx(fair.coups * 31 / 415)
    assert "The Banker count is far from" in read("BBBBBBPPPT" * 200)[0].statistics.verdict[0]


def test_a_record_without_ties_is_judged_without_them():
    statistics = read("BBPP" * 25)[0].statistics
    assert statistics.ties_left_out
    assert [round(each.expected, 2) for each in statistics.frequencies] == [50.68, 49.32]
