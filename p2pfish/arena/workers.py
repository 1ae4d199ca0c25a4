"""The arena on every core. Each game has seeds of its own, so it doesn't matter which worker plays it."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any

import trio

from p2pfish import cores
from p2pfish.arena.games import Schedule, Tally, play_games
from p2pfish.problem import Problem
from p2pfish.ui.console.signals import stop_signals, until_signalled

_GAMES_PER_WORKER = 8  # fewer are not worth a process
_MOST_WORKERS = 60  # Windows can't wait for more


def play_schedule(schedule: Schedule, report: Callable[[Tally], None]) -> None:
    """A signal raises KeyboardInterrupt, once the workers and their programs have ended."""
    count = min(cores.COUNT, schedule.games // _GAMES_PER_WORKER, _MOST_WORKERS)
    if count < 2:
        trio.run(until_signalled, partial(play_games, schedule, range(schedule.games), report))
        return
    for number in stop_signals():
        signal.signal(number, signal.default_int_handler)
    context, pipes, due = multiprocessing.get_context("spawn"), list[Any](), schedule.games
    with ExitStack() as stack:
        for first in range(count):
            ours, theirs = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(schedule, range(first, due, count), theirs))
            worker.start()
            theirs.close()
            stack.callback(worker.join)
            stack.callback(worker.terminate)
            pipes.append(ours)
        while pipes:
            for pipe in [pipe for pipe in pipes if pipe in wait(pipes)]:
                try:
                    report(pipe.recv())
                    due -= 1
                except EOFError:
                    pipes.remove(pipe)
    if due:
        raise Problem(f"A worker of the arena ended with {due} games to go.")


def _work(schedule: Schedule, numbers: range, results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends this process
    try:
        trio.run(until_signalled, partial(play_games, schedule, numbers, results.send))
    except* (BrokenPipeError, KeyboardInterrupt):
        pass
