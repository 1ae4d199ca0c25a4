"""A phone's link: a handshake that is bound to one of this computer's secrets, and then sealed frames."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from p2pfish.app.guests.door import PhoneDoor
from p2pfish.app.guests.guest import new_secret
from p2pfish.crypto.noise import LARGEST_PLAINTEXT, Inauthentic, Responded, respond
from p2pfish.wire import limits

__all__ = ["Inauthentic", "Porter", "SealedLink", "TooManyTries"]

PROLOGUE = b"p2pfish/1/phone"
_MINUTE = 60
_TRIES_KEPT = 1000


class TooManyTries(Exception):
    pass


class SealedLink:
    def __init__(self, secret: bytes, keys: Responded) -> None:
        self.secret = secret
        self.reply, self._incoming, self._outgoing = keys

    def seal(self, message: bytes) -> Iterator[bytes]:
        """The last frame of a message is the first that is not full."""
        for start in range(0, len(message) + 1, LARGEST_PLAINTEXT):
            yield self._outgoing.encrypt(message[start : start + LARGEST_PLAINTEXT])

    def unseal(self, frame: bytes) -> bytes:
        """Raises Inauthentic, after which the link is to be closed."""
        return self._incoming.decrypt(frame)


class _RecentTries:
    def __init__(self, most: int) -> None:
        self._most = most
        self._tries: deque[tuple[str, float]] = deque(maxlen=_TRIES_KEPT)

    def add(self, address: str, now: float) -> None:
        self._tries.append((address, now))

    def are_too_many(self, address: str, now: float) -> bool:
        return sum(host == address and at > now - _MINUTE for host, at in self._tries) >= self._most


class Porter:
    """It finds out which secret a phone has, and holds each address to its limits."""

    def __init__(self, door: PhoneDoor) -> None:
        self._door = door
        self._wrong = _RecentTries(limits.WRONG_HANDSHAKES)
        self._sittings = _RecentTries(limits.SITTINGS)

    def answer(self, first: bytes, address: str, now: float) -> SealedLink:
        """A first frame names no secret, so each is tried. It may be a replay, so it changes nothing."""
        is_barred, ephemeral = self._wrong.are_too_many(address, now), new_secret()
        for secret in self._door.secrets():
            if not is_barred or self._door.knows_phone(secret):
                with suppress(Inauthentic):
                    return SealedLink(secret, respond(secret, PROLOGUE, first, ephemeral))
        if is_barred:
            raise TooManyTries
        self._wrong.add(address, now)
        raise Inauthentic

    def count_sitting(self, address: str, now: float) -> None:
        if self._sittings.are_too_many(address, now):
            raise TooManyTries
        self._sittings.add(address, now)
