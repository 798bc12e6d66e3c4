"""Saves the requests that arrive together in one commit, since a commit costs more than they do."""

import asyncio
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass
from typing import TypeAlias

from baccarat.house.database import Database, StorageError

Telling: TypeAlias = Callable[[], None]


@dataclass(frozen=True)
class _Job:
    table: Hashable
    save: Callable[[], Telling]
    done: "asyncio.Future[None]"

    def end(self, error: Exception | None = None) -> None:
        if self.done.done():
            return  # Its sender has hung up.
        if error:
            self.done.set_exception(error)
        else:
            self.done.set_result(None)


class Batches:
    def __init__(self, database: Database, seconds_to_gather: Callable[[], float]) -> None:
        self._database = database
        self._seconds_to_gather = seconds_to_gather
        self._waiting: list[_Job] = []

    async def run(self, table: Hashable, save: Callable[[], Telling]) -> None:
        """What `save` gives back is called only once its work is safely on disk."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_later(self._seconds_to_gather(), self._commit)
        self._waiting.append(job := _Job(table, save, loop.create_future()))
        await job.done

    def _commit(self) -> None:
        # One for each table, so that every update shows the table as its own events left it.
        batch: dict[Hashable, _Job] = {}
        waiting = (job for job in self._waiting if not job.done.cancelled())
        self._waiting = [job for job in waiting if batch.setdefault(job.table, job) is not job]
        if self._waiting:
            asyncio.get_running_loop().call_later(self._seconds_to_gather(), self._commit)

        if batch:
            self._save(batch.values())

    def _save(self, jobs: Collection[_Job]) -> None:
        saved: list[tuple[_Job, Telling]] = []
        try:
            with self._database.writing():
                for job in jobs:
                    try:
                        saved.append((job, job.save()))
                    except StorageError:
                        raise  # SQLite may have given up the whole transaction.
                    except Exception as refusal:
                        job.end(refusal)
        except StorageError as error:
            for job in jobs:
                job.end(error)
            return
        for job, tell in saved:
            try:
                tell()
            except Exception as error:
                job.end(error)
            job.end()
