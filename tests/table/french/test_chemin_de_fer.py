"""One or more tests for each rule, numbered as in docs/french-games.md."""

from fractions import Fraction
from functools import partial

import pytest

from baccarat import Money
from baccarat.table.actions import Leave, Ready, Sit, TakeChips
from baccarat.table.events import Left, ShoeOpened, ShoeRetired
from baccarat.table.french.events import CardsDealt, HandPlayed, Showdown
from baccarat.table.refusals import (
    IllegalActionError,
    NotEnoughChipsError,
    NotYourTurnError,
    OutsideLimitsError,
)
from baccarat.table.transfers import Fund
from tests.table.french.sitting import FrenchSitting

chemin = partial(FrenchSitting, "chemin-de-fer")
BANK_WINS, BANK_LOSES, TIE, PLAYED_OUT = "K 9 K K", "9 K K K", "9 9 K K", "K 2 5 A 4 3"


def stakes(sitting):
    (dealt,) = sitting.told(CardsDealt)
    return {stake.seat: str(stake.amount).removesuffix(".00") for stake in dealt.stakes}


def test_1_the_first_seat_names_the_bank_within_the_limits():
    sitting = chemin(chips=3000)
    assert sitting.asked == "1 name-the-bank"
    for refused in ("1 bank 19.99", "1 bank 2000.01"):
        with pytest.raises(OutsideLimitsError, match=r"20\.00 to 2,000\.00"):
            sitting.play(refused)
    with pytest.raises(NotYourTurnError):
        sitting.play("2 bank 100")
    with pytest.raises(NotEnoughChipsError):
        chemin(chips=50).play("1 bank 51")
    assert sitting.play("1 bank 100").balances(1) == ["2900"]


def test_2_plain_stakes_go_by_seat_and_the_last_is_cut_to_fit():
    sitting = chemin(PLAYED_OUT).play("1 bank 100, 2 stake 30, 3 stake 50, 4 stake 50")
    assert stakes(sitting) == {2: "30", 3: "50", 4: "20"}
    assert sitting.balances() == ["900", "970", "950", "980"]


def test_2_banco_covers_the_bank_alone_and_cancels_the_other_stakes():
    sitting = chemin(PLAYED_OUT).play("1 bank 100, 2 avec, 3 banco")
    assert stakes(sitting) == {3: "100"}
    assert sitting.balances() == ["900", "1000", "900", "1000"]


def test_2_avec_la_table_comes_before_earlier_plain_stakes():
    sitting = chemin(PLAYED_OUT).play("1 bank 100, 2 stake 40, 3 stake 40, 4 avec")
    assert stakes(sitting) == {4: "50", 2: "40", 3: "10"}


def test_2_a_stake_cut_below_the_minimum_is_returned():
    sitting = chemin(PLAYED_OUT).play("1 bank 100, 2 stake 47, 3 stake 40, 4 avec")
    assert stakes(sitting) == {4: "50", 2: "47"}
    assert sitting.balance(3) == Money(1000)


def test_2_halves_round_down_and_the_spare_cent_is_not_at_risk():
    sitting = chemin(BANK_LOSES).play("1 bank 100.01, 2 avec, 3 stake 60, 4 no")
    assert stakes(sitting) == {2: "50", 3: "50"}
    assert sitting.balance(1) == Money(900)


def test_2_a_covered_bank_leaves_only_the_calls_that_outrank_plain_stakes():
    sitting = chemin().play("1 bank 100, 2 stake 100")
    assert sitting.choices == ["avec", "banco", "no"]
    assert chemin().play("1 bank 100, 2 avec, 3 avec").choices == ["banco", "no"]


def test_2_banco_suivi_has_first_call():
    sitting = chemin(BANK_WINS, PLAYED_OUT).play("1 bank 100, 2 no, 3 no, 4 banco, 1 deal")
    assert sitting.asked == "4 stake"
    assert stakes(sitting.play("4 banco")) == {4: "195"}


def test_2_suivi_gives_no_priority_to_a_plain_stake():
    sitting = chemin(BANK_WINS, PLAYED_OUT).play("1 bank 100, 2 no, 3 no, 4 banco, 1 deal")
    assert stakes(sitting.play("4 stake 195, 2 stake 95, 3 no")) == {2: "95", 4: "100"}


def test_2_what_nobody_covers_is_not_at_risk():
    sitting = chemin(BANK_LOSES).play("1 bank 100, 2 stake 10, 3 no, 4 no")
    assert sitting.balances() == ["990", "1010", "1000", "1000"]


def test_2_if_nobody_stakes_the_shoe_moves_on():
    sitting = chemin().play("1 bank 100, 2 no, 3 no, 4 no")
    assert (sitting.asked, sitting.balance(1)) == ("2 name-the-bank", Money(1000))


