"""A page's WebSocket."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import msgspec
import trio
from starlette.websockets import WebSocket

from p2pfish.app.changes import Changes
from p2pfish.cards import Faces
from p2pfish.problem import Problem, Words
from p2pfish.rules.moves import IllegalMove
from p2pfish.ui.web.contract.message import MessageJson, StateJson
from p2pfish.ui.web.http.language import page_voice
from p2pfish.ui.web.http.tab import Tab
from p2pfish.view.moves import NotUnderstood
from p2pfish.words.phrase import Phrase

_HEARTBEAT_SECONDS = 4
_SILENT_SECONDS = 10
_GATHER_SECONDS = 0.015  # a move takes several rounds, and only their end is worth sending
_REQUESTS_PER_SECOND = 50


class Page(Protocol):
    changes: Changes
    decoder: msgspec.json.Decoder[Any]

    @property
    def faces(self) -> Faces: ...

    def state(self) -> StateJson: ...

    def news(self, tab: Tab) -> MessageJson: ...

    async def take(self, request: Any, tab: Tab) -> None:
        """Whatever refuses it is told to that tab alone."""

    def attend(self, tab: Tab, is_here: bool) -> None: ...


class Wire(Protocol):
    async def send(self, message: MessageJson) -> None: ...

    async def receive(self) -> bytes | None:
        """None once the page has gone. It answers a heartbeat with an empty message."""

    async def close(self) -> None: ...


class PlainWire:
    """For loopback alone."""

    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket

    async def send(self, message: MessageJson) -> None:
        await self._websocket.send({"type": "websocket.send", "text": msgspec.json.encode(message).decode()})

    async def receive(self) -> bytes | None:
        received = await self._websocket.receive()
        if received["type"] == "websocket.disconnect":
            return None
        request: bytes = received.get("bytes") or (received.get("text") or "").encode()
        return request

    async def close(self) -> None:
        await self._websocket.close()


async def carry(wire: Wire, page: Page, language: str, farewell: Callable[[], MessageJson | None]) -> None:
    """Until the tab goes, or `farewell` has a message for it. After that it hears and does nothing."""
    tab = Tab(language)
    turn = trio.Lock()

    async def refuse(reason: Words) -> None:
        with page_voice(language, page.faces):
            error = str(reason).strip()
        await send(MessageJson(error=error))

    async def send(message: MessageJson) -> None:
        async with turn:
            await wire.send(message)

    async def write() -> None:
        sent = None
        while True:
            change = page.changes.next
            with page_voice(language, page.faces):
                if (last := farewell()) is not None:
                    break
                state, message = page.state(), page.news(tab)
            if state != sent:
                sent, message = state, msgspec.structs.replace(message, state=state)
            if message != MessageJson():
                await send(message)
            await change.wait()
            await trio.sleep(_GATHER_SECONDS)
        await send(last)
        await wire.close()
        nursery.cancel_scope.cancel()

    async def beat() -> None:
        while True:
            await trio.sleep(_HEARTBEAT_SECONDS)
            await send(MessageJson(ping=True))

    async def read() -> None:
        while True:
            with trio.fail_after(_SILENT_SECONDS):
                received = await wire.receive()
            if received is None:
                return
            try:
                if received and farewell() is None:
                    await page.take(page.decoder.decode(received), tab)
                    await send(MessageJson(done=True))
            except (msgspec.DecodeError, UnicodeError, RecursionError):
                await refuse(Phrase("fault.bad-request"))
            except Problem as problem:
                await refuse(problem.for_page)
            except (IllegalMove, NotUnderstood) as refusal:
                await refuse(refusal.phrase)
            await trio.sleep(1 / _REQUESTS_PER_SECOND)

    page.attend(tab, True)  # before the first checkpoint, so that a limit on tabs holds
    try:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(write)
            nursery.start_soon(beat)
            with suppress(trio.TooSlowError):
                await read()
            nursery.cancel_scope.cancel()
    finally:
        page.attend(tab, False)
