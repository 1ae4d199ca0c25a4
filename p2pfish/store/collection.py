"""The records in the files, folders and zips that somebody hands over: listed now, and read later."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from p2pfish.problem import Problem, Words
from p2pfish.store.blobs import Blob, file_blob, pipe_blob
from p2pfish.wire import limits
from p2pfish.wire.names import harmless
from p2pfish.wire.record import MAGIC
from p2pfish.words.phrase import Phrase

_ZIP_MAGICS = b"PK\x03\x04", b"PK\x05\x06"
_NEVER_RECORDS = ".json", ".journal", ".new"  # a profile's secrets, and its half-written files
_FEWER = Phrase("fault.fewer-records")


class Name(NamedTuple):
    path: str
    label: str  # without the folders above what was handed over, for a report that others will see

    def joined(self, inner: str) -> "Name":
        return Name(f"{self.path}/{inner}", f"{self.label}/{inner}")


class RecordFile(NamedTuple):
    name: Name
    size: int
    head: Callable[[int], bytes]

    def read(self) -> bytes:
        """No more than it takes to tell that it is too large."""
        return self.head(limits.RECORD_BYTES + 1)


def is_zip(head: bytes) -> bool:
    return head.startswith(_ZIP_MAGICS)


class Collection:
    """Adding raises Problem at a limit. What can't be read is noted in `faults`, and hides nothing else."""

    def __init__(self) -> None:
        self.files: list[RecordFile] = []
        self.faults: list[Words] = []
        self._bytes = 0
        self._entries = 0

    @contextmanager
    def reading(self, name: Name) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._note_unreadable(name, error.strerror or str(error))

    def _note_unreadable(self, name: Name, why: Words) -> None:
        self.faults.append(Phrase("fault.cannot", form="read", path=harmless(name.path), why=why))

    def add_path(self, path: Path) -> None:
        name = Name(str(path), harmless(path.name) or ".")
        with self.reading(name):
            if path.is_dir():
                with self._expecting_records(name):
                    self._search(path, name)
            else:
                self.add_chosen(name, file_blob(path) if path.is_file() else pipe_blob(path))

    def add_chosen(self, name: Name, blob: Blob) -> None:
        """A file that somebody has picked is a zip, or else is meant as a record, whatever it is called."""
        with self._expecting_records(name), self.reading(name):
            if is_zip(blob.head(len(MAGIC))):
                self._add_zip(name, blob)
            else:
                self._add(RecordFile(name, blob.size, blob.head))

    def add_found(self, name: Name, find: Callable[[], Blob]) -> None:
        """A file in a folder, which may be anything."""
        with self.reading(name):
            if _is_passed_over(name.label):
                return
            if name.label.lower().endswith(".zip"):
                self._add_zip(name, find())
            elif _is_record(name.label, lambda most: find().head(most)):
                blob = find()
                self._add(RecordFile(name, blob.size, blob.head))

    @contextmanager
    def _expecting_records(self, name: Name) -> Iterator[None]:
        before = len(self.files), len(self.faults)
        yield
        if (len(self.files), len(self.faults)) == before:
            self.faults.append(Phrase("fault.no-records", path=harmless(name.path)))

    def _search(self, top: Path, name: Name) -> None:
        """It follows no link to a folder, so there is no loop."""

        def named(path: Path) -> Name:
            return Name(str(path), harmless(Path(name.label, path.relative_to(top)).as_posix()))

        folders = [top]
        while folders:
            folder, entries = folders.pop(), []
            with self.reading(named(folder)), os.scandir(folder) as listing:
                listed = islice(listing, limits.COLLECTION_ENTRIES + 1)
                entries = sorted((entry.name, entry.is_dir(follow_symlinks=False)) for entry in listed)
            self._count_entries(len(entries))
            folders += (folder / inner for inner, is_folder in reversed(entries) if is_folder)
            for path in (folder / inner for inner, is_folder in entries if not is_folder):
                self.add_found(named(path), partial(file_blob, path))

    def _add_zip(self, name: Name, blob: Blob) -> None:
        from p2pfish.store.zips import members  # most audits have no zip, and start sooner without it

        found = members(blob)
        self._count_entries(len(found))
        for member in found:
            if _is_passed_over(member.name):
                continue
            inner = name.joined(member.name)
            if member.name.lower().endswith(".zip"):
                self._note_unreadable(inner, Phrase("fault.zip-in-zip"))
            elif _is_record(member.name, member.head):
                self._add(RecordFile(inner, member.size, member.head))

    def _add(self, file: RecordFile) -> None:
        self.files.append(file._replace(size=min(file.size, limits.RECORD_BYTES + 1)))
        self._bytes += self.files[-1].size
        if len(self.files) > limits.COLLECTION_RECORDS:
            raise Problem(Phrase("fault.many-records", most=limits.COLLECTION_RECORDS), _FEWER)
        if self._bytes > limits.COLLECTION_BYTES:
            raise too_large()

    def _count_entries(self, more: int) -> None:
        self._entries += more
        if self._entries > limits.COLLECTION_ENTRIES:
            raise Problem.of("fault.many-files", most=limits.COLLECTION_ENTRIES)


def too_large() -> Problem:
    return Problem(Phrase("fault.large-records", most=limits.COLLECTION_BYTES >> 30), _FEWER)


def _is_passed_over(path: str) -> bool:
    """macOS keeps a file's attributes in a second file, with the same ending."""
    *folders, name = path.lower().split("/")
    return "__macosx" in folders or name.startswith("._") or name.endswith(_NEVER_RECORDS)


def _is_record(path: str, head: Callable[[int], bytes]) -> bool:
    """By its ending, so that a damaged one is reported, or by its start, since `--record` takes any name."""
    try:
        return path.lower().endswith(".p2pfish") or head(len(MAGIC)) == MAGIC
    except OSError:
        return False
