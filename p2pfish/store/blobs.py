"""A file's bytes wherever they lie. A blob holds no file open, so there can be thousands."""

import errno
import io
import stat
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from p2pfish.wire import limits
from p2pfish.words.phrase import Phrase


class Blob(NamedTuple):
    size: int
    read_at: Callable[[int, int], bytes]  # from where, and how much at most; it raises OSError

    def head(self, most: int) -> bytes:
        return self.read_at(0, most)


def file_blob(path: Path) -> Blob:
    """Only of a regular file, since opening a pipe can wait for ever."""

    def read_at(offset: int, most: int) -> bytes:
        with path.open("rb") as file:
            file.seek(offset)
            return file.read(most)

    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, Phrase("fault.irregular-file"))
    return Blob(status.st_size, read_at)


def pipe_blob(path: Path) -> Blob:
    """A pipe can be read only once, so its bytes are kept."""
    with path.open("rb") as file:
        data = file.read(limits.RECORD_BYTES + 1)
    return Blob(len(data), lambda offset, most: data[offset : offset + most])


class BlobFile(io.RawIOBase):
    """A blob for `zipfile`, which reads a zip's whole index at once, however large that claims to be."""

    def __init__(self, blob: Blob) -> None:
        self._blob = blob
        self._position = 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self._blob.size)[whence]
        if position < 0:
            raise OSError(errno.EINVAL, Phrase("fault.damaged-file"))
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        left = max(self._blob.size - self._position, 0)
        size = left if size < 0 else min(size, left)
        if size > limits.ZIP_INDEX_BYTES:
            raise OSError(errno.EFBIG, Phrase("fault.long-zip"))
        data = self._blob.read_at(self._position, size) if size else b""
        self._position += len(data)
        return data
