"""Ctrl-C, which Python raises wherever the program happens to be."""

import signal
import sys
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer, current_thread, main_thread


@contextmanager
def held_back() -> Iterator[None]:
    """Delay Ctrl-C during a move: Pydantic, which writes it, would take that for a fault."""
    presses: list[None] = []
    with _handled_by(lambda: presses.append(None)):
        yield
    if presses:
        raise KeyboardInterrupt


@contextmanager
def softened(stop: Callable[[], None]) -> Iterator[None]:
    """Have the first Ctrl-C only call `stop`. A second does as usual."""
    usual = signal.getsignal(signal.SIGINT)

    def press() -> None:
        stop()
        signal.signal(signal.SIGINT, usual)

    with _handled_by(press):
        yield


@contextmanager
def never_lost() -> Iterator[None]:
    """Make Ctrl-C end a command.

    Compiled libraries turn it into their own errors, and Python drops one that lands while it is
    tidying up a generator or the like.
    """
    pressed = False
    usual_hook = sys.unraisablehook

    def press() -> None:
        nonlocal pressed
        pressed = True
        raise KeyboardInterrupt

    def press_again(lost: "sys.UnraisableHookArgs") -> None:
        if isinstance(lost.exc_value, KeyboardInterrupt):
            Timer(0.01, interrupt_main).start()
        else:
            usual_hook(lost)

    sys.unraisablehook = press_again
    try:
        with _handled_by(press):
            yield
    except Exception:
        if pressed:
            raise KeyboardInterrupt from None
        raise
    finally:
        sys.unraisablehook = usual_hook


@contextmanager
def _handled_by(handler: Callable[[], None]) -> Iterator[None]:
    usual = signal.getsignal(signal.SIGINT)
    # A shell starts a background job with Ctrl-C ignored, and so it should stay.
    if not callable(usual) or current_thread() is not main_thread():
        yield
        return
    signal.signal(signal.SIGINT, lambda number, frame: handler())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
