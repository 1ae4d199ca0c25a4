"""A seat's journal on disk: a header, then items, each behind its length and checksum."""

import zlib
from contextlib import suppress
from pathlib import Path

from p2pfish.problem import Problem
from p2pfish.store.files import open_private, reporting, sync, sync_folder

VERSION = 1
_HEADER = b"p2pfish journal\n" + VERSION.to_bytes(2)


def _framed(item: bytes) -> bytes:
    length = len(item).to_bytes(4)
    return length + zlib.crc32(length + item).to_bytes(4) + item


class Journal:
    def __init__(self, path: Path, first_item: bytes) -> None:
        """Start a journal. It never writes over one that exists."""
        self._path = path
        with reporting("write", path):
            self._file = open_private(path, "xb")
            self._file.write(_HEADER + _framed(first_item))
            sync(self._file)
            sync_folder(path.parent)

    def append(self, item: bytes, durable: bool) -> None:
        with reporting("write", self._path):
            self._file.write(_framed(item))
            if durable:
                sync(self._file)

    def close(self) -> None:
        with suppress(OSError):  # all that had to be durable already is
            self._file.close()


def read_journal(path: Path) -> list[bytes]:
    """The items up to the first that is torn. A torn item was never synced, so it was never sent."""
    with reporting("read", path):
        data = path.read_bytes()
    if not data.startswith(_HEADER):
        raise Problem(f"{path} is not a journal that this version of p2pfish can read.")
    items: list[bytes] = []
    position = len(_HEADER)
    while True:
        end = position + 8 + int.from_bytes(data[position : position + 4])
        item = data[position + 8 : end]
        if data[position:end] != _framed(item):
            return items
        items.append(item)
        position = end
