"""Files that only their owner can read, written so that a crash leaves the old one or the new."""

import errno
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TypeVar

import msgspec

from p2pfish.problem import Problem
from p2pfish.store.json_faults import fault_words

T = TypeVar("T")

_RENAME_RETRIES = 10
_RETRY_SECONDS = 0.05


class _Versioned(msgspec.Struct):
    version: int


@contextmanager
def reporting(action: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem.of("fault.cannot", form=action, path=path, why=error.strerror or str(error)) from None


def open_private(path: Path, mode: str) -> IO[bytes]:
    return open(path, mode, opener=lambda name, flags: os.open(name, flags, 0o600))


def sync(file: IO[bytes]) -> None:
    file.flush()
    if sys.platform == "darwin":  # whose fsync leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # some file systems can't
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            return
    os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Make a new or renamed file's name durable. Windows has no such call, nor have some file systems."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):
                raise
        finally:
            os.close(descriptor)


def replace_file(path: Path, data: bytes) -> None:
    draft = path.with_name(path.name + ".new")
    with reporting("write", path):
        with open_private(draft, "wb") as file:
            file.write(data)
            sync(file)
        _rename(draft, path)
        sync_folder(path.parent)


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    for _ in range(_RENAME_RETRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_RETRY_SECONDS)
    draft.replace(path)


def write_json(path: Path, version: int, value: object) -> None:
    replace_file(
        path, json.dumps({"version": version, **msgspec.to_builtins(value)}, indent=1).encode() + b"\n"
    )


def read_json(path: Path, version: int, kind: type[T]) -> T:
    with reporting("read", path):
        data = path.read_bytes()
    try:
        fields = json.loads(data)
        if msgspec.convert(fields, _Versioned).version != version:
            raise Problem.of("fault.other-format", path=path)
        return msgspec.convert(fields, kind)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise Problem.of("fault.damaged", path=path, why=fault_words(data, error)) from None
