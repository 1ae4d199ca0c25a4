"""Files that a page has sent, kept as they came. Beyond a few megabytes they wait in a file with no name."""

import tempfile
import threading
import weakref
from functools import partial

import msgspec

from p2pfish.problem import Problem
from p2pfish.store.blobs import Blob
from p2pfish.store.collection import Collection, Name, too_large
from p2pfish.wire import limits
from p2pfish.wire.names import harmless
from p2pfish.words.phrase import Phrase

_IN_MEMORY_BYTES = 16 * 1024 * 1024
_GARBLED = Phrase("fault.garbled-upload")


class _Sent(msgspec.Struct):
    name: str
    size: int
    is_in_folder: bool = False


class Upload:
    """A line of JSON that lists the files, and then the bytes of each."""

    def __init__(self) -> None:
        self._spool = tempfile.SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115
        weakref.finalize(self, self._spool.close)  # once no audit or replay reads from it
        self._lock = threading.Lock()
        self._size = 0

    @staticmethod
    def check_size(size: int) -> None:
        if size > limits.COLLECTION_BYTES:
            raise too_large()

    def receive(self, piece: bytes) -> None:
        self._size += len(piece)
        self.check_size(self._size)
        try:
            self._spool.write(piece)
            self._spool.flush()
        except OSError as error:
            raise Problem.of("fault.unkept-upload", why=error.strerror) from None

    def collection(self) -> Collection:
        self._spool.seek(0)
        line = self._spool.readline(limits.ZIP_INDEX_BYTES)
        try:
            files = msgspec.json.decode(line, type=list[_Sent])
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise Problem(_GARBLED) from None
        if any(file.size < 0 for file in files) or len(line) + sum(file.size for file in files) != self._size:
            raise Problem(_GARBLED)
        collection, start = Collection(), len(line)
        for file in files:
            name, find = Name(*[harmless(file.name)] * 2), partial(self._blob, start, file.size)
            if file.is_in_folder:
                collection.add_found(name, find)
            else:
                collection.add_chosen(name, find())
            start += file.size
        return collection

    def _blob(self, start: int, size: int) -> Blob:
        def read_at(offset: int, most: int) -> bytes:
            with self._lock:
                self._spool.seek(start + offset)
                return self._spool.read(max(min(most, size - offset), 0))

        return Blob(size, read_at)
