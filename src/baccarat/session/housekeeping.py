"""What the server sees to by itself: when it starts, and every few minutes after."""

import asyncio
from contextlib import suppress
from functools import partial

from baccarat.house import leftovers
from baccarat.house.history.totals import catch_up
from baccarat.house.lobby import NoSuchTableError
from baccarat.house.players.registry import find_player
from baccarat.house.running_table import TableInUseError
from baccarat.session.alarms import faults_logged
from baccarat.session.rooms import Hall

_ASKER = "housekeeping"
_SECONDS_BETWEEN_ROUNDS = 600


async def keep_house(hall: Hall) -> None:
    while True:
        for chore in (_pay_leavers, _close_idle_tables, _expire_guests, _total_histories):
            with faults_logged():
                await chore(hall)
        await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS)


async def _pay_leavers(hall: Hall) -> None:
    """After a restart, nobody may come back to the table that they are waiting on."""
    for listing in await hall.readers.read(_ASKER, leftovers.tables_with_leavers):
        with suppress(TableInUseError), hall.room(listing) as room:
            room.publish(())
        await asyncio.sleep(0)


async def _close_idle_tables(hall: Hall) -> None:
    for listing in await hall.readers.read(_ASKER, leftovers.idle_tables):
        with suppress(TableInUseError, NoSuchTableError):
            if not hall.is_in_use(listing):
                await hall.close_table(listing)


async def _expire_guests(hall: Hall) -> None:
    if guests := set(await hall.readers.read(_ASKER, leftovers.unused_guests)):
        await hall.batches.run(
            lambda: leftovers.expire_guests(hall.database, guests - hall.players_here)
        )


async def _total_histories(hall: Hall) -> None:
    """Ahead of time, so that History has few coups to add when it is asked for."""
    host = find_player(hall.database, seed=None, rules=None)
    for player in hall.players_here | ({host.player} if host else set()):
        await hall.readers.gather(_ASKER, partial(catch_up, player=player))
