"""Lines to and from another program, which may hang, flood or die without taking this one with it."""

import math
import os
import shlex
import shutil
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from subprocess import PIPE
from typing import Any

import trio

from p2pfish.problem import UsageProblem
from p2pfish.view.moves import LONGEST_LINE, decoded_line

_LINES_AHEAD = 64
_EXIT_SECONDS = 1


def command_words(command: str) -> list[str]:
    """Split as a shell would, but no shell runs it. On Windows a backslash is part of a path."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError as error:
        raise UsageProblem(f"The command {command[:60]!r} can't be read: {str(error).lower()}.") from None
    if not words:
        raise UsageProblem("exec: needs a command after it.", 'For example: "exec:python bot.py"')
    if not (program := shutil.which(words[0])):
        raise UsageProblem(f"There is no program to run called {words[0][:60]!r}.")
    return [program, *words[1:]]


class Ended(Exception):
    """The text follows the program's name."""


class Child:
    def __init__(self, process: trio.Process, nursery: trio.Nursery) -> None:
        self._process = process
        self._input, unsent = trio.open_memory_channel[bytes](math.inf)
        heard, self._output = trio.open_memory_channel[bytes](_LINES_AHEAD)
        self._life = trio.CancelScope()
        nursery.start_soon(self._run, unsent, heard)

    @classmethod
    async def start(cls, words: Sequence[str], nursery: trio.Nursery) -> "Child":
        try:
            if sys.platform == "win32":
                process = await trio.lowlevel.open_process(words, stdin=PIPE, stdout=PIPE)
            else:  # a group of its own, so that its children can be ended with it
                process = await trio.lowlevel.open_process(
                    words, stdin=PIPE, stdout=PIPE, start_new_session=True
                )
            return cls(process, nursery)
        except OSError as error:
            raise Ended(f"could not be started: {error.strerror}") from None

    def write(self, text: str) -> None:
        with suppress(trio.BrokenResourceError):
            self._input.send_nowait(text.encode())

    async def read(self, waits: bool = True) -> str | None:
        """None for a line that is too long. Raises Ended, or WouldBlock unless it `waits`."""
        try:
            await trio.lowlevel.checkpoint()
            return decoded_line(await self._output.receive() if waits else self._output.receive_nowait())
        except trio.EndOfChannel:
            with trio.move_on_after(_EXIT_SECONDS, shield=True):
                raise Ended(f"exited with status {await self._process.wait()}") from None
            raise Ended("closed its output") from None

    async def close(self) -> None:
        """End its input, and give it a moment to finish."""
        self._input.close()
        with trio.move_on_after(_EXIT_SECONDS):
            await self._process.wait()
        self.kill()

    def kill(self) -> None:
        self._life.cancel()

    async def _run(
        self, unsent: trio.MemoryReceiveChannel[bytes], heard: trio.MemorySendChannel[bytes]
    ) -> None:
        try:
            with self._life:
                async with trio.open_nursery() as nursery:
                    nursery.start_soon(_feed, unsent, self._process.stdin)
                    nursery.start_soon(_listen, self._process.stdout, heard)
                    await trio.sleep_forever()
        finally:
            if sys.platform != "win32":
                with suppress(OSError):  # it may be a script, with children of its own
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            for pipe in filter(None, (self._process.stdin, self._process.stdout)):
                await trio.aclose_forcefully(pipe)


async def _feed(unsent: trio.MemoryReceiveChannel[bytes], pipe: Any) -> None:
    with unsent, suppress(trio.BrokenResourceError):
        async for data in unsent:
            await pipe.send_all(data)
        await pipe.aclose()


async def _listen(pipe: Any, heard: trio.MemorySendChannel[bytes]) -> None:
    pending = b""
    with heard:
        async for chunk in pipe:
            *lines, pending = (pending + chunk).split(b"\n")
            if len(pending) > LONGEST_LINE:
                lines, pending = [*lines, pending], b""
            for line in lines:
                await heard.send(line)
        if pending:
            await heard.send(pending)
