"""How long commands take, from the start of the process."""

import os
import time
from statistics import median

from tests.support.processes import JsonPlayer, run


def seconds(*arguments):
    began = time.monotonic()
    if (result := run(*arguments)).returncode:
        raise RuntimeError(result.stdout + result.stderr)
    return time.monotonic() - began


def spread(times):
    return f"median {median(times):.2f} s, at most {max(times):.2f} s, of {len(times)}"


def help_time():
    yield spread([seconds("--help") for _ in range(21)])


def join():
    """The table has been open for a while, as it is when somebody is told to join."""
    for how, table in (("any table", ()), ("by name", (f"Table {os.getpid()}",))):
        times = []
        for _ in range(7):
            with JsonPlayer("host", "--name", "Ann", "--table", f"Table {os.getpid()}", "--seats", 3) as host:
                host.next("table")
                time.sleep(3)
                began = time.monotonic()
                with JsonPlayer("join", *table, "--name", "Bo") as joiner:
                    joiner.next("lobby")
                    times.append(time.monotonic() - began)
        yield f"{how}: {spread(times)}"
