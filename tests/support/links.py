"""A link whose other end says what a test has written down."""

import trio

from p2pfish.net.addresses import Address
from p2pfish.net.link import LinkClosed
from p2pfish.wire.codec import encode


class ScriptedLink:
    def __init__(self, peer, *messages):
        self.peer, self.address, self.sent = peer, Address("127.0.0.1", 1), []
        self._frames = [message if isinstance(message, bytes) else encode(message) for message in messages]

    def send(self, frame):
        self.sent.append(frame)

    async def receive(self):
        await trio.lowlevel.checkpoint()
        if not self._frames:
            raise LinkClosed
        return self._frames.pop(0)

    def close(self):
        self._frames.clear()
