"""The responder's side of Noise_NNpsk0_25519_ChaChaPoly_SHA256, with empty handshake payloads.

    -> psk, e
    <- e, ee

The names are those of the Noise specification, revision 34. The page's link/noise.js is the initiator.
"""

from hashlib import sha256
from typing import NamedTuple

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

_NAME = b"Noise_NNpsk0_25519_ChaChaPoly_SHA256"
KEY_SIZE = 32
_TAG_SIZE = 16
LARGEST_PLAINTEXT = 65535 - _TAG_SIZE


class Inauthentic(ValueError):
    """Bytes that were not sealed with this key, as the next message."""


class CipherState:
    def __init__(self, k: bytes) -> None:
        self._cipher = ChaCha20Poly1305(k)
        self._n = 0

    def encrypt(self, plaintext: bytes, ad: bytes = b"") -> bytes:
        return self._cipher.encrypt(self._next_nonce(), plaintext, ad)

    def decrypt(self, ciphertext: bytes, ad: bytes = b"") -> bytes:
        try:
            return self._cipher.decrypt(self._next_nonce(), ciphertext, ad)
        except InvalidTag:
            raise Inauthentic from None

    def _next_nonce(self) -> bytes:
        self._n += 1
        return bytes(4) + (self._n - 1).to_bytes(8, "little")


class Responded(NamedTuple):
    reply: bytes
    incoming: CipherState
    outgoing: CipherState


def _hkdf(ck: bytes, material: bytes, outputs: int) -> list[bytes]:
    stream = HKDF(SHA256(), KEY_SIZE * outputs, salt=ck, info=b"").derive(material)
    return [stream[start : start + KEY_SIZE] for start in range(0, len(stream), KEY_SIZE)]


def _mix_hash(h: bytes, data: bytes) -> bytes:
    return sha256(h + data).digest()


def respond(psk: bytes, prologue: bytes, first: bytes, ephemeral: bytes) -> Responded:
    """`ephemeral` is 32 fresh random bytes. Raises Inauthentic, and for a wrong `psk` does no curve work."""
    if len(first) != KEY_SIZE + _TAG_SIZE:
        raise Inauthentic
    re, tag = first[:KEY_SIZE], first[KEY_SIZE:]
    ck = sha256(_NAME).digest()
    h = _mix_hash(ck, prologue)

    ck, temp_h, _ = _hkdf(ck, psk, 3)
    h = _mix_hash(_mix_hash(h, temp_h), re)
    ck, k = _hkdf(ck, re, 2)  # in a psk pattern, each ephemeral key is mixed into the key too
    CipherState(k).decrypt(tag, h)
    h = _mix_hash(h, tag)

    e = X25519PrivateKey.from_private_bytes(ephemeral)
    public = e.public_key().public_bytes_raw()
    h = _mix_hash(h, public)
    ck, _ = _hkdf(ck, public, 2)
    try:
        ck, k = _hkdf(ck, e.exchange(X25519PublicKey.from_public_bytes(re)), 2)
    except ValueError:  # a point of small order
        raise Inauthentic from None
    return Responded(public + CipherState(k).encrypt(b"", h), *map(CipherState, _hkdf(ck, b"", 2)))
