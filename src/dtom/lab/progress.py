"""A progress bar on standard error, so that standard output stays the result alone."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def bar(
    title: str, total: int, done: int = 0, keep: bool = False, hidden: bool = False
) -> Iterator[Callable[[], None]]:
    """Gives the function that counts a step. Unless kept, only a terminal ever sees the bar."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    is_unseen = hidden or not (keep or console.is_terminal)
    with Progress(
        *columns, console=console, transient=not keep, disable=is_unseen, redirect_stdout=False
    ) as progress:
        task = progress.add_task(title, total=total, completed=done)
        yield lambda: progress.advance(task)
