"""The kernels settle bets on cards as the game does."""

from itertools import islice
from random import Random

import pytest

from baccarat import Money, Rules, deal, simulate_system
from baccarat.analysis.odds.prices import endings_of
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.seeds import Seed
from baccarat.game.cards import DECK, RANKS
from tests.analysis.simulation.dealt import DEALERS, coded_shoes
from tests.card_bets import net_of, random_lines, rules_with

NEW_BETS = [
    "all-red", "all-black", "super-sevens", "player-cow-cow", "banker-cow-cow",
    *(f"matching-dragon-{rank.lower()}" for rank in RANKS),
]  # fmt: skip


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("dealer", DEALERS)
def test_each_code_gives_the_fates_of_its_coup(seed, dealer):
    random = Random(seed)
    bets = {name: random_lines(random, DECK) for name in ("one", "two")}
    printed = random.choice(["", "7", "Q"])
    rules = rules_with(bets, player_first_card=printed, decks=2)
    chance = Seed(str(seed), dealer)
    coding = Coding(rules, [rules.bets[name] for name in bets], chance, shows_ranks=True)
    coups, codes = [], []
    for shoe, own in islice(coded_shoes(rules, coding, chance), 8):
        codes += own
        while not shoe.finished:
            coups.append(deal(shoe))
    assert list(coding.lengths[codes]) == [len(coup.cards) - bool(printed) for coup in coups]
    for name, lines in bets.items():
        nets = {ending.fate: ending.net for ending in endings_of(rules, rules.bets[name])}
        fates = coding.fates_of(rules.bets[name])[codes]
        assert [nets[fate] for fate in fates] == [net_of(lines, coup) for coup in coups]


@pytest.mark.parametrize("preset", ["punto-banco", "two-to-one", "seven-up"])
@pytest.mark.parametrize("dealer", DEALERS)
def test_the_simulator_agrees_with_the_exact_edges(baccarat, preset, dealer):
    bets = ["--bet", ",".join(NEW_BETS)] if preset == "punto-banco" else []
    report = baccarat.json(
        "simulate", "--rules", preset, *bets, "--coups", "2e6", "--seed", "1", "--dealer", dealer
    )
    for bet in report["bets"].values():
        edge = bet["house_edge"]
        # Twice the 95% margin is four standard errors.
        assert abs(edge["value"] - bet["fresh_shoe_house_edge"]) < edge["high"] - edge["low"]


def test_a_session_can_lose_several_stakes_but_never_overdraws():
    rules = rules_with({"doom": [{"when": {}, "loses": 2.5}]})
    # 7.5 is lost of each 3 while 9 can be set aside: 20, 12.5 and 5.
    found = simulate_system(rules, "flat", bet="doom", bankroll=20, unit=3, sessions=2, seed=1)
    assert (found.net.value, found.rounds.value, found.ruin.value) == (-15, 2, 1)
    found = simulate_system(Rules.load(), "martingale", bet="player-cow-cow", sessions=500, seed=1)
    assert found.net_percentiles[5].value >= -1000


def test_a_system_of_your_own_can_move_between_bets_on_cards():
    def played(*bets):
        rounds = []

        def system():
            while True:
                rounds.append((yield bets[len(rounds) % len(bets)], 1))

        simulate_system(Rules.load(), system, bankroll=10**5, sessions=1, length=600, seed=3)
        return rounds

    bets = ("all-red", "matching-dragon-k", "player-pair")
    alone, mixed = [played(bet) for bet in bets], played(*bets)
    assert [x.net for x in mixed] == [alone[n % 3][n].net for n in range(len(mixed))]
    assert {x.net for x in alone[0]} == {Money(-10), Money(220)}
