"""Reads lines from a keyboard, with editing, recall and completion, or from a pipe."""

import sys
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from baccarat.game.errors import BaccaratError
from baccarat.text.quoting import printable

LONGEST_LINE = 1000


class LongLineError(BaccaratError):
    """A line far longer than any command."""


class Prompt:
    """The place where the user types. At a keyboard, Tab completes any of `words`."""

    def __init__(self, console: Console, words: Iterable[str]) -> None:
        self._console = console
        self.at_keyboard = bool(sys.stdin) and sys.stdin.isatty()
        if self.at_keyboard:
            _enable_editing(sorted(words))

    def read(self, hint: str) -> str:
        """Ask for a line, with any `hint` in brackets. Raises `EOFError` when there are no more."""
        prompt = f"[{hint}] > " if hint else "> "
        line = input(prompt) if self.at_keyboard else self._read_piped(prompt)
        if len(line) > LONGEST_LINE:
            raise LongLineError(
                "That line is over the limit of {limit} characters.", limit=LONGEST_LINE
            )
        return line

    def _read_piped(self, prompt: str) -> str:
        line = rest = sys.stdin.readline(LONGEST_LINE + 2) if sys.stdin else ""
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE)
        line = line.rstrip("\r\n").removeprefix("\ufeff")
        # Echoed, so that a transcript reads as the screen would.
        echo = printable(" ".join(line.split())[:200])
        self._console.print(Text.assemble(prompt, (echo, "bold")))
        return line


def _enable_editing(words: list[str]) -> None:
    if sys.platform == "win32":
        return  # Its console edits and recalls lines by itself.
    try:
        import readline
    except ImportError:
        return

    def complete(start: str, index: int) -> str | None:
        matches = [f"{word} " for word in words if word.startswith(start.lower())]
        return matches[index] if index < len(matches) else None

    readline.set_completer(complete)
    readline.set_completer_delims(" ")
    is_libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
