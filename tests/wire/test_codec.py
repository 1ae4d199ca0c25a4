import msgpack
import pytest

from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.limits import FRAME_BYTES
from p2pfish.wire.log import Have, SignedEntry

decode = Decoder[Have](Have)
GOOD = b"\x93\xa4have\x05\xc4\x20" + bytes(32)


def test_the_bytes_of_a_message():
    assert encode(Have(5, bytes(32))) == GOOD
    assert decode(GOOD) == Have(5, bytes(32))


BAD = {
    "empty": b"",
    "an over-long integer": GOOD.replace(b"\x05", b"\xcc\x05"),
    "an over-long array": b"\xdc\x00\x03" + GOOD[1:],
    "trailing bytes": GOOD + b"\x00",
    "cut short": GOOD[:-1],
    "an extra field": msgpack.packb(["have", 5, bytes(32), 0]),
    "another tag": msgpack.packb(["halve", 5, bytes(32)]),
    "true for 1": msgpack.packb(["have", True, bytes(32)]),
    "a float": msgpack.packb(["have", 5.0, bytes(32)]),
    "a negative round": msgpack.packb(["have", -1, bytes(32)]),
    "text for bytes": msgpack.packb(["have", 5, "A" * 43 + "="]),
    "bad UTF-8": GOOD.replace(b"have", b"\xffave"),
    "a map": msgpack.packb({"round": 5}),
    "an extension": msgpack.packb(["have", 5, msgpack.ExtType(1, b"")]),
    "deep nesting": b"\x91" * 60_000,
    "wide nesting": b"\xdc\xff\xff" * 20_000,
    "too long": msgpack.packb(["have", 5, bytes(70_000)]),
}


@pytest.mark.parametrize("fault", BAD)
def test_anything_else_is_malformed(fault):
    with pytest.raises(Malformed):
        decode(BAD[fault])


def test_the_limit_is_on_the_whole_message():
    with pytest.raises(Malformed, match="too long"):
        Decoder[SignedEntry](SignedEntry)(encode(SignedEntry(bytes(FRAME_BYTES - 1), bytes(64))))
