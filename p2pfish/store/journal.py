"""A seat's journal on disk: a header, then items, each behind its length and checksum."""

import zlib
from contextlib import suppress
from pathlib import Path

from p2pfish.problem import Problem
from p2pfish.store.files import open_private, replace_file, reporting, sync

VERSION = 1
_HEADER = b"p2pfish journal\n" + VERSION.to_bytes(2)


def _framed(item: bytes) -> bytes:
    length = len(item).to_bytes(4)
    return length + zlib.crc32(length + item).to_bytes(4) + item


class Journal:
    def __init__(self, path: Path) -> None:
        """Open a journal to go on with it."""
        self._path = path
        self.items = read_journal(path)  # those that it had when it was opened
        with reporting("write", path):
            self._file = open_private(path, "r+b")
            self._file.seek(len(_HEADER) + sum(len(_framed(item)) for item in self.items))
            self._file.truncate()
            # A killed process may have written an item without syncing it, and now it will be sent.
            sync(self._file)

    @classmethod
    def create(cls, path: Path, first_item: bytes) -> "Journal":
        """It appears whole or not at all, and never in place of one that exists."""
        if path.exists():
            raise Problem(f"{path} already exists.")
        replace_file(path, _HEADER + _framed(first_item))
        return cls(path)

    def append(self, item: bytes, durable: bool) -> None:
        """Every item outlives a kill, so nothing shown is forgotten. A durable one outlives a power cut."""
        with reporting("write", self._path):
            self._file.write(_framed(item))
            self._file.flush()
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
            break
        items.append(item)
        position = end
    if not items:
        raise Problem(f"{path} is damaged.", "That game can't be resumed. Move its folder away.")
    return items
