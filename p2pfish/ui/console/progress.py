"""Progress of a long job, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_FIRST_SECONDS = 0.5  # a short job shows nothing
_FIRST_LINE_SECONDS = 2
_REDRAW_SECONDS = 0.1
_LINE_SECONDS = 5  # between lines, where there is no terminal to redraw
_WIDTH = 30


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to call with how much is done, and of how much."""
    is_terminal = sys.stderr.isatty()
    due = time.monotonic() + (_FIRST_SECONDS if is_terminal else _FIRST_LINE_SECONDS)
    drawn = ""

    def show(done: int, total: int) -> None:
        nonlocal due, drawn
        if (now := time.monotonic()) < due:
            return
        due = now + (_REDRAW_SECONDS if is_terminal else _LINE_SECONDS)
        if is_terminal:
            drawn = f"{title} [{'#' * (_WIDTH * done // total):{_WIDTH}}] {100 * done // total:3}%"
            print(f"\r{drawn}", end="", file=sys.stderr, flush=True)
        else:
            print(f"{title}: {100 * done // total}%", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if drawn:
            print(f"\r{' ' * len(drawn)}\r", end="", file=sys.stderr, flush=True)
