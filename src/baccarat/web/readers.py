"""Reports and audits, on other threads, so that play goes on."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from baccarat.house.database import Database
from baccarat.house.visitors import LimitError
from baccarat.table.transfers import PlayerId
from baccarat.web import limits

Report = TypeVar("Report")


class Readers:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "reports")
        self._audits: Counter[PlayerId] = Counter()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def read(self, report: Callable[[Database], Report]) -> Report:
        """With a connection of its own."""
        return await asyncio.to_thread(self._read, report)

    async def read_at_length(self, report: Callable[[Database], Report]) -> Report:
        return await self.work_at_length(lambda: self._read(report))

    async def work_at_length(self, work: Callable[[], Report]) -> Report:
        """Whole histories and audits take turns on one thread, and leave the others free."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    @contextmanager
    def auditing(self, player: PlayerId) -> Iterator[None]:
        """Each record is held in memory while it waits."""
        if (
            self._audits[player] >= limits.MOST_AUDITS_A_PLAYER
            or self._audits.total() >= limits.MOST_AUDITS
        ):
            raise LimitError("Other records are still being read. Try again in a moment.")
        self._audits[player] += 1
        try:
            yield
        finally:
            self._audits -= Counter([player])

    def _read(self, report: Callable[[Database], Report]) -> Report:
        with closing(Database.reopen(self._path)) as database:
            return report(database)
