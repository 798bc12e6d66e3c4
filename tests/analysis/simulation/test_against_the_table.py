"""On identical shoes, the kernels and the plain table agree coup for coup and cent for cent."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from baccarat import Money, Rules, Shoe, Winner, deal, odds, simulate_system
from baccarat.analysis.simulation import counts, kernel_tables
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.kernels import betting, counting, dealing, progressions
from baccarat.analysis.simulation.kernels.chance import stream_of
from baccarat.analysis.simulation.plans import SYSTEMS, Plan
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.game.coup import score_of
from baccarat.game.pairs import Pairs, possible_pairs
from baccarat.game.rules.files import PUNTO_BANCO_PRESETS
from baccarat.game.rules.punto_banco import find_bet, goes_by_cards, known_bets
from baccarat.game.shoe import unseen_burn
from baccarat.table.actions import PlaceBets, Ready, Sit
from baccarat.table.events import CoupDealt
from baccarat.table.punto_banco.table import PuntoBancoTable
from baccarat.table.step import World
from tests.analysis.simulation.textbook import TEXTBOOK
from tests.samples import NO_COMMISSION, PUNTO_BANCO

RULE_SETS = {name: Rules.load(name) for name in PUNTO_BANCO_PRESETS} | {
    "one deck, no burn": replace(NO_COMMISSION, decks=1, burn=False, cut_card=11),
    "the deepest cut": replace(NO_COMMISSION, decks=1, cut_card=41),
    "24 decks, paid in chips": replace(PUNTO_BANCO, decks=24, pay_unit=Money(1)),
    "a shuffle a coup": replace(NO_COMMISSION, shuffle_every_coup=True),
}


def dealt(rules, seed, number, shoes_a_block):
    """Each shoe of one of the kernels' streams, as a plain shoe, with the codes dealt from it."""
    dealer = Coding(
        rules, [] if rules.player_first_card else [find_bet(rules, "player-pair")]
    ).dealer
    stream, block = (
        stream_of(kernel_tables.key_of(seed), number),
        dealing.new_block(dealer, shoes_a_block),
    )
    while True:
        dealing.shuffle_and_deal(stream, dealer, block)
        rows, codes = block.shoes.copy(), np.split(block.codes.copy(), block.ends.tolist())
        for row, own in zip(rows, codes, strict=False):
            if rules.shuffle_every_coup:
                cards = tuple(kernel_tables.CARD_OF_BYTE[byte] for byte in row)
                yield Shoe(cards, cut=0, printed=rules.player_first_card), own
                continue
            cards = tuple(kernel_tables.CARD_OF_BYTE[byte] for byte in row[: 52 * rules.decks])
            assert all(cards.count(card) == rules.decks for card in cards[:3])
            burned = rules.burn * (1 + unseen_burn(cards[0]))
            yield Shoe(cards, burned=burned, cut=len(cards) - rules.cut_card), own


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_coup_and_every_bets_fate(rules):
    codes, facts = kernel_tables.every_coup()
    meaning = dict(zip(codes.tolist(), facts, strict=True))
    fates = [
        (bet, kernel_tables.fates_of(bet))
        for bet in known_bets(rules).values()
        if not goes_by_cards(rules, bet)
    ]
    coups = 0
    for shoe, own in dealt(rules, "coups", 0, 16):
        for code in own.tolist():
            assert not shoe.finished
            coup = deal(shoe)
            pairs = [Pairs()] if rules.player_first_card else possible_pairs(coup)
            assert meaning[code] == (score_of(coup), *pairs)
            assert all(by_code[code] == bet.fate(*meaning[code]) for bet, by_code in fates)
        assert shoe.finished
        if (coups := coups + len(own)) > 2500:
            break


def at_the_table(plan, system, seed, number):
    """The balance after each round of one session, and what was staked."""
    shoes, opened = dealt(plan.rules, seed, number, betting.SHOES_A_BLOCK), {}

    def shoe(rules, secret, contributions):
        if secret not in opened:
            opened[secret] = next(shoes)[0]
        return opened[secret]

    balances, staked = [plan.bankroll], Money(0)
    world = World(lambda _: balances[-1], lambda n: f"{n:064x}", shoe)
    rules = replace(plan.rules, bets=plan.rules.bets | {bet.name: bet for bet in plan.bets})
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
def test_every_system_round_for_round(name):
    settings = [
        {"bet": "banker", "bankroll": Money(20_000), "table_max": Money(250), "length": 350},
        {"bet": "follow", "bankroll": Money(200), "length": 60},
        {"bet": "against", "bankroll": Money(500), "length": 60,
         "stop_win": Money(40), "stop_loss": Money(90)},
        {"bet": "perfect-pair", "bankroll": Money(10**6), "length": 70},
    ]  # fmt: skip
    for each in settings:
        plan = Plan(rules=RULE_SETS[name], unit=Money("3.33"), **each)
        experiment = SystemExperiment(plan, SYSTEMS, 1, name)
        rounds = np.arange(1, plan.length + 1)
        results, courses, _ = experiment._play(5, 1, rounds, experiment.stop)
        for system, (result,), (course,) in zip(SYSTEMS, results, courses, strict=True):
            balances, staked = at_the_table(plan, system, name, 5)
            drawdown = int(max(np.maximum.accumulate(balances) - balances))
            assert course[: len(balances) - 1].tolist() == balances[1:], system
            assert result[:4].tolist() == [balances[-1], drawdown, staked, len(balances) - 1]


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_run_of_losses_overflows_a_system(system):
    number, line = SYSTEMS.index(system), np.zeros(progressions.LONGEST_LIST, np.int64)
    state = first = progressions.opening(number, line)
    for won in [0] * 20_000 + [1] * 20_000:
        state = progressions.following(number, won, *state, line)
        assert 1 <= state[0] < 2**43
    assert state[0] <= max(6, first[0])


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_system_written_in_python_gives_what_the_built_in_one_does(system):
    def own():
        progression = TEXTBOOK[system]()
        units = next(progression)
        while True:
            if net := (yield units).net:
                units = progression.send(net > Money(0))

    settings = {"sessions": 20, "bet": "follow", "length": 400, "seed": 3}
    assert simulate_system(NO_COMMISSION, own, **settings) == simulate_system(
        NO_COMMISSION, system, **settings
    )


@pytest.mark.parametrize("name", ["punto-banco", "one deck, no burn"])
def test_both_counters_shoe_for_shoe(name):
    rules, tags = RULE_SETS[name], [0, 0, 0, -1, -1, -1, -1, 2, 2, 0]
    bet, expected = find_bet(rules, "dragon-7"), []
    for _, (shoe, _) in zip(range(6), dealt(rules, "count", 0, 16), strict=False):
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
    assert perfect[:, counting.BETS].sum()

    def kernel(method):
        (chunk,) = counts.CountExperiment(rules, bet.name, method, 6, "count").chunks()
        assert (chunk() == chunk()).all()
        return chunk()

    assert kernel(counts.Tags([*map(Fraction, tags)], Fraction(3, 2))).tolist() == by_tags.tolist()
    assert kernel(None) == pytest.approx(perfect, rel=1e-10)
