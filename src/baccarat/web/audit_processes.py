"""Runs audits in other processes, which share no interpreter with the tables and can be killed."""

import asyncio
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from baccarat.house.players.visitors import LimitError
from baccarat.session import limits
from baccarat.table.transfers import PlayerId

Result = TypeVar("Result")

_NICENESS = 10
_LARGEST_QUICK_RECORD_BYTES = 64 * 1024


class AuditProcesses:
    def __init__(self) -> None:
        self._under_way: Counter[PlayerId] = Counter()
        self._processes = CapacityLimiter(limits.MOST_AUDITS)
        self._starting: set[asyncio.Task[None]] = set()

    @contextmanager
    def place_for(self, player: PlayerId) -> Iterator[None]:
        """Hold one of the places, from before a record arrives until it has been audited."""
        if (
            self._under_way[player] >= limits.MOST_AUDITS_A_PLAYER
            or self._under_way.total() >= limits.MOST_AUDITS
        ):
            raise LimitError("Other records are still being read. Try again in a moment.")
        self._under_way[player] += 1
        try:
            yield
        finally:
            self._under_way -= Counter([player])

    async def run(self, audit: Callable[[], Result], record_bytes: int) -> Result:
        """Cancelling this kills the process. One that finishes is kept for the next audit."""
        # AnyIO loses hold of a process that is cancelled while it starts.
        await asyncio.shield(self._have_one_ready())
        if record_bytes > _LARGEST_QUICK_RECORD_BYTES:
            self._have_one_ready()  # A spare, so that the next person need not wait for one.
        return await self._in_a_process(partial(_politely, audit))

    async def close(self) -> None:
        await asyncio.gather(*self._starting)

    def _have_one_ready(self) -> "asyncio.Task[None]":
        async def start() -> None:
            with suppress(LimitError):
                await self._in_a_process(_get_ready)

        task = asyncio.create_task(start())
        self._starting.add(task)
        task.add_done_callback(self._starting.discard)
        return task

    async def _in_a_process(self, work: Callable[[], Result]) -> Result:
        try:
            return await to_process.run_sync(work, cancellable=True, limiter=self._processes)
        # A terminal sends Ctrl-C to the worker too, which dies of it or hands it back as a result.
        except (BrokenWorkerProcess, ProcessLookupError, KeyboardInterrupt):
            raise LimitError("The audit was stopped before it could finish.") from None


def _get_ready() -> None:
    """Have a new process import all that an audit needs."""
    import_module("baccarat.session.uploads")


def _politely(audit: Callable[[], Result]) -> Result:
    """Let the tables have the processor first."""
    if sys.platform != "win32":
        os.nice(max(0, _NICENESS - os.nice(0)))
    return audit()
