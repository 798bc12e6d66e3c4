"""Runs an experiment's chunks on threads or on a Dask cluster, and adds them up in order.

A chunk's result depends on nothing but the seed and its number. So neither the number of workers
nor a second attempt at a chunk can change the total.
"""

import logging
import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from typing import Any, Protocol, TypeAlias

from baccarat.game.errors import BaccaratError
from baccarat.text.message import Message, setting
from baccarat.text.quoting import printable, quoted
from baccarat.text.shell_lines import shell_line

Chunk: TypeAlias = Callable[[], Any]

_CONNECTING_SECONDS = 5
_WORKERS_SECONDS = 10
_POLL_SECONDS = 0.1


class ClusterError(BaccaratError):
    """The cluster cannot be reached, or cannot do the work."""


class Experiment(Protocol):
    total: int
    done: int
    """Both in coups, sessions or shoes."""
    stop: Any
    """One number, which a chunk in this process may watch so as to end early."""

    @property
    def counted(self) -> Callable[[int], Message]:
        """Says so many of whatever it counts."""

    def chunks(self) -> Iterator[Chunk]: ...

    def add(self, result: Any) -> None: ...


Runner: TypeAlias = Callable[[Experiment], None]


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Chunk], Future[Any]]
    width: int


def run(
    experiment: Experiment, workers: Workers, tick: Callable[[], object] = lambda: None
) -> None:
    """Run an experiment until it is all done, or `stop` is set. `tick` is called often."""
    chunks = experiment.chunks()
    running: deque[Future[Any]] = deque()
    try:
        while not experiment.stop[0]:
            # A few ahead of each worker and no more, which keeps memory flat.
            while len(running) < 3 * workers.width and (chunk := next(chunks, None)):
                running.append(workers.submit(chunk))
            if not running:
                return
            if wait([running[0]], _POLL_SECONDS).done:
                experiment.add(running.popleft().result())
            tick()
    finally:
        if running:
            experiment.stop[0] = 1
        for future in running:
            future.cancel()


def run_on_threads(experiment: Experiment) -> None:
    """Run it all, on every core."""
    with threads() as pool:
        run(experiment, pool)


@contextmanager
def threads(count: int | None = None) -> Iterator[Workers]:
    """Start some threads: by default, one for each core that this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    width = (cores or 1) if count is None else count
    with ThreadPoolExecutor(width, "simulation") as pool:
        yield Workers(pool.submit, width)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        install = _module_command("pip", "install", "distributed")
        raise ClusterError(
            "{setting} needs Dask. Install it with: {command}",
            setting=setting("scheduler"),
            command=install,
        ) from None
    dask: Any = distributed
    # It logs pages of tracebacks for faults that are reported here in a sentence.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        # Given no address at all, Dask would start a cluster of its own.
        dask.comm.get_address_host_port(address)
        client = dask.Client(address, timeout=_CONNECTING_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        start = _module_command("dask", "scheduler")
        raise ClusterError(
            "No Dask scheduler answers at {address}. Start one with: {start}",
            address=quoted(address),
            start=start,
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKERS_SECONDS)
        except TimeoutError:
            start = _module_command("dask", "worker", address)
            raise ClusterError(
                "That scheduler has no workers. Start one with: {start}", start=start
            ) from None
        _check_versions(client)
        try:
            width = sum(client.nthreads().values())
            yield Workers(partial(_submit, client), width)
        except Exception as error:
            # A client that is losing its scheduler can fail in any way at all.
            losses = (dask.KilledWorker, CancelledError, OSError)
            if client.status == "running" and not isinstance(error, losses):
                raise
            raise ClusterError("The cluster was lost before the run was finished.") from None


def _submit(client: Any, chunk: Chunk) -> Future[Any]:
    """Start a chunk, and download its result in the background as soon as there is one.

    Dask's own future must never be given a timeout. When that runs out it cancels the download,
    which is shared, and any other call that was waiting for it fails with UnboundLocalError.
    """
    import asyncio

    remote = client.submit(chunk, pure=False)

    async def download() -> Any:
        return await remote

    return asyncio.run_coroutine_threadsafe(download(), client.loop.asyncio_loop)


def _module_command(*words: str) -> str:
    """Give a command for this very Python, since a clone's `.venv` is not on the user's path."""
    return shell_line(sys.executable, "-m", *words)


def _check_versions(client: Any) -> None:
    """Refuse a worker with another version, which could deal other shoes from the same seed."""
    own = version("baccarat")
    for worker, theirs in client.run(version, "baccarat", on_error="return").items():
        if theirs != own:
            raise ClusterError(
                "The worker at {worker} needs baccarat {own} installed.",
                worker=printable(worker),
                own=own,
            )
