"""A progress bar on standard error, which leaves nothing behind and never touches a pipe."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn


@contextmanager
def progress_bar(like: Console, noun: str, total: int) -> Iterator[Callable[[int], None]]:
    with _bar(like, "Starting. The first run compiles for a while.", total) as update:
        yield lambda done: update(done, f"{done:,} {noun}") if done else None


@contextmanager
def reading_bar(like: Console, total_bytes: int) -> Iterator[Callable[[int], None]]:
    with _bar(like, "Reading", total_bytes) as update:
        yield lambda done: update(done, f"Read {done / 2**20:,.0f} MB")


@contextmanager
def _bar(like: Console, opening: str, total: int) -> Iterator[Callable[[int, str], None]]:
    """`like` is the report's console, whose colours and characters it follows."""
    console = Console(stderr=True, color_system=None if like.no_color else "auto")
    parts = (
        *[BarColumn(20)] * (not like.options.ascii_only),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}"),
    )
    with Progress(*parts, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(opening, total=total)
        yield lambda done, words: bar.update(task, completed=done, description=words)
