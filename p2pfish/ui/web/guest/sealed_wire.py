"""A phone's WebSocket. Nothing crosses it but a handshake and sealed frames."""

import trio
from starlette.websockets import WebSocket

from p2pfish.app.guests.sealed_link import Inauthentic, Porter, SealedLink, TooManyTries
from p2pfish.ui.web.contract.message import MessageJson
from p2pfish.ui.web.guest.padding import padded

HANDSHAKE_SECONDS = 10
UNKNOWN_SECRET, TOO_MANY_TRIES = 4001, 4002  # codes of closing


async def _frame(websocket: WebSocket) -> bytes | None:
    """None once it has closed, and for text."""
    frame: bytes | None = (await websocket.receive()).get("bytes")
    return frame


class SealedWire:
    def __init__(self, websocket: WebSocket, link: SealedLink) -> None:
        self.secret = link.secret
        self._websocket = websocket
        self._link = link

    async def send(self, message: MessageJson) -> None:
        for frame in self._link.seal(padded(message)):
            await self._websocket.send({"type": "websocket.send", "bytes": frame})

    async def receive(self) -> bytes | None:
        try:
            return self._link.unseal(await _frame(self._websocket) or b"")
        except Inauthentic:
            return None

    async def close(self) -> None:
        await self._websocket.close()


async def shake_hands(websocket: WebSocket, porter: Porter, address: str) -> SealedWire | None:
    """A first frame can be replayed, so the phone must then seal one more."""
    with trio.move_on_after(HANDSHAKE_SECONDS):
        await websocket.accept()
        if (first := await _frame(websocket)) is None:
            return None
        try:
            link = porter.answer(first, address, trio.current_time())
        except (Inauthentic, TooManyTries) as refusal:
            await websocket.close(TOO_MANY_TRIES if isinstance(refusal, TooManyTries) else UNKNOWN_SECRET)
            return None
        await websocket.send({"type": "websocket.send", "bytes": link.reply})
        wire = SealedWire(websocket, link)
        return wire if await wire.receive() == b"" else None
    return None
