"""What each key of a strategy does, on results whose stakes are worked out from the manual."""

from dataclasses import replace

import pytest

from baccarat import Money, Roads, Shoe
from baccarat.analysis.strategies.bettors import StrategyBettor
from baccarat.analysis.strategies.files import read_strategy
from baccarat.analysis.strategies.plans import Plan
from baccarat.analysis.strategies.sessions import PlainSession, SessionEnd, dealt_from
from baccarat.game.rules.files import parse_toml
from tests.samples import PUNTO_BANCO

CARDS = {"B": "Kc 9c Qd Qh", "P": "9c Kc Qd Qh", "T": "9c 9d Qd Qh"}


def play(text, results, rules=PUNTO_BANCO, **settings):
    """Give the stakes on each coup, as in `b2` for two units on Banker, and the session."""
    plan = Plan(rules=rules, **settings)
    strategy = plan.fit(read_strategy(parse_toml(text), "test", rules))
    shoes = (Shoe.stacked(" ".join(map(CARDS.get, shoe))) for shoe in results.split("|"))
    session = PlainSession(plan, StrategyBettor(rules, strategy))
    coups = [
        "+".join(
            f"{x.bet[0]}{x.stake.cents / 1000:g}"
            for x in (stake.settlement for stake in coup.stakes.values())
            if x.stake
        )
        for coup in session.play(dealt_from(rules, shoe) for shoe in shoes)
    ]
    return " ".join(each or "-" for each in coups), session


@pytest.mark.parametrize(
    ("text", "results", "stakes"),
    [
        ('pattern = "BBB:P"', "BBTBBPB", "- - - - p1 p1 -"),
        ('pattern = "BB:P"', "BB|BBB", "- - - - p1"),
        ('pattern = "B:B, BB:P, BBBB:-"', "BBBBBP", "- b1 p1 p1 - -"),
        ('pattern = { PB = "tie" }', "PBTT", "- - t1 t1"),
        ('bet = "follow"', "TPB|B", "- - p1 b1"),
        ('[[bets]]\nbet = "B"\n[[bets]]\nbet = "follow"', "TPB", "b1 b1 b1+p1"),
        ('bet = "against"', "PTB", "- b1 b1"),
        ("on_loss = [1, 2, 4]", "PPPPBP", "b1 b2 b4 b1 b2 b1"),
        ("on_win = [1, 3, 2]", "BBBBPB", "b1 b3 b2 b1 b3 b1"),
        ("on_loss = [1, 2, 4]", "PT|PB", "b1 b2 b2 b4"),
        ('on_loss = [1, 2, 4]\npattern = "BB:B"', "BBPBBP", "- - b1 - - b2"),
        ("on_loss = [0, 0, 5]", "PBPPP", "- - - - b5"),
        (
            'steps = [1, 2]\nafter_loss = 1\nafter_win = -1\npast_the_end = "stay"',
            "PPPBB",
            "b1 b2 b2 b2 b1",
        ),
        ("wait_for_losses = 2\non_loss = [1, 2]", "PBPTPPBPPB", "- - - - - b1 b2 - - b1"),
        ('wait_for_losses = 1\nstakes = "labouchere"', "PBBB", "- b5 b5 -"),
        (
            '[[bets]]\non_loss = [2, 4]\n[[bets]]\nbet = "tie"\non_win = [1, 3]',
            "TPB",
            "b2+t1 b2+t3 b4+t1",
        ),
        ('stakes = "martingale"\n[restart]\nshuffle = true', "PP|PP", "b1 b2 b1 b2"),
        ('stakes = "martingale"\n[restart]\nloss = 3', "PPPPP", "b1 b2 b1 b2 b1"),
        ('stakes = "dalembert"\n[restart]\nwin = true', "PPBP", "b1 b2 b3 b1"),
        ('bet = "player"\non_win = [1, 2, 3, 4]\n[restart]\nwin = 3', "PPPP", "p1 p2 p1 p2"),
        ("[stop]\nwin = true", "PTBB", "b1 b1 b1"),
        ("[stop]\nloss = true", "BTPB", "b1 b1 b1"),
        ('bet = "player"\n[stop]\nwin = 2', "PBPPP", "p1 p1 p1 p1"),
        ("[stop]\nloss = 2", "PPP", "b1 b1"),
        ("[stop]\nshuffle = true", "PB|P", "b1 b1"),
        # Each B shows one nine among four of the 416 cards: true counts of 52/412 and 104/408.
        (
            "tags = [0, 0, 0, 0, 0, 0, 0, 0, 1, 0]\n"
            "by_count = [{ from = 0.255, times = 9 }, { from = 0.126, times = 2 }]",
            "BBBB|B",
            "- b2 b2 b9 -",
        ),
    ],
)
def test_the_stakes(text, results, stakes):
    assert play(text, results)[0] == stakes


