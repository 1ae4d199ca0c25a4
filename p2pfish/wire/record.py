"""A record: a game's terms and signed messages, as one file that anyone can check."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed

MAGIC = b"p2pfish record\n"
VERSION = 1

# The magic, also behind a byte order mark or with another line end. UTF-16 loses its zeros first.
_MAGIC_AS_TEXT = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)*p2pfish record[\r\n]")
_SEND_AGAIN = "Have it sent again as a file, not as text"


class Record(NamedTuple):
    terms: bytes
    messages: Sequence[bytes]


def encode_record(record: Record) -> bytes:
    items = [record.terms, *record.messages]
    head = MAGIC + VERSION.to_bytes(2) + len(items).to_bytes(4)
    return head + b"".join(len(item).to_bytes(4) + item for item in items)


def begins_as_record(data: bytes) -> bool:
    """True also of one that a program has treated as text."""
    return bool(_MAGIC_AS_TEXT.match(data[:64].replace(b"\0", b"")))


def decode_record(data: bytes) -> Record:
    if not begins_as_record(data):
        raise Malformed("it is not a p2pfish record")
    if not data.startswith(MAGIC):
        raise Malformed(f"it was altered in transit, in its line ends or its encoding. {_SEND_AGAIN}")
    if len(data) > limits.RECORD_BYTES:
        raise Malformed(f"it is over {limits.RECORD_BYTES >> 20} MiB, the limit for a record")
    position = len(MAGIC)

    def take(size: int) -> bytes:
        nonlocal position
        position += size
        if position > len(data):
            # A change of CR LF to LF spares the magic, and shows only here.
            raise Malformed(f"it is cut short, or was altered in transit. {_SEND_AGAIN}")
        return data[position - size : position]

    if (version := int.from_bytes(take(2))) != VERSION:
        raise Malformed(f"it has format version {version}, and this p2pfish reads version {VERSION}")
    count = int.from_bytes(take(4))
    if not 2 <= count <= limits.RECORD_ITEMS:
        raise Malformed("it has an impossible number of messages")
    terms, messages = take(int.from_bytes(take(4))), dict[bytes, None]()
    for _ in range(count - 1):
        # No peer keeps a message twice. Each copy would cost its reader the check of a signature.
        if (message := take(int.from_bytes(take(4)))) in messages:
            raise Malformed("it has been altered, since a message is repeated")
        messages[message] = None
    if position != len(data):
        raise Malformed("it has extra bytes at its end")
    return Record(terms, list(messages))