@pytest.mark.parametrize(
    ("script", "holder"),
    [
        ("1 bank 100, 2 stake 10, 3 stake 30, 4 stake 20", 3),
        ("1 bank 100, 2 stake 60, 3 no, 4 banco", 4),
        ("1 bank 100, 2 stake 40, 3 stake 30, 4 stake 90", 2),
        ("1 bank 100, 2 stake 50, 3 avec, 4 no", 2),
        ("1 no, 2 no, 3 bank 100, 4 stake 20, 1 stake 20, 2 stake 20", 4),
    ],
)
def test_3_who_holds_the_cards(script, holder):
    assert chemin(PLAYED_OUT).play(script).asked == f"{holder} third-card"


def test_4_the_order_of_the_deal_and_who_sees_what():
    sitting = chemin("Kh 2c 5d As 4h 3c").play("1 bank 100, 2 stake 30, 3 stake 10, 4 no")
    assert sitting.cards_seen_by(2) == ["Kh 5d", "? ?"]
    assert sitting.cards_seen_by(1) == ["? ?", "2c As"]
    assert sitting.cards_seen_by(3) == sitting.cards_seen_by(12) == ["? ?", "? ?"]


@pytest.mark.parametrize("cards", [BANK_WINS, BANK_LOSES, "8 K K 7"])
def test_4_a_natural_ends_the_coup_at_once(cards):
    sitting = chemin(cards).play("1 bank 100, 2 banco")
    assert sitting.told(Showdown)
    assert not sitting.told(HandPlayed)


@pytest.mark.parametrize("total", range(8))
def test_5_the_punter_chooses_only_on_5_but_always_gets_a_turn(total):
    sitting = chemin(f"K K {'KA234567'[total]} K").play("1 bank 100, 2 banco")
    assert sitting.asked == "2 third-card"
    assert sitting.choices == ([["draw"]] * 5 + [["draw", "stand"]] + [["stand"]] * 2)[total]
    if total != 5:
        with pytest.raises(IllegalActionError, match="you must"):
            sitting.play("2 stand" if total < 5 else "2 draw")


def test_5_a_third_card_is_face_up():
    sitting = chemin("Kh 2c 5d As 4h").play("1 bank 100, 2 banco, 2 draw")
    assert sitting.cards_seen_by(1) == ["? ? 4h", "2c As"]


@pytest.mark.parametrize("total", range(8))
def test_6_a_free_banker_may_always_do_either(total):
    sitting = chemin(f"K K K {'KA234567'[total]} 8").play("1 bank 100, 2 banco, 2 draw")
    assert sitting.choices == ["draw", "stand"]


def test_6_a_guided_banker_is_free_in_two_cells():
    chart = ["DDDDDDDDDD"] * 3 + ["DDDDDDDDS?", "SSDDDDDDSS", "SSSS?DDDSS", "SSSSSSDDSS", "S" * 10]
    meaning = {"D": ["draw"], "S": ["stand"], "?": ["draw", "stand"]}
    for rank, row in zip("KA234567", chart, strict=True):
        for third, cell in zip("KA23456789", row, strict=True):
            sitting = chemin(f"K K K {rank} {third}", guided=True)
            assert sitting.play("1 bank 100, 2 banco, 2 draw").choices == meaning[cell]
        sitting = chemin(f"K K 6 {rank}", guided=True).play("1 bank 100, 2 banco, 2 stand")
        assert sitting.choices == meaning["S" if rank in "67" else "D"]


def test_7_a_tie_returns_the_stakes_and_the_banker_keeps_the_shoe():
    sitting = chemin(TIE).play("1 bank 100, 2 stake 30, 3 stake 20, 4 no")
    assert sitting.balances() == ["900", "1000", "1000", "1000"]
    assert (sitting.asked, sitting.table.bank.amount) == ("2 stake", Money(100))


def test_8_a_win_joins_the_bank_less_the_cagnotte():
    sitting = chemin("K 2 5 A 3").play("1 bank 100, 2 stake 10.30, 3 no, 4 no, 2 stand, 1 draw")
    assert (sitting.table.bank.amount, sitting.balance(Fund.HOUSE)) == (
        Money("109.78"),
        Money("0.52"),
    )
    assert sitting.choices == ["deal", "pass"]
    with pytest.raises(IllegalActionError, match="no amount"):
        sitting.play("1 deal 50")


