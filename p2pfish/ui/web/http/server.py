"""HTTP and WebSocket by Hypercorn, on a listener of ours, with limits on what clients can take up."""

import math
from collections import Counter
from contextlib import suppress
from typing import Any, cast

import trio
from hypercorn.app_wrappers import ASGIWrapper
from hypercorn.config import Config
from hypercorn.protocol import ws_stream
from hypercorn.trio.tcp_server import TCPServer
from hypercorn.trio.worker_context import WorkerContext
from starlette.types import ASGIApp

CONNECTIONS = 96
CONNECTIONS_PER_ADDRESS = 48
MESSAGE_SIZE = 4096  # bytes, or characters of text
_SILENT_SECONDS = 20  # a page answers a heartbeat more often than this

# Hypercorn has no setting for this. A compressed message is unpacked before its size is checked.
vars(ws_stream)["server_extensions_handshake"] = lambda *_: None


class _Metered:
    """A stream that ends once its client has sent too much. Hypercorn goes on reading a refused message."""

    def __init__(self, stream: trio.SocketStream, most_bytes: float) -> None:
        self._stream = stream
        self._left = most_bytes

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    async def send_all(self, data: bytes) -> None:
        try:
            await self._stream.send_all(data)
        except trio.BusyResourceError:  # Hypercorn is closing it from another task
            raise trio.BrokenResourceError from None

    async def receive_some(self, size: int) -> bytes:
        data = await self._stream.receive_some(size)
        self._left -= len(data)
        if self._left < 0:
            raise trio.BrokenResourceError
        return data


async def serve(listener: trio.SocketListener, app: ASGIApp, most_bytes: float = math.inf) -> None:
    """Until cancelled. `most_bytes` is what one connection may send."""
    config = Config()
    config.include_server_header = False
    config.websocket_max_message_size = MESSAGE_SIZE
    config.read_timeout = _SILENT_SECONDS
    config.h2_max_concurrent_streams = 1
    wrapped, context = ASGIWrapper(cast(Any, app)), WorkerContext(None)
    connections: dict[trio.SocketStream, tuple[str, trio.CancelScope]] = {}

    def hang_up(stream: trio.SocketStream) -> None:
        stream.socket.close()  # Hypercorn shields its writes, so cancelling alone could wait for ever
        connections.pop(stream)[1].cancel()

    def make_room() -> None:
        """The oldest connection of the busiest address makes way."""
        busiest, most = Counter(host for host, _ in connections.values()).most_common(1)[0]
        if most > CONNECTIONS_PER_ADDRESS or len(connections) > CONNECTIONS:
            hang_up(next(stream for stream, (host, _) in connections.items() if host == busiest))

    async def answer(stream: trio.SocketStream) -> None:
        # Whatever one client's bytes do to the parser ends that connection, and never the game.
        with suppress(Exception), trio.CancelScope() as scope:
            connections[stream] = stream.socket.getpeername()[0], scope
            make_room()
            await TCPServer(wrapped, config, context, cast(Any, {}), cast(Any, _Metered(stream, most_bytes)))
        connections.pop(stream, None)

    async with trio.open_nursery() as handlers:
        try:
            await trio.serve_listeners(answer, [listener], handler_nursery=handlers)
        finally:
            for stream in list(connections):
                hang_up(stream)
