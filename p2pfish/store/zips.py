"""A stranger's zip, read in memory. Whatever is wrong with it is an OSError that says what."""

import errno
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from p2pfish.store.blobs import Blob, BlobFile
from p2pfish.wire.names import harmless
from p2pfish.words.phrase import Phrase

_ENCRYPTED, _UTF8 = 0x1, 0x800  # flags of a member
_PIECE_BYTES = 1024 * 1024
_NAME_CHARACTERS = 300


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, RuntimeError):
        raise OSError(errno.EINVAL, Phrase("fault.damaged-zip")) from None


class Member:
    def __init__(self, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> None:
        self._archive, self._info = archive, info
        self.size = info.file_size  # `zipfile` gives no more than this, even if it is a lie
        name = info.filename
        if not info.flag_bits & _UTF8:  # macOS writes UTF-8 without saying so
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        self.name = harmless(name.replace("\\", "/"))[-_NAME_CHARACTERS:]

    def head(self, most: int) -> bytes:
        if self._info.flag_bits & _ENCRYPTED:
            raise OSError(errno.EACCES, Phrase("fault.locked-zip"))
        # `zipfile` unpacks the other methods with no bound on what comes out.
        if self._info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise OSError(errno.EINVAL, Phrase("fault.odd-zip"))
        data = bytearray()
        with _as_os_error(), self._archive.open(self._info) as file:
            while piece := file.read(min(most - len(data), _PIECE_BYTES)):
                data += piece
        return bytes(data)


def members(blob: Blob) -> list[Member]:
    """Its files, by name."""
    with _as_os_error():
        archive = zipfile.ZipFile(BlobFile(blob))
    found = (Member(archive, info) for info in archive.infolist())
    return sorted((member for member in found if not member.name.endswith("/")), key=lambda each: each.name)
