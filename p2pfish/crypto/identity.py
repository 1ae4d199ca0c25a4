"""Ed25519 identities: who signs entries and notes, and who is at the end of a link."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from p2pfish.crypto.hashing import Field, derive, digest, labelled

_FIELD_PRIME = 2**255 - 19
_ORDER_8_Y = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826
# The y-coordinates of the eight points of small order. Anybody can sign for such a key.
_SMALL_ORDER_YS = {0, 1, _FIELD_PRIME - 1, _ORDER_8_Y, _FIELD_PRIME - _ORDER_8_Y}


class Identity:
    def __init__(self, secret: bytes) -> None:
        self.private_key = Ed25519PrivateKey.from_private_bytes(secret)
        self.public = self.private_key.public_key().public_bytes_raw()

    def sign(self, label: str, *fields: Field) -> bytes:
        return self.private_key.sign(labelled(label, *fields))

    def for_bot(self, name: str) -> "Identity":
        """A bot's own identity, the same in every game that this player runs it in."""
        return Identity(derive(self.private_key.private_bytes_raw(), 32, "bot-identity", name))

    def for_guest(self, name: str) -> "Identity":
        return Identity(derive(self.private_key.private_bytes_raw(), 32, "guest-identity", name))


def is_acceptable(public: bytes) -> bool:
    """Whether a key is canonical and not of small order. One that is off the curve verifies nothing."""
    y = int.from_bytes(public, "little") % 2**255
    return len(public) == 32 and y < _FIELD_PRIME and y not in _SMALL_ORDER_YS


def is_signed(public: bytes, signature: bytes, label: str, *fields: Field) -> bool:
    if not is_acceptable(public):
        return False
    try:
        Ed25519PublicKey.from_public_bytes(public).verify(signature, labelled(label, *fields))
    except (InvalidSignature, ValueError):
        return False
    return True


def fingerprint(public: bytes) -> str:
    """80 bits of a key's hash, for people to compare."""
    return digest("fingerprint", public)[:10].hex("-", 2)
