"""Standard output and standard error, which may be a full disk, a closed pipe or nothing at all."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from p2pfish.ui.console.output import warn
from p2pfish.ui.console.terminals import is_terminal

# Whoever closed the pipe wants no more, and needs no message. Windows calls it EINVAL.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class OutputLost(Exception):
    """No OSError and no Problem, so that nothing takes it for a fault of its own on its way to `main`."""


class _Guarded:
    """A stream that reports its first failure, and from then on discards what it is given."""

    def __init__(self, stream: TextIO, on_failure: Callable[[OSError], None]) -> None:
        self._stream = stream
        self._on_failure = on_failure

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def isatty(self) -> bool:
        return is_terminal(self._stream)

    def write(self, text: str) -> int:
        with self._guarding():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._guarding():
            self._stream.flush()

    @contextmanager
    def _guarding(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes again as it exits, and would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            self._on_failure(error)


class _Results:
    """What has become of standard output."""

    def __init__(self) -> None:
        self.is_lost = False
        self._on_loss: Callable[[], None] | None = None

    @contextmanager
    def when_lost(self, on_loss: Callable[[], None]) -> Iterator[None]:
        """In this block a failure raises no OutputLost, which would stop a game in the middle of a step."""
        self._on_loss = on_loss
        try:
            yield
        finally:
            self._on_loss = None

    def note_failure(self, error: OSError) -> None:
        self.is_lost = True
        if error.errno not in _CLOSED_PIPE:
            warn(f"Can't write the output: {error.strerror or error}.")
        if self._on_loss is None:
            raise OutputLost
        self._on_loss()


results = _Results()


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Without standard error a command goes on, since its status still tells how it ended."""
    with (
        open(os.devnull, "w", encoding="utf-8") as nowhere,  # noqa: PTH123
        redirect_stdout(cast(TextIO, _Guarded(sys.stdout or nowhere, results.note_failure))),
        redirect_stderr(cast(TextIO, _Guarded(sys.stderr or nowhere, lambda _: None))),
    ):
        yield
