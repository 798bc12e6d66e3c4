"""Runs long jobs in processes that share no interpreter with the tables, and can be killed."""

import asyncio
import pickle
import sys
from collections import Counter
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from baccarat.game.errors import BaccaratError, LimitError
from baccarat.table.transfers import PlayerId
from baccarat.text.message import Message
from baccarat.web import worker

Step = TypeVar("Step")
_SECONDS_TO_END_A_STEP = 2
_SECONDS_KEPT_IDLE = 600
_MOST_KEPT_IDLE = 2


class _WorkerProcess:
    def __init__(self) -> None:
        command, pipe = (sys.executable, "-m", worker.__name__), asyncio.subprocess.PIPE
        self._process = asyncio.create_task(
            asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
        )
        self._reading = asyncio.Lock()

    async def step(self, job: object) -> Any:
        process = await asyncio.shield(self._process)
        assert process.stdin
        assert process.stdout
        async with self._reading:
            process.stdin.write(pickle.dumps(job))
            length = int.from_bytes(await process.stdout.readexactly(worker.LENGTH_BYTES))
            return pickle.loads(await process.stdout.readexactly(length))

    async def kill(self) -> None:
        process = await self._process
        with suppress(ProcessLookupError):
            process.kill()
        async with self._reading:
            await process.communicate()


class WorkerProcesses:
    """A process is kept for the next job, since it takes a second or more to start."""

    def __init__(self, most_jobs: int, when_busy: Message) -> None:
        self._most_jobs, self._when_busy = most_jobs, when_busy
        self._under_way: Counter[PlayerId] = Counter()
        self._all: set[_WorkerProcess] = set()
        self._idle: dict[_WorkerProcess, asyncio.TimerHandle] = {}
        self._ending: dict[asyncio.Task[None], PlayerId | None] = {}

    @asynccontextmanager
    async def place_for(
        self, player: PlayerId, most: int, *, is_first_in_line: bool = False
    ) -> AsyncIterator[None]:
        """Hold one of a player's places, from before a job's input arrives until it is over."""
        is_full = self._under_way.total() >= self._most_jobs and not is_first_in_line
        if is_full or self._under_way[player] >= most:
            raise LimitError(self._when_busy)
        self._under_way[player] += 1
        try:
            # Whoever changes a setting gets the same process again, and cannot pile them up.
            if abandoned := [task for task, whose in self._ending.items() if whose == player]:
                await asyncio.wait(abandoned)
            yield
        finally:
            self._under_way -= Counter([player])

    async def steps(
        self, player: PlayerId, job: Callable[[], Iterable[Step]]
    ) -> AsyncGenerator[Step, None]:
        """Take a step of a job each time that one is asked for."""
        process = self._take()
        step = asyncio.create_task(process.step(job))
        try:
            while (reply := await asyncio.shield(step)) is not None:
                if isinstance(reply, BaccaratError):
                    raise reply
                yield reply
                step = asyncio.create_task(process.step(None))
        except asyncio.IncompleteReadError:
            raise LimitError("The work was stopped before it could finish.") from None
        finally:
            self._later(self._put_back(process, step), player)

    async def aclose(self) -> None:
        for timer in self._idle.values():
            timer.cancel()
        await asyncio.gather(*(self._end(process) for process in list(self._all)))
        await asyncio.gather(*self._ending)

    def _take(self) -> _WorkerProcess:
        if not self._idle:
            self._all.add(process := _WorkerProcess())
            return process
        process, timer = self._idle.popitem()
        timer.cancel()
        return process

    async def _put_back(self, process: _WorkerProcess, step: "asyncio.Task[Any]") -> None:
        """Keep a process if its last step ends soon and well, and else kill it."""
        try:
            await asyncio.wait_for(step, _SECONDS_TO_END_A_STEP)
            is_kept = len(self._idle) < _MOST_KEPT_IDLE and process in self._all
        except (TimeoutError, asyncio.IncompleteReadError):
            is_kept = False
        if is_kept:
            self._idle[process] = asyncio.get_running_loop().call_later(
                _SECONDS_KEPT_IDLE, lambda: self._later(self._end(process), None)
            )
        else:
            await self._end(process)

    async def _end(self, process: _WorkerProcess) -> None:
        self._idle.pop(process, None)
        if process in self._all:
            self._all.remove(process)
            await process.kill()

    def _later(self, work: Any, player: PlayerId | None) -> None:
        self._ending[task := asyncio.create_task(work)] = player
        task.add_done_callback(self._ending.pop)
