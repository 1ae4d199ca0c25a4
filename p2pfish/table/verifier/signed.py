"""Signing entries and notes, and checking them. Signatures cover the bytes that travel."""

from typing import NamedTuple

from p2pfish.crypto.identity import Identity, is_signed
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.log import Entry, Note, SignedEntry, SignedNote

_decode_envelope = Decoder[SignedEntry | SignedNote](SignedEntry | SignedNote)
_decode_entry = Decoder[Entry](Entry)
_decode_note = Decoder[Note](Note)


class Signed(NamedTuple):
    """A message of this game, with its author's good signature. The log knows who is at the table."""

    message: Entry | Note
    payload: bytes
    frame: bytes


def sign(identity: Identity, message: Entry | Note) -> Signed:
    payload = encode(message)
    if isinstance(message, Entry):
        return Signed(message, payload, encode(SignedEntry(payload, identity.sign("entry", payload))))
    return Signed(message, payload, encode(SignedNote(payload, identity.sign("note", payload))))


def authenticate(terms: Terms, frame: bytes) -> Signed:
    """Raises Malformed for anything else. That blames nobody, since anybody could have made it."""
    envelope = _decode_envelope(frame)
    is_entry = isinstance(envelope, SignedEntry)
    message = _decode_entry(envelope.payload) if is_entry else _decode_note(envelope.payload)
    if message.game_id != terms.game_id:
        raise Malformed("a message that doesn't match the game's terms")
    if not is_signed(message.author, envelope.signature, "entry" if is_entry else "note", envelope.payload):
        raise Malformed("a message with a bad signature")
    return Signed(message, envelope.payload, frame)
