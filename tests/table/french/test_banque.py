"""One or more tests for each rule, numbered as in docs/french-games.md."""

from functools import partial

import pytest

from baccarat import Money
from baccarat.table.actions import Leave, Ready, Sit
from baccarat.table.events import ShoeRetired
from baccarat.table.french.events import CardsDealt, HandPlayed, NaturalShown, Showdown
from baccarat.table.refusals import IllegalActionError, OutsideLimitsError, TableFullError
from baccarat.table.transfers import Fund
from baccarat.wording.french_narration import Narrator
from tests.table.french.sitting import FrenchSitting

BANK_WINS, BANK_LOSES, TIES = "K K 9 K K K", "9 9 K K K K", "9 9 9 K K K"
RIGHT_WINS_LEFT_LOSES, PLAYED_OUT = "9 K 8 K K K", "K K K 5 5 3"
# Seats 1 and 3 are on the right, and 2 and 4 on the left.
FIVE_BANKS = "1 no, 2 no, 3 no, 4 no, 5 bid 100"
ALL_STAKE = "1 stake 10, 2 stake 10, 3 stake 10, 4 stake 10"
banque = partial(FrenchSitting, "banque", seats=5)


def stakes(sitting):
    dealt = sitting.told(CardsDealt)[-1]
    return [f"{each.seat} {'RL'[each.tableau]} {each.amount}" for each in dealt.stakes]


def holders(sitting):
    return sitting.told(CardsDealt)[-1].holders


def sides(sitting):
    return {seat.number: seat.tableau for seat in sitting.view(1).seats}


def test_1_the_highest_bid_wins_and_the_earlier_of_equals():
    sitting = banque().play("1 bid 100, 2 bid 300")
    with pytest.raises(OutsideLimitsError, match=r"300\.01 to"):
        sitting.play("3 bid 300")
    sitting.play("3 no, 4 no, 5 no")
    assert (sitting.table.bank.seat, sitting.table.bank.amount) == (2, Money(300))
    assert sitting.balances(5) == ["1000", "700", "1000", "1000", "1000"]


def test_1_eleven_can_sit_with_five_to_a_tableau():
    sitting = banque(seats=11)
    with pytest.raises(TableFullError):
        sitting.act(Sit("Late"), 12)
    sitting.play("1 no, 2 bid 100, " + ", ".join(f"{seat} no" for seat in range(3, 12)))
    assert sorted(map(str, sides(sitting).values())) == [*"0000011111", "None"]
    assert (sides(sitting)[2], sides(sitting)[11]) == (None, 1)


def test_2_stakes_are_taken_in_seat_order_up_to_the_bank():
    sitting = banque(PLAYED_OUT).play(f"{FIVE_BANKS}, 1 stake 40, 2 cheval 25.01, 3 stake 60")
    assert sitting.choices == ["banco", "no"]
    assert stakes(sitting.play("4 no")) == ["1 R 40.00", "2 R 12.50", "2 L 12.50", "3 R 35.00"]
    assert sitting.balances() == ["960", "975", "965", "1000"]


def test_2_one_cent_cannot_be_halved():
    with pytest.raises(OutsideLimitsError, match=r"0\.02 to"):
        banque(min_bet=Money("0.01")).play(f"{FIVE_BANKS}, 1 cheval 0.01")


def test_2_banco_is_half_on_each_tableau_and_holds_both_hands():
    sitting = banque("Kh Kd Kc 5h 5d 3c").play(f"{FIVE_BANKS}.01, 1 stake 40, 2 no, 3 no, 4 banco")
    assert stakes(sitting) == ["4 R 50.00", "4 L 50.00"]
    assert (holders(sitting), sitting.balance(1)) == ((4, 4), Money(1000))
    assert sitting.cards_seen_by(4) == ["Kh 5h", "Kd 5d", "? ?"]


def test_2_nobody_calls_banco_four_times_running():
    sitting = banque(*[TIES] * 5).play(FIVE_BANKS + ", 1 banco, 5 deal" * 3)
    with pytest.raises(IllegalActionError, match="3 times running"):
        sitting.play("1 banco")
    assert "banco" in sitting.play("1 no, 2 banco, 5 deal").choices


def test_3_the_order_of_the_deal_and_who_sees_what():
    sitting = banque("Ah 2h 3h Ac 2c 3c").play(f"{FIVE_BANKS}, {ALL_STAKE}")
    assert sitting.cards_seen_by(1) == ["Ah Ac", "? ?", "? ?"]
    assert sitting.cards_seen_by(2) == ["? ?", "2h 2c", "? ?"]
    assert sitting.cards_seen_by(5) == ["? ?", "? ?", "3h 3c"]
    assert sitting.cards_seen_by(3) == ["? ?"] * 3


def test_3_a_holder_keeps_the_cards_until_that_side_loses():
    sitting = banque(RIGHT_WINS_LEFT_LOSES, TIES, BANK_WINS, TIES).play(FIVE_BANKS)
    held = [holders(sitting.play(f"{ALL_STAKE}, 5 deal")) for _ in range(4)]
    assert held == [(1, 2), (1, 4), (1, 4), (3, 2)]


def test_3_the_croupier_plays_an_empty_tableau_and_draws_on_5():
    sitting = banque("K K K 7 5 3 2", seats=2).play("1 no, 2 bid 100, 1 cheval 10")
    assert holders(sitting) == (1, None)
    assert sitting.cards_seen_by(1)[1] == sitting.cards_seen_by(12)[1] == "? ?"
    assert sitting.play("1 stand").cards_seen_by(2)[1] == "? ? 2"


