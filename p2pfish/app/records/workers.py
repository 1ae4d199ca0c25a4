"""Processes that audit a game each. Threads can share only the arithmetic, which is half of an audit."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeAlias

from p2pfish import cores
from p2pfish.audit.report import Damaged, Report
from p2pfish.audit.verdict import audit_together
from p2pfish.problem import Problem

Later: TypeAlias = Callable[[], list[Report | Damaged]]  # it waits for the reports


@contextmanager
def audit_workers(count: int) -> Iterator[Callable[[Sequence[bytes]], Later]]:
    """Yields a function that starts the audit of some records."""
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _begin)
    try:
        yield lambda records: pool.submit(audit_together, records).result
    except BrokenExecutor:
        raise Problem("A process of the audit was killed, perhaps for want of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends this process
    cores.keep_to_one()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
