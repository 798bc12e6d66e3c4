from dataclasses import replace

import pytest

from baccarat import InvalidAmountError, Money, Rules, UnknownBetError
from baccarat.game.commitment import commitment_to
from baccarat.table.actions import (
    ClearBets,
    Contribute,
    Leave,
    PlaceBets,
    Ready,
    Shuffle,
    Sit,
    TakeChips,
)
from baccarat.table.events import CoupDealt, CutCardOut, Settled, ShoeOpened, ShoeRetired
from baccarat.table.refusals import (
    BetNotOfferedError,
    IllegalActionError,
    NotEnoughChipsError,
    NotSeatedError,
    OutsideLimitsError,
    TableFullError,
    TooLateError,
)
from baccarat.table.transfers import Fund
from tests.samples import (
    BANKER_WINS,
    BANKER_WINS_ON_6,
    NO_COMMISSION,
    PLAYER_WINS,
    PUNTO_BANCO,
    TIE,
)
from tests.table.sitting import ANN, BO, CY, Sitting, of_kind


@pytest.mark.parametrize(
    ("cards", "stakes", "balance"),
    [
        (TIE, {"player_": 10}, "100"),
        (TIE, {"tie": 10}, "180"),
        (PLAYER_WINS, {"player_": 10}, "110"),
        (BANKER_WINS, {"player_": 10}, "90"),
        (BANKER_WINS, {"banker": 100}, "195"),
        (BANKER_WINS, {"banker": 10, "player_": 10, "tie": 5}, "94.50"),
    ],
)
def test_from_a_balance_of_100(cards, stakes, balance):
    sitting = Sitting([cards])
    sitting.bet(**stakes)
    sitting.ready()
    assert sitting.balance() == Money(balance)
    assert sitting.balance(Fund.FELT) == Money(0)
    assert sitting.balance(Fund.HOUSE) == Money(100) - Money(balance)


def test_a_redeal_settles_side_bets_once_and_runs_into_the_next_shoe():
    sitting = Sitting([TIE, TIE], [BANKER_WINS_ON_6, PLAYER_WINS], rules=NO_COMMISSION)
    sitting.bet(banker=20, tie=5, lucky_6=5)
    events = sitting.ready()
    coups = [(each.shoe, each.number, each.redeal) for each in of_kind(CoupDealt, events)]
    assert coups == [(1, 1, False), (1, 2, True), (2, 1, True)]
    assert [f"{e.settlement.bet} {e.settlement.result}" for e in of_kind(Settled, events)] == [
        "banker standing", "tie win", "lucky-6 lose", "banker standing", "banker win",
    ]  # fmt: skip
    assert sitting.balance() == Money(100 + 40 - 5 + 10)
    assert sitting.view().turn == 2
    assert sitting.view().last_stakes == {"banker": Money(20), "tie": Money(5), "lucky-6": Money(5)}


def test_a_redealt_tie_goes_on_the_roads():
    sitting = Sitting([TIE, PLAYER_WINS], rules=NO_COMMISSION)
    sitting.bet(player_=10)
    sitting.ready()
    assert [outcome.winner for outcome in sitting.view().board] == ["tie", "player"]


def test_a_tie_with_no_stake_standing_is_not_redealt():
    sitting = Sitting([TIE, PLAYER_WINS], rules=NO_COMMISSION)
    sitting.bet(tie=10)
    assert len(of_kind(CoupDealt, sitting.ready())) == 1


@pytest.mark.parametrize(
    ("stakes", "refusal"),
    [
        ({"banker": -10}, InvalidAmountError),
        ({"banker": 0}, InvalidAmountError),
        ({"banker": "0.99"}, OutsideLimitsError),
        ({"tie": "1000.01"}, OutsideLimitsError),
        ({"banker": "2000.01"}, NotEnoughChipsError),
        ({"banker": 1500, "tie": 501}, NotEnoughChipsError),
        ({"banker": 10, "roulette": 10}, UnknownBetError),
        ({"dragon_7": 10}, BetNotOfferedError),
        ({}, IllegalActionError),
    ],
)
def test_a_bad_stake_changes_nothing(stakes, refusal):
    sitting = Sitting(chips=2000)
    before = sitting.view()
    with pytest.raises(refusal):
        sitting.bet(**stakes)
    assert sitting.view() == before


def test_the_limit_cannot_be_passed_in_two_steps():
    sitting = Sitting(chips=2000)
    sitting.bet(tie=600)
    with pytest.raises(OutsideLimitsError, match=r"maximum on tie is 1,000\.00"):
        sitting.bet(tie=600)
    sitting.bet(tie=400)
    assert sitting.view().seats[0].stakes == {"tie": Money(1000)}


def test_a_late_bet_does_not_land_on_the_next_coup():
    sitting = Sitting()
    turn = sitting.view().turn
    sitting.ready()
    for late in (PlaceBets(turn, {"banker": Money(10)}), Ready(turn), ClearBets(turn)):
        with pytest.raises(TooLateError):
            sitting.act(late)
    with pytest.raises(TooLateError):
        sitting.table.time_up(turn, sitting.world)


@pytest.mark.parametrize("action", [ClearBets(1), Leave()])
def test_stakes_come_back_before_bets_close(action):
    sitting = Sitting()
    sitting.bet(banker=60, tie=40)
    sitting.act(action)
    assert sitting.balance() == Money(100)


