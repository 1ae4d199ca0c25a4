"""Seats with good keys that break the protocol once, at the first chance."""

from msgspec.structs import replace

from p2pfish.rules.moves import IllegalMove
from p2pfish.table.seat import Seat
from p2pfish.table.speaker import Speaker


def speaking(kind):
    return type("Liar", (Seat,), {"speaker_type": kind})


def lying(change):
    """A seat that makes `change(honest move, view)` instead, with the best proof that it can."""

    class Lying(Speaker):
        has_lied = False

        def move(self, view):
            move = super().move(view)
            if move is None or self.has_lied or (lie := change(move, view)) in (None, move):
                return move
            try:
                view.game.play(view.seat, lie)
            except IllegalMove:
                return move  # only a lie that public state can't expose is wanted
            self.has_lied = True
            return lie

    return speaking(Lying)


def tampering(body_type, change):
    """A seat that replaces the fields `change(body)` in its first body of this type."""

    class Tampering(Speaker):
        has_lied = False

        def body(self):
            body = super().body()
            if isinstance(body, body_type) and not self.has_lied:
                self.has_lied = True
                body = replace(body, **change(body))
            return body

    return speaking(Tampering)
