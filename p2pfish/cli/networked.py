"""What the commands that use the network share."""

import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial, wraps

import trio

from p2pfish.ui.console.output import warn
from p2pfish.ui.console.signals import until_signalled

_OPEN_FILES = 1024


def networked(command: Callable[[Namespace], Awaitable[int]]) -> Callable[[Namespace], int]:
    @wraps(command)
    def run(arguments: Namespace) -> int:
        _allow_many_sockets()
        try:
            return trio.run(until_signalled, partial(command, arguments))
        except KeyboardInterrupt:
            warn("Interrupted.")
            raise

    return run


def _allow_many_sockets() -> None:
    """macOS allows 256 open files at first, which visitors alone could use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, _OPEN_FILES), hard))
