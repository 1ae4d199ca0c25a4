"""A phone's link: a handshake that is bound to one of this computer's secrets, and then sealed frames."""

from collections.abc import Iterator
from contextlib import suppress

from p2pfish.app.guests.door import PhoneDoor
from p2pfish.app.guests.guest import new_secret
from p2pfish.crypto.noise import LARGEST_PLAINTEXT, Inauthentic, Responded, respond
from p2pfish.lobby.tries import RecentTries
from p2pfish.wire import limits

__all__ = ["Inauthentic", "Porter", "SealedLink", "TooManyTries"]

PROLOGUE = b"p2pfish/1/phone"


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


class Porter:
    """It finds out which secret a phone has, and holds each address to its limits."""

    def __init__(self, door: PhoneDoor) -> None:
        self._door = door
        self._wrong = RecentTries()
        self._sittings = RecentTries()

    def answer(self, first: bytes, address: str, now: float) -> SealedLink:
        """A first frame names no secret, so each is tried. It may be a replay, so it changes nothing."""
        is_barred, ephemeral = self._wrong.hosts(now).count(address) >= limits.WRONG_HANDSHAKES, new_secret()
        for secret in self._door.secrets():
            if not is_barred or self._door.knows_phone(secret):
                with suppress(Inauthentic):
                    return SealedLink(secret, respond(secret, PROLOGUE, first, ephemeral))
        if is_barred:
            raise TooManyTries
        self._wrong.add(address, now)
        raise Inauthentic

    def count_sitting(self, address: str, now: float) -> None:
        if self._sittings.hosts(now).count(address) >= limits.SITTINGS:
            raise TooManyTries
        self._sittings.add(address, now)
