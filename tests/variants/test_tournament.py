"""The chances on a tournament's last coup, and the computer players' aim."""

from fractions import Fraction
from itertools import product

import pytest

from baccarat import Money, odds
from baccarat.variants.styles import STYLES
from baccarat.variants.tournament.bots import Aim, next_bet, tactic_of
from baccarat.variants.tournament.chances import LastCoup
from tests.samples import BANKER_WINS, PLAYER_WINS, PUNTO_BANCO, TIE
from tests.table.sitting import ANN, BO, CY
from tests.table.tournament.entering import play, started

SMALL = {"chips": Money(40), "min_bet": Money(2), "max_bet": Money(20)}


def by_brute_force(view, stakes, known=None):
    """Go through every result and every bet of the rivals', as Hint says that it assumes."""
    chips = {each.seat: Fraction(each.chips.cents, 100) for each in view.standings}
    own = chips.pop(view.your_seat)
    pays = {"player": 1, "banker": Fraction(95, 100), "tie": 8}

    def net(bets, winner):
        lost = 0 if winner == "tie" else sum(bets[bet] for bet in bets if bet != winner)
        return bets.get(winner, 0) * pays[winner] - lost

    possible = [
        [known[seat]]
        if seat in (known or {})
        else [{hand: x} for hand in ("player", "banker") for x in (2, most / 2, most)]
        for seat, most in ((seat, min(Fraction(20), has)) for seat, has in chips.items())
    ]
    shoe, cases, chance = odds(PUNTO_BANCO, seen=view.seen), list(product(*possible)), 0
    for (winner, ways), bets in product(shoe.ways.items(), cases):
        ends = [has + net(bet, winner) for has, bet in zip(chips.values(), bets, strict=True)]
        if (end := own + net(stakes, winner)) >= max(ends):
            chance += Fraction(ways, shoe.sequences * len(cases) * (1 + ends.count(end)))
    return chance


def in_chips(stakes):
    return {bet: Fraction(stake.cents, 100) for bet, stake in stakes.items()}


@pytest.mark.parametrize("player", [ANN, BO, CY])
def test_the_chances_are_exact_and_no_bet_beats_the_first(player):
    sitting = started(PLAYER_WINS, TIE, **SMALL)
    play(sitting, ann=("player", 12), bo=("player", 2), cy=("banker", 20))
    view = sitting.view(player)
    bets = LastCoup(sitting.table.rules, view).sensible_bets()
    assert [bet.chance for bet in bets] == [by_brute_force(view, in_chips(x.stakes)) for x in bets]
    every_bet = [
        {hand: stake, "tie": tie}
        for hand, stake, tie in product(("player", "banker"), range(2, 21), (0, *range(2, 21)))
        if Money(stake + tie) <= view.balance
    ]
    assert bets[0].chance == max(by_brute_force(view, bet) for bet in every_bet)


def test_a_bet_made_in_the_open_is_taken_as_it_is():
    sitting = started(TIE, secret_coups=0, **SMALL)
    sitting.bet(ANN, banker=20, tie=3)
    view = sitting.view(BO)
    for bet in LastCoup(sitting.table.rules, view).sensible_bets():
        known = {1: {"banker": 20, "tie": 3}}
        assert bet.chance == by_brute_force(view, in_chips(bet.stakes), known)


def test_a_computer_that_cannot_be_caught_takes_no_risk():
    sitting = started(PLAYER_WINS, PLAYER_WINS, TIE, players=(ANN, BO))
    for _ in range(2):
        play(sitting, ann=("player", 4000), bo=("banker", 4000))
    rules, view = sitting.table.rules, sitting.view()
    assert LastCoup(rules, view).chance(next_bet(rules, view, STYLES["Bull"])) == 1


def test_early_on_it_waits():
    sitting = started(TIE, coups=20)
    assert tactic_of(sitting.table.rules, sitting.view()) == (Aim.WAIT, "banker", Money(100))


def test_late_on_it_chases_the_leader_from_the_other_side():
    sitting = started(PLAYER_WINS, TIE, TIE, players=(ANN, BO))
    play(sitting, bo=("player", 2000))
    sitting.bet(BO, banker=500)
    aim, hand, stake = tactic_of(sitting.table.rules, sitting.view())
    assert (aim, hand) == (Aim.CHASE, "player")
    assert Money(9900) + stake > Money(12_000 - 500)


def test_in_the_lead_it_covers_whoever_could_pass_it():
    sitting = started(BANKER_WINS, TIE, TIE, players=(ANN, BO))
    play(sitting, ann=("banker", 2000))
    sitting.bet(BO, player=3000)
    aim, hand, stake = tactic_of(sitting.table.rules, sitting.view())
    assert (aim, hand) == (Aim.COVER, "player")
    assert Money(11_900) + stake > Money(10_095 + 3000)
    assert Money(11_900) - stake > Money(10_095 - 3000)
