"""Progress of a long job, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_FIRST_SECONDS = 0.5  # a short job shows nothing, and is spared the loading of rich
_LINE_SECONDS = 5  # between lines, where there is no terminal to redraw


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to call with how much is done, and of how much."""
    due, bar = time.monotonic() + (_FIRST_SECONDS if sys.stderr.isatty() else _LINE_SECONDS), None

    def show(done: int, total: int) -> None:
        nonlocal bar, due
        if bar:
            bar.update(bar.task_ids[0], completed=done, total=total)
        elif time.monotonic() >= due and not sys.stderr.isatty():
            due = time.monotonic() + _LINE_SECONDS
            print(f"{title}: {100 * done // total}%", file=sys.stderr, flush=True)
        elif time.monotonic() >= due:
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(
                Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            )
            bar.add_task(title, completed=done, total=total)

    with ExitStack() as stack:
        yield show
