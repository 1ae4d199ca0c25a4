"""Canonical msgpack: every value has one encoding, and nothing else is accepted."""

from typing import Any, Generic, TypeVar

import msgpack
import msgspec

from p2pfish.wire import limits

T = TypeVar("T")


class Malformed(ValueError):
    """Bytes that are not the message they should be."""


class Message(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """Travels as an array of its fields, behind its tag if it has one."""


def encode(value: object) -> bytes:
    return msgspec.msgpack.encode(value)


class Decoder(Generic[T]):
    """Reads one message type, or a union of tagged ones: `Decoder[A | B](A | B)`."""

    def __init__(self, kind: Any, largest: int = limits.FRAME_BYTES) -> None:
        self._typed = msgspec.msgpack.Decoder(kind)
        self._largest = largest

    def __call__(self, data: bytes) -> T:
        if len(data) > self._largest:
            raise Malformed("a message that is too long")
        try:
            msgpack.unpackb(  # for its limits, which msgspec lacks
                data,
                max_array_len=limits.ARRAY_ITEMS,
                max_str_len=limits.TEXT_BYTES,
                max_bin_len=self._largest,
                max_map_len=0,
                max_ext_len=0,
            )
            value: T = self._typed.decode(data)
        except (ValueError, RecursionError, msgpack.UnpackException, msgspec.DecodeError):
            raise Malformed("a message that can't be read") from None
        # msgpack itself accepts over-long integers and lengths.
        if encode(value) != data:
            raise Malformed("a message that is not in canonical form")
        return value
