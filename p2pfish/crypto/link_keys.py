"""The keys that a link's two ends show in its handshake, and how a player then says who they are.

A listener's is a throwaway key, so whoever dials a port learns no lasting one.
"""

from typing import Literal, NamedTuple, TypeAlias

from p2pfish.crypto.hashing import derive
from p2pfish.crypto.identity import Identity, is_signed

End: TypeAlias = Literal["listener", "dialler"]


class LinkKeys(NamedTuple):
    listener: bytes
    dialler: bytes
    nonce: bytes  # the listener's, fresh for this link

    def claim(self, identity: Identity, end: End) -> bytes:
        """A signature that the identity is at that end of this link. It is worth nothing on another."""
        return identity.sign("introduction", end, *self)

    def is_claimed(self, identity: bytes, end: End, signature: bytes) -> bool:
        return is_signed(identity, signature, "introduction", end, *self)


def pass_key(secret: bytes, identity: bytes) -> Identity:
    """To dial with. It tells those who share the secret who is calling, and a stranger nothing."""
    return Identity(derive(secret, 32, "pass", identity))
