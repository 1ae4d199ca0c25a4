"""Labelled hashes and derivations. Each use has a label of its own, listed in protocol/SPEC.md."""

from collections.abc import Callable
from hashlib import sha256, sha512
from typing import NamedTuple, TypeAlias

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

Field: TypeAlias = bytes | int | str

_PREFIX = "p2pfish/1/"  # frozen: every stored record, journal and profile depends on it


class Context(NamedTuple):
    """The place of an entry in a game. Every proof, and every derivation from a seed, is bound to one."""

    game_id: bytes
    chapter: bytes
    round: int
    previous: bytes
    author: bytes

    def binding(self, kind: str) -> bytes:
        return digest("proof-context", kind, *self)


def labelled(label: str, *fields: Field) -> bytes:
    """The label and the fields, each behind its length, so that no two lists give the same bytes."""
    parts = []
    for field in (_PREFIX + label, *fields):
        if isinstance(field, int):
            field = field.to_bytes(8)
        elif isinstance(field, str):
            field = field.encode()
        parts += [len(field).to_bytes(4), field]
    return b"".join(parts)


def digest(label: str, *fields: Field) -> bytes:
    return sha256(labelled(label, *fields)).digest()


def wide_digest(label: str, *fields: Field) -> int:
    """512 bits, so that reducing them modulo the group's order leaves no bias to speak of."""
    return int.from_bytes(sha512(labelled(label, *fields)).digest())


def derive(secret: bytes, length: int, label: str, *fields: Field) -> bytes:
    return HKDF(SHA256(), length, salt=None, info=labelled(label, *fields)).derive(secret)


def permutation(size: int, lot: Callable[[int], bytes]) -> list[int]:
    """0 to size - 1, sorted by a 32-byte lot drawn for each. Every order is as likely as any other."""
    return sorted(range(size), key=lot)
