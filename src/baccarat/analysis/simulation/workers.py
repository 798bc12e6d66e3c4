"""Runs an experiment's chunks on threads or on a Dask cluster, and adds them up in order.

A chunk's result depends on nothing but the seed and its number. So neither the number of workers
nor a second attempt at a chunk can change the total.
"""

import logging
import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, Protocol, TypeAlias

from baccarat.game.errors import BaccaratError
from baccarat.game.quoting import printable, quoted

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

    def chunks(self) -> Iterator[Chunk]: ...

    def add(self, result: Any) -> None: ...


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Chunk], Any]
    """Gives a future."""
    width: Callable[[], int]


def run(
    experiment: Experiment, workers: Workers, tick: Callable[[], object] = lambda: None
) -> None:
    """Until it is all done, or `stop` is set. `tick` is called often."""
    chunks = experiment.chunks()
    running: deque[Any] = deque()
    try:
        while not experiment.stop[0]:
            # A few ahead of each worker and no more, which keeps memory flat.
            while len(running) < 3 * workers.width() and (chunk := next(chunks, None)):
                running.append(workers.submit(chunk))
            if not running:
                return
            with suppress(TimeoutError):
                result = running[0].result(_POLL_SECONDS)
                running.popleft()
                experiment.add(result)
            tick()
    finally:
        if running:
            experiment.stop[0] = 1
        for future in running:
            future.cancel()


@contextmanager
def threads(count: int | None = None) -> Iterator[Workers]:
    """By default, one for each core that this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    width = (cores or 1) if count is None else count
    with ThreadPoolExecutor(width, "simulation") as pool:
        yield Workers(pool.submit, lambda: width)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        raise ClusterError('--scheduler needs Dask. In a clone: pip install ".[cluster]"') from None
    dask: Any = distributed
    # It logs pages of tracebacks for faults that are reported here in a sentence.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        # Given no address at all, Dask would start a cluster of its own.
        dask.comm.get_address_host_port(address)
        client = dask.Client(address, timeout=_CONNECTING_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise ClusterError(
            f"No Dask scheduler answers at {quoted(address)}. Start one with: dask scheduler"
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKERS_SECONDS)
        except TimeoutError:
            raise ClusterError(
                f"That scheduler has no workers. Start one with: dask worker {printable(address)}"
            ) from None
        _check_versions(client)
        try:
            width = sum(client.nthreads().values())
            yield Workers(lambda chunk: client.submit(chunk, pure=False), lambda: width)
        except Exception as error:
            # A client that is losing its scheduler can fail in any way at all.
            losses = (dask.KilledWorker, dask.client.FutureCancelledError, OSError)
            if client.status == "running" and not isinstance(error, losses):
                raise
            raise ClusterError("The cluster was lost before the run was finished.") from None


def _check_versions(client: Any) -> None:
    """Another version could deal other shoes from the same seed."""
    own = version("baccarat")
    for worker, theirs in client.run(version, "baccarat", on_error="return").items():
        if theirs != own:
            raise ClusterError(f"The worker at {printable(worker)} needs baccarat {own} installed.")
