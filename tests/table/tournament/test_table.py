"""The rules of a tournament, with stacked cards."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat import BaccaratError, Money
from baccarat.table.actions import ClearBets, Leave, PlaceBets, Sit, TakeChips
from baccarat.table.tournament import events
from baccarat.table.transfers import NOBODY, Fund, Stack
from tests.samples import BANKER_WINS, PLAYER_WINS, TIE, TOURNAMENT
from tests.table.sitting import ANN, BO, CY, Sitting, of_kind
from tests.table.tournament.entering import play, standings, started


def test_the_preset_has_the_usual_settings():
    rules = TOURNAMENT
    assert (rules.seats, rules.coups, rules.secret_coups, rules.playoff_coups) == (7, 20, 1, 3)
    assert (rules.chips, rules.min_bet, rules.max_bet) == tuple(map(Money, (10_000, 100, 5_000)))


def test_whoever_sat_first_starts_it_once_there_are_two():
    sitting = Sitting(rules=TOURNAMENT)
    with pytest.raises(BaccaratError, match="at least two"):
        sitting.ready()
    sitting.act(Sit("Bo"), BO)
    with pytest.raises(BaccaratError, match="Whoever opened the table"):
        sitting.ready(BO)
    sitting.ready()
    assert standings(sitting) == [(1, 1, "10000.00"), (1, 2, "10000.00")]
    with pytest.raises(BaccaratError, match="under way"):
        sitting.act(Sit("Cy"), CY)


def test_seats_bet_in_turn_and_the_first_turn_moves_on():
    sitting = started(TIE, TIE, TIE, TIE, TIE)
    orders = [[each.seat for each in of_kind(events.BetMade, play(sitting))] for _ in range(4)]
    assert orders == [[1, 2, 3], [2, 3, 1], [3, 1, 2], [1, 2, 3]]


@pytest.mark.parametrize(
    ("player", "stakes", "reason"),
    [
        (BO, {"banker": 100}, "not your turn"),
        (ANN, {"banker": 99}, "100"),
        (ANN, {"player": 5001}, "5,000"),
        (ANN, {"tie": 100}, "either Player or Banker"),
        (ANN, {"player": 100, "banker": 100}, "either Player or Banker"),
        (ANN, {"player": 100, "player_pair": 100}, "player-pair"),
        (ANN, {"player": 5000, "tie": 1001}, "6,000"),
    ],
)
def test_a_bet_outside_the_rules_is_refused(player, stakes, reason):
    sitting = started(TIE, TIE, chips=Money(6000))
    with pytest.raises(BaccaratError, match=reason):
        sitting.bet(player, **stakes)


def test_a_bet_is_final_and_there_are_no_top_ups():
    sitting = started(TIE, TIE)
    sitting.bet(banker=100)
    for action in (ClearBets(sitting.table.turn), TakeChips()):
        with pytest.raises(BaccaratError):
            sitting.act(action)


def test_the_most_chips_wins_and_no_balance_is_touched():
    sitting = started(TIE, BANKER_WINS)
    sitting.bet(ANN, player=500, tie=200)
    play(sitting)
    assert sitting.balance(Stack(1)) == sitting.view().balance == Money(11_600)
    last = play(sitting, ann=("player", 700), bo=("banker", 1001))
    assert standings(sitting) == [(1, 2, "10950.95"), (2, 1, "10900.00"), (3, 3, "10095.00")]
    assert last[-1] == events.TournamentEnded(sitting.view().standings)
    assert +sitting.cents == dict.fromkeys((ANN, BO, CY), 100_00)
    assert sitting.cents[Fund.CAGE] == 0


def test_time_running_out_bets_the_minimum_on_banker():
    sitting = started(PLAYER_WINS, TIE)
    assert sitting.time_up() == [events.TimedOut(1), events.BetMade(1, {"banker": Money(100)})]
    play(sitting)
    sitting.bet(BO, player=300)
    assert [each.seat for each in of_kind(events.TimedOut, sitting.time_up())] == [3, 1]


def test_those_who_are_out_rank_by_how_long_they_lasted():
    sitting = started(PLAYER_WINS, PLAYER_WINS, TIE, TIE, chips=Money(1000))
    first = play(sitting, ann=("banker", 901))
    assert of_kind(events.KnockedOut, first) == [events.KnockedOut(1)]
    assert sitting.view().playing == (2, 3)
    play(sitting, cy=("banker", 900))
    assert standings(sitting) == [(1, 2, "800.00"), (2, 3, "0.00"), (3, 1, "99.00")]
    assert not sitting.view().under_way


def test_equal_leaders_alone_play_on_in_secret():
    sitting = started(BANKER_WINS, PLAYER_WINS, coups=1)
    called = of_kind(events.SecretCoupCalled, play(sitting, bo=("player", 100)))
    assert called == [events.SecretCoupCalled(2, (3, 1))]
    play(sitting, ann=("banker", 5000), cy=("player", 100))
    # The loser of a play-off is second, even with fewer chips than the third.
    assert standings(sitting) == [(1, 3, "10195.00"), (2, 1, "5095.00"), (3, 2, "9900.00")]


def test_after_three_more_coups_they_share_the_place():
    sitting = started(BANKER_WINS, TIE, TIE, TIE, TIE, coups=1)
    play(sitting, bo=("player", 100))
    for _ in range(3):
        assert sitting.view().under_way
        play(sitting)
    assert not sitting.view().under_way
    assert standings(sitting) == [(1, 1, "10095.00"), (1, 3, "10095.00"), (3, 2, "9900.00")]


def test_whoever_leaves_gives_up_and_the_last_seat_wins():
    sitting = started(PLAYER_WINS, TIE, TIE)
    play(sitting, cy=("player", 5000))
    sitting.act(Leave(), CY)
    assert sitting.view().awaited == (2,)
    sitting.act(Leave(), BO)
    ranked = [(each.place, each.seat, each.status) for each in sitting.view().standings]
    assert ranked == [(1, 1, "in"), (2, 3, "left"), (3, 2, "left")]


def test_anybody_starts_a_rematch_with_fresh_chips():
    sitting = started(PLAYER_WINS)
    play(sitting, ann=("player", 5000))
    sitting.ready(CY)
    assert standings(sitting) == [(1, seat, "10000.00") for seat in (1, 2, 3)]
    assert sitting.view().last_stakes == {}


def test_nothing_that_others_see_depends_on_a_secret_bet():
    def seen_by_others(**stakes):
        sitting = started(PLAYER_WINS)
        told = sitting.bet(ANN, **stakes)
        assert sitting.view(ANN).seats[0].stakes == {x: Money(y) for x, y in stakes.items()}
        return told, sitting.cents, [sitting.view(each) for each in (BO, CY, NOBODY)]

    assert seen_by_others(banker=100) == seen_by_others(player=4321, tie=777)


@settings(max_examples=40)
@given(st.data())
def test_any_play_ends_with_every_chip_back_in_the_cage(data):
    rules = replace(TOURNAMENT, coups=3, secret_coups=2, chips=Money(6000))
    sitting = Sitting(rules=rules, players=(ANN, BO, CY))
    sitting.ready()
    while (view := sitting.view(NOBODY)).under_way:
        assert all(sitting.balance(Stack(x.seat)) == x.chips >= Money(0) for x in view.standings)
        player = sitting.table.players[data.draw(st.sampled_from(view.playing))]
        bets = [each for each in sitting.view(player).legal_actions if each.action is PlaceBets]
        match data.draw(st.sampled_from(["least", "most", "most", "most", "time", "leave"])):
            case "leave":
                sitting.act(Leave(), player)
            case "least" | "most" as end if bets:
                bet = data.draw(st.sampled_from(bets))
                sitting.bet(player, **{bet.option: getattr(bet, end)})
            case _:
                sitting.time_up()
    assert view.standings[0].place == 1
    assert view.standings[0].status != "left"
    assert +sitting.cents == dict.fromkeys((ANN, BO, CY), 100_00)
