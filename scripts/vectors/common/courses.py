"""A finished game, and other courses that it could have taken from any point."""

import base64
from collections.abc import Callable, Iterable, Sequence
from itertools import count, takewhile
from random import Random
from typing import Any

from p2pfish.table.departure.ballot import Manner
from p2pfish.table.verifier.drops import in_order
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.parts import already_proved
from p2pfish.table.verifier.signed import authenticate, sign
from p2pfish.table.verifier.terms import read_terms
from p2pfish.wire.codec import encode
from p2pfish.wire.journal import Kept
from p2pfish.wire.log import Drop, DropWithQuits, Entry, Note, Place, Reveal, StopAt, StopReason
from p2pfish.wire.record import Record, decode_record, encode_record
from tests.protocol.frozen import Json
from tests.support.table import NAMES, Peer, Table, identity

Frames = list[bytes]
_AUTOPLAY = Manner(patience=20, is_autoplay=True)


class Game:
    """Players are named, and a point in the game is the number of its messages so far."""

    def __init__(self, name: str, record: bytes, new_table: Callable[[], Table] | None = None) -> None:
        self.name, self.record, self._new_table = name, record, new_table
        terms, frames = decode_record(record)
        self.terms, self.frames = read_terms(terms), list(frames)
        log, self.places, self.states = Log(self.terms), [], []
        for frame in [*self.frames, None]:
            self.places.append(log.chain.place)
            self.states.append(log.chain.state.snapshot())
            if frame:
                log.add(authenticate(self.terms, frame), already_proved)
        self.dealt = self.first(lambda game: game.is_dealt and game.is_between_moves)
        self.end = self.first(lambda game: game.winners)
        final = self.states[-1]
        self.winners = [final.names[seat] for seat in final.game.winners]
        self.losers = [name for name in final.names if name not in self.winners]

    @classmethod
    def played(cls, name: str, seats: int, is_wanted: Callable[["Game"], object], **options: Any) -> "Game":
        for seed in count():

            def new_table(seed: int = seed) -> Table:
                settings = ["book=2", f"deal={52 // seats}"]
                return Table("go-fish", seats, settings, seed, manner=_AUTOPLAY, **options)

            game = cls(name, new_table().play().peers[0].record, new_table)
            if len(game.winners) == 1 and is_wanted(game):
                return game
        raise AssertionError

    def first(self, holds: Callable[[Any], object]) -> int:
        return next(point for point, state in enumerate(self.states) if holds(state.game))

    @property
    def decided(self) -> int:
        return self.first(lambda game: game.uncatchable)

    def author(self, point: int) -> str:
        """Of the message that follows that point."""
        return self.states[point].players[authenticate(self.terms, self.frames[point]).message.author].name

    def place_after(self, frames: Frames) -> Place:
        log = Log(self.terms)
        for frame in frames:
            log.add(authenticate(self.terms, frame), already_proved)
        return log.chain.place

    def note(self, name: str, body: Any) -> bytes:
        signer = identity(NAMES.index(name))
        return sign(signer, Note(self.terms.game_id, signer.public, body)).frame

    def stop(self, name: str, reason: StopReason, point: int) -> bytes:
        return self.note(name, StopAt(reason, *self.places[point]))

    def false_seed(self, name: str) -> bytes:
        return self.note(name, Reveal(bytes(32)))

    def entry(self, name: str, place: Place, body: bytes) -> bytes:
        signer = identity(NAMES.index(name))
        chapter, number, previous = place
        return sign(signer, Entry(self.terms.game_id, chapter, number, signer.public, previous, body)).frame

    def drop(
        self, signers: Iterable[str], gone: str, point: int, quits: Sequence[bytes] | None = ()
    ) -> Frames:
        """With None for `quits`, the notes have the older tag."""
        fields = in_order(self.terms, [identity(NAMES.index(gone)).public]), *self.places[point][1:]
        body = Drop(*fields) if quits is None else DropWithQuits(*fields, tuple(quits))
        return [self.note(name, body) for name in signers]

    def go_on(self, point: int, notes: Frames, names: Sequence[str], seed: int = 0) -> Frames:
        """These players take the game up from that point, having these notes, and play it to its end."""
        if self._new_table is None:
            raise TypeError("the seeds of a stored game are not at hand")
        table, numbers = self._new_table(), [NAMES.index(name) for name in names]
        items = [encode(Kept(frame, False)) for frame in [*self.frames[:point], *notes]]
        for number, peer in enumerate(table.peers):
            journal = [peer.journal[0], *items * (number in numbers)]
            table.peers[number] = Peer(number, journal, Random(seed), manner=Manner())
        table.links = [(a, b) for a in numbers for b in numbers if a < b]
        return list(table.play().peers[numbers[0]].seat.record().messages)

    def with_messages(self, frames: Frames) -> bytes:
        return encode_record(Record(self.terms.encoded, frames))

    def case_record(self, frames: Frames) -> Json:
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(self.frames, frames, strict=False))
        keep = len(list(shared))
        return {
            "game": self.name,
            "keep": keep,
            "then": [base64.b64encode(f).decode() for f in frames[keep:]],
        }
