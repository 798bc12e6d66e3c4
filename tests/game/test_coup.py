import pytest

from baccarat import OutOfCardsError, Shoe, Winner, deal
from baccarat.game.coup import coup_as_json, coup_from_json, decisions
from tests.samples import dealt

# The table as dealers learn it. Rows are Banker's total; columns are Player's third card, 0 to 9.
BANKER_CHART = {
    0: "DDDDDDDDDD",
    1: "DDDDDDDDDD",
    2: "DDDDDDDDDD",
    3: "DDDDDDDDSD",
    4: "SSDDDDDDSS",
    5: "SSSSDDDDSS",
    6: "SSSSSSDDSS",
    7: "SSSSSSSSSS",
}
RANKS_WORTH = ["TJQK", *"A23456789"]


def deal_to(player_total, banker_total, fifth="A"):
    return dealt(f"K Q {RANKS_WORTH[player_total][0]} {RANKS_WORTH[banker_total][0]} {fifth} A")


@pytest.mark.parametrize("banker_total", range(8))
@pytest.mark.parametrize("third", range(10))
def test_banker_against_each_third_card(banker_total, third):
    draws = BANKER_CHART[banker_total][third] == "D"
    for player_total in range(6):
        for rank in RANKS_WORTH[third]:
            coup = deal_to(player_total, banker_total, rank)
            assert (len(coup.player.cards), len(coup.banker.cards)) == (3, 2 + draws)
            assert [decision.draws for decision in decisions(coup)] == [True, draws]


@pytest.mark.parametrize("banker_total", range(8))
@pytest.mark.parametrize("player_total", [6, 7])
def test_banker_when_player_stands(player_total, banker_total):
    draws = banker_total not in (6, 7)
    coup = deal_to(player_total, banker_total)
    assert (len(coup.player.cards), len(coup.banker.cards)) == (2, 2 + draws)
    assert [decision.draws for decision in decisions(coup)] == [False, draws]


@pytest.mark.parametrize("natural", [8, 9])
@pytest.mark.parametrize("other", range(10))
def test_a_natural_on_either_side_ends_the_coup(natural, other):
    for coup in (deal_to(natural, other), deal_to(other, natural)):
        assert len(coup.cards) == 4
        assert decisions(coup) == ()


@pytest.mark.parametrize(
    ("cards", "player", "banker", "winner"),
    [
        pytest.param("A 2 2 2 K 9", "A 2 K", "2 2", Winner.BANKER, id="a ten is worth 0"),
        pytest.param("2 K 3 6 A 9", "2 3 A", "K 6", Winner.TIE, id="not Player's total"),
        pytest.param("2 K 3 6 6 9", "2 3 6", "K 6 9", Winner.BANKER, id="but the card drawn"),
        pytest.param("A A A 2 8 9", "A A 8", "A 2", Winner.BANKER, id="the third card, no other"),
        pytest.param("2 K 3 7 3 9", "2 3 3", "K 7", Winner.PLAYER, id="a three-card 8"),
        pytest.param("K 2 6 3 4 9", "K 6", "2 3 4", Winner.BANKER, id="Banker takes card five"),
    ],
)
def test_coups_that_programs_get_wrong(cards, player, banker, winner):
    coup = dealt(cards)
    facts = coup_as_json(coup)
    assert (facts["player"], facts["banker"]) == (player.split(), banker.split())
    assert coup.winner is winner
    assert coup_from_json(facts) == coup
    assert coup_as_json(coup_from_json(facts)) == facts


def test_three_cards_are_never_a_natural():
    coup = dealt("2 K 3 7 3")
    assert (coup.player.total, coup.banker.total, coup.player.natural) == (8, 7, False)


@pytest.mark.parametrize(
    ("cards", "pair"),
    [("J 9 K K", False), ("7h 9 7s K", True), ("2 7 2 K 5", True), ("2 7 3 K 3", False)],
)
def test_a_pair_is_the_first_two_cards_equal_in_rank(cards, pair):
    assert dealt(cards).player.pair is pair


@pytest.mark.parametrize("cards", ["", "9 9 9", "2 2 2 2", "2 K 2 K 2"])
def test_a_shoe_that_ends_too_soon_is_left_as_it_was(cards):
    shoe = Shoe.stacked(cards)
    with pytest.raises(OutOfCardsError, match="Too few cards"):
        deal(shoe)
    assert shoe.cards_left == len(cards.split())