def test_the_money_and_the_rounds():
    stakes, session = play('pattern = "BB:B"\non_loss = [1, 2]', "BBPBBBT")
    assert stakes == "- - b1 - - b2 b1"
    assert (session.balance, session.drawdown, session.staked) == (100_900, 1000, {"banker": 4000})
    assert (session.rounds, session.rounds_staked, session.ending) == (7, 3, SessionEnd.LENGTH)


def test_a_later_bet_gets_what_the_first_leaves():
    text = '[[bets]]\nstakes = 2\n[[bets]]\nbet = "tie"\nstakes = 2'
    assert play(text, "P", bankroll=Money(25))[0] == "b2+t0.5"
    stakes, session = play(text, "PP", bankroll=Money("20.50"))
    assert (stakes, session.balance, session.ending) == ("b2", 50, SessionEnd.RUIN)


def test_two_stakes_on_one_bet_share_its_maximum():
    text = '[[bets]]\nstakes = 7\n[[bets]]\nbet = "follow"\nstakes = 7'
    assert play(text, "BPB", table_max=Money(100))[0] == "b7 b7+b3 b7+p7"


def test_where_every_coup_is_shuffled_a_pattern_goes_by_the_running_board():
    rules = replace(PUNTO_BANCO, shuffle_every_coup=True)
    stakes = play('pattern = "BB:B"', "|".join("B" * 87), rules)[0].split()
    assert stakes == ["-", "-", *["b1"] * 82, "-", "-", "b1"]


def test_a_redeal_takes_no_new_stake():
    text, rules = (
        '[[bets]]\nstakes = 5\n[[bets]]\nbet = "tie"',
        replace(PUNTO_BANCO, on_tie="redeal"),
    )
    stakes, session = play(text, "T|TPB", rules)
    assert (stakes, session.rounds) == ("b5+t1 b5 b5 b5+t1", 2)
    assert session.balance == 100_000 + 8000 - 5000 + 4750 - 1000


@pytest.mark.parametrize("road", ["big_eye_boy", "small_road", "cockroach_pig"])
@pytest.mark.parametrize("mark", ["follow", "oppose", "red", "blue"])
def test_a_road_is_read_as_the_scoreboard_shows_it(road, mark):
    results, expected = "TBBPBBBTPPBPPPPBBPBPBTBBBBBBBPPBPP", []
    for end in range(len(results)):
        roads = Roads.of(results[:end])
        last = [each.color for each in getattr(roads, road)[-1:]]
        other = [color for color in ("red", "blue") if last and color not in last]
        wanted = {"follow": last, "oppose": other}.get(mark, [mark])
        asks = {"b1": getattr(roads.if_banker, road), "p1": getattr(roads.if_player, road)}
        expected.append(next((stake for stake, color in asks.items() if color in wanted), "-"))
    assert {"b1", "p1"} < set(expected)
    assert play(f'road = "{road}"\nmark = "{mark}"', results)[0].split() == expected
