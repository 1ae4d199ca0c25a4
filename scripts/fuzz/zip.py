"""A zip of records, as `audit` and the page take one."""

import io
import zipfile
from contextlib import suppress

from p2pfish.problem import Problem
from p2pfish.store.blobs import Blob
from p2pfish.store.collection import Collection, Name
from p2pfish.wire.record import MAGIC


def fuzz(data: bytes) -> None:
    collection = Collection()
    with suppress(Problem):
        collection.add_chosen(Name("a.zip", "a.zip"), Blob(len(data), lambda at, most: data[at : at + most]))
    for file in collection.files:
        with collection.reading(file.name):
            if len(file.read()) > file.size:
                raise ValueError("more than its size was unpacked")
    for text in (*map(str, collection.faults), *(file.name.label for file in collection.files)):
        if "\x1b" in text or "\n" in text:
            raise ValueError(f"unprintable: {text!r}")


def samples() -> list[bytes]:
    found = []
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA):
        for is_large in (False, True):
            with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
                for name in ("a.p2pfish", "Zoë/b", "in.zip", "__MACOSX/._a"):
                    with archive.open(name, "w", force_zip64=is_large) as member:
                        member.write(MAGIC + bytes(40))
            found.append(packed.getvalue())
    return found
