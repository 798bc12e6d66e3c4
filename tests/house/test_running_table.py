import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from baccarat import Money, Rules
from baccarat.house.players.registry import find_player, own_table
from baccarat.house.running_table import RunningTable, TableInUseError
from baccarat.house.storage.database import Database
from baccarat.house.storage.errors import StorageError
from baccarat.reports.history import history_report
from baccarat.table.actions import Contribute, PlaceBets, Ready, Sit, TakeChips
from baccarat.table.refusals import IllegalActionError, NotEnoughChipsError, TooLateError
from tests.samples import NO_COMMISSION, PUNTO_BANCO

WITH_A_SURE_LOSS = """extends = "ez"
bets.doomed.pays = [{ when = { cards = 4, player_cards = 3 }, odds = 1 }]"""


def sit(database, rules=PUNTO_BANCO, seed=None):
    player, table_id = own_table(database, rules, seed)
    table = RunningTable(database, table_id)
    if table.view(player).your_seat is None:
        table.act(player, "sit", Sit("You"))
    return player, table


def bet_and_deal(table, player, **stakes):
    turn = table.view(player).turn
    bets = PlaceBets(turn, {name: Money(stake) for name, stake in stakes.items()})
    return table.act(player, f"turn {turn}", bets, Ready(turn))


def test_a_reload_shows_the_same_cards_stakes_and_roads(database, data_folder):
    player, table = sit(database)
    bet_and_deal(table, player, banker=25)
    table.act(player, "more", PlaceBets(2, {"tie": Money(5)}))
    with closing(Database.open(data_folder)) as reopened:
        same_player, reloaded = sit(reopened)
        assert same_player == player
        assert reloaded.view(player) == table.view(player)
        assert reloaded.view(player).last_round[1].settlement.stake == Money(25)
        assert reloaded.view(player).seats[0].stakes == {"tie": Money(5)}


def test_a_dropped_player_comes_back_to_their_loss_and_their_seat(database, rule_file):
    rules = Rules.load(rule_file(WITH_A_SURE_LOSS))
    player, table = sit(database, rules)
    bet_and_deal(table, player, doomed=400)
    view = sit(database, rules)[1].view(player)
    assert (view.balance, view.your_seat) == (Money(600), 1)


def test_a_repeated_message_has_one_effect(database):
    player, table = sit(database)
    bet = PlaceBets(1, {"banker": Money(10)})
    assert table.act(player, "a", bet) == table.act(player, "a", bet)
    assert table.view(player).balance == Money(990)
    events = table.act(player, "b", Ready(1))
    assert sit(database)[1].act(player, "b", Ready(1)) == events
    assert history_report(database, player).coups == 1


def test_a_request_is_all_or_nothing(database):
    player, table = sit(database)
    before = table.view(player)
    with pytest.raises(TooLateError):
        table.act(player, "a", PlaceBets(1, {"banker": Money(10)}), Ready(1), Ready(1))
    assert table.view(player) == sit(database)[1].view(player) == before


def test_a_full_disk_loses_nothing_and_play_can_go_on(database):
    player, table = sit(database)
    with database.reading() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    seen = []
    with pytest.raises(StorageError, match="the disk is full"):  # noqa: PT012
        for _ in range(100):
            seen.append(table.view(player))
            bet_and_deal(table, player, banker=1)
    assert table.view(player) == sit(database)[1].view(player) == seen[-1]
    with database.reading() as connection:
        connection.execute("PRAGMA max_page_count = 100000")
    assert bet_and_deal(table, player, banker=1)


def test_one_balance_serves_all_of_a_players_tables(database, data_folder):
    player, first = sit(database)
    with closing(Database.open(data_folder)) as other_process:
        _, second = sit(other_process, NO_COMMISSION)
        first.act(player, "a", PlaceBets(1, {"banker": Money(700)}))
        with pytest.raises(NotEnoughChipsError, match=r"you have 300\.00"):
            second.act(player, "a", PlaceBets(1, {"banker": Money(700)}))


def test_top_ups_are_recorded_apart_from_winnings(database, rule_file):
    player, table = sit(database, Rules.load(rule_file(WITH_A_SURE_LOSS)))
    bet_and_deal(table, player, doomed=1000)
    table.act(player, "chips", TakeChips())
    history = history_report(database, player)
    assert (history.balance, history.top_ups, history.net) == (
        Money(1000),
        Money(1000),
        Money(-1000),
    )


def test_a_table_has_one_owner_at_a_time(database):
    _, table_id = own_table(database, PUNTO_BANCO, None)
    with (
        RunningTable.claim(database, table_id),
        pytest.raises(TableInUseError),
        RunningTable.claim(database, table_id),
    ):
        pass
    with RunningTable.claim(database, table_id) as table:
        assert table.rules == PUNTO_BANCO


def test_practice_games_are_kept_apart(database):
    real, _ = sit(database)
    first, table = sit(database, seed="7")
    second, _ = sit(database, NO_COMMISSION, seed="7")
    assert len({real, first, second, sit(database, seed="8")[0]}) == 4
    with pytest.raises(IllegalActionError, match="seed alone"):
        table.act(first, "mix", Contribute("x"))
    assert find_player(database, "7", None).player == second
    bet_and_deal(table, first, banker=10)
    assert find_player(database, "7", None).player == first
    assert find_player(database, "7", NO_COMMISSION).player == second
    assert history_report(database, real).coups == 0


def test_changed_rules_get_a_new_table_but_a_new_description_does_not(database):
    first = own_table(database, PUNTO_BANCO, None)
    assert own_table(database, replace(PUNTO_BANCO, description="Reworded"), None) == first
    assert RunningTable(database, first[1]).rules.description == "Reworded"
    assert own_table(database, replace(PUNTO_BANCO, decks=6), None)[1] != first[1]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE ledger SET cents = 1",
        "DELETE FROM ledger",
        "INSERT INTO ledger VALUES (NULL, NULL, 'player:1', 'house', 100001, 'loss')",
        "INSERT INTO ledger VALUES (NULL, NULL, 'house', 'player:1', 0.5, 'win')",
        f"INSERT INTO ledger VALUES (NULL, NULL, 'house', 'player:1', {2**63 - 1}, 'win')",
    ],
)
def test_the_file_itself_guards_the_ledger(database, statement):
    sit(database)
    with closing(sqlite3.connect(database.path)) as raw, pytest.raises(sqlite3.IntegrityError):
        raw.execute(statement)
