import msgpack
import pytest

from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.limits import FRAME_BYTES
from p2pfish.wire.log import Have, SignedEntry
from p2pfish.wire.names import folded, is_name, tidy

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


@pytest.mark.parametrize("name", ["Ann", "Zoë O'Neil", "小鱼", "[red]x", "<img src=x>", "🐟"])
def test_names(name):
    assert is_name(name, 20)


@pytest.mark.parametrize(
    "name", ["", " Ann", "A  B", "A\nB", "\x1b[2J", "\x9b2J", "A\u202eB", "A\u200b", "x" * 21]
)
def test_what_is_no_name(name):
    assert not is_name(name, 20)


def test_typed_names_are_tidied_and_compared_loosely():
    assert tidy("\ufeff  Zoe\u0308   B\r\n") == "Zoë B"
    assert folded("ＺＯË") == folded("zoe\u0308")


def test_the_limit_is_on_the_whole_message():
    with pytest.raises(Malformed, match="too long"):
        Decoder[SignedEntry](SignedEntry)(encode(SignedEntry(bytes(FRAME_BYTES - 1), bytes(64))))
