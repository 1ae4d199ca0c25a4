"""A pseudo-terminal of 80 by 24, read through a terminal emulator."""

import os
import re
import select
import subprocess
import time
from contextlib import contextmanager

import pyte
import pytest

from tests.support.processes import COMMAND, PATIENCE

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")


class Terminal:
    def __init__(self, descriptor):
        self._descriptor = descriptor
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self.received = b""

    @property
    def is_restored(self):
        """Whether it echoes and edits lines, on its main screen, as a new one does."""
        self.shows("")
        modes = termios.ECHO | termios.ICANON | termios.ISIG
        return termios.tcgetattr(self._descriptor)[3] & modes == modes and not any(
            self.received.rfind(mode + b"h") > self.received.rfind(mode + b"l")
            for mode in (b"?1049", b"?2004")
        )

    def type(self, text):
        os.write(self._descriptor, text.encode())

    def shows(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while True:
            while select.select([self._descriptor], [], [], 0.05)[0]:
                self.received += (chunk := os.read(self._descriptor, 65536))
                self._stream.feed(chunk)
            self.text = "\n".join(line.rstrip() for line in self._screen.display)
            if found := re.search(pattern, self.text):
                return found
            assert time.monotonic() < deadline, self.text


def at_a_terminal(*arguments, **environment):
    return running([*COMMAND, *arguments], **environment)


@contextmanager
def running(command, **environment):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1"} | environment
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        try:
            yield Terminal(ours), process
        finally:
            process.kill()
            os.close(ours), os.close(theirs)
