"""NowPlaying that both ends of a link know a private table's code, by SPAKE2.

A wrong guess teaches nothing but that it was wrong. The key is bound to the link's two keys, so the
exchange is worth nothing on any other link.
"""

import hmac
from random import Random

from p2pfish.crypto.hashing import derive, labelled
from p2pfish.crypto.identity import is_acceptable
from p2pfish.wire.codec import Malformed


class CodeExchange:
    def __init__(self, code: str, joiner: bytes, host: bytes, is_host: bool, random: Random) -> None:
        from spake2 import SPAKE2_A, SPAKE2_B  # slow to import, and only a private table needs it

        side = SPAKE2_B if is_host else SPAKE2_A
        self._spake = side(labelled("table-code", code), idA=joiner, idB=host, entropy_f=random.randbytes)
        self._own, self._other = ("host", "joiner") if is_host else ("joiner", "host")
        self._key = b""
        self.message: bytes = self._spake.start()

    def finish(self, message: bytes) -> None:
        from spake2 import SPAKEError
        from spake2.ed25519_basic import NotOnCurve

        try:
            if not is_acceptable(message[1:]):  # spake2 takes other encodings of the neutral point
                raise NotOnCurve
            self._key = self._spake.finish(message)
        except (SPAKEError, NotOnCurve, ValueError):
            raise Malformed("a key exchange that can't be read") from None

    @property
    def proof(self) -> bytes:
        return derive(self._key, 32, "code-proof", self._own)

    def is_proved_by(self, proof: bytes) -> bool:
        return hmac.compare_digest(proof, derive(self._key, 32, "code-proof", self._other))
