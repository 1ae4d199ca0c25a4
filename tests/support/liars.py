"""Seats with good keys that break the protocol once, at the first chance."""

from msgspec.structs import replace

from p2pfish.cheats.mallory import Mallory, Trick


def speaking(kind):
    return lambda *arguments: Mallory(kind)(*arguments)


def tampering(body_type, change):
    """A seat that replaces the fields `change(body)` in its first body of this type."""

    class Tampering(Trick):
        def forge(self, honest):
            return replace(honest, **change(honest)) if isinstance(honest, body_type) else None

    return speaking(Tampering)
