"""What a seat's journal holds."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from p2pfish.crypto.hashing import derive
from p2pfish.crypto.identity import Identity
from p2pfish.crypto.seed import SECRET_SIZE
from p2pfish.table.verifier.signed import Signed, authenticate, read_authentic
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.journal import GAP, Kept, Opening, Voted
from p2pfish.wire.limits import JOURNAL_ITEM_BYTES
from p2pfish.wire.log import Entry, Place

_decode_item = Decoder[Kept | Voted](Kept | Voted, largest=JOURNAL_ITEM_BYTES)
read_opening = Decoder[Opening](Opening)


def first_item(terms: Terms, identity: Identity, random: Random) -> bytes:
    """What a new journal starts with: the terms, a fresh seed and a fresh coin."""
    seed, coin = random.randbytes(SECRET_SIZE), random.randbytes(SECRET_SIZE)
    return encode(Opening(terms.encoded, identity.public, seed, coin))


def derived_first_item(runners: Opening, identity: bytes) -> bytes:
    """For a bot or a guest. A copy of the profile from before it sat down still has its secrets."""
    seed, coin = (derive(runners.seed, SECRET_SIZE, label, identity) for label in ("seat-seed", "seat-coin"))
    return encode(Opening(runners.terms, identity, seed, coin))


class Stored(NamedTuple):
    signed: Signed
    is_proved: bool


def read_items(terms: Terms, items: Sequence[bytes]) -> Iterator[Stored | Voted]:
    """An item was checked before it was stored.

    What follows a gap is checked afresh, since a peer's message can be made to hold a false item.
    """
    is_whole = True
    for data in items:
        is_whole &= data != GAP
        with suppress(*() if is_whole else (Malformed,)):
            item = _decode_item(data)
            if isinstance(item, Voted):
                yield item
            else:
                signed = (read_authentic if is_whole else authenticate)(terms, item.frame)
                yield Stored(signed, is_whole and not item.is_evidence)


def cut_back(terms: Terms, items: Sequence[bytes], to: Place) -> list[bytes]:
    """The items, less that chapter's entries from that round on."""

    def is_beyond(data: bytes) -> bool:
        messages = (
            item.signed.message for item in read_items(terms, [GAP, data]) if isinstance(item, Stored)
        )
        return any(isinstance(m, Entry) and m.chapter == to.chapter and m.round >= to.round for m in messages)

    return [data for data in items if not is_beyond(data)]
