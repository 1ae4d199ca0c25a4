"""Whether a stream is a terminal. Windows says so of every device, even of NUL."""

import io
import sys
from typing import TextIO


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.pointer(ctypes.c_ulong())))
    return stream.isatty()


def unmask_input() -> None:
    """So that anybody may ask `sys.stdin.isatty()`. What is no terminal is read by its descriptor."""
    if sys.stdin and sys.stdin.isatty() and not is_terminal(sys.stdin):
        sys.stdin = io.StringIO()
