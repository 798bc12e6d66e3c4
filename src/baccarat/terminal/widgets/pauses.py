"""The waits that make a deal worth watching: pauses, which yield to typing, and key presses."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

_CTRL_C, _CTRL_D, _CTRL_Z, _ESCAPE = b"\x03", b"\x04", b"\x1a", b"\x1b"

if sys.platform == "win32":
    import msvcrt

    def pause(seconds: float) -> None:
        """Wait, unless the user has typed ahead."""
        if not msvcrt.kbhit():
            time.sleep(seconds)

    @contextmanager
    def typing_hidden() -> Iterator[None]:
        """Do nothing, since a Windows console echoes keys only when they are read."""
        yield

    @contextmanager
    def single_keys() -> Iterator[None]:
        """Drop any spare keys at the end, as an Enter would repeat the bet."""
        try:
            yield
        finally:
            while msvcrt.kbhit():
                msvcrt.getch()

    def wait_for_key() -> None:
        """Wait for one key press."""
        key = msvcrt.getch()
        if key == _CTRL_C:
            raise KeyboardInterrupt
        if key in (_CTRL_D, _CTRL_Z):
            raise EOFError
        # An arrow or a function key comes in two parts.
        if key in (b"\x00", b"\xe0") and msvcrt.kbhit():
            msvcrt.getch()

else:
    import os
    import select
    import signal
    import termios

    def pause(seconds: float) -> None:
        """Wait, unless the user has typed ahead."""
        if sys.stdin.isatty():
            select.select([sys.stdin], [], [], seconds)
        else:
            time.sleep(seconds)

    @contextmanager
    def typing_hidden() -> Iterator[None]:
        """Stop the echo, since an Enter would move the cursor and tear a moving picture."""
        with _modes_off(termios.ECHO):
            yield

    @contextmanager
    def single_keys() -> Iterator[None]:
        """Hand over each key at once. Spare ones are dropped, as an Enter would repeat the bet."""
        with _modes_off(termios.ECHO | termios.ICANON):
            try:
                yield
            finally:
                termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def wait_for_key() -> None:
        """Wait for one key press."""
        key = os.read(sys.stdin.fileno(), 1)
        if key in (b"", _CTRL_D):
            raise EOFError
        # An arrow or an accented letter is several bytes, and still one key.
        if key == _ESCAPE or not key.isascii():
            termios.tcflush(sys.stdin, termios.TCIFLUSH)

    @contextmanager
    def _modes_off(modes: int) -> Iterator[None]:
        before = termios.tcgetattr(sys.stdin)
        changed = [*before[:3], before[3] & ~modes, *before[4:]]
        # These signals would otherwise end the program with the terminal still changed.
        usual_handlers = {
            each: signal.signal(each, lambda number, frame: sys.exit(128 + number))
            for each in (signal.SIGTERM, signal.SIGQUIT)
        }
        try:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, changed)
            yield
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
            for each, handler in usual_handlers.items():
                signal.signal(each, handler)
