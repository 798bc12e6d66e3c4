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
from baccarat.session.rooms import Rooms
from baccarat.session.slow_reads import SlowReads

_ASKER = "housekeeping"
_SECONDS_BETWEEN_ROUNDS = 600


async def keep_house(rooms: Rooms, reads: SlowReads) -> None:
    while True:
        for chore in (_pay_leavers, _close_idle_tables, _expire_guests, _total_histories):
            with faults_logged():
                await chore(rooms, reads)
        await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS)


async def _pay_leavers(rooms: Rooms, reads: SlowReads) -> None:
    """Finish the coups that leavers wait on. After a restart, nobody else may come back to them."""
    for listing in await reads.read(_ASKER, leftovers.tables_with_leavers):
        with suppress(TableInUseError), rooms.room(listing) as room:
            room.publish(())
        await asyncio.sleep(0)


async def _close_idle_tables(rooms: Rooms, reads: SlowReads) -> None:
    for listing in await reads.read(_ASKER, leftovers.idle_tables):
        with suppress(TableInUseError, NoSuchTableError):
            if not rooms.is_in_use(listing):
                await rooms.close_table(listing)


async def _expire_guests(rooms: Rooms, reads: SlowReads) -> None:
    if guests := set(await reads.read(_ASKER, leftovers.unused_guests)):
        await rooms.commits.run(
            lambda: leftovers.expire_guests(rooms.database, guests - rooms.players_here)
        )


async def _total_histories(rooms: Rooms, reads: SlowReads) -> None:
    """Total histories ahead of time, so that History has few coups to add when it is asked for."""
    host = find_player(rooms.database, seed=None, rules=None)
    for player in rooms.players_here | ({host.player} if host else set()):
        await reads.gather(_ASKER, partial(catch_up, player=player))
