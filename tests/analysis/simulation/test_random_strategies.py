"""Seeded random strategies come to the same in the kernels as in the plain loop, to the cent."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from baccarat import Money
from baccarat.analysis.simulation.replays import SeededShoes
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.summaries import FIELDS
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.analysis.strategies.bettors import StrategyBettor
from baccarat.analysis.strategies.files import BUILT_IN, SYSTEMS, load_strategy, read_strategy
from baccarat.analysis.strategies.plans import Plan
from baccarat.analysis.strategies.sessions import PlainSession, SessionEnd
from tests.analysis.simulation.dealt import DEALERS, RULE_SETS
from tests.card_bets import rules_with
from tests.samples import PUNTO_BANCO

SIDES = ["banker", "player", "follow", "against"]
# In two lots, since a bet that goes by cards can be simulated beside only a few others.
SIDE_BETS = [["tie", "perfect-pair", "dragon-7"], ["tie", "player-cow-cow"]]
ENDS = ["start-again", "stay", "double", "add-one", "add-last-two"]


def random_wager(random, bets):
    def results():
        return "".join(random.choices("BP", k=random.randint(1, 5)))

    def move():
        return random.choice(["start-again", -2, -1, 0, 1, 1, 3])

    pattern = {results(): random.choice("BPT-") for _ in range(5)} | {results(): "B"}
    road = random.choice(["big-eye-boy", "small-road", "cockroach-pig"])
    mark = random.choice(["follow", "oppose", "red", "blue"])
    steps = [*random.choices([0, 1, 2, 3, 7], k=random.randint(1, 4)), random.randint(1, 9)]
    ladder = {"after_win": move(), "after_loss": move(), "past_the_end": random.choice(ENDS)}
    wager = random.choice(
        [{}, {"bet": random.choice(bets)}, {"pattern": pattern}, {"road": road, "mark": mark}]
    )
    wager |= random.choice(
        [
            {"stakes": random.choice(SYSTEMS)},
            {"on_loss": steps},
            {"on_win": steps},
            {"steps": steps} | ladder,
        ]
    )
    if random.random() < 0.3:
        wager["wait_for_losses"] = random.randint(1, 3)
    if random.random() < 0.25:
        wager["tags"] = [1.5, *random.choices([-2, -1, 0, 1, 2], k=random.choice([9, 12]))]
        counts = random.sample([-3, -0.5, 0, 1, 2.5], 3)
        wager["by_count"] = [
            {"from": x, "times": n} for x, n in zip(counts, (1, 0, 4), strict=True)
        ]
    return wager


def random_strategy(random, name, rules, bets):
    def trigger(rarity):
        keys = {
            "win": random.choice([True, 3, 25]),
            "loss": random.choice([True, 8, 40]),
            "shuffle": True,
        }
        return {key: value for key, value in keys.items() if not random.randrange(rarity)}

    wagers = [random_wager(random, bets) for _ in range(random.choice([1, 1, 2, 3]))]
    return read_strategy({"bets": wagers, "stop": trigger(9), "restart": trigger(3)}, name, rules)


def compare(plan, strategies, seed, sessions):
    """Hold the two to each other, and give how the sessions ended."""
    experiment, replay = SystemExperiment(plan, strategies, 1, seed), SeededShoes(plan.rules, seed)
    checkpoints, endings = (1, 2, 17, 60, 61), Counter()
    played = experiment.play(sessions[0], len(sessions), checkpoints, experiment.stop)
    for strategy, *rows in zip(strategies, *played, strict=True):
        for number, result, staked, balances in zip(sessions, *rows, strict=True):
            plain, after = PlainSession(plan, StrategyBettor(plan.rules, strategy)), {}
            for coup in plain.play(replay.dealt(number)):
                after.setdefault(coup.rounds, coup.balance_cents)
            assert [result[name] for name in FIELDS] == [getattr(plain, name) for name in FIELDS], (
                strategy
            )
            assert staked[1:].tolist() == [plain.staked[bet.name] for bet in experiment.bets]
            assert balances.tolist() == [after.get(at, plain.balance) for at in checkpoints]
            endings[plain.ending] += 1
    return endings


@pytest.mark.parametrize("dealer", DEALERS)
@pytest.mark.parametrize("batch", range(3))
def test_random_strategies(batch, dealer):
    random, endings = Random(f"{batch} {dealer}"), Counter()
    for rules in RULE_SETS.values():
        plan = Plan(
            rules=rules,
            bet=random.choice(SIDES),
            unit=random.choice([Money(10), Money("3.33")]),
            bankroll=Money(random.choice([150, 1000, 100_000])),
            table_max=random.choice([None, Money(75)]),
            stop_win=random.choice([None, None, Money(300)]),
            stop_loss=random.choice([None, None, Money(120)]),
            length=random.choice([150, 150, 200 if rules.shuffle_every_coup else "shoe"]),
        )
        bets = SIDES + random.choice(SIDE_BETS)
        drawn = (random_strategy(random, str(n), rules, bets) for n in range(1000))
        fit = (x for x in drawn if not (rules.shuffle_every_coup and x.heeds_shuffles))
        strategies = [plan.fit(each) for each in islice(fit, 5)]
        endings += compare(plan, strategies, Seed(str(batch), dealer), range(31, 33))
    assert set(endings) == set(SessionEnd) - {SessionEnd.PLAYING}


@pytest.mark.parametrize("dealer", DEALERS)
def test_the_built_in_ones_past_the_shared_shoes(dealer):
    plan = Plan(rules=replace(PUNTO_BANCO, decks=1), bankroll=Money(10**6), length=700)
    strategies = [plan.fit(load_strategy(name, plan.rules)) for name in BUILT_IN]
    assert compare(plan, strategies, Seed("long", dealer), range(1)) == {
        SessionEnd.LENGTH: len(BUILT_IN)
    }


def test_no_run_of_losses_overflows_a_system():
    rules = rules_with({"hope": [{"when": {"winner": "tie", "player_total": 2}, "odds": 1}]})
    plan = Plan(rules=rules, bet="hope", bankroll=Money(10**9), table_max=Money(100), length=20_000)
    strategies = [plan.fit(load_strategy(name, rules)) for name in SYSTEMS]
    assert compare(plan, strategies, Seed("losses", "vector"), range(1)) == {SessionEnd.LENGTH: 8}
