"""All of the server's writing. What arrives together shares a commit, which is the dear part."""

import asyncio
import time
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from baccarat.house.storage.database import Database
from baccarat.house.storage.errors import BusyError, StorageError

Saved = TypeVar("Saved")

# While another program has the write lock. The page takes five silent seconds for a dead line.
_SECONDS_OF_TRYING = 3
_SECONDS_BETWEEN_TRIES = 0.02


@dataclass(frozen=True)
class _Job:
    table: Hashable
    save: Callable[[], Any]
    tell: Callable[[Any], object]
    done: "asyncio.Future[Any]"
    asked_at: float = field(default_factory=time.monotonic)

    def fail(self, error: Exception) -> None:
        if not self.done.done():  # Its sender may have hung up.
            self.done.set_exception(error)


class GroupCommit:
    def __init__(self, database: Database, seconds_to_gather: Callable[[], float]) -> None:
        self._database = database
        self._seconds_to_gather = seconds_to_gather
        self._waiting: list[_Job] = []
        database.never_wait()

    async def run(
        self,
        save: Callable[[], Saved],
        table: Hashable = None,
        tell: Callable[[Saved], object] = lambda saved: None,
    ) -> Saved:
        """Call `save` in a transaction. `tell` gets its result once that is safely on disk."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_later(self._seconds_to_gather(), self._commit)
        done: asyncio.Future[Saved] = loop.create_future()
        self._waiting.append(_Job(table or done, save, tell, done))
        return await done

    def _commit(self) -> None:
        # One for each table, so that every update shows the table as its own events left it.
        batch: dict[Hashable, _Job] = {}
        for job in self._waiting:
            if not job.done.done():
                batch.setdefault(job.table, job)
        pause = self._seconds_to_gather()
        try:
            if batch:
                self._save(batch.values())
        except BusyError as error:
            pause = _SECONDS_BETWEEN_TRIES
            for job in self._waiting:
                if time.monotonic() - job.asked_at > _SECONDS_OF_TRYING:
                    job.fail(error)
        except StorageError as error:
            for job in batch.values():
                job.fail(error)
        self._waiting = [job for job in self._waiting if not job.done.done()]
        if self._waiting:
            asyncio.get_running_loop().call_later(pause, self._commit)

    def _save(self, jobs: Collection[_Job]) -> None:
        saved = []
        with self._database.writing():
            for job in jobs:
                try:
                    saved.append((job, job.save()))
                except StorageError:
                    raise  # SQLite may have given up the whole transaction.
                except Exception as refusal:
                    job.fail(refusal)
        for job, result in saved:
            try:
                job.tell(result)
            except Exception as error:
                job.fail(error)
            if not job.done.done():
                job.done.set_result(result)
