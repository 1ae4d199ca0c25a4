"""Lines from a person at a terminal, with history and completion, while output goes on above them."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TYPE_CHECKING, TextIO, TypeAlias, cast

import trio

from p2pfish.ui.console.backdrop import Backdrop, Diverted
from p2pfish.ui.console.keyboard import discard_typing, is_in_foreground
from p2pfish.view.moves import decoded_line

if TYPE_CHECKING:
    from p2pfish.ui.console.typing_row import TypingRow

# From the text before the cursor: how many of its last characters to replace, and what may replace them.
Complete: TypeAlias = Callable[[str], tuple[int, Sequence[str]]]

_BACKGROUND_SECONDS = 0.2


class LineEditor:
    """prompt_toolkit needs asyncio, so it has a thread. That may wait for trio, and trio never for it."""

    def __init__(self, complete: Complete) -> None:
        self._complete = complete
        self._backdrop = Backdrop()
        self._row: TypingRow | None = None  # while there is one
        self._send, self.lines = trio.open_memory_channel[str | None](0)  # None is a line that is too long

    def cover(self, picture: str) -> None:
        self._backdrop.cover(picture)
        if self._row:
            self._row.redraw()

    async def run(self) -> None:
        """Until Ctrl-D. However it ends, the terminal is left as it was found."""
        with self._send:
            await _wait_for_foreground()
            row = self._row = self._new_row()
            try:
                async with trio.open_nursery() as nursery:
                    nursery.start_soon(_stop_when_cancelled, row)
                    while await self._edit(row):
                        _suspend()
                        await _wait_for_foreground()
                    nursery.cancel_scope.cancel()
            finally:
                self._row = None
                row.close()
                if is_in_foreground():
                    discard_typing()

    def _new_row(self) -> "TypingRow":
        from p2pfish.ui.console.typing_row import TypingRow  # slow to load

        token = trio.lowlevel.current_trio_token()

        def deliver(line: str) -> None:
            trio.from_thread.run(self._deliver, line, trio_token=token)

        def complete(typed: str) -> tuple[int, Sequence[str]]:
            return trio.from_thread.run_sync(self._complete, typed, trio_token=token)

        return TypingRow(self._backdrop, deliver, complete)

    async def _deliver(self, line: str) -> None:
        with suppress(trio.BrokenResourceError):  # nobody reads any more
            await self._send.send(decoded_line(line.encode(errors="replace")))

    async def _edit(self, row: "TypingRow") -> bool:
        """Returns whether the player has pressed Ctrl-Z."""
        try:
            with self._output_above(row):
                return await trio.to_thread.run_sync(row.edit)
        finally:
            print(self._backdrop.changes(with_picture=False), end="", flush=True)

    @contextmanager
    def _output_above(self, row: "TypingRow") -> Iterator[None]:
        def take(text: str) -> None:
            self._backdrop.add(text)
            row.redraw()

        sys.stdout.flush()
        with ExitStack() as stack:
            for stream, redirect in ((sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr)):
                if stream.isatty():
                    stack.callback(stack.enter_context(redirect(cast(TextIO, Diverted(stream, take)))).flush)
            yield


async def _stop_when_cancelled(row: "TypingRow") -> None:
    try:
        await trio.sleep_forever()
    finally:
        row.stop()


def _suspend() -> None:
    """From the main thread, which then goes no further. The signal is for the whole job, as the key's is."""
    if sys.platform != "win32":
        with suppress(OSError):  # a terminal that is not this process's own has no jobs
            if os.tcgetpgrp(0) == os.getpgrp():
                os.killpg(0, signal.SIGTSTP)


async def _wait_for_foreground() -> None:
    """A job in the background must leave the terminal alone. It stops, as it would if it read from it."""
    while not is_in_foreground():
        await trio.sleep(_BACKGROUND_SECONDS)  # first, so that the shell's `kill` gets its turn
        if (
            sys.platform != "win32"
            and not is_in_foreground()
            and signal.getsignal(signal.SIGTTIN) != signal.SIG_IGN
        ):
            os.killpg(0, signal.SIGTTIN)
