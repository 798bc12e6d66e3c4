"""On identical shoes, the kernels and the plain table agree coup for coup and cent for cent."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import islice

import numpy as np
import pytest

from baccarat import Money, Winner, deal, odds, simulate_system
from baccarat.analysis.simulation import counts, kernel_tables
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.kernels.blocks import CODES, SCORES
from baccarat.analysis.simulation.plain_counts import BETS
from baccarat.analysis.simulation.replays import SeededShoes
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.analysis.strategies.files import SYSTEMS, load_strategy
from baccarat.analysis.strategies.plans import Plan
from baccarat.game.coup import score_of
from baccarat.game.pairs import Pairs, possible_pairs
from baccarat.game.rules.pay_tables import write_bet
from baccarat.game.rules.punto_banco import find_bet, goes_by_cards, known_bets
from baccarat.table.actions import PlaceBets, Ready, Sit
from baccarat.table.events import CoupDealt
from baccarat.table.punto_banco.table import PuntoBancoTable
from baccarat.table.step import World
from tests.analysis.simulation.dealt import DEALERS, RULE_SETS, coded_shoes
from tests.analysis.simulation.textbook import TEXTBOOK
from tests.card_bets import rules_with
from tests.samples import NO_COMMISSION, PUNTO_BANCO

pytestmark = pytest.mark.parametrize("dealer", DEALERS)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_coup_and_every_bets_fate(rules, dealer):
    seed, bets = (
        Seed("coups", dealer),
        [] if rules.player_first_card else [find_bet(rules, "perfect-pair")],
    )
    coding = Coding(rules, bets, seed, shows_suits=True)
    codes, facts = kernel_tables.every_coup()
    meaning = dict(zip(codes.tolist(), facts, strict=True))
    fates = [
        (bet, kernel_tables.fates_of(bet))
        for bet in known_bets(rules).values()
        if not goes_by_cards(rules, bet)
    ]
    coups = 0
    for shoe, own in coded_shoes(rules, coding, seed):
        for code in own:
            assert not shoe.finished
            coup = deal(shoe)
            pairs = [Pairs()] if rules.player_first_card else possible_pairs(coup)
            code %= SCORES if rules.player_first_card else CODES  # There, no bet reads the pairs.
            assert meaning[code] == (score_of(coup), *pairs)
            assert all(by_code[code] == bet.fate(*meaning[code]) for bet, by_code in fates)
        assert shoe.finished
        assert max(Counter(shoe.seen).values()) <= rules.decks
        if (coups := coups + len(own)) > 2500:
            break


def at_the_table(plan, system, seed, number):
    """The balance after each round of one session, and what was staked."""
    shoes, opened = SeededShoes(plan.rules, seed).shoes(number), {}

    def shoe(rules, secret, contributions):
        if secret not in opened:
            opened[secret] = next(shoes)
        return opened[secret]

    balances, staked = [plan.bankroll], Money(0)
    world = World(lambda _: balances[-1], lambda n: f"{n:064x}", shoe)
    rules = replace(
        plan.rules,
        bets=plan.rules.bets | {bet.name: bet for bet in map(plan.limited, plan.flat().bets)},
    )
    table, _ = PuntoBancoTable.new(rules, world, takes_contributions=False).act(1, Sit("A"), world)
    bet = None if plan.bet in ("follow", "against") else plan.bet
    progression = TEXTBOOK[system]()
    units = next(progression)
    while len(balances) <= plan.length and balances[-1] >= plan.unit:
        ahead = balances[-1] - plan.bankroll
        if ahead >= (plan.stop_win or Money(10**9)) or -ahead >= (plan.stop_loss or Money(10**9)):
            break
        if bet:
            stake = min(plan.unit * units, rules.bets[bet].maximum, balances[-1])
            table, _ = table.act(1, PlaceBets(table.turn, {bet: stake}), world)
        table, effects = table.act(1, Ready(table.turn), world)
        if bet:
            moved = (
                each.amount * ((each.target == 1) - (each.source == 1))
                for each in effects.transfers
            )
            balances.append(balances[-1] - stake + sum(moved, Money(0)))
            staked += stake
            if (result := table.last_round[-1].settlement.result) != "push":
                units = progression.send(result == "win")
        winner = [each for each in effects.events if isinstance(each, CoupDealt)][-1].coup.winner
        if plan.bet in ("follow", "against") and winner is not Winner.TIE:
            bet = "banker" if (winner == "banker") == (plan.bet == "follow") else "player"
    return [each.cents for each in balances], staked.cents


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_system_round_for_round(name, dealer):
    seed = Seed(name, dealer)
    settings = [
        {"bet": "banker", "bankroll": Money(20_000), "table_max": Money(250), "length": 350},
        {"bet": "follow", "bankroll": Money(200), "length": 60},
        {"bet": "against", "bankroll": Money(500), "length": 60,
         "stop_win": Money(40), "stop_loss": Money(90)},
        {"bet": "perfect-pair", "bankroll": Money(10**6), "length": 70},
    ]  # fmt: skip
    for each in settings:
        plan = Plan(rules=RULE_SETS[name], unit=Money("3.33"), **each)
        strategies = [plan.fit(load_strategy(system, plan.rules)) for system in SYSTEMS]
        experiment = SystemExperiment(plan, strategies, 1, seed)
        played = experiment.play(5, 1, range(1, plan.length + 1), experiment.stop)
        for system, (result,), (by_bet,), (course,) in zip(SYSTEMS, *played, strict=True):
            balances, staked = at_the_table(plan, system, seed, 5)
            drawdown = int(max(np.maximum.accumulate(balances) - balances))
            assert course[: len(balances) - 1].tolist() == balances[1:], system
            assert result[["balance", "drawdown", "rounds"]].tolist() == (
                balances[-1],
                drawdown,
                len(balances) - 1,
            )
            assert by_bet.sum() == staked


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_system_written_in_python_gives_what_the_built_in_one_does(system, dealer):
    def own():
        progression = TEXTBOOK[system]()
        units = next(progression)
        while True:
            if net := (yield units).net:
                units = progression.send(net > Money(0))

    settings = {"sessions": 20, "bet": "follow", "length": 400, "seed": 3, "dealer": dealer}
    assert simulate_system(NO_COMMISSION, own, **settings) == simulate_system(
        NO_COMMISSION, system, **settings
    )


@pytest.mark.parametrize("name", ["punto-banco", "one deck, no burn"])
def test_both_counters_shoe_for_shoe(name, dealer):
    seed = Seed("count", dealer)
    rules, tags = RULE_SETS[name], [0, 0, 0, -1, -1, -1, -1, 2, 2, 0]
    bet, expected = find_bet(rules, "dragon-7"), []
    for shoe, _ in islice(coded_shoes(rules, Coding(rules, [], seed, shows_suits=True), seed), 6):
        by_tags, perfect = np.zeros(3), np.zeros(3)
        while not shoe.finished:
            running = sum(tags[card.value - 1] for card in shoe.seen)
            betting_now = Fraction(52 * running, 52 * rules.decks - len(shoe.seen)) >= Fraction(
                3, 2
            )
            known = -odds(rules, bet.name, seen=shoe.seen).bets[bet.name].house_edge
            net = rules.settle(bet.name, 1, deal(shoe)).net.cents / 100
            by_tags += (1, betting_now, net * betting_now)
            perfect += (1, known > 0, float(max(known, 0)))
        expected.append((by_tags, perfect))
    by_tags, perfect = np.array(expected).transpose(1, 0, 2)
    assert perfect[:, BETS].sum()

    def kernel(method):
        (chunk,) = counts.CountExperiment(rules, bet.name, method, 6, seed).chunks()
        assert (chunk() == chunk()).all()
        return chunk()

    assert kernel(counts.Tags([*map(Fraction, tags)], Fraction(3, 2))).tolist() == by_tags.tolist()
    assert kernel(None) == pytest.approx(perfect, rel=1e-10)


@pytest.mark.parametrize("bet", ["player-pair", "either-pair", "perfect-pair", "tiger-pair"])
def test_the_closed_form_for_pairs_gives_the_exact_odds(bet, dealer):
    # Odds so long that most coups are bet on, and so add their edges.
    lines = write_bet(find_bet(PUNTO_BANCO, bet))["pays"]
    pays = [line | {"odds": 60 + 7 * place} for place, line in enumerate(lines)]
    rules, seed = rules_with({bet: pays}, decks=2, cut_card=11), Seed("pairs", dealer)
    expected = []
    for shoe, _ in islice(coded_shoes(rules, Coding(rules, [], seed, shows_suits=True), seed), 3):
        gains = []
        while not shoe.finished:
            gains.append(-odds(rules, bet, seen=shoe.seen).bets[bet].house_edge)
            deal(shoe)
        kept = [float(gain) for gain in gains if gain > 0]
        expected.append([len(gains), len(kept), sum(kept)])
    (chunk,) = counts.CountExperiment(rules, bet, None, 3, seed).chunks()
    assert all(bets for _, bets, _ in expected)
    assert chunk() == pytest.approx(np.array(expected), rel=1e-14)
