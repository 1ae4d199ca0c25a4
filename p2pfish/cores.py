"""Work that other cores can share. The group's library lets go of the interpreter while it multiplies."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

COUNT = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_HELPERS = min(COUNT - 1, 3)  # more would mostly wait for the interpreter
_pool = ThreadPoolExecutor(max(_HELPERS, 1), "helper")


class _Working(threading.local):
    is_on = False  # this thread has a share of some work, so the other cores are busy too


_working = _Working()


def keep_to_one() -> None:
    """For a process that has a sibling on each other core."""
    _working.is_on = True


def _next_of(waiting: list[T]) -> T | None:
    try:
        return waiting.pop()
    except IndexError:  # to ask first would be a race
        return None


def spread(function: Callable[[T], R], items: Sequence[T], fewest: int = 2) -> list[R]:
    """As `map`, for a pure function. Under `fewest` items are not worth waking a helper for.

    The caller works too, so it never waits for a helper to start.
    """
    if len(items) < fewest or _working.is_on:
        return list(map(function, items))
    results: dict[int, R] = {}
    waiting = list(enumerate(items))

    def work() -> None:
        _working.is_on = True
        try:
            while (task := _next_of(waiting)) is not None:
                results[task[0]] = function(task[1])
        finally:
            _working.is_on = False
            waiting.clear()  # after a failure, so that the others stop too

    helpers = [_pool.submit(work) for _ in range(_HELPERS)]
    work()
    for helper in helpers:
        if not helper.cancel():
            helper.result()
    return [results[place] for place in range(len(items))]
