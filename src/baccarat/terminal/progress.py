"""A progress bar on standard error, which leaves nothing behind and never touches a pipe."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn


@contextmanager
def progress_bar(noun: str, total: int) -> Iterator[Callable[[int], None]]:
    console = Console(stderr=True)
    parts = (
        BarColumn(20),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}"),
    )
    with Progress(*parts, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Starting. The first run compiles for a while.", total=total)

        def show(done: int) -> None:
            if done:
                bar.update(task, completed=done, description=f"{done:,} {noun}")

        yield show
