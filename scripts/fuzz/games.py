"""The vectors' games, and inputs that hold several frames."""

from collections.abc import Iterable

from p2pfish.wire.codec import encode
from p2pfish.wire.record import decode_record
from tests.protocol.frozen import VECTORS

GAMES = [decode_record(path.read_bytes()) for path in sorted(VECTORS.glob("*.p2pfish"))]
BETWEEN = b"\xc1\xc1\xc1"  # which no msgpack value starts with


def in_a_row(messages: Iterable[object]) -> bytes:
    return BETWEEN.join(each if isinstance(each, bytes) else encode(each) for each in messages)
