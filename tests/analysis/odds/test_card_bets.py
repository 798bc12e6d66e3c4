"""Bets on ranks, suits and colours, against independent figures and every order of the cards."""

import json
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from random import Random

import pytest

from baccarat import BaccaratError, Money, Rules, Shoe, SuitsNeededError, deal, odds
from baccarat.analysis.odds.expectation import expectation
from baccarat.analysis.odds.house_win import Visit, house_win
from baccarat.game.cards import DECK
from tests.card_bets import net_of, random_lines, rules_with
from tests.samples import ROOT

FIGURES = json.loads((ROOT / "tests/data/card-bets.json").read_text())
HANDS = ("player", "banker")


def royals(hand):
    return {"has": [{"hand": hand, "at": [1, 2], "rank": rank} for rank in "KQ"]}


def suited(hand):
    return {"same": {"hand": hand, "at": [1, 2], "of": "suit"}}


EXAMPLES = {
    f"{hand}-trips": [
        {"when": {f"{hand}_cards": 3, "same": {"hand": hand, "of": "rank"}}, "odds": pays}
    ]
    for hand, pays in (("player", 75), ("banker", 68))
} | {
    "royal-match": [{"when": royals(hand) | suited(hand), "odds": 75} for hand in HANDS]
    + [{"when": royals(hand), "odds": 30} for hand in HANDS]
}


@pytest.mark.parametrize(
    ("table", "bet"), [(table, bet) for table in FIGURES for bet in FIGURES[table]]
)
def test_published_edges(table, bet):
    rules = rules_with(EXAMPLES) if "side" in table else Rules.load(table.partition(",")[0])
    assert odds(rules, bet).bets[bet].house_edge == Fraction(
        FIGURES[table][bet]["house_edge_exact"]
    )


@pytest.mark.parametrize("seed", range(24))
def test_a_random_pay_table_agrees_with_every_order_of_a_small_shoe(seed):
    random = Random(seed)
    cards = random.choices(random.sample([x for x in DECK if x.rank in "A237TK"], 6), k=7)
    bets = {name: random_lines(random, cards) for name in ("one", "two")}
    printed = random.choice(["", "", "7", "K"])
    rules = rules_with(bets, player_first_card=printed)
    coups = Counter(
        deal(Shoe.stacked(x, player_first_card=printed)) for x in permutations(cards, 6)
    )
    priced = odds(rules, left=[cards.count(card) for card in DECK])
    for winner, ways in priced.ways.items():
        assert ways == sum(count for coup, count in coups.items() if coup.winner is winner)
    for name, lines in bets.items():
        dealt, counted = Counter(), Counter()
        for coup, count in coups.items():
            assert rules.settle(name, 2, coup).net == 2 * net_of(lines, coup)
            dealt[net_of(lines, coup)] += count
        for line in priced.bets[name].lines:
            counted[line.net] += line.ways
        assert +counted == dealt


def test_a_part_dealt_shoe_of_any_size():
    rules = Rules.load()
    only_red = [3 * (card.suit in "dh") for card in DECK]
    priced = odds(rules, ["all-red", "all-black"], left=only_red).bets
    assert (priced["all-red"].hit_rate, priced["all-black"].hit_rate) == (1, 0)
    # Twenty tens deal six cards each time, so a king is missed in C(15, 6) of C(20, 6) ways.
    kings = odds(rules, "matching-dragon-k", left=[0] * 9 + [15, 0, 0, 5])
    assert kings.bets["matching-dragon-k"].hit_rate == 1 - Fraction(5005, 38760)


def test_a_bet_needs_only_what_it_looks_at():
    rules, by_value = Rules.load(), [32] * 9 + [128]
    assert odds(rules, "super-sevens", left=by_value) == odds(rules, "super-sevens")
    with pytest.raises(SuitsNeededError, match="needs ranks"):
        odds(rules, "matching-dragon-k", left=by_value)
    with pytest.raises(SuitsNeededError, match="needs suits"):
        odds(rules, "all-red", seen="9")
    assert rules.settle("all-red", 1, deal(Shoe.stacked("9 2c K 3"))).net == -1
    with pytest.raises(SuitsNeededError):
        rules.settle("all-red", 1, deal(Shoe.stacked("9 2h K 3")))


def test_a_bet_that_is_too_intricate_is_refused_and_spoils_no_other():
    lines = [{"when": {"same": {"hand": hand, "of": "suit"}}, "odds": 3} for hand in HANDS]
    rules = rules_with({"flush": lines})
    with pytest.raises(BaccaratError, match=r"too intricate.*Simulate it"):
        odds(rules, "flush")
    assert (list(odds(rules).bets), list(odds(rules).unpriced)) == ([*HANDS, "tie"], ["flush"])
    assert expectation(rules, {"flush": Money(1)}).net_cents == {"flush": 0}


def test_what_a_round_should_come_to():
    edge = Fraction(FIGURES["seven-up, 6 decks"]["super-sevens"]["house_edge_exact"])
    found = expectation(Rules.load("seven-up"), {"tie": Money(1), "super-sevens": Money(1)})
    assert found.net_cents["super-sevens"] == -100 * edge


@pytest.mark.parametrize(
    ("preset", "bet"), [("punto-banco", "player-cow-cow"), ("no-commission", "banker")]
)
def test_a_houses_figures_agree_with_every_course_of_three_coups(preset, bet):
    priced = odds(Rules.load(preset), bet).bets[bet]
    lines = [line for line in priced.lines if line.result != "standing"]
    settled, wins, rolled = sum(line.chance for line in lines), Counter(), 0
    for first, second, third in product(lines, repeat=3):
        chance = first.chance * second.chance * third.chance / settled**3
        nets = [50 * line.net for line in (first, second, third)]
        wins[-sum(nets)] += chance
        rolled += chance * sum(-net for net in nets if net < 0)
    found = house_win(priced, Visit(Money(50), 3, Fraction(1, 80), Fraction(1, 10)))

    def up_to(most):
        return sum(chance for win, chance in wins.items() if win <= most)

    assert found.theoretical == sum(win * chance for win, chance in wins.items())
    assert found.rolling_commission == rolled / 80
    assert found.rebate == pytest.approx(sum(max(win, 0) * p for win, p in wins.items()) / 10)
    assert found.chance_of_a_loss == pytest.approx(up_to(-0.001))
    ends = [min(win for win in wins if up_to(win) >= share) for share in (0.025, 0.975)]
    assert [found.low, found.high] == pytest.approx(ends)
