from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from baccarat import Money
from baccarat.house.history.exporting import export_history
from baccarat.house.players.registry import own_table
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.table.actions import Contribute, PlaceBets, Ready, Sit
from tests.samples import ONE_DECK


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    """Three finished shoes, and two coups of a fourth."""
    random = Random(1)
    folder = tmp_path_factory.mktemp("played")
    with closing(Database.open(folder)) as database, pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.token_hex", lambda size: random.randbytes(size).hex())
        player, table_id = own_table(database, replace(ONE_DECK, name="=SUM(A1) é"), None)
        table = RunningTable(database, table_id)
        table.act(player, "sit", Sit("You"), Contribute("luck é"))
        while (view := table.view(player)).shoes.number < 4 or view.shoes.coups < 2:
            bets = PlaceBets(view.turn, {"banker": Money("10.05"), "tie": Money(1)})
            table.act(player, str(view.turn), bets, Ready(view.turn))
        export = export_history(database, player)
        (table,) = export.tables
        return replace(export, tables=(replace(table, shoes=tuple(table.shoes)),))
