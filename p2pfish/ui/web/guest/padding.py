"""A message's bytes, padded so that their number depends on no hidden card.

Rounding the total up is not enough: a player knows the rest of a message, and could bring it to the edge of
a block by chatting. So each part that depends on a hand is filled to a size of its own.
"""

from collections.abc import Iterator

import msgspec

from p2pfish.ui.web.contract.message import MessageJson

BLOCK = 1024
OFFERS_BYTES = 6 * 1024
HINT_BYTES = 1024
CHORE_BYTES = 2048
WORDS_BYTES = 1024
_PRIVATE_KINDS = ("deal", "draw", "redeal")


def private_parts(message: MessageJson) -> Iterator[tuple[object, int]]:
    """Each with its size. A hand itself needs none: its length is public, and each card is two letters."""
    if seat := message.state and message.state.seat:
        if seat.status and seat.status.offers:
            yield seat.status.offers, OFFERS_BYTES
        if seat.status and seat.status.chore:
            yield seat.status.chore, CHORE_BYTES
        if seat.coach and seat.coach.hint:
            yield seat.coach.hint, HINT_BYTES
        yield from ((line.text, WORDS_BYTES) for line in seat.lines if line.name is None)
    for frame in [*(message.frames or ()), *(message.so_far.frames if message.so_far else ())]:
        if frame.kind in _PRIVATE_KINDS:
            yield (frame.text, frame.speech), WORDS_BYTES
    if message.error:
        yield message.error, WORDS_BYTES


def padded(message: MessageJson) -> bytes:
    """With spaces, which JSON ignores."""
    encoded = msgspec.json.encode(message)
    size = len(encoded) + sum(-len(msgspec.json.encode(part)) % room for part, room in private_parts(message))
    return encoded.ljust(size + -size % BLOCK)
