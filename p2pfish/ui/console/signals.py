"""Ctrl-C, and the other signals that ask a program to stop."""

import signal
from collections.abc import Awaitable, Callable
from typing import TypeVar

import trio

T = TypeVar("T")


def stop_signals() -> list[signal.Signals]:
    """nohup ignores SIGHUP on purpose."""
    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    return [number for number in known if signal.getsignal(number) != signal.SIG_IGN]


async def until_signalled(job: Callable[[], Awaitable[T]]) -> T:
    """A signal cancels the job between two steps, never between storing an entry and sending it.

    It then raises KeyboardInterrupt.
    """
    with trio.open_signal_receiver(signal.SIGINT, *stop_signals()) as signals:
        async with trio.open_nursery() as nursery:

            async def watch() -> None:
                await anext(signals)
                nursery.cancel_scope.cancel()

            nursery.start_soon(watch)
            result = await job()
            nursery.cancel_scope.cancel()
            return result
    raise KeyboardInterrupt
