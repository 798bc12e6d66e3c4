from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from baccarat.analysis.solver.banque import solve_banque
from baccarat.analysis.solver.chemin_de_fer import solve_chemin_de_fer
from baccarat.analysis.solver.models import CheminModel, Knowledge
from tests.samples import FIGURES

CHEMIN = FIGURES["chemin de fer, free banker, value to the punter"]
(BANQUE,) = (figures for name, figures in FIGURES.items() if name.startswith("banque"))
(WITH_CAGNOTTE,) = (figures for name, figures in CHEMIN.items() if "5% cagnotte" in name)


def value(solution):
    return solution.profile.value(solution.profile.game.punter)


@pytest.mark.parametrize("knowledge", Knowledge)
def test_an_infinite_shoe_where_cards_tell_no_more_than_totals(knowledge):
    solution, expected = (
        solve_chemin_de_fer(CheminModel(None, knowledge)),
        CHEMIN["infinite, totals"],
    )
    assert value(solution) == Fraction(expected["value"])
    assert solution.punter_draws == {(5,): Fraction(expected["punter draws on 5"])}
    mix = Fraction(expected["banker draws on 6 when the punter stood"])
    assert solution.banker_draws[(6,), None] == mix


def test_six_decks_where_only_the_banker_goes_by_his_cards():
    solution = solve_chemin_de_fer(CheminModel(6, Knowledge.BANKER_CARDS))
    expected = CHEMIN["6 decks, banker-cards"]
    assert value(solution) == Fraction(expected["value"])
    assert solution.punter_draws == {(5,): Fraction(expected["punter draws on 5"])}


def test_six_decks_where_both_do():
    solution, expected = solve_chemin_de_fer(CheminModel()), CHEMIN["6 decks, cards"]
    assert value(solution) == Fraction(expected["value"])
    assert {f"{a},{b}": chance for (a, b), chance in solution.punter_draws.items()} == {
        hand: Fraction(chance) for hand, chance in expected["punter draws on 5"].items()
    }
    mix = Fraction(expected["banker draws on 0,6 when the punter stood"])
    assert solution.banker_draws[(0, 6), None] == mix


def test_a_cagnotte_moves_the_punters_mix_and_not_the_bankers():
    without = solve_chemin_de_fer(CheminModel())
    solution = solve_chemin_de_fer(CheminModel(cagnotte=Fraction(5, 100)))
    assert solution.punter_draws[1, 4] == Fraction(WITH_CAGNOTTE["punter draws on 1,4"])
    to_banker = Fraction(WITH_CAGNOTTE["value to the banker"])
    assert solution.profile.value(solution.profile.game.banker) == to_banker
    assert -value(solution) - solution.banker_winnings / 20 == to_banker
    assert (value(solution), solution.banker_draws) == (value(without), without.banker_draws)


@pytest.mark.parametrize("decks", [1, 2, 8, 24, None])
def test_every_model_has_a_proved_equilibrium(decks):
    for knowledge, guided, cagnotte in product(Knowledge, (False, True), ("0", "0.0999")):
        profile = solve_chemin_de_fer(
            CheminModel(decks, knowledge, guided, Fraction(cagnotte))
        ).profile
        assert profile.best_reply_gains() == (0, 0)
        assert all(0 <= chance <= 1 for chance in profile.options + profile.draws)


def test_a_guided_banker_keeps_to_the_table_and_does_no_better_for_it():
    guided = solve_chemin_de_fer(CheminModel(None, Knowledge.TOTALS, guided=True))
    assert (guided.banker_draws[(6,), None], guided.banker_draws[(3,), 8]) == (0, 0)
    assert value(guided) > Fraction(CHEMIN["infinite, totals"]["value"])


def test_the_proof_finds_either_side_straying():
    solution = solve_chemin_de_fer(CheminModel(None, Knowledge.TOTALS))
    profile = solution.profile
    always_draws = replace(profile, options=(Fraction(1), Fraction(0), Fraction(1)))
    assert always_draws.best_reply_gains()[1] > 0
    draws = list(profile.draws)
    draws[solution.situations[(6,), None]] = Fraction(0)
    assert replace(profile, draws=tuple(draws)).best_reply_gains()[0] > 0


def test_banque_with_equal_stakes():
    solution, expected = solve_banque(Fraction(1, 2)), BANQUE["share 1/2"]
    assert value(solution) == Fraction(expected["value"])
    neither, alone, both = map(Fraction, expected["on 5"].values())
    assert solution.plans == {(0, 0): neither, (0, 1): alone, (1, 0): alone, (1, 1): both}


@pytest.mark.parametrize("share", ["1/4", "3/4"])
def test_banque_with_a_quarter_on_one_side(share):
    assert round(float(value(solve_banque(Fraction(share)))), 12) == BANQUE["share 1/4"]["value"]


@pytest.mark.parametrize("share", [0, 1])
def test_banque_with_one_tableau_is_chemin_de_fer(share):
    assert value(solve_banque(Fraction(share))) == Fraction(CHEMIN["infinite, totals"]["value"])


@pytest.mark.parametrize("share", ["1/1000000000", "499999999/1000000000", "4115/18107"])
def test_banque_is_exact_at_shares_too_fine_for_floats(share):
    profile = solve_banque(Fraction(share)).profile
    assert (profile.best_reply_gains(), sum(profile.options)) == ((0, 0), 1)
    assert min(profile.options) >= 0
