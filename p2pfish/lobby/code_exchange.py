"""Showing that both ends of a link know a private table's code, by SPAKE2.

A wrong guess teaches nothing but that it was wrong. The key is bound to the link's two identities, so the
exchange is worth nothing on any other link.
"""

import hmac
from collections import Counter

from spake2 import SPAKE2_A, SPAKE2_B, SPAKEError
from spake2.ed25519_basic import NotOnCurve

from p2pfish.crypto.hashing import derive, labelled
from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed


class CodeExchange:
    def __init__(self, code: str, joiner: bytes, host: bytes, is_host: bool) -> None:
        self._spake = (SPAKE2_B if is_host else SPAKE2_A)(labelled("table-code", code), idA=joiner, idB=host)
        self._own, self._other = ("host", "joiner") if is_host else ("joiner", "host")
        self._key = b""
        self.message: bytes = self._spake.start()

    def finish(self, message: bytes) -> None:
        try:
            self._key = self._spake.finish(message)
        except (SPAKEError, NotOnCurve, ValueError):
            raise Malformed("a key exchange that can't be read") from None

    @property
    def proof(self) -> bytes:
        return derive(self._key, 32, "code-proof", self._own)

    def is_proved_by(self, proof: bytes) -> bool:
        return hmac.compare_digest(proof, derive(self._key, 32, "code-proof", self._other))


class Guesses:
    """Limited for each address as well as in all, so that one stranger can't lock everybody out."""

    def __init__(self) -> None:
        self._wrong = Counter[str]()

    @property
    def are_spent(self) -> bool:
        return self._wrong.total() >= limits.WRONG_CODES

    def allows(self, host: str) -> bool:
        return not self.are_spent and self._wrong[host] < limits.WRONG_CODES_PER_ADDRESS

    def count_wrong(self, host: str) -> None:
        self._wrong[host] += 1
