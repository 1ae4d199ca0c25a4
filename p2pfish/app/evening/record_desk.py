"""Players of a finished game hand each other its record: to one who missed the end, or doubts the result."""

from collections.abc import Sequence
from contextlib import suppress

import trio

from p2pfish.app.history.filing import messages_in
from p2pfish.app.match.introductions import Introductions
from p2pfish.crypto.identity import Identity
from p2pfish.net.addresses import Address
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Unreachable
from p2pfish.problem import Problem
from p2pfish.store.games import GameFolder, stored_record
from p2pfish.table.verifier.terms import Terms, read_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed, encode
from p2pfish.wire.log import Done
from p2pfish.wire.record import Record, decode_record, encode_record

_FETCH_SECONDS = 15
_REST_SECONDS = 1  # between two answers to one player


class RecordDesk:
    def __init__(self, endpoint: Endpoint, me: Identity) -> None:
        self._endpoint = endpoint
        self._me = me
        self._games: dict[bytes, tuple[Terms, Introductions, GameFolder]] = {}
        self._busy: set[bytes] = set()

    def add(self, folder: GameFolder) -> None:
        """A game in which this computer will sign no more. One that it only watched is passed over."""
        with suppress(Problem, Malformed):
            terms = read_terms(decode_record(stored_record(folder.record_path)).terms)
            if self._me.public in terms.runners:
                self._games[terms.game_id] = terms, Introductions(self._endpoint, self._me, terms), folder

    def others_in(self, game_id: bytes) -> list[bytes]:
        runners = self._games[game_id][0].runners if game_id in self._games else ()
        return [who for who in runners if who != self._me.public]

    async def answer(self, link: Link) -> bool:
        """After a Connect. Whether its dialler has the pass of one of these games."""
        for _, introductions, folder in self._games.values():
            if introductions.holder_of(link.keys.dialler):
                with suppress(Unreachable, Problem, LinkClosed):
                    await introductions.answer(link)
                    await self._send(link, folder)
                return True
        return False

    async def _send(self, link: Link, folder: GameFolder) -> None:
        if link.peer in self._busy:
            return
        self._busy.add(link.peer)
        try:
            link.is_visitor, rested = False, trio.current_time() + _REST_SECONDS
            for frame in (*messages_in(stored_record(folder.record_path)), encode(Done()), b""):
                link.send(frame)
            with trio.move_on_after(_FETCH_SECONDS), suppress(LinkClosed):
                while True:  # until they hang up, so that it all arrives
                    await link.receive()
            await trio.sleep_until(rested)
        finally:
            self._busy.discard(link.peer)

    async def fetch(self, game_id: bytes, peer: bytes, addresses: Sequence[Address]) -> bytes | None:
        """Their record, unchecked. None if they don't give it."""
        terms, introductions, _ = self._games[game_id]
        frames, size = list[bytes](), 0
        with trio.move_on_after(_FETCH_SECONDS), suppress(Unreachable, LinkClosed):
            link = await introductions.dial(peer, addresses)
            try:
                while size <= limits.RECORD_BYTES and len(frames) <= limits.RECORD_ITEMS:
                    if (frame := await link.receive()) == encode(Done()):
                        return encode_record(Record(terms.encoded, frames))
                    frames.append(frame)
                    size += len(frame)
            finally:
                link.close()
        return None
