"""A progress bar on standard error, which leaves nothing behind and never touches a pipe."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from baccarat.text.message import Message
from baccarat.text.reading import say


@contextmanager
def progress_bar(
    like: Console, counted: Callable[[int], Message], total: int
) -> Iterator[Callable[[int], None]]:
    """Show how far a simulation has got."""
    with _bar(like, say("Starting. The first run compiles for a while."), total) as update:
        yield lambda done: update(done, say(counted(done))) if done else None


@contextmanager
def reading_bar(like: Console, total_bytes: int) -> Iterator[Callable[[int], None]]:
    """Show how much of a file has been read."""
    with _bar(like, say("Reading"), total_bytes) as update:
        yield lambda done: update(done, say("Read {size:,.0f} MB", size=done / 2**20))


@contextmanager
def _bar(like: Console, opening: str, total: int) -> Iterator[Callable[[int, str], None]]:
    """Show a bar in the colours and characters of `like`, which is the report's console."""
    console = Console(stderr=True, color_system=None if like.no_color else "auto")
    parts = [TaskProgressColumn(), TimeRemainingColumn(), TextColumn("{task.description}")]
    if not like.options.ascii_only:
        parts.insert(0, BarColumn(20))
    with Progress(*parts, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(opening, total=total)
        yield lambda done, words: bar.update(task, completed=done, description=words)
