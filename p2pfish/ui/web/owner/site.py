"""The owner's site, on loopback. Everything but the static files is behind a token in the path."""

import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from typing import NamedTuple

import msgspec
import trio
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from p2pfish.app.old_tabs import Run, is_own_connection, last_run, remember_run
from p2pfish.app.records.evening_zip import zipped
from p2pfish.problem import Problem
from p2pfish.ui.web.contract.message import MessageJson
from p2pfish.ui.web.http.channel import PlainWire, carry
from p2pfish.ui.web.http.guard import guarded, page_shell
from p2pfish.ui.web.http.language import language_of
from p2pfish.ui.web.http.server import serve
from p2pfish.ui.web.owner.page import OwnerPage
from p2pfish.ui.web.owner.record_routes import RecordRoutes
from p2pfish.words.phrase import say

_LOOPBACK = "127.0.0.1"


class Links(NamedTuple):
    printed: str
    for_browser: str  # works once, since every user of the computer can read a command line


def _forbidden() -> HTTPException:
    return HTTPException(403, say("fault.wrong-link"))


def _new_token() -> str:
    return secrets.token_urlsafe(16)


def _is_same(token: str, offered: str) -> bool:
    return secrets.compare_digest(token.encode(), offered.encode(errors="replace"))


class _Site:
    def __init__(self, page: OwnerPage, run: Run) -> None:
        self._run = run
        self.token, self.ticket = _new_token(), _new_token()
        self._page = page
        self._lent: str | None = None  # the token that the ticket was exchanged for
        self._is_ticket_spent = False

    def _is_valid(self, connection: HTTPConnection) -> bool:
        return any(
            _is_same(token, connection.path_params["token"]) for token in (self.token, self._lent) if token
        )

    def check(self, connection: HTTPConnection) -> None:
        if not self._is_valid(connection):
            raise _forbidden()

    async def enter(self, request: Request) -> Response:
        if not _is_same(self.ticket, request.path_params["ticket"]):
            raise _forbidden()
        if self._is_ticket_spent:  # one of the two was not the player's browser, so neither keeps it
            self._lent = None
            self._page.changes.ring()
            raise _forbidden()
        self._lent, self._is_ticket_spent = _new_token(), True
        return RedirectResponse(f"/{self._lent}", 303)

    async def shell(self, request: Request) -> Response:
        self.check(request)
        return page_shell()

    async def hello(self, request: Request) -> Response:
        self.check(request)
        return JSONResponse({})

    async def key(self, request: Request) -> Response:
        """It opens the next run too, so another user who has stolen the ticket doesn't get it."""
        self.check(request)
        ports = request.client.port if request.client else 0, self._run.port
        is_printed = _is_same(self.token, request.path_params["token"])
        if not (is_printed or await trio.to_thread.run_sync(is_own_connection, *ports)):
            return JSONResponse("")
        remember_run(self._page.home_folder, self._run)
        return JSONResponse(msgspec.to_builtins(self._run.key))

    async def evening(self, request: Request) -> Response:
        self.check(request)
        try:
            packed = await trio.to_thread.run_sync(
                zipped, self._page.table.evening.records if self._page.table else []
            )
        except Problem as problem:
            raise HTTPException(404, str(problem.for_page)) from None
        saved_as = f'attachment; filename="evening-{datetime.now().astimezone():%Y-%m-%d}.zip"'
        return Response(packed, headers={"content-disposition": saved_as}, media_type="application/zip")

    async def socket(self, websocket: WebSocket) -> None:
        def farewell() -> MessageJson | None:
            if self._page.is_closed:
                return MessageJson(farewell=say("fault.has-closed"))
            return None if self._is_valid(websocket) else MessageJson(farewell=say("fault.wrong-link"))

        self.check(websocket)
        await websocket.accept()
        await carry(PlainWire(websocket), self._page, language_of(websocket), farewell)


def _way_back(run: Run, link: str) -> Route:
    async def answer(request: Request) -> Response:
        return JSONResponse(msgspec.to_builtins(run.sealed(link, request.path_params["challenge"])))

    return Route("/return/{challenge}", answer)


async def _serve(listener: trio.SocketListener, routes: Sequence[BaseRoute]) -> None:
    port = listener.socket.getsockname()[1]
    hosts = f"{_LOOPBACK}:{port}", f"localhost:{port}"
    await serve(listener, guarded(routes, lambda: hosts, lambda _: _forbidden()))


async def _call_back_old_tabs(run: Run, link: str) -> None:
    try:
        (listener,) = await trio.open_tcp_listeners(run.port, host=_LOOPBACK)
    except OSError:
        return  # that run may be alive
    await _serve(listener, [_way_back(run, link)])


@asynccontextmanager
async def open_site(page: OwnerPage) -> AsyncIterator[Links]:
    try:
        (listener,) = await trio.open_tcp_listeners(0, host=_LOOPBACK)
    except OSError as error:
        raise Problem(
            f"Can't open the page: {error.strerror}.", "Play in the terminal, with --ui text."
        ) from None
    run = Run(listener.socket.getsockname()[1], secrets.token_bytes(32))
    site, origin = _Site(page, run), f"http://{_LOOPBACK}:{run.port}"
    links = Links(f"{origin}/{site.token}", f"{origin}/enter/{site.ticket}")
    routes = [
        _way_back(run, links.printed),
        Route("/enter/{ticket}", site.enter),
        Route("/{token}", site.shell),
        Route("/{token}/hello", site.hello),
        Route("/{token}/key", site.key),
        Route("/{token}/evening", site.evening),
        WebSocketRoute("/{token}/socket", site.socket),
    ]
    async with trio.open_nursery() as nursery:
        nursery.start_soon(_serve, listener, [*routes, *RecordRoutes(page, site.check, nursery).routes()])
        if before := last_run(page.home_folder):
            nursery.start_soon(_call_back_old_tabs, before, links.printed)
        yield links
        nursery.cancel_scope.cancel()