@pytest.mark.parametrize(
    ("cards", "winners"),
    [
        ("9 7 8 K K K", ["player", "banker"]),
        ("8 9 9 K K K", ["banker", "tie"]),
        ("8 9 3 K K K", ["player", "player"]),
    ],
)
def test_4_a_bankers_natural_or_two_end_the_coup(cards, winners):
    sitting = banque(cards).play(f"{FIVE_BANKS}, {ALL_STAKE}")
    assert [each.winner for each in sitting.told(Showdown)[0].tableaux] == winners
    assert not sitting.told(HandPlayed)


def test_4_a_lone_natural_wins_whatever_the_banker_draws():
    sitting = banque("8 7 4 K K K 5").play(f"{FIVE_BANKS}, {ALL_STAKE}")
    assert sitting.told(NaturalShown)[0].tableau == 0
    assert sitting.cards_seen_by(5)[0] == "8 K"
    (showdown,) = sitting.play("2 stand, 5 draw").told(Showdown)
    assert showdown.banker_total == 9
    assert sitting.balances() == ["1010", "990", "1010", "990"]


def test_5_right_acts_then_left_and_the_banker_meets_each():
    sitting = banque("K K K 5 5 3 2 2").play(f"{FIVE_BANKS}, {ALL_STAKE}")
    for move in ("1 draw", "2 stand", "5 draw"):
        assert sitting.choices == ["draw", "stand"]
        sitting.play(move)
    assert sitting.balances() == ["1010", "1000", "1010", "1000"]
    assert sitting.table.bank.amount == Money(80)


@pytest.mark.parametrize(("right", "bank", "house"), [("10", "139.20", "0.80"), ("50", "100", "0")])
def test_6_the_house_takes_2_percent_of_the_net_win(right, bank, house):
    sitting = banque(RIGHT_WINS_LEFT_LOSES)
    sitting.play(f"{FIVE_BANKS}, 1 stake {right}, 2 stake 50, 3 no, 4 no")
    assert (sitting.table.bank.amount, sitting.balance(Fund.HOUSE)) == (Money(bank), Money(house))


def test_7_a_loss_does_not_end_the_bank_but_he_may_retire_after_a_coup():
    sitting = banque(BANK_LOSES).play(FIVE_BANKS)
    with pytest.raises(IllegalActionError):
        sitting.play("5 retire")
    assert sitting.play(ALL_STAKE).choices == ["deal", "retire"]
    assert sitting.play("5 retire").told(ShoeRetired)[0].early
    assert (sitting.asked, sitting.balance(5)) == ("1 bid", Money(960))


def test_7_the_outgoing_banker_takes_the_new_ones_place():
    sitting = banque(TIES).play(f"{FIVE_BANKS}, {ALL_STAKE}, 5 retire")
    sitting.play("1 no, 2 bid 60, 3 no, 4 no, 5 no")
    assert sides(sitting) == {1: 0, 5: 1, 3: 0, 4: 1, 2: None}
    assert sitting.play("1 no").asked == "5 stake"


@pytest.mark.parametrize(("left", "asked"), [(10, "5 go-on"), (9, "1 bid")])
def test_7_the_bank_ends_with_fewer_than_ten_cards(left, asked):
    assert banque(TIES, spare_cards=left).play(f"{FIVE_BANKS}, {ALL_STAKE}").asked == asked


def test_7_a_bank_under_the_minimum_is_refilled_or_ends():
    def ruined():
        return banque(BANK_LOSES).play(f"{FIVE_BANKS}, 1 stake 70, 2 no, 3 no, 4 no")

    assert ruined().view(5).choices["refill"].least == Money(20)
    refilled = ruined().play("5 refill 170")
    assert (refilled.asked, refilled.table.bank.amount) == ("1 stake", Money(200))
    assert ruined().play("5 retire").asked == "1 bid"
    assert banque(BANK_LOSES, chips=100).play(f"{FIVE_BANKS}, 1 banco").asked == "1 bid"


@pytest.mark.parametrize(("answer", "next_asked"), [("5 deal", "1 stake"), ("5 retire", "1 bid")])
def test_7_when_nobody_stakes_he_may_retire_and_the_table_waits(answer, next_asked):
    sitting = banque().play(f"{FIVE_BANKS}, 1 no, 2 no, 3 no, 4 no, {answer}")
    assert sitting.asked is None
    sitting.act(Ready(0), 3)
    assert sitting.asked == next_asked


def test_an_auction_with_no_bid_waits():
    assert banque(seats=2).play("1 no, 2 no").asked is None


def test_a_leaving_banker_retires_once_the_coup_is_settled():
    sitting = banque("K K K 7 7 3 5").play(f"{FIVE_BANKS}, {ALL_STAKE}")
    sitting.act(Leave(), 5)
    sitting.play("1 stand, 2 stand")
    assert (sitting.balance(5), 5 in sitting.table.seats) == (Money("1039.20"), False)


def test_a_banker_can_leave_a_waiting_table():
    sitting = banque().play(f"{FIVE_BANKS}, 1 no, 2 no, 3 no, 4 no, 5 deal")
    sitting.act(Leave(), 5)
    assert (sitting.balance(5), 5 in sitting.table.seats) == (Money(1000), False)


@pytest.mark.parametrize(
    ("calls", "reason"),
    [
        ("1 cheval 10.01, 2 no, 3 no, 4 no", "0.01 back: a stake à cheval is halved"),
        ("1 stake 90, 2 stake 10.01, 3 no, 4 no", "0.01 back: the bank cannot take it all"),
    ],
)
def test_a_returned_cent_is_put_down_to_its_cause(calls, reason):
    sitting = banque(PLAYED_OUT).play(f"{FIVE_BANKS}, {calls}")
    (dealt,) = sitting.told(CardsDealt)
    assert reason in next(Narrator(sitting.table.rules, {}, None).tell(dealt))
