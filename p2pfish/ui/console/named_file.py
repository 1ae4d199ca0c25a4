"""Writing a file that the user has named, without losing what it held."""

import errno
import filecmp
import os
import secrets
import shutil
import stat
import sys
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from p2pfish.ui.console.output import warn


def save_as(path: Path, pieces: Iterable[bytes]) -> None:
    """What else it held is kept under a numbered name. Raises OSError, and then it holds what it did."""
    try:
        found = path.stat()
    except FileNotFoundError:
        found = None
    if found and (descriptor := _own_stream(found)):
        with open(descriptor, "wb", closefd=False) as stream:
            stream.writelines(pieces)
    elif found and not (stat.S_ISREG(found.st_mode) and found.st_size):
        with path.open("wb") as file:  # a device, a pipe or an empty file, which somebody may have open
            file.writelines(pieces)
    elif found and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))  # a rename would not ask
    else:
        _replace(path.resolve() if path.is_symlink() else path, pieces)


def _own_stream(found: os.stat_result) -> int | None:
    """/dev/stdout may lead to a file, and opening that afresh would wipe what has been printed."""
    for stream in (sys.stdout, sys.stderr):
        if found.st_ino and os.path.samestat(found, os.fstat(stream.fileno())):
            stream.flush()
            return stream.fileno()
    return None


def _replace(path: Path, pieces: Iterable[bytes]) -> None:
    """The old file moves only once the new one is whole."""
    draft, kept = path.with_name(f".p2pfish-{secrets.token_hex(4)}"), None
    with ExitStack() as undo:
        with draft.open("xb") as file:
            undo.callback(draft.unlink, missing_ok=True)
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            if filecmp.cmp(path, draft, shallow=False):
                return
            with suppress(OSError):  # some file systems have no modes
                shutil.copymode(path, draft)
            kept = _move_aside(path)
            undo.callback(kept.rename, path)
        draft.replace(path)
        undo.pop_all()
    if kept:
        warn(f"{path} held something else, which is kept as {kept}.")


def _move_aside(path: Path) -> Path:
    """To the first free name of game.1.p2pfish, game.2.p2pfish and so on."""
    names = (path.with_name(f"{path.stem}.{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))
