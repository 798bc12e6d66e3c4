"""A timer that knows what it was set for, so that setting it again for the same does nothing."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager

from baccarat.house.storage.errors import StorageError

_SECONDS_BEFORE_A_RETRY = 5


class Alarm:
    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None
        self._occasion: Hashable = None
        self._due = 0.0

    @property
    def is_set(self) -> bool:
        return self._task is not None

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._due - time.monotonic())

    def set(self, occasion: Hashable, seconds: float, ring: Callable[[], Awaitable[None]]) -> None:
        """Set the alarm.

        `ring` starts at once, and calls `wait` when it has done its early work.
        """
        if self._task is None or occasion != self._occasion:
            self.clear()
            self._occasion, self._due = occasion, time.monotonic() + seconds
            self._task = asyncio.create_task(self._run(ring))

    def clear(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def wait(self) -> None:
        await asyncio.sleep(self.seconds_left)

    async def _run(self, ring: Callable[[], Awaitable[None]]) -> None:
        while True:
            # Tried again after a fault, because a dead alarm would stop the table.
            with faults_logged():
                return await ring()
            await asyncio.sleep(_SECONDS_BEFORE_A_RETRY)


@contextmanager
def faults_logged() -> Iterator[None]:
    """Log a fault and carry on: in work that nobody asked for, nobody can be refused."""
    try:
        yield
    except Exception as error:
        logging.getLogger(__name__).error(error, exc_info=not isinstance(error, StorageError))
