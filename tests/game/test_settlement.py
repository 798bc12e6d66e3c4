import pickle
from dataclasses import replace

import pytest

from baccarat import InvalidAmountError, Money, Rules, SuitsNeededError, UnknownBetError
from tests.samples import BANKER_WINS, PUNTO_BANCO, dealt, hands


@pytest.mark.parametrize(
    ("preset", "bet", "player", "banker", "result", "net"),
    [
        ("punto-banco", "player", "9 K", "2 3", "win", "100"),
        ("punto-banco", "banker", "9 K", "2 3", "lose", "-100"),
        ("punto-banco", "banker", "K 5 Q", "2 4", "win", "95"),
        ("punto-banco", "banker", "7 K", "7 Q", "push", "0"),
        ("punto-banco", "player", "7 K", "7 Q", "push", "0"),
        ("punto-banco", "tie", "7 K", "7 Q", "win", "800"),
        ("no-commission", "banker", "K 5 Q", "2 4", "win", "50"),
        ("no-commission", "banker", "K 5 Q", "2 K 4", "win", "50"),
        ("no-commission", "banker", "K 6", "K 7", "win", "100"),
        ("no-commission", "banker", "K 7", "K 6", "lose", "-100"),
        ("no-commission", "player", "K 6", "K 5 K", "win", "100"),
        ("no-commission", "banker", "K 6", "K 6", "standing", "0"),
        ("no-commission", "player", "K 6", "K 6", "standing", "0"),
        ("no-commission", "tie", "K 6", "K 6", "win", "800"),
        ("no-commission", "lucky-6", "K 6", "K 6", "lose", "-100"),
        ("ez", "banker", "K 6", "K 3 4", "push", "0"),
        ("ez", "player", "K 6", "K 3 4", "lose", "-100"),
        ("ez", "banker", "K 6", "K 7", "win", "100"),
        ("tiger", "banker", "K 5 Q", "2 4", "win", "50"),
        ("tiger", "banker", "K 6", "K 6", "push", "0"),
        ("ez", "player-pair", "4 4", "K 7", "win", "1100"),
        ("ez", "banker-pair", "4 4", "K 7", "lose", "-100"),
        ("ez", "either-pair", "J Q 7", "K 7", "lose", "-100"),
        ("ez", "either-pair", "4 4", "9 9", "win", "500"),
        ("ez", "perfect-pair", "4h 4h", "9c 9c", "win", "2500"),
        ("ez", "tiger-pair", "4 4", "9 9", "win", "2000"),
        ("ez", "tiger-pair", "4 4", "4 4", "win", "10000"),
        ("ez", "player-dragon-bonus", "9 K", "K K", "win", "100"),
        ("ez", "player-dragon-bonus", "4 K 5", "K K K", "win", "3000"),
        ("ez", "player-dragon-bonus", "8 K", "8 K", "push", "0"),
        ("ez", "player-dragon-bonus", "7 K", "7 K", "lose", "-100"),
        ("ez", "big", "K 5 Q", "2 4", "win", "54"),
    ],
)
def test_a_stake_of_100(preset, bet, player, banker, result, net):
    settlement = Rules.load(preset).settle(bet, 100, hands(player, banker))
    assert (settlement.result, settlement.net) == (result, Money(net))


@pytest.mark.parametrize(
    ("stake", "unit", "net", "commission"),
    [
        ("25", "0.01", "23.75", "1.25"),
        ("0.10", "0.01", "0.09", "0.01"),
        ("0.01", "0.01", "0", "0.01"),
        ("10.30", "0.01", "9.78", "0.52"),
        ("7", "0.25", "6.50", "0.50"),
        ("25", "1", "23", "2"),
    ],
)
def test_the_net_is_rounded_down_and_the_house_has_the_rest(stake, unit, net, commission):
    rules = replace(PUNTO_BANCO, pay_unit=Money(unit))
    settlement = rules.settle("banker", stake, dealt(BANKER_WINS))
    assert (settlement.net, settlement.commission) == (Money(net), Money(commission))


def test_half_of_an_odd_cent_is_rounded_down_and_is_no_commission():
    settlement = Rules.load("no-commission").settle("banker", "1.01", hands("K 5 Q", "2 4"))
    assert (settlement.net, settlement.commission) == (Money("0.50"), Money(0))


def test_suits_are_asked_for_only_when_they_decide():
    assert PUNTO_BANCO.settle("perfect-pair", 1, hands("4 5", "K 7")).net == Money(-1)
    assert PUNTO_BANCO.settle("perfect-pair", 1, hands("4 4", "9c 9c")).net == Money(25)
    with pytest.raises(SuitsNeededError, match="perfect-pair depends on the suits"):
        PUNTO_BANCO.settle("perfect-pair", 1, hands("4h 4", "K 7"))


def test_an_unknown_bet_names_the_nearest():
    with pytest.raises(UnknownBetError, match=r"'bankr'. Did you mean 'banker'"):
        PUNTO_BANCO.settle("bankr", 1, dealt(BANKER_WINS))


@pytest.mark.parametrize("stake", ["-10", 0, Money(-1), 2**63])
def test_bad_stakes_are_not_settled(stake):
    with pytest.raises(InvalidAmountError):
        PUNTO_BANCO.settle("banker", stake, dealt(BANKER_WINS))


def test_rules_and_coups_can_be_sent_to_another_process():
    rules, coup = pickle.loads(pickle.dumps((PUNTO_BANCO, dealt(BANKER_WINS))))
    assert rules == PUNTO_BANCO
    assert rules.settle("banker", 20, coup).net == Money(19)


def test_a_rule_sets_bets_are_fixed_but_can_travel():
    rules = Rules.load()
    with pytest.raises(TypeError, match="cannot be changed"):
        rules.bets["banker"] = rules.bets["player"]
    assert pickle.loads(pickle.dumps(rules)) == rules
