from dataclasses import replace
from fractions import Fraction
from math import perm

import pytest

from baccarat import ImpossibleShoeError, Rules, SuitsNeededError, effects_of_removal, odds
from baccarat.game.cards import DECK
from baccarat.game.rules.punto_banco import known_bets
from tests.samples import FIGURES, NO_COMMISSION, PUNTO_BANCO


def banker_paying(odds, condition):
    usual = '{ when = { winner = "banker" }, odds = 1 }'
    return f'{{ when = {{ winner = "banker", {condition} }}, odds = {odds} }}, {usual}'


VARIANTS = {
    "banker, 4% commission": '{ when = { winner = "banker" }, odds = 1, commission = 0.04 }',
    "banker, half on 6": banker_paying(0.5, "banker_total = 6"),
    "banker, half on 5": banker_paying(0.5, "banker_total = 5"),
    "banker, three-card 7 pushes": banker_paying(0, "banker_total = 7, banker_cards = 3"),
    "tie, 9 to 1": '{ when = { winner = "tie" }, odds = 9 }',
}


def percent(fraction, places=6):
    return float(round(100 * fraction, places))


@pytest.mark.parametrize("decks", [8, 6])
def test_counts(decks):
    priced, expected = odds(PUNTO_BANCO, decks=decks), FIGURES[f"{decks} decks"]
    assert (priced.sequences, priced.ways) == (expected["sequences"], expected["ways"])


@pytest.mark.parametrize("name", FIGURES["8 decks"]["house_edge_percent"])
def test_edges(name, rule_file):
    bet, rules = name.split(",")[0], PUNTO_BANCO
    if name in VARIANTS:
        rules = Rules.load(rule_file(f'extends = "ez"\nbets.{bet}.pays = [{VARIANTS[name]}]'))
    for decks in (8, 6):
        edge = odds(rules, bet, decks=decks).bets[bet].house_edge
        assert percent(edge) == FIGURES[f"{decks} decks"]["house_edge_percent"][name]


def test_a_part_dealt_shoe():
    expected = FIGURES["a part-dealt shoe"]
    left = expected["left, ace to king"]
    seen = [
        rank for rank, count in zip("A23456789TJQK", left, strict=True) for _ in range(32 - count)
    ]
    for shoe in ({"left": left}, {"left": [*left[:9], sum(left[9:])]}, {"seen": seen}):
        priced = odds(PUNTO_BANCO, **shoe)
        chances = {side: round(ways / priced.sequences, 12) for side, ways in priced.ways.items()}
        assert chances == expected["chances"]


def test_effects_of_removal():
    (expected,) = (value for key, value in FIGURES.items() if key.startswith("effect of removing"))
    effects = effects_of_removal(PUNTO_BANCO, "banker")
    assert "".join(effects) == "A23456789T"
    assert [float(round(10**7 * effect, 1)) for effect in effects.values()] == expected


def test_removing_a_card_from_a_pair_bet():
    # From 2 of a kind among 7 cards, the chance of a pair is 2/42. It becomes 0, or 2/30.
    effects = effects_of_removal(PUNTO_BANCO, "player-pair", left=[2, 1, 1, 1, *[0] * 7, 1, 1])
    other = 12 * (Fraction(2, 30) - Fraction(2, 42))
    assert effects == {"A": -12 * Fraction(2, 42), **dict.fromkeys("234QK", other)}


@pytest.mark.parametrize("bet", ["banker", "tiger-pair", "perfect-pair"])
def test_removing_a_random_card_changes_nothing_on_average(bet):
    seen = "Ah Ah As 7c Kd Kd Kd"
    effects = effects_of_removal(PUNTO_BANCO, bet, decks=3, seen=seen)
    left = {rank: 12 - seen.count(rank) for rank in "A23456789TJQK"}
    if bet == "banker":
        left["T"] += sum(left.pop(rank) for rank in "JQK")
    assert any(effects.values())
    assert sum(left[rank] * effects[rank] for rank in left) == 0


def test_a_redealt_stake_costs_its_edge_per_decided_bet():
    bets = odds(NO_COMMISSION).bets
    assert (percent(bets["banker"].cost, 3), percent(bets["player"].cost, 3)) == (1.608, 1.367)
    assert bets["banker"].cost == bets["banker"].house_edge_per_decided
    assert bets["tie"].cost == bets["tie"].house_edge


