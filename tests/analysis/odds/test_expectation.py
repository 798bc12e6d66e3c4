from fractions import Fraction

import pytest

from baccarat import Money
from baccarat.analysis.odds.expectation import expectation
from tests.samples import FIGURES, NO_COMMISSION, PUNTO_BANCO


def chances(decks):
    figures = FIGURES[f"{decks} decks"]
    return (Fraction(figures["ways"][s], figures["sequences"]) for s in ("banker", "player", "tie"))


def moments(outcomes):
    mean = sum(chance * net for chance, net in outcomes)
    return mean, sum(chance * (net - mean) ** 2 for chance, net in outcomes)


def test_bets_on_both_hands_all_but_cancel():
    banker, player, tie = chances(8)
    result = expectation(PUNTO_BANCO, {"banker": Money(100), "player": Money(100)})
    expected = moments([(banker, -500), (player + tie, 0)])
    assert (sum(result.net_cents.values()), result.variance) == expected


def test_the_tables_rounding_is_part_of_the_cost():
    banker, player, _ = chances(8)
    result = expectation(PUNTO_BANCO, {"banker": Money("1.01")})
    assert result.net_cents == {"banker": 95 * banker - 101 * player}


def test_a_tie_bet_is_paid_once_and_the_standing_stake_is_then_decided():
    banker, player, tie = chances(6)
    wins = player / (banker + player)
    result = expectation(NO_COMMISSION, {"player": Money(10), "tie": Money(1)})
    expected = moments(
        [(player, 900), (banker, -1100), (tie * wins, 1800), (tie * (1 - wins), -200)]
    )
    assert (sum(result.net_cents.values()), result.variance) == expected
    assert result.net_cents["player"] == pytest.approx(-13.67, abs=0.005)
