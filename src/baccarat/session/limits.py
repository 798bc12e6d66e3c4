"""How much the server takes from any one client. docs/protocol.md states these."""

from collections.abc import Hashable
from time import monotonic
from typing import NamedTuple

from baccarat.game.errors import BaccaratError, LimitError

LARGEST_MESSAGE_BYTES = 16 * 1024
LARGEST_HEADERS_BYTES = 256 * 1024
AUDIT_PATH = "/api/audit"
LARGEST_RECORD_BYTES = 8 * 1024 * 1024
MOST_AUDITS_A_PLAYER = 2
MOST_AUDITS = 20
LARGEST_UNPACKED_BYTES = 64 * 1024 * 1024
LAB_PATH = "/api/lab"
LARGEST_LAB_SETTINGS_BYTES = 64 * 1024
MOST_LAB_JOBS = 4
"""For all guests together. The host has places besides."""
MOST_LAB_STRATEGIES = 6
LONGEST_LAB_SESSION = 10_000
LONGEST_AUTOPLAY = 1_000
MOST_ACTIONS_A_REQUEST = 8
MOST_SOCKETS = 4_000
MOST_SOCKETS_A_PLAYER = 20
MOST_SOCKETS_A_TABLE = 100
MOST_UNSENT_BYTES = 1024 * 1024

_MOST_CLIENTS_REMEMBERED = 20_000


class LabLimits(NamedTuple):
    jobs: int
    seconds: int
    sessions: int
    shoes: int


GUESTS_IN_THE_LAB = LabLimits(jobs=2, seconds=120, sessions=1_000_000, shoes=1_000_000)
HOST_IN_THE_LAB = LabLimits(jobs=4, seconds=3600, sessions=100_000_000, shoes=100_000_000)


class TooLargeError(BaccaratError):
    """A message past the stated size."""

    code = "too-large"


def check_size(size_bytes: int, most: int) -> None:
    if size_bytes > most:
        raise TooLargeError("A message is at most {most} bytes.", most=most)


class TooFastError(LimitError):
    """A client has used up its rate."""

    code = "too-fast"


class Rate:
    """A token bucket for each client."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second = per_second
        self._burst = burst
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def spend(self, client: Hashable) -> None:
        now = monotonic()
        tokens, then = self._buckets.pop(client, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        allowed = tokens >= 1
        self._buckets[client] = tokens - allowed, now
        if len(self._buckets) > _MOST_CLIENTS_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        if not allowed:
            raise TooFastError(
                "Too many requests: the limit is {per_second:g} a second. Wait a moment.",
                per_second=self._per_second,
            )


def action_rate() -> Rate:
    """Limit actions by player, so that more sockets buy no more."""
    return Rate(per_second=30, burst=100)


def http_rate() -> Rate:
    """Limit the API and the sign-in link by address."""
    return Rate(per_second=100, burst=500)


def joining_rate() -> Rate:
    """Limit new guests by address. They are kept for days, so one link must not use them all up."""
    return Rate(per_second=0.1, burst=MOST_SOCKETS)


def report_rate() -> Rate:
    """Limit by player whatever reads a whole history."""
    return Rate(per_second=2, burst=20)
