"""A seat's journal on disk: a header, then items, each behind its length and checksum."""

import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from p2pfish.problem import Problem
from p2pfish.store.files import open_private, replace_file, reporting, sync
from p2pfish.wire.journal import GAP
from p2pfish.wire.limits import JOURNAL_ITEM_BYTES

VERSION = 1
_MAGIC = b"p2pfish journal\n"
HEADER = _MAGIC + VERSION.to_bytes(2)
_HEAD_SIZE = 8
_MAY_BE_A_LENGTH = re.compile(b"(?=\x00[\x00-\x02](?!\x00\x00))")


def framed(item: bytes) -> bytes:
    length = len(item).to_bytes(4)
    return length + zlib.crc32(length + item).to_bytes(4) + item


class Contents(NamedTuple):
    items: list[bytes]  # with GAP where some are lost
    end: int  # what lies beyond is a torn end, which was never synced, and so never sent
    is_damaged: bool


class Journal:
    def __init__(self, path: Path) -> None:
        """Open a journal to go on with it."""
        self._path = path
        data, contents = _read(path)
        self.items = contents.items  # those that it had when it was opened
        self.damaged_copy = None
        if contents.is_damaged:
            self.damaged_copy = path.with_suffix(".damaged")
            if not self.damaged_copy.exists():
                replace_file(self.damaged_copy, data)
        with reporting("write", path):
            self._file = open_private(path, "r+b")
            self._file.seek(contents.end)
            self._file.truncate()
            # A killed process may have written an item without syncing it, and now it will be sent.
            sync(self._file)

    @classmethod
    def create(cls, path: Path, first_item: bytes) -> "Journal":
        """It appears whole or not at all, and never in place of one that exists."""
        if path.exists():
            raise Problem(f"{path} already exists.")
        replace_file(path, HEADER + framed(first_item))
        return cls(path)

    def append(self, item: bytes, durable: bool) -> None:
        """Every item outlives a kill, so nothing shown is forgotten. A durable one outlives a power cut."""
        with reporting("write", self._path):
            self._file.write(framed(item))
            self._file.flush()
            if durable:
                sync(self._file)

    def close(self) -> None:
        with suppress(OSError):  # all that had to be durable already is
            self._file.close()


def read_journal(path: Path) -> list[bytes]:
    return _read(path)[1].items


def _read(path: Path) -> tuple[bytes, Contents]:
    with reporting("read", path):
        data = path.read_bytes()
    contents = parse_journal(data)
    if data.startswith(_MAGIC) and not data.startswith(HEADER):
        raise Problem.of("fault.no-journal", path=path)
    if contents.items[:1] in ([], [GAP]):
        raise Problem.of("fault.journal-start", path=path)
    return data, contents


def parse_journal(data: bytes) -> Contents:
    items, position, is_damaged = [], len(HEADER), not data.startswith(HEADER)
    while position < len(data):
        if item := _item_at(data, position):
            position += _HEAD_SIZE + len(item)
        else:
            starts = (found.start() for found in _MAY_BE_A_LENGTH.finditer(data, position + 1))
            sound = next((start for start in starts if _item_at(data, start)), len(data))
            item = _but_for_one_bit(data[position:sound])
            if not item and sound == len(data):
                break
            position, is_damaged = sound, True
        items.append(item or GAP)
    return Contents(items, position, is_damaged)


def _item_at(data: bytes, position: int) -> bytes | None:
    length = int.from_bytes(data[position : position + 4])
    if length > JOURNAL_ITEM_BYTES:
        return None
    item = data[position + _HEAD_SIZE : position + _HEAD_SIZE + length]
    return item if data.startswith(framed(item), position) else None


def _but_for_one_bit(damaged: bytes) -> bytes | None:
    """The checksum shows which bit has flipped. A seed, or a move that nobody has heard, is nowhere else."""
    item = bytearray(damaged[_HEAD_SIZE:])
    head, length = damaged[:_HEAD_SIZE], len(item).to_bytes(4)
    if (int.from_bytes(head) ^ int.from_bytes(framed(bytes(item))[:_HEAD_SIZE])).bit_count() == 1:
        return bytes(item)
    if not head.startswith(length) or len(item) > JOURNAL_ITEM_BYTES:
        return None
    start, wanted = zlib.crc32(length), int.from_bytes(head[4:])
    for index in range(len(item)):
        for bit in range(8):
            item[index] ^= 1 << bit
            if zlib.crc32(item, start) == wanted:
                return bytes(item)
            item[index] ^= 1 << bit
    return None
