"""What both sites do with every request: check Host and Origin, and answer under a strict policy."""

import html
import zlib
from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from pathlib import PurePosixPath

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from p2pfish.ui.web.assets import MEDIA_TYPES, assets, compressed
from p2pfish.ui.web.http.language import labels, language_of, page_voice
from p2pfish.words.phrase import say

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "connect-src 'self' ws://{host}; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = {
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


def page_shell(name: str = "index.html") -> Response:
    return HTMLResponse(assets()[name])


async def _static(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in assets():
        raise HTTPException(404, say("fault.no-such-file"))
    return _response(request, assets()[name], MEDIA_TYPES[PurePosixPath(name).suffix])


def _response(request: Request, body: bytes, media_type: str) -> Response:
    headers = {"etag": f'"{zlib.crc32(body):x}"', "cache-control": "no-cache"}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    is_packed = "gzip" in request.headers.get("accept-encoding", "")
    headers |= {"vary": "accept-encoding"} | ({"content-encoding": "gzip"} if is_packed else {})
    return Response(compressed(body) if is_packed else body, headers=headers, media_type=media_type)


async def _labels(request: Request) -> Response:
    return _response(request, await labels(request), "application/json")


def _refusal(headers: Headers, refused: HTTPException) -> Response:
    if "text/html" not in headers.get("accept", ""):
        return PlainTextResponse(refused.detail, refused.status_code)
    page = assets()["refusal.html"].decode().replace("{message}", html.escape(refused.detail))
    return HTMLResponse(page, refused.status_code)


def guarded(
    routes: Sequence[BaseRoute],
    hosts: Callable[[], Collection[str]],
    lost: Callable[[HTTPConnection], HTTPException],
) -> ASGIApp:
    """`hosts` are the HOST:PORT by which this site is reached, and `lost` refuses any other path."""

    async def no_route(scope: Scope, receive: Receive, send: Send) -> None:
        raise lost(HTTPConnection(scope))

    router = Router(
        [Route("/static/labels", _labels), Route("/static/{name:path}", _static), *routes],
        redirect_slashes=False,
        default=no_route,
    )

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        # A socket's requests reach the game, whose words are for every screen.
        with page_voice(language_of(HTTPConnection(scope))) if scope["type"] == "http" else nullcontext():
            await answer(scope, receive, send)

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        is_ours = host in hosts()

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = MutableHeaders(scope=message)
                added["content-security-policy"] = _POLICY.format(host=host if is_ours else "localhost")
                for name, value in _HEADERS.items():
                    added.setdefault(name, value)
            await send(message)

        try:
            if not is_ours:  # another site's name, made to point at this computer
                raise HTTPException(403, say("fault.wrong-host"))
            is_plain_read = scope.get("method") in ("GET", "HEAD") and "origin" not in headers
            if not is_plain_read and headers.get("origin") != f"http://{host}":
                raise HTTPException(403, say("fault.other-site"))
            await router(scope, receive, send_with_policy)
        except HTTPException as refused:
            if scope["type"] == "websocket":
                await WebSocket(scope, receive, send).close()
            else:
                await _refusal(headers, refused)(scope, receive, send_with_policy)

    return app
