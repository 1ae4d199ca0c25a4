"""A record: a game's terms and signed messages, as one file that anyone can check."""

from collections.abc import Sequence
from typing import NamedTuple

from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed

MAGIC = b"p2pfish record\n"
VERSION = 1


class Record(NamedTuple):
    terms: bytes
    messages: Sequence[bytes]


def encode_record(record: Record) -> bytes:
    items = [record.terms, *record.messages]
    head = MAGIC + VERSION.to_bytes(2) + len(items).to_bytes(4)
    return head + b"".join(len(item).to_bytes(4) + item for item in items)


def decode_record(data: bytes) -> Record:
    if not data.startswith(MAGIC):
        raise Malformed("it is not a p2pfish record")
    if len(data) > limits.RECORD_BYTES:
        raise Malformed(f"it is over {limits.RECORD_BYTES >> 20} MiB, the limit for a record")
    position = len(MAGIC)

    def take(size: int) -> bytes:
        nonlocal position
        position += size
        if position > len(data):
            raise Malformed("it is cut short")
        return data[position - size : position]

    if (version := int.from_bytes(take(2))) != VERSION:
        raise Malformed(f"it has format version {version}, and this p2pfish reads version {VERSION}")
    count = int.from_bytes(take(4))
    if not 2 <= count <= limits.RECORD_ITEMS:
        raise Malformed("it has an impossible number of messages")
    items = [take(int.from_bytes(take(4))) for _ in range(count)]
    if position != len(data):
        raise Malformed("it has extra bytes at its end")
    return Record(items[0], items[1:])
