"""Plain output: results go to standard output, progress and errors to standard error."""

import codecs
import io
import json
import shutil
import sys
import textwrap
from typing import Any

from p2pfish.problem import Problem, Words

_PLAIN_SIGNS = {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "…": "..."}
_JOINERS = "\u200c\u200d"  # names are spelt with them


def _plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_PLAIN_SIGNS.get(sign, "?") for sign in error.object[error.start : error.end]), error.end


def prepare_streams() -> None:
    """Where the encoding has no suits, print their letters."""
    codecs.register_error("p2pfish", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="p2pfish")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # or the classic console prints escape codes as they are


def printable(text: str) -> str:
    """For text that no name check has seen, such as a path."""
    return "".join(sign if sign.isprintable() or sign in _JOINERS else "?" for sign in text)


def wrapped(text: str, indent: str = "") -> str:
    """Long words stay whole, so that paths and addresses can be copied."""
    width = min(shutil.get_terminal_size().columns, 100) or 80
    return textwrap.fill(
        text,
        width,
        initial_indent=indent,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def warn(*lines: Words) -> None:
    for line in map(printable, filter(None, map(str, lines))):
        print(_fitted(line) if sys.stderr.isatty() else line, file=sys.stderr, flush=True)


def warn_of(problem: Problem) -> None:
    warn(problem.cause, *problem.hint.splitlines())


def _fitted(line: str) -> str:
    """A command at the end is never broken, so that it can be pasted."""
    words, found, command = line.partition(": p2pfish ")
    if not found or wrapped(line) == line:
        return wrapped(line)
    return wrapped(f"{words}:") + f"\n  p2pfish {command}"


def emit(fields: dict[str, Any]) -> None:
    print(json.dumps(fields, separators=(",", ":")), flush=True)