def test_seats_share_one_coup_once_all_are_ready():
    sitting = Sitting([BANKER_WINS], players=(ANN, BO))
    sitting.bet(ANN, banker=20)
    sitting.bet(BO, player_=30)
    assert not of_kind(CoupDealt, sitting.ready(ANN))
    assert sitting.table.awaited(sitting.world) == (2,)
    sitting.ready(BO)
    assert (sitting.balance(ANN), sitting.balance(BO)) == (Money(119), Money(70))


def test_a_broke_seat_holds_nobody_up():
    sitting = Sitting(players=(ANN, BO))
    sitting.cents[BO] = 99
    assert of_kind(CoupDealt, sitting.ready(ANN))


def test_a_silent_seat_is_waited_for_once_and_again_when_it_returns():
    sitting = Sitting(players=(ANN, BO))
    assert sitting.time_up() == []
    sitting.ready(ANN)
    assert of_kind(CoupDealt, sitting.time_up())
    assert of_kind(CoupDealt, sitting.ready(ANN))
    sitting.bet(BO, tie=1)
    assert not of_kind(CoupDealt, sitting.ready(ANN))


def test_play_goes_on_when_the_last_seat_awaited_leaves():
    sitting = Sitting(players=(ANN, BO))
    sitting.ready(ANN)
    assert of_kind(CoupDealt, sitting.act(Leave(), BO))


def test_seats_are_limited_and_reused():
    sitting = Sitting(rules=replace(PUNTO_BANCO, seats=2), players=(ANN, BO))
    with pytest.raises(TableFullError):
        sitting.act(Sit("Guest"), CY)
    with pytest.raises(NotSeatedError):
        sitting.bet(CY, banker=5)
    sitting.act(Leave(), ANN)
    sitting.act(Sit("Guest"), CY)
    assert sitting.view(CY).your_seat == 1


def test_a_top_up_leaves_the_shoe_and_the_roads_alone():
    sitting = Sitting()
    for _ in range(20):
        sitting.ready()
    before = sitting.view()
    sitting.act(TakeChips())
    after = sitting.view()
    assert (after.balance, after.shoes, len(after.board)) == (Money(1100), before.shoes, 20)
    assert sitting.balance(Fund.HOUSE) == Money(0)


def test_chips_are_only_for_those_who_are_short():
    sitting = Sitting(chips=1000)
    sitting.bet(banker=1000)
    with pytest.raises(IllegalActionError, match="less than 1,000"):
        sitting.act(TakeChips())


def test_a_top_up_is_enough_for_a_high_table(rule_file):
    text = 'extends = "ez"\nmin_bet = 5000\nmax_side_bet = 5000'
    sitting = Sitting(rules=Rules.load(rule_file(text)), chips=1000)
    sitting.act(TakeChips())
    assert sitting.view().allows(PlaceBets)


def test_the_last_coup_is_announced_and_the_secret_follows_it():
    sitting = Sitting([PLAYER_WINS, BANKER_WINS], [TIE, TIE])
    promised = sitting.view().shoes.next_commitment
    assert of_kind(CutCardOut, sitting.ready())
    assert sitting.view().shoes.last_coup_next
    (retired,) = of_kind(ShoeRetired, sitting.ready())
    assert (commitment_to(retired.secret), retired.coups, retired.early) == (promised, 2, False)
    assert len(sitting.view().board) == 2
    sitting.ready()
    assert len(sitting.view().board) == 1


def test_a_shoe_retired_early_shows_its_secret_too():
    sitting = Sitting()
    (opened,) = sitting.act(Shuffle())
    retired, following = sitting.act(Shuffle())
    assert (commitment_to(retired.secret), retired.early) == (opened.commitment, True)
    assert following.commitment == opened.next_commitment


def test_nobody_can_throw_away_a_shoe_that_others_are_playing():
    sitting = Sitting(players=(ANN, BO))
    sitting.act(Shuffle())
    with pytest.raises(IllegalActionError, match="Others"):
        sitting.act(Shuffle())


def test_a_contribution_changes_the_cards_but_not_the_commitment():
    plain, mixed = Sitting(), Sitting()
    mixed.act(Contribute("my lucky words"))
    first, second = plain.ready(), mixed.ready()
    assert of_kind(ShoeOpened, first)[0].commitment == of_kind(ShoeOpened, second)[0].commitment
    assert of_kind(CoupDealt, first) != of_kind(CoupDealt, second)


@pytest.mark.parametrize("text", ["", "x" * 101, "\x1b[2J"])
def test_names_and_contributions_are_short_plain_text(text):
    sitting = Sitting()
    with pytest.raises(IllegalActionError, match="printable"):
        sitting.act(Contribute(text))
    with pytest.raises(IllegalActionError, match="printable"):
        sitting.act(Sit(text), BO)


def test_cards_that_are_not_yet_shown_never_change_a_view_or_an_event():
    def seen(*later_coups):
        sitting = Sitting([PLAYER_WINS, *later_coups])
        return sitting.ready(), sitting.view(), sitting.view(CY)

    assert seen(TIE, TIE) == seen(BANKER_WINS, PLAYER_WINS)


def test_roads_run_on_when_every_coup_has_a_fresh_shoe():
    sitting = Sitting(rules=replace(PUNTO_BANCO, shuffle_every_coup=True))
    for _ in range(84 + 5):
        sitting.ready()
    assert (sitting.view().shoes.number, len(sitting.view().board)) == (89, 5)


def test_a_seat_that_loses_its_chips_elsewhere_is_still_timed_out():
    sitting = Sitting([BANKER_WINS, TIE], players=(ANN, BO))
    sitting.bet(banker=10)
    sitting.ready()
    sitting.cents[BO] = 0
    assert sitting.view().awaited == (2,)
    assert len(of_kind(CoupDealt, sitting.time_up())) == 1
