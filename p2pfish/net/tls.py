"""TLS over a TCP stream, for one task that reads and one that writes.

`trio.SSLStream` allows more than that, and goes through the scheduler four times for each read to do so.
A player would wait for those turns at every message of an ask.
"""

import ssl

import trio

_READ_BYTES = 65536
BROKEN = trio.BrokenResourceError, trio.ClosedResourceError, ssl.SSLError  # what a stream may raise


class TlsStream:
    def __init__(self, tcp: trio.SocketStream, context: ssl.SSLContext, server_side: bool = False) -> None:
        self.transport_stream = tcp
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self.session = context.wrap_bio(self._incoming, self._outgoing, server_side)

    async def do_handshake(self) -> None:
        while True:
            try:
                self.session.do_handshake()
            except ssl.SSLWantReadError:
                await self._flush()
                await self._take_in()
            else:
                return await self._flush()

    async def send_all(self, data: bytes | bytearray) -> None:
        self.session.write(data)
        await self._flush()

    async def receive_some(self) -> bytes:
        """Nothing once the peer has closed. Cancelling this loses nothing."""
        while True:
            try:
                return self.session.read(_READ_BYTES)
            except ssl.SSLWantReadError:
                await self._take_in()

    async def _flush(self) -> None:
        if self._outgoing.pending:
            await self.transport_stream.send_all(self._outgoing.read())

    async def _take_in(self) -> None:
        if data := await self.transport_stream.receive_some(_READ_BYTES):
            self._incoming.write(data)
        else:
            self._incoming.write_eof()