def test_8_what_passes_the_maximum_is_set_aside_for_the_banker():
    sitting = chemin(BANK_WINS, BANK_LOSES, max_bank=Money(150), cagnotte=Fraction(0))
    bank = sitting.play("1 bank 100, 2 banco").table.bank
    assert (bank.amount, bank.set_aside) == (Money(150), Money(50))
    assert sitting.play("1 deal, 2 banco").balances(2) == ["950", "1050"]


def test_9_a_loss_pays_even_money_and_the_next_seat_opens_a_bank():
    sitting = chemin("K 2 5 A 4 3").play("1 bank 100, 2 stake 30, 3 stake 40, 4 no, 3 draw, 1 draw")
    assert sitting.balances() == ["930", "1030", "1040", "1000"]
    assert sitting.asked == "2 name-the-bank"


def test_10_a_passed_bank_is_offered_seat_by_seat_at_the_same_amount():
    sitting = chemin(BANK_WINS, max_bank=Money(150)).play("1 bank 100, 2 banco, 1 pass")
    assert sitting.balance(1) == Money(1095)
    sitting.play("2 no, 3 take")
    assert (sitting.balance(3), sitting.table.bank.amount) == (Money(850), Money(150))
    assert (sitting.asked, sitting.view(2).suivi) == ("4 stake", None)


def test_10_if_nobody_takes_it_the_next_seat_opens_a_new_one():
    sitting = chemin(BANK_WINS).play("1 bank 100, 2 banco, 1 pass, 2 no, 3 no, 4 no")
    assert sitting.asked == "2 name-the-bank"


def test_10_a_lost_take_over_sends_the_shoe_to_the_seat_after_the_latest_passer():
    once = chemin(BANK_WINS, BANK_LOSES).play("1 bank 20, 2 banco, 1 pass, 2 no, 3 take, 4 banco")
    assert once.asked == "2 name-the-bank"
    twice = chemin(BANK_WINS, BANK_WINS, BANK_LOSES)
    twice.play("1 bank 20, 2 banco, 1 pass, 2 no, 3 take, 4 banco, 3 pass, 4 no, 1 take, 2 banco")
    assert twice.asked == "4 name-the-bank"


@pytest.mark.parametrize(("left", "shoes"), [(7, 0), (6, 1)])
def test_11_fewer_than_seven_cards_are_shuffled(left, shoes):
    sitting = chemin(TIE, spare_cards=left).play("1 bank 100, 2 banco")
    assert len(sitting.told(ShoeRetired)) == shoes
    assert len(sitting.play("2 banco").told(ShoeOpened)) == shoes


def test_a_seat_that_cannot_afford_the_minimum_is_skipped():
    sitting = chemin()
    sitting.cents.update({2: -98_001, 4: -99_501})
    assert sitting.play("1 no").asked == "3 name-the-bank"
    assert sitting.play("3 bank 50").asked == "1 stake"


@pytest.mark.parametrize(
    "idle_round", ["1 no, 2 no", "1 bank 20, 2 no, 2 bank 20, 1 no", "1 no, 2 bank 20, 1 no"]
)
@pytest.mark.parametrize(("action", "player"), [(Ready(0), 2), (TakeChips(), 2), (Sit("New"), 3)])
def test_an_idle_table_waits_until_someone_stirs(idle_round, action, player):
    sitting = chemin(seats=2, chips=500).play(idle_round)
    assert (sitting.asked, sitting.table.awaited(sitting.world), sitting.time_up()) == (
        None,
        (),
        [],
    )
    sitting.act(action, player)
    assert sitting.asked.endswith("name-the-bank")


def test_an_absent_seat_gets_safe_defaults_until_it_is_back():
    sitting = chemin(TIE, TIE).play("1 bank 100")
    sitting.time_up()
    assert sitting.play("3 banco").asked == "3 stake"
    sitting.act(Ready(0), 2)
    assert sitting.play("3 banco").asked == "2 stake"


def test_a_leaver_is_played_for_until_the_coup_is_settled():
    sitting = chemin(PLAYED_OUT).play("1 bank 100, 2 banco")
    sitting.act(Leave(), 2)
    assert (sitting.asked, 2 in sitting.table.seats) == ("1 third-card", True)
    assert [event.seat for event in sitting.play("1 stand").told(Left)] == [2]
    assert (sitting.balance(2), sitting.asked) == (Money(1100), "3 name-the-bank")


@pytest.mark.parametrize(("cards", "balance"), [(BANK_WINS, 1095), (TIE, 1000), (BANK_LOSES, 900)])
def test_a_leaving_banker_passes(cards, balance):
    sitting = chemin(cards).play("1 bank 100, 2 stake 100")
    sitting.act(Leave(), 1)
    sitting.play("3 no, 4 no")
    assert (sitting.balance(1), 1 in sitting.table.seats) == (Money(balance), False)
