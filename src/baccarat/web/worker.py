"""A process that takes steps of long jobs for the server. It ends when the server does.

Each request is a pickled job, or None for the next step of the last. A job gives an iterator.
"""

import os
import pickle
import signal
import sys
from collections.abc import Iterator

from baccarat.game.errors import BaccaratError

LENGTH_BYTES = 8
_NICENESS = 10


def main() -> None:
    # A terminal sends Ctrl-C here too, but it is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    steps: Iterator[object] = iter(())
    while True:
        try:
            if job := pickle.load(requests):
                steps = iter(job())
                _make_way()
            reply = pickle.dumps(next(steps, None))
        except BaccaratError as error:
            reply = pickle.dumps(error)
        except EOFError:
            os._exit(0)  # Without waiting for a thread that is compiling.
        replies.write(len(reply).to_bytes(LENGTH_BYTES) + reply)
        replies.flush()


def _make_way() -> None:
    """Let the tables have the processor first."""
    if sys.platform != "win32":
        os.nice(max(0, _NICENESS - os.nice(0)))


if __name__ == "__main__":
    main()
