"""A long history's totals, which are kept between reports."""

import shutil
from contextlib import closing

import pytest

from baccarat import Money
from baccarat.game.cards import read_cards
from baccarat.game.shoe import Shoe
from baccarat.house.history import totals
from baccarat.house.history.exporting import export_history
from baccarat.house.players.registry import own_table
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import FILE_NAME, Database
from baccarat.records.export.verification import check_export
from baccarat.reports.history import history_report
from baccarat.table.actions import PlaceBets, Ready, Shuffle, Sit
from baccarat.table.step import World
from tests.samples import PUNTO_BANCO


@pytest.fixture
def player_always_wins(monkeypatch):
    shoe = Shoe.stacked(read_cards("9c 7d Kh Ks " * 700))
    monkeypatch.setattr(
        "baccarat.house.storage.saved_tables.World",
        lambda *parts: World(*parts, shoe=lambda *_: shoe),
    )


def play(database, coups, **stakes):
    player, table_id = own_table(database, PUNTO_BANCO, None)
    table = RunningTable(database, table_id)
    if not table.players:
        table.act(player, "sit", Sit("Ann"))
    first = table.view(player).turn
    amounts = {bet: Money(stake) for bet, stake in stakes.items()}
    turns = range(first, first + coups)
    actions = [each for turn in turns for each in (PlaceBets(turn, amounts), Ready(turn))]
    table.act(player, f"{first} {stakes}", *actions)
    return player


def test_only_new_coups_are_read_and_the_chart_stays_even(
    database, player_always_wins, monkeypatch
):
    player = play(database, 600, player=10)
    history_report(database, player)
    play(database, 3, player=10)
    added, add = [], totals.RunningTotals.add_coup
    monkeypatch.setattr(
        totals.RunningTotals, "add_coup", lambda *given, **named: added.append(add(*given, **named))
    )
    history = history_report(database, player)
    assert len(added) == 3
    # Player's edge at eight decks is 1.235081%.
    assert (history.coups, history.net, history.expected) == (603, Money(6030), Money("-74.48"))
    assert [point.rounds for point in history.course] == [*range(0, 603, 2), 603]
    assert all(point.net == Money(10) * point.rounds for point in history.course)


def test_totals_kept_for_another_past_are_not_believed(data_folder, player_always_wins, tmp_path):
    with closing(Database.open(data_folder)) as database:
        play(database, 1, player=10)
    shutil.copy(data_folder / FILE_NAME, tmp_path)
    for stake in (10, 1):
        shutil.copy(tmp_path / FILE_NAME, data_folder)
        with closing(Database.open(data_folder)) as database:
            player = play(database, 250, player=stake)
            assert history_report(database, player).net == Money(10 + 250 * stake)


def test_a_spoilt_cache_is_made_again(database, data_folder, player_always_wins):
    player = play(database, 250, player=2)
    history_report(database, player)
    (cache,) = data_folder.glob("*.cache")
    cache.write_bytes(cache.read_bytes()[:99])
    assert history_report(database, player).net == Money(500)


def test_the_chart_ends_on_the_expected_figure(database):
    # At edges of 1.235% and 1.058% these lose 2.47 and 6.35 cents, which together round to 9.
    player = play(database, 1, player=2, banker=6)
    history = history_report(database, player)
    assert {name: bet.expected for name, bet in history.bets.items()} == {
        "player": Money("-0.02"),
        "banker": Money("-0.06"),
    }
    assert history.course[-1].expected == history.expected == Money("-0.08")


def test_an_export_is_of_the_moment_it_began_however_slowly_it_is_read(database):
    player = play(database, 5, banker=1)
    export = export_history(database, player)
    play(database, 5, banker=1)
    RunningTable(database, 1).act(player, "next", Shuffle())
    assert [(check.coups, check.status) for check in check_export(export)] == [(5, "unchecked")]
