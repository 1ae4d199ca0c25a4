"""Finding a table again, by the pass of somebody who has been in."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import trio

from p2pfish.app.nearby.dialling import ask_for_table
from p2pfish.crypto.link_keys import pass_key
from p2pfish.lobby.joiner import decode_reply
from p2pfish.net.addresses import Address
from p2pfish.net.advert import SEATS, addresses_under, table_tag
from p2pfish.net.discovery import Browser
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.handshake import SomebodyElse
from p2pfish.net.link import Link
from p2pfish.wire.lobby import Introduction

REDIAL_SECONDS = 0.5
_CONNECT_SECONDS = 1
_BROWSE_AFTER_SECONDS = 0.5  # a table that is where it was, or has simply closed, says so sooner


class HostSearch:
    def __init__(
        self, endpoint: Endpoint, secret: bytes, me: bytes, known: Mapping[bytes, Sequence[Address]]
    ) -> None:
        self._endpoint = endpoint
        self._secret = secret
        self._own_pass = pass_key(secret, me)
        self._known = known
        self._moved_to: dict[bytes, Address] = {}
        self._browser = Browser(endpoint.network, SEATS)

    @contextmanager
    def browsing(self) -> Iterator[None]:
        # Not waited for, since zeroconf is slow to stop.
        self._endpoint.nursery.start_soon(self._browse, scope := trio.CancelScope())
        try:
            yield
        finally:
            scope.cancel()

    def note_call(self, link: Link) -> None:
        """Its dialler says that the table has moved there."""
        for who, addresses in self._known.items():
            if link.keys.dialler == pass_key(self._secret, who).public and addresses:
                self._moved_to[who] = Address(link.address.host, addresses[0].port)

    async def dial(self, hosts: Sequence[bytes]) -> Link:
        """A link whose `peer` is one of them, and has just answered a look. Raises Unreachable."""

        async def check(link: Link) -> None:
            await ask_for_table(link)
            reply = decode_reply(await link.peek())
            if not (isinstance(reply, Introduction) and reply.identity in hosts):
                raise SomebodyElse
            if not link.keys.is_claimed(reply.identity, "listener", reply.signature):
                raise SomebodyElse
            link.peer = reply.identity

        heard = addresses_under(table_tag(self._secret), self._browser.heard.values())
        theirs = [address for who in hosts for address in self._known.get(who, ())]
        moved = [self._moved_to[who] for who in hosts if who in self._moved_to]
        addresses = list(dict.fromkeys([*theirs, *moved, *heard]))
        return await self._endpoint.dial(addresses, None, _CONNECT_SECONDS, self._own_pass, check)

    async def _browse(self, scope: trio.CancelScope) -> None:
        with scope:
            await trio.sleep(_BROWSE_AFTER_SECONDS)
            await self._browser.run(lambda _: None)
