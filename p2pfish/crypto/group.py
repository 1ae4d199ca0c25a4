"""secp256k1, through libsecp256k1. The library refuses the identity and zero, so they are handled here."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import count
from random import Random
from typing import TypeAlias

from btclib_secp256k1 import CData, ecdh, ffi, keys, lib
from btclib_secp256k1.context import ctx

from p2pfish.cores import spread
from p2pfish.crypto.hashing import digest

ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
POINT_SIZE = 33
SCALAR_SIZE = 32
WORTH_SHARING = 16  # multiplications, between cores
_PADDING = 2 * ORDER

_parsed = lru_cache(512)(keys.parse)  # the generators come up again and again


class BadEncoding(ValueError):
    """Bytes that are not the points or scalars they should be. Malformed, as opposed to false."""


class Point:
    """Held uncompressed, since decompressing costs a square root. `encoded` is what is sent and hashed."""

    __slots__ = ("_full", "encoded")

    def __init__(self, full: bytes | None) -> None:
        self._full = full or b""
        self.encoded = bytes([2 | full[-1] & 1]) + full[1:33] if full else bytes(POINT_SIZE)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Point) and self._full == other._full

    def __hash__(self) -> int:
        return hash(self._full)

    def __repr__(self) -> str:
        return f"Point({self.encoded.hex()})"

    def __add__(self, other: "Point") -> "Point":
        return total((self, other))

    def __neg__(self) -> "Point":
        return Point(keys.pubkey_negate(self._full, compressed=False)) if self._full else self

    def __sub__(self, other: "Point") -> "Point":
        return self + -other

    def __rmul__(self, scalar: int) -> "Point":
        """`scalar * point`. The multiplication is constant-time, so the scalar may be secret."""
        scalar %= ORDER
        if not self._full:
            return IDENTITY
        factor = scalar or 1  # zero takes as long as any other
        if self is G:
            product = Point(keys.pubkey_from_prvkey(factor, compressed=False))
        else:
            product = Point(ecdh.shared_point(self._full, factor, compressed=False))
        return product if scalar else IDENTITY


Multiple: TypeAlias = tuple[int, Point]  # a public scalar · a point

IDENTITY = Point(None)
G = Point(keys.pubkey_from_prvkey(1, compressed=False))


def total(points: Iterable[Point]) -> Point:
    full = [point._full for point in points if point._full]
    return Point(keys.pubkey_sum(full, compressed=False)) if full else IDENTITY


def public_combination(multiples: Iterable[Multiple]) -> Point:
    """Σ scalar·point in variable time: for public scalars only. Each distinct point is multiplied once."""
    merged: dict[bytes, int] = {}
    for scalar, point in multiples:
        merged[point._full] = (merged.get(point._full, 0) + scalar) % ORDER
    products = spread(_public_product, [pair for pair in merged.items() if all(pair)], WORTH_SHARING)
    summed = ffi.new("secp256k1_pubkey *")
    # A sum fails only if it is the identity.
    if products and lib.secp256k1_ec_pubkey_combine(ctx, summed, products, len(products)):
        return Point(keys.serialize(summed, compressed=False))
    return IDENTITY


def _public_product(pair: tuple[bytes, int]) -> CData:
    """Through the C interface, since the wrappers' checks of their arguments take a sixth as long again."""
    full, scalar = pair
    product = ffi.new("secp256k1_pubkey *", _parsed(full)[0])
    if not lib.secp256k1_ec_pubkey_tweak_mul(ctx, product, scalar.to_bytes(SCALAR_SIZE)):
        raise ArithmeticError("libsecp256k1 refused a scalar")
    return product


def random_scalar(random: Random) -> int:
    return random.randrange(1, ORDER)


def padded(secret: int) -> int:
    """The same scalar, at full length even if it is 0 or 1. Python is quicker on short numbers."""
    return secret + _PADDING


def inverse(secret: int, random: Random) -> int:
    """1/secret, or 0 for 0. `pow` takes a time that depends on its input, so it is given a random one."""
    blind = random_scalar(random)
    return pow(padded(secret) * blind % ORDER, ORDER - 2, ORDER) * blind % ORDER


@cache
def generator(label: str, index: int = 0) -> Point:
    """A point hashed from a label, so that nobody knows how it relates to any other."""
    candidates = (b"\x02" + digest("generator", label, index, attempt) for attempt in count())
    return decode_points(next(filter(keys.pubkey_verify, candidates)), 1)[0]


def encode_points(points: Iterable[Point]) -> bytes:
    return b"".join(point.encoded for point in points)


def decode_points(data: bytes, expected: int) -> list[Point]:
    """Received points. The compressed form is canonical and has no encoding of the identity."""
    chunks = _split(data, POINT_SIZE, expected, "points")
    try:
        return [Point(keys.reserialize(chunk, compressed=False)) for chunk in chunks]
    except ValueError:
        raise BadEncoding("a point that is not on the curve") from None


def encode_scalars(scalars: Iterable[int]) -> bytes:
    return b"".join((scalar % ORDER).to_bytes(SCALAR_SIZE) for scalar in scalars)


def decode_scalars(data: bytes, expected: int) -> list[int]:
    scalars = [int.from_bytes(chunk) for chunk in _split(data, SCALAR_SIZE, expected, "scalars")]
    if any(scalar >= ORDER for scalar in scalars):
        raise BadEncoding("a scalar that is out of range")
    return scalars


def _split(data: bytes, size: int, expected: int, what: str) -> list[bytes]:
    if len(data) != size * expected:
        raise BadEncoding(f"the wrong number of {what}")
    return [data[start : start + size] for start in range(0, len(data), size)]
