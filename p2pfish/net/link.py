"""An ordered stream of frames to the holder of one key."""

import ssl

import trio

from p2pfish.crypto.link_keys import LinkKeys
from p2pfish.net.addresses import Address, as_ip
from p2pfish.net.beat import next_beat
from p2pfish.net.tls import BROKEN, TlsStream
from p2pfish.wire import limits

_FAREWELL_SECONDS = 2
_TURN_SECONDS = 0.001  # for frames that are already here, before other tasks may run
PING = b"\x00"


class LinkClosed(Exception):
    """The peer has gone, or broke the framing."""


class Link:
    keys: LinkKeys  # the handshake sets them, before anybody else sees the link

    def __init__(self, stream: TlsStream, nursery: trio.Nursery) -> None:
        host, port, *rest = stream.transport_stream.socket.getpeername()
        scope = f"%{rest[1]}" if rest and rest[1] and "%" not in host else ""
        self.address = Address(f"{as_ip(host)}{scope}", port)
        self.peer = b""  # the other end's key, and later the identity that it has proved
        self.is_lost = False  # it fell silent or failed, and neither end chose to close it
        self.is_visitor = False  # an incoming link is one until its peer has a seat
        self.has_spoken = False  # whether a single byte has come
        self.is_writing = False
        self.closed = trio.Event()
        self._stream = stream
        self._nursery = nursery
        self._received = bytearray()
        self._unsent = bytearray()
        self._peeked: bytes | None = None
        self._is_pinging = False
        self._unanswered_pings = 0
        self._frames = 0  # in all for a visitor, and otherwise in this second
        self._second_ends = 0.0
        self._turn_ends = 0.0

    def keep_alive(self) -> None:
        """Close the link if it falls silent. The peer must call this too, and some task be receiving."""
        if not self._is_pinging:
            self._is_pinging = True
            self._nursery.start_soon(self._ping)

    async def _ping(self) -> None:
        # Pings are counted, not seconds, so that a busy or sleeping computer doesn't blame the other end.
        while self._unanswered_pings < limits.SILENT_PINGS and not self.closed.is_set():
            self.send(PING)
            self._unanswered_pings += 1
            with trio.move_on_at(next_beat(limits.PING_SECONDS)):
                await self.closed.wait()
        self.is_lost |= not self.closed.is_set()
        self.close()

    def send(self, frame: bytes, may_wait: bool = False) -> None:
        """Never blocks: a peer that doesn't read loses the link, and holds up nobody else.

        A frame that may wait goes out with the next that may not, which is a ping at the latest.
        """
        if self.closed.is_set():
            return
        self._unsent += len(frame).to_bytes(4) + frame
        if len(self._unsent) > limits.UNSENT_BYTES:
            self.close()
        elif not (self.is_writing or may_wait):
            self.is_writing = True
            self._nursery.start_soon(self._write)

    async def _write(self) -> None:
        try:
            while self._unsent:
                data, self._unsent = self._unsent, bytearray()
                await self._stream.send_all(data)
        except BROKEN as error:
            self._fail(error)
        self.is_writing = False

    def _fail(self, error: BaseException) -> None:
        while error.__cause__:
            error = error.__cause__
        is_peers_doing = isinstance(error, ssl.SSLError | ConnectionResetError | BrokenPipeError)
        self.is_lost |= isinstance(error, OSError) and not (is_peers_doing or self.closed.is_set())
        self.close()

    async def peek(self) -> bytes:
        """The frame that `receive` will give next."""
        self._peeked = await self.receive()
        return self._peeked

    async def receive(self) -> bytes:
        """The next frame. Cancelling this loses nothing."""
        frame, self._peeked = self._peeked, None
        while frame is None or frame == PING:
            frame = await self._next_frame()
        return frame

    async def _next_frame(self) -> bytes:
        await self._pace()
        await self._fill(4)
        size = int.from_bytes(self._received[:4])
        is_too_talkative = self.is_visitor and self._frames >= limits.VISITOR_FRAMES
        if is_too_talkative or not 0 < size <= limits.FRAME_BYTES:  # an empty frame is the peer's farewell
            self.close()
            raise LinkClosed
        await self._fill(4 + size)
        frame = bytes(self._received[4 : 4 + size])
        del self._received[: 4 + size]
        self._unanswered_pings = 0
        self._frames += 1
        return frame

    async def _pace(self) -> None:
        """A flood waits in the sender's own buffers."""
        if self._frames >= limits.FRAMES_PER_SECOND:
            await trio.sleep_until(self._second_ends)
        if self._received and trio.current_time() >= self._turn_ends:
            await trio.lowlevel.checkpoint()
            self._turn_ends = trio.current_time() + _TURN_SECONDS
        if not self.is_visitor and trio.current_time() >= self._second_ends:
            self._frames, self._second_ends = 0, trio.current_time() + 1

    async def _fill(self, size: int) -> None:
        while len(self._received) < size:
            try:
                data = await self._stream.receive_some()
            except BROKEN as error:
                self._fail(error)
                data = b""
            if not data:
                self.close()
                raise LinkClosed
            self._received += data
            self.has_spoken = True

    async def part(self) -> None:
        """Say farewell and let the peer close first, so that no reset cuts off what it has yet to read.

        Some other task must be receiving.
        """
        self.send(b"")
        with trio.move_on_after(_FAREWELL_SECONDS):
            await self.closed.wait()
        self.close()

    def close(self) -> None:
        self.closed.set()
        self._stream.transport_stream.socket.close()
