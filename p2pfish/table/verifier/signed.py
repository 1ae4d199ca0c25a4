"""Signing entries and notes, and checking them. Signatures cover the bytes that travel."""

from collections import deque
from typing import NamedTuple

from p2pfish.crypto.identity import Identity, is_signed
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.log import Entry, Note, SignedEntry, SignedNote

_FRAMES_REMEMBERED = 32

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
    signed, signature = _read(terms, frame)
    label = "entry" if isinstance(signed.message, Entry) else "note"
    if not is_signed(signed.message.author, signature, label, signed.payload):
        raise Malformed("a message with a bad signature")
    return signed


def read_authentic(terms: Terms, frame: bytes) -> Signed:
    """Only for a frame whose signature this computer has checked before."""
    return _read(terms, frame)[0]


def _read(terms: Terms, frame: bytes) -> tuple[Signed, bytes]:
    envelope = _decode_envelope(frame)
    message = (_decode_entry if isinstance(envelope, SignedEntry) else _decode_note)(envelope.payload)
    if message.game_id != terms.game_id:
        raise Malformed("a message that doesn't match the game's terms")
    return Signed(message, envelope.payload, frame), envelope.signature


class SharedReader:
    """`authenticate` for the seats of one computer, which all meet the same frame of one game in turn."""

    def __init__(self) -> None:
        self._read: deque[Signed] = deque(maxlen=_FRAMES_REMEMBERED)

    def __call__(self, terms: Terms, frame: bytes) -> Signed:
        if not (signed := next((each for each in self._read if each.frame == frame), None)):
            self._read.appendleft(signed := authenticate(terms, frame))
        return signed