def test_a_push_is_not_decided_but_is_not_redealt_either():
    banker = odds(replace(Rules.load("ez"), on_tie="redeal")).bets["banker"]
    assert [line.result for line in banker.lines] == ["push", "win", "standing", "lose"]
    assert banker.house_edge < banker.cost < banker.house_edge_per_decided


def test_every_figure_of_a_bet():
    ways, total = FIGURES["8 decks"]["ways"], FIGURES["8 decks"]["sequences"]
    win, tie, lose = (Fraction(ways[side], total) for side in ("banker", "tie", "player"))
    banker = odds(PUNTO_BANCO).bets["banker"]
    assert [(line.result, line.net, line.chance) for line in banker.lines] == [
        ("win", Fraction("0.95"), win), ("push", 0, tie), ("lose", -1, lose),
    ]  # fmt: skip
    assert banker.house_edge == banker.cost == lose - Fraction("0.95") * win
    assert banker.house_edge_per_decided == banker.house_edge / (win + lose)
    assert banker.hit_rate == win
    assert banker.standard_deviation == pytest.approx((0.9025 * win + lose - 0.01057906**2) ** 0.5)


def test_24_decks_do_not_overflow():
    rules = replace(PUNTO_BANCO, bets=known_bets(PUNTO_BANCO))
    priced = odds(rules, decks=24)
    assert priced.sequences == sum(priced.ways.values()) == perm(1248, 6)
    for name, bet in priced.bets.items():
        # No coup has six of a rank whose pair stands.
        least = 0 if name in (f"matching-dragon-{rank}" for rank in "3489") else 1
        assert all(line.ways >= least for line in bet.lines)
        assert sum(line.ways for line in bet.lines) == perm(1248, 6)
    assert priced.bets["player-pair"].hit_rate == Fraction(95, 1247)


def test_a_shoe_that_can_only_tie():
    banker = odds(NO_COMMISSION, "banker", left=[0] * 9 + [6]).bets["banker"]
    assert (banker.house_edge, banker.house_edge_per_decided, banker.cost) == (0, None, None)


@pytest.mark.parametrize(
    ("shoe", "cause"),
    [
        ({"seen": "A " * 33}, "33 of A, but the shoe holds only 32"),
        ({"seen": "Ah " * 9}, "9 of Ah, but the shoe holds only 8"),
        ({"seen": "K K", "left": [4] * 9 + [1]}, "2 of T, J, Q and K, but"),
        ({"left": [33] + [32] * 12}, "8 decks holds 0 to 32 of A, not 33"),
        ({"left": [-1] + [32] * 12}, "not -1"),
        ({"left": [1] * 5 + [0] * 8}, "only 5 left"),
        ({"decks": 1, "seen": DECK[:47]}, "only 5 left"),
        ({"left": [4] * 12}, "not 12"),
        ({"left": [4.5] * 13}, "whole numbers"),
        ({"decks": 0}, "1 to 24 decks"),
        ({"decks": 25}, "1 to 24 decks"),
    ],
)
def test_impossible_shoes(shoe, cause):
    with pytest.raises(ImpossibleShoeError, match=cause):
        odds(PUNTO_BANCO, **shoe)


def test_the_last_six_cards_have_no_effects_of_removal():
    with pytest.raises(ImpossibleShoeError, match="none can be removed"):
        effects_of_removal(PUNTO_BANCO, "tie", left=[6] + [0] * 12)


@pytest.mark.parametrize(
    ("shoe", "bet", "lack"),
    [
        ({"seen": "9h K"}, "perfect-pair", "suits"),
        ({"left": [30] * 13}, "perfect-pair", "suits"),
        ({"left": [30] * 10}, "player-pair", "ranks"),
    ],
)
def test_what_was_not_given_is_not_guessed(shoe, bet, lack):
    with pytest.raises(SuitsNeededError, match=f"{bet} needs {lack}"):
        odds(PUNTO_BANCO, bet, **shoe)
    priced = odds(PUNTO_BANCO, **shoe)
    assert lack in priced.unpriced[bet]
    assert bet not in priced.bets
    assert "banker" in priced.bets
