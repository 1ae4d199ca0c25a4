"""How two players of a game know each other on a new link, while a stranger learns who neither is."""

from collections.abc import Sequence
from functools import partial

import trio

from p2pfish.crypto.identity import Identity
from p2pfish.crypto.link_keys import End, pass_key
from p2pfish.net.addresses import Address
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.handshake import SomebodyElse
from p2pfish.net.link import Link, LinkClosed
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.lobby import Connect, Introduction

_CONNECT_SECONDS = 1  # a fresh try beats the system's own retries, which come ever more slowly
_decode = Decoder[Introduction](Introduction)


class Introductions:
    def __init__(self, endpoint: Endpoint, me: Identity, terms: Terms) -> None:
        self._endpoint = endpoint
        self._me = me
        self._own_pass = pass_key(terms.game_id, me.public)
        self._peers = {pass_key(terms.game_id, who).public: who for who in terms.runners if who != me.public}

    def holder_of(self, shown: bytes | None) -> bytes | None:
        """The player whose pass that key is."""
        return self._peers.get(shown or b"")

    async def dial(self, peer: bytes, addresses: Sequence[Address]) -> Link:
        """Raises Unreachable."""
        link = await self._endpoint.dial(
            addresses, None, _CONNECT_SECONDS, self._own_pass, partial(self._ask_who_answers, peer)
        )
        self._introduce(link, "dialler")  # only now, so that a spare link doesn't replace this one
        return link

    async def answer(self, link: Link) -> None:
        """After a Connect. Raises Unreachable."""
        if (peer := self.holder_of(link.keys.dialler)) is None:
            raise SomebodyElse
        self._introduce(link, "listener")
        await self._hear(link, peer, "dialler")

    async def _ask_who_answers(self, peer: bytes, link: Link) -> None:
        link.send(encode(Connect()))
        await self._hear(link, peer, "listener")

    def _introduce(self, link: Link, end: End) -> None:
        link.send(encode(Introduction(self._me.public, link.keys.claim(self._me, end))))

    @staticmethod
    async def _hear(link: Link, peer: bytes, end: End) -> None:
        try:
            with trio.fail_after(limits.HANDSHAKE_SECONDS):
                heard = _decode(await link.receive())
        except (LinkClosed, Malformed, trio.TooSlowError):
            raise SomebodyElse from None
        if not link.keys.is_claimed(peer, end, heard.signature):
            raise SomebodyElse
        link.peer = peer
