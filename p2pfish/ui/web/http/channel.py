"""A page's WebSocket."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import msgspec
import trio
from starlette.websockets import WebSocket

from p2pfish.app.changes import Changes
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.ui.web.contract.message import MessageJson, StateJson
from p2pfish.ui.web.contract.requests import Pong
from p2pfish.ui.web.http.tab import Tab
from p2pfish.view.moves import NotUnderstood
from p2pfish.view.table_view import TableView
from p2pfish.words.phrase import say

_HEARTBEAT_SECONDS = 4
_SILENT_SECONDS = 10
_GATHER_SECONDS = 0.015  # a move takes several rounds, and only their end is worth sending
_REQUESTS_PER_SECOND = 50


class Page(Protocol):
    changes: Changes
    decoder: msgspec.json.Decoder[Any]

    @property
    def view(self) -> TableView | None: ...

    def state(self) -> StateJson: ...

    async def take(self, request: Any, tab: Tab) -> None:
        """Whatever refuses it is told to that tab alone."""

    def attend(self, tab: Tab, is_here: bool) -> None: ...


async def carry(websocket: WebSocket, page: Page, farewell: Callable[[], str | None]) -> None:
    """Until the tab goes, or `farewell` has words for it. After those it hears and does nothing."""
    tab = Tab()
    turn = trio.Lock()

    async def send(message: MessageJson) -> None:
        async with turn:
            await websocket.send({"type": "websocket.send", "text": msgspec.json.encode(message).decode()})

    async def write() -> None:
        sent = None
        while True:
            change = page.changes.next
            if (words := farewell()) is not None:
                break
            state, message = page.state(), tab.news(page.view)
            if state != sent:
                sent, message = state, msgspec.structs.replace(message, state=state)
            if message != MessageJson():
                await send(message)
            await change.wait()
            await trio.sleep(_GATHER_SECONDS)
        await send(MessageJson(farewell=words))
        await websocket.close()
        nursery.cancel_scope.cancel()

    async def beat() -> None:
        while True:
            await trio.sleep(_HEARTBEAT_SECONDS)
            await send(MessageJson(ping=True))

    async def read() -> None:
        while True:
            with trio.fail_after(_SILENT_SECONDS):
                received = await websocket.receive()
            if received["type"] == "websocket.disconnect":
                return
            try:
                request = page.decoder.decode(received.get("text") or "")
                if farewell() is None and not isinstance(request, Pong):
                    await page.take(request, tab)
            except (msgspec.DecodeError, RecursionError):
                await send(MessageJson(error=say("typed.bad-request")))
            except Problem as problem:
                await send(MessageJson(error=problem.for_page))
            except (IllegalMove, NotUnderstood) as refusal:
                await send(MessageJson(error=str(refusal)))
            await trio.sleep(1 / _REQUESTS_PER_SECOND)

    page.attend(tab, True)  # before the first checkpoint, so that a limit on tabs holds
    try:
        await websocket.accept()
        async with trio.open_nursery() as nursery:
            nursery.start_soon(write)
            nursery.start_soon(beat)
            with suppress(trio.TooSlowError):
                await read()
            nursery.cancel_scope.cancel()
    finally:
        page.attend(tab, False)
