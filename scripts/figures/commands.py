"""How long commands take, from the start of the process."""

import os
import time
from collections.abc import Iterator, Sequence
from statistics import median

from scripts.figures.programs import CURRENT, Crowd


def _summed_up(times: Sequence[float]) -> str:
    return f"median {median(times):.2f} s, at most {max(times):.2f} s, of {len(times)}"


def help_time() -> Iterator[str]:
    yield _summed_up([CURRENT.seconds("--help") for _ in range(21)])


def _join_time(is_by_name: bool) -> float:
    with Crowd(CURRENT) as crowd:
        crowd.add("host", "--name", "Ann", "--table", table := f"Table {os.getpid()}", "--seats", 3)
        crowd.next("table")
        time.sleep(3)  # as it has been open for a while when somebody is told to join
        began, joiner = time.monotonic(), crowd.add("join", *[table] * is_by_name, "--name", "Bo")
        return crowd.until(lambda line: (line.player, line.type) == (joiner, "lobby"))[-1].at - began


def join() -> Iterator[str]:
    for how, is_by_name in (("any table", False), ("by name", True)):
        yield f"{how}: {_summed_up([_join_time(is_by_name) for _ in range(7)])}"
