"""Lines to and from another program, which may hang, flood or die without taking this one with it."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, Full, Queue, SimpleQueue
from typing import IO, cast

from p2pfish.ui.text.typed_moves import LONGEST_LINE, decoded_line

_LINES_AHEAD = 64
_EXIT_SECONDS = 1


class Ended(Exception):
    """The text follows the program's name."""


class Child:
    def __init__(self, words: Sequence[str]) -> None:
        try:
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise Ended(f"could not be started: {error.strerror}") from None
        self._input = SimpleQueue[bytes | None]()
        self._output = Queue[bytes](_LINES_AHEAD)
        self._is_killed = False
        for task in (self._feed, self._listen):
            threading.Thread(target=task, daemon=True).start()

    def write(self, text: str) -> None:
        if text:
            self._input.put(text.encode())

    def read(self, seconds: float) -> str | None:
        """None for a line that is too long. Raises Empty if none comes in time, or Ended."""
        if line := self._output.get(timeout=min(seconds, threading.TIMEOUT_MAX)):
            return decoded_line(line.removesuffix(b"\n"))
        self._output.put(line)
        try:
            raise Ended(f"exited with status {self._process.wait(_EXIT_SECONDS)}")
        except subprocess.TimeoutExpired:
            raise Ended("closed its output") from None

    def discard_output(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        with suppress(Empty, Ended):
            while (left := deadline - time.monotonic()) > 0:
                self.read(left)

    def close(self) -> None:
        """End its input, and give it a moment to finish."""
        self._input.put(None)
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_EXIT_SECONDS)
        finally:
            self.kill()

    def kill(self) -> None:
        self._is_killed = True
        self._input.put(None)
        if sys.platform != "win32":
            with suppress(OSError):  # it may be a script, with children of its own
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def _feed(self) -> None:
        with suppress(OSError), cast(IO[bytes], self._process.stdin) as pipe:
            while (data := self._input.get()) is not None:
                pipe.write(data)
                pipe.flush()

    def _listen(self) -> None:
        with cast(IO[bytes], self._process.stdout) as pipe:
            line = b"\n"
            while line and not self._is_killed:
                line = pipe.readline(LONGEST_LINE + 1)
                while not self._is_killed:
                    with suppress(Full):
                        self._output.put(line, timeout=_EXIT_SECONDS)
                        break
