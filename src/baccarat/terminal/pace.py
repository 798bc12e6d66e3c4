"""The pauses that make a deal worth watching, and that yield to someone typing ahead."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import msvcrt

    def pause(seconds: float) -> None:
        if not msvcrt.kbhit():
            time.sleep(seconds)

    @contextmanager
    def typing_hidden() -> Iterator[None]:
        # A Windows console echoes keys only when they are read.
        yield

else:
    import select
    import termios

    def pause(seconds: float) -> None:
        if sys.stdin.isatty():
            select.select([sys.stdin], [], [], seconds)
        else:
            time.sleep(seconds)

    @contextmanager
    def typing_hidden() -> Iterator[None]:
        """An echoed Enter would move the cursor, and so tear a picture that is being redrawn."""
        before = termios.tcgetattr(sys.stdin)
        quiet = [*before[:3], before[3] & ~termios.ECHO, *before[4:]]
        try:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
            yield
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
