"""The library's `Table`."""

import copy
from random import Random

import pytest

from baccarat import BaccaratError, IllegalActionError, InvalidPlanError, Money, Rules, Table, odds
from baccarat.game.rules.files import PRESETS


def a_random_move(table, random):
    move = random.choice(table.legal_actions())
    amount = move.least and Money.from_cents(random.randint(move.least.cents, move.most.cents))
    return table.act(move.name, amount)


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("preset", PRESETS)
def test_any_legal_move_is_taken_and_play_always_goes_on(preset, players):
    table, random = Table.open(preset, seed=1, players=players, computers=2), Random(players)
    for _ in range(400):
        a_random_move(table, random)
    assert table.coups > 5


def test_chips_that_a_tournament_would_ignore_are_refused():
    with pytest.raises(InvalidPlanError, match="set in its rule file"):
        Table.open("tournament", chips=1000)


@pytest.mark.parametrize("preset", sorted({*PRESETS} - {"tournament"}))
def test_the_chips_add_up(preset):
    table, net = Table.open(preset, seed=2, chips=100_000), Money(0)
    nets = set()
    while table.coups < 90:
        net += sum(each.net for each in table.act(table.hint()))
        view = table.view()
        assert view.net == net
        if 1 not in view.stakes:
            assert view.balance == Money(100_000) + net
        nets.add(net)
    assert len(nets) > 2


@pytest.mark.parametrize("preset", ["ez", "chemin-de-fer", "banque"])
def test_no_seats_settlement_is_lost_when_another_ends_the_coup(preset):
    table, random = Table.open(preset, seed=2, players=3, computers=1), Random(1)
    nets = dict.fromkeys((1, 2, 3), 0)
    while table.coups < 20:
        table.act(random.choice(table.legal_actions()))
        for seat in nets:
            nets[seat] += sum(each.net for each in table.view(seat).settlements)
            assert nets[seat] == table.view(seat).net
    assert all(nets.values())


def test_a_generator_is_no_seed():
    with pytest.raises(TypeError):
        Table.open(seed=Random(1))


def test_a_seed_deals_the_practice_games_shoes(baccarat):
    table = Table.open(seed=42)
    table.act("banker", 100)
    (paid,) = table.act("ready")
    shown = baccarat.json("deal", "--seed", "42", "--bet", "banker=100")
    hands = {name: list(map(str, cards)) for name, cards in table.view().last_coup.items()}
    assert hands == {name: shown["coups"][0][name] for name in ("player", "banker")}
    assert table.view().last_winners == {"player": shown["coups"][0]["winner"]}
    assert str(paid.net) == shown["bets"]["banker"]["net"]
    dealt = sum(map(len, hands.values()))
    assert odds(Rules.load(), "tie", seen=table.view().seen).cards == 416 - 1 - dealt


@pytest.mark.parametrize("game", ["chemin-de-fer", "banque"])
def test_a_seed_and_the_same_moves_give_the_same_game(game):
    def story(seed):
        table, random, told = Table.open(game, seed=seed), Random(1), []
        for _ in range(30):
            a_random_move(table, random)
            told += table.narration()
        return told

    assert story(1) == story("1") != story(2)


def test_a_seat_sees_only_its_own_cards():
    table = Table.open("chemin-de-fer", seed=3, players=2, computers=0)
    table.act("bank", 100)
    assert (table.to_act, table.view().stakes) == (2, {1: {"bank": 100}})
    table.act("banco")
    banker, punter = table.view(1), table.view(2)
    assert (punter.to_play, banker.hands["punter"], punter.hands["banker"]) == (
        "punter",
        (None, None),
        (None, None),
    )
    assert all(punter.hands["punter"] + banker.hands["banker"])
    assert banker.seen == ()
    assert table.narration(1)[0] == "Seat 2 calls banco, for 100.00."


def test_a_computers_view_is_not_yours():
    with pytest.raises(IllegalActionError, match="Seat 2 is not one of yours"):
        Table.open("banque").view(2)


def test_a_copy_plays_on_alone():
    table = Table.open(seed=1)
    table.act("player", 10)
    other = copy.deepcopy(table)
    other.act("ready")
    other.act("banker", other.view().balance)
    assert (table.coups, table.view().balance, other.view().balance) == (0, 990, 0)


@pytest.mark.parametrize(
    ("preset", "move", "cause"),
    [
        ("ez", ("banker",), "Give an amount for banker"),
        ("ez", ("bankr", 5), "Did you mean 'banker'"),
        ("ez", ("banker", 5000), "you have 1,000.00"),
        ("ez", ("banker", 0.5), "float"),
        ("ez", ("draw",), "no move called 'draw' now. Choose from: player, banker"),
        ("ez", ("ready", 10), "'ready' takes no amount"),
        ("ez", ("leave",), "no move called 'leave'"),
        ("chemin-de-fer", ("draw",), "cannot say draw now. Choose from: bank, no"),
        ("chemin-de-fer", ("banker", 5), "no move called 'banker'"),
        ("chemin-de-fer", ("bank", 1), "takes 20.00 to 2,000.00"),
    ],
)
def test_a_refused_move_changes_nothing(preset, move, cause):
    table = Table.open(preset, seed=1)
    before = table.view(), table.legal_actions(), table.narration()
    with pytest.raises(BaccaratError, match=cause):
        table.act(*move)
    assert (table.view(), table.legal_actions(), table.narration()) == before


@pytest.mark.parametrize(
    ("preset", "players", "computers"),
    [("ez", 0, 1), ("ez", 8, None), ("ez", 1, 7), ("ez", 1, -1), ("banque", 1, 0)],
)
def test_too_many_or_too_few(preset, players, computers):
    with pytest.raises(InvalidPlanError, match="This table takes"):
        Table.open(preset, players=players, computers=computers)


def test_a_seat_with_no_chips_gets_its_turn_back():
    table = Table.open("chemin-de-fer", seed=1, chips=0)
    assert [move.name for move in table.legal_actions()] == ["ready", "take-chips"]
    assert table.coups <= 2
    table.act("take-chips")
    assert (table.view().balance, table.view().net) == (1000, 0)


def test_a_bet_may_share_its_name_with_a_move():
    text = 'extends = "ez"\n[bets.ready]\npays = [{ when = { cards = 4 }, odds = 1 }]'
    table = Table.open(Rules.from_text(text))
    table.act("ready", 5)
    assert [each.bet for each in table.act("ready")] == ["ready"]
