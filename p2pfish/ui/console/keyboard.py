"""Lines from standard input, be it a terminal, a pipe, a file or nothing at all."""

import os
import sys
import threading
import time
from contextlib import suppress

import trio

from p2pfish.view.moves import LONGEST_LINE, decoded_line

_CTRL_D = b"\x04"


def input_lines() -> trio.MemoryReceiveChannel[str | None]:
    """None stands for a line that is too long."""
    send, receive = trio.open_memory_channel[str | None](0)
    token = trio.lowlevel.current_trio_token()

    def deliver(line: bytes) -> None:
        trio.from_thread.run(send.send, decoded_line(line), trio_token=token)

    def read() -> None:
        with suppress(trio.RunFinishedError, trio.Cancelled, trio.BrokenResourceError):
            pending = b""
            while chunk := _read_some():
                *lines, pending = (pending + chunk).split(b"\n")
                pending = pending[: LONGEST_LINE + 1]
                for line in lines:
                    deliver(line)
            if pending:
                deliver(pending)
            trio.from_thread.run_sync(send.close, trio_token=token)

    threading.Thread(target=read, daemon=True).start()
    return receive


def is_typed() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def is_in_foreground() -> bool:
    """Whether standard input is a terminal whose typing comes to this process."""
    if sys.platform != "win32":
        with suppress(OSError):  # a terminal that is not this process's own has no background
            return os.tcgetpgrp(0) == os.getpgrp()
    return is_typed()


def discard_typing() -> None:
    """A half-typed move would otherwise be left for the shell."""
    if sys.platform != "win32":
        import termios

        with suppress(termios.error):
            termios.tcflush(0, termios.TCIFLUSH)


def typed_ahead() -> str:
    """The lines that wait in a terminal, and any Ctrl-D, which a change of its mode would lose."""
    typed = b""
    if sys.platform != "win32":
        import select

        while not typed.endswith(_CTRL_D) and select.select([0], [], [], 0)[0]:
            typed += _read_some() or _CTRL_D
    return typed.decode(errors="replace")


def _read_some() -> bytes:
    # Unbuffered, since a daemon thread that holds the lock of `sys.stdin` aborts the interpreter's exit.
    if sys.stdin is None:  # it was closed, so its number may be another file's by now
        return b""
    try:
        if sys.platform == "win32" and sys.stdin.isatty():
            # Unlike os.read, this gives UTF-8. Ctrl-C looks like the end of input until its signal comes.
            if not (typed := sys.stdin.buffer.raw.read(4096)):  # type: ignore[union-attr]
                time.sleep(1)
            return typed or b""
        return os.read(0, 65536)
    except OSError:
        return b""
