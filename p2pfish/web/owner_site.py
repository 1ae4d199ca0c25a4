"""The owner's site, on loopback. Everything but the static files is behind a token in the path."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import msgspec
import trio
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from p2pfish.app.guests import is_same, new_secret
from p2pfish.audit.verdict import LARGEST_RECORD, audit, read_record
from p2pfish.problem import Problem
from p2pfish.web.channel import carry
from p2pfish.web.desk import Desk
from p2pfish.web.guard import guarded, page_shell, read_body
from p2pfish.web.replay import replay_json
from p2pfish.web.server import serve

_LOOPBACK = "127.0.0.1"
_OPENED = "opened"  # the key of a record that the player has picked from their disk
_USE_PRINTED = "This page opens only from the link that p2pfish printed in its terminal."


class Links(NamedTuple):
    printed: str
    for_browser: str  # works once, since every user of the computer can read a command line


class _Site:
    def __init__(self, desk: Desk) -> None:
        self.token, self.ticket = new_secret(), new_secret()
        self._desk = desk
        self._lent: str | None = None  # the token that the ticket was exchanged for
        self._is_ticket_spent = False
        self._opened: bytes | None = None
        self._replayed: tuple[bytes, bytes] | None = None  # the last record, and its replay

    def _is_valid(self, connection: HTTPConnection) -> bool:
        return any(
            is_same(token, connection.path_params["token"]) for token in (self.token, self._lent) if token
        )

    def _check(self, connection: HTTPConnection) -> None:
        if not self._is_valid(connection):
            raise HTTPException(403, _USE_PRINTED)

    async def enter(self, request: Request) -> Response:
        if not is_same(self.ticket, request.path_params["ticket"]):
            raise HTTPException(403, _USE_PRINTED)
        if self._is_ticket_spent:  # one of the two was not the player's browser, so neither keeps it
            self._lent = None
            self._desk.changes.ring()
            raise HTTPException(403, _USE_PRINTED)
        self._lent, self._is_ticket_spent = new_secret(), True
        return RedirectResponse(f"/{self._lent}", 303)

    async def shell(self, request: Request) -> Response:
        self._check(request)
        return page_shell()

    async def hello(self, request: Request) -> Response:
        self._check(request)
        return JSONResponse({})

    async def socket(self, websocket: WebSocket) -> None:
        def farewell() -> str | None:
            if self._desk.is_closed:
                return "p2pfish has closed. You can close this tab."
            return None if self._is_valid(websocket) else _USE_PRINTED

        self._check(websocket)
        await carry(websocket, self._desk, farewell)

    def _record(self, request: Request) -> tuple[bytes, str]:
        self._check(request)
        key = request.path_params["key"]
        if key == _OPENED and self._opened is not None:
            return self._opened, "opened"
        try:
            game = self._desk.home.past_game(key)
            with game.folder.record_path.open("rb") as file:
                return read_record(file), f"{game.summary.game}-{game.summary.started:%Y-%m-%d-%H%M}"
        except (Problem, OSError):
            raise HTTPException(404, "That record is no longer on this computer.") from None

    async def download(self, request: Request) -> Response:
        record, name = self._record(request)
        saved_as = f'attachment; filename="{re.sub("[^a-z0-9-]", "", name)}.p2pfish"'
        return Response(
            record, headers={"content-disposition": saved_as}, media_type="application/octet-stream"
        )

    async def upload(self, request: Request) -> Response:
        self._check(request)
        self._opened = await read_body(request, LARGEST_RECORD)
        return JSONResponse({"key": _OPENED})

    async def replay(self, request: Request) -> Response:
        record, _ = self._record(request)
        if self._replayed is None or self._replayed[0] != record:
            self._replayed = record, await trio.to_thread.run_sync(_replay, record, abandon_on_cancel=True)
        return Response(self._replayed[1], media_type="application/json")


def _replay(record: bytes) -> bytes:
    return msgspec.json.encode(replay_json(audit(record)))


@asynccontextmanager
async def open_site(desk: Desk) -> AsyncIterator[Links]:
    site = _Site(desk)
    routes = [
        Route("/enter/{ticket}", site.enter),
        Route("/{token}", site.shell),
        Route("/{token}/hello", site.hello),
        Route("/{token}/records", site.upload, methods=["POST"]),
        Route("/{token}/records/{key}", site.download),
        Route("/{token}/records/{key}/replay", site.replay),
        WebSocketRoute("/{token}/socket", site.socket),
    ]
    try:
        (listener,) = await trio.open_tcp_listeners(0, host=_LOOPBACK)
    except OSError as error:
        raise Problem(
            f"Can't open the page: {error.strerror}.", "Play in the terminal, with --ui text."
        ) from None
    port = listener.socket.getsockname()[1]
    hosts = f"{_LOOPBACK}:{port}", f"localhost:{port}"
    async with trio.open_nursery() as nursery:
        nursery.start_soon(
            serve, listener, guarded(routes, lambda: hosts, lambda _: HTTPException(403, _USE_PRINTED))
        )
        yield Links(f"http://{hosts[0]}/{site.token}", f"http://{hosts[0]}/enter/{site.ticket}")
        nursery.cancel_scope.cancel()
