"""One key on the network: it dials others, and may listen for them."""

import math
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial

import trio

from p2pfish import DEFAULT_PORT
from p2pfish.crypto.identity import Identity
from p2pfish.net.addresses import Address
from p2pfish.net.handshake import Credentials, OtherVersion, greet_dialler, greet_listener
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Network, Silent, Unreachable
from p2pfish.wire import limits

_Handler = Callable[[Link], Awaitable[None]]
_Mismatch = Callable[[OtherVersion], Awaitable[None]]


class Endpoint:
    def __init__(self, identity: Identity, network: Network, nursery: trio.Nursery) -> None:
        """Whoever dials learns the `identity`, so it must be a throwaway one."""
        self.identity = identity
        self.network = network
        self.nursery = nursery
        self._incoming: dict[trio.SocketStream, Link | None] = {}  # None during the handshake
        self._listening = trio.CancelScope()

    def listen(
        self,
        port: int | None,
        handler: _Handler,
        usual: int = DEFAULT_PORT,
        on_other_version: _Mismatch | None = None,
    ) -> int:
        """Hand each new link to the handler, which closes it or passes it on. Returns the port."""
        accept = partial(self._accept, Credentials(self.identity), handler, on_other_version)
        listener = self.network.listen(port, usual)
        self._listening = trio.CancelScope()
        self.nursery.start_soon(self._serve, accept, listener, self._listening)
        return int(listener.socket.getsockname()[1])

    def stop_listening(self) -> None:
        """The links that there are stay open."""
        self._listening.cancel()

    async def _serve(
        self,
        accept: Callable[[trio.SocketStream], Awaitable[None]],
        listener: trio.SocketListener,
        scope: trio.CancelScope,
    ) -> None:
        with scope:
            await trio.serve_listeners(accept, [listener], handler_nursery=self.nursery)

    async def _accept(
        self,
        credentials: Credentials,
        handler: _Handler,
        on_other_version: _Mismatch | None,
        tcp: trio.SocketStream,
    ) -> None:
        # The oldest visitor makes way. Turning away the newest would let idle connections keep players out.
        visitors = [stream for stream, link in self._incoming.items() if link is None or link.is_visitor]
        if len(visitors) >= limits.VISITORS:
            del self._incoming[visitors[0]]
            visitors[0].socket.close()
        self._incoming[tcp] = None
        try:
            with trio.fail_after(limits.HANDSHAKE_SECONDS):
                link = await greet_dialler(tcp, credentials, self.nursery)
            self._incoming[tcp] = link
            await handler(link)
            await link.closed.wait()
        except OtherVersion as other:
            tcp.socket.close()
            if on_other_version and tcp in self._incoming:  # one that had to make way did not hang up itself
                await on_other_version(other)
        except (Unreachable, LinkClosed, trio.TooSlowError):
            pass
        finally:
            self._incoming.pop(tcp, None)

    async def dial(
        self,
        addresses: Sequence[Address],
        expected: bytes | None,
        connect_seconds: float = math.inf,
        key: Identity | None = None,
        check: _Handler | None = None,
    ) -> Link:
        """Dial every address at once, and keep the first link to the `expected` key that passes the `check`.

        The check raises Unreachable. `key` is shown in place of this endpoint's own.
        """
        candidates = [way for address in addresses for way in self.network.candidates(address)]
        if not candidates:
            raise Unreachable.of("fault.confined", interface=self.network.interface)
        links: list[Link] = []
        failures: list[Unreachable] = []

        async def attempt(address: Address) -> None:
            try:
                links.append(await self._dial_one(address, expected, connect_seconds, key, check))
                attempts.cancel_scope.cancel()
            except Unreachable as failure:
                failures.append(failure)

        with trio.move_on_after(limits.HANDSHAKE_SECONDS):
            async with trio.open_nursery() as attempts:
                for candidate in candidates:
                    attempts.start_soon(attempt, candidate)
        for link in links:
            self.nursery.start_soon(_close_with_endpoint, link)
        for spare in links[1:]:
            spare.close()
        if links:
            return links[0]
        if len(failures) < len(candidates):
            failures.insert(0, Silent())
        raise max(failures, key=lambda failure: isinstance(failure, OtherVersion))

    async def _dial_one(
        self,
        address: Address,
        expected: bytes | None,
        connect_seconds: float,
        key: Identity | None,
        check: _Handler | None,
    ) -> Link:
        try:
            with trio.fail_after(connect_seconds):
                tcp = await self.network.connect(address)
        except trio.TooSlowError:
            raise Silent from None
        try:
            link = await greet_listener(tcp, key or self.identity, expected, self.nursery)
            if check:
                await check(link)
            return link
        except BaseException:
            tcp.socket.close()
            raise


async def _close_with_endpoint(link: Link) -> None:
    try:
        await link.closed.wait()
    finally:
        link.close()


@asynccontextmanager
async def open_endpoint(identity: Identity, network: Network) -> AsyncIterator[Endpoint]:
    """On leaving, the listener and every link are closed."""
    async with trio.open_nursery() as nursery:
        yield Endpoint(identity, network, nursery)
        nursery.cancel_scope.cancel()
