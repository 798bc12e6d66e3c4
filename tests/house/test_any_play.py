"""Any sequence of actions, legal or not, by three players at two saved tables."""

import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat import BaccaratError, Money, Rules
from baccarat.game.rules.files import PUNTO_BANCO_PRESETS
from baccarat.house.history.exporting import export_history
from baccarat.house.players.registry import add_player, own_table
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.records.export.verification import check_export
from baccarat.reports.history import history_report
from baccarat.table.actions import (
    ClearBets,
    Contribute,
    Leave,
    PlaceBets,
    Ready,
    Shuffle,
    Sit,
    TakeChips,
)
from tests.samples import ONE_DECK

STEPS = 150

any_rules = st.builds(
    replace,
    st.sampled_from(PUNTO_BANCO_PRESETS).map(Rules.load),
    decks=st.just(1),
    cut_card=st.sampled_from([11, 14, 41]),
    burn=st.booleans(),
    shuffle_every_coup=st.booleans(),
    on_tie=st.sampled_from(["push", "redeal"]),
    pay_unit=st.sampled_from([Money("0.01"), Money("0.25"), Money(5)]),
    seats=st.integers(1, 3),
)


def any_action(random, view, rules):
    cents = random.choice([1, 99, 100, random.randrange(1, 120_000), view.balance.cents or 1])
    bet = PlaceBets(view.turn, {random.choice(list(rules.bets)): Money.from_cents(cents)})
    others = [ClearBets(view.turn), TakeChips(), Contribute("x"), Shuffle(), Leave()]
    return random.choice([*[bet, Ready(view.turn)] * 6, *[Sit("Guest")] * 3, *others])


def is_listed(action, view):
    if not isinstance(action, PlaceBets):
        return view.allows(type(action))
    ((bet, stake),) = action.stakes.items()
    return any(
        each.option == bet and each.least <= stake <= each.most for each in view.legal_actions
    )


def check_the_books(database, tables, players):
    with database.reading() as connection:
        accounts = Counter(dict(connection.execute("SELECT name, cents FROM accounts")))
        entries = connection.execute("SELECT source, target, cents FROM ledger").fetchall()
    replayed = Counter()
    for source, target, cents in entries:
        replayed[source] -= cents
        replayed[target] += cents
        assert replayed[source] >= 0 or source in ("cage", "house")
    assert replayed == accounts

    staked = Counter()
    for table_id, table in tables.items():
        on_felt = 0
        for player in players:
            view = table.view(player)
            for seat in view.seats:
                if seat.number == view.your_seat:
                    staked[player] += sum(stake.cents for stake in seat.stakes.values())
                    on_felt += sum(stake.cents for stake in seat.stakes.values())
        assert accounts[f"felt:{table_id}"] == on_felt

    histories = {player: history_report(database, player) for player in players}
    for player, history in histories.items():
        holding = history.balance + Money.from_cents(staked[player])
        assert holding == Money(1000) + history.top_ups + history.net
    assert accounts["house"] == -sum(history.net.cents for history in histories.values())


@pytest.mark.wide
@settings(max_examples=25)
@given(rules=any_rules, seed=st.integers())
def test_no_cent_is_made_or_lost_and_a_reload_equals_the_live_game(rules, seed):
    random = Random(seed)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database.open(Path(folder))) as database,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr("secrets.token_hex", lambda size: random.randbytes(size).hex())
        owner, first = own_table(database, rules, None)
        _, second = own_table(database, replace(ONE_DECK, name="second"), None)
        with database.writing() as connection:
            players = [owner, *(add_player(connection, "Guest", "guest") for _ in range(2))]
        tables = {table_id: RunningTable(database, table_id) for table_id in (first, second)}

        for step in range(STEPS):
            table_id, player = random.choice([first, first, second]), random.choice(players)
            table = tables[table_id]
            before = table.view(player)
            action = any_action(random, before, table.rules)
            try:
                events = table.act(player, str(step), action)
            except BaccaratError:
                assert not is_listed(action, before)
                assert table.view(player) == before
            else:
                assert is_listed(action, before)
                assert table.act(player, str(step), action) == events
            if random.random() < 0.2:
                table.time_up(table.view(player).turn, str(step))

            hidden = table._table.shoes
            told = repr(table.view(player))
            assert hidden.next_secret not in told
            assert not hidden.in_play or hidden.in_play.secret not in told
            if step % 5 == 0:
                tables[table_id] = RunningTable(database, table_id)
                assert tables[table_id]._table == table._table
                check_the_books(database, tables, players)

        check_the_books(database, tables, players)
        for player in players:
            assert not any(check.faults for check in check_export(export_history(database, player)))
