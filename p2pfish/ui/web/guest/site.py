"""All that this computer serves on the LAN: each guest's own seat, and the static files."""

from collections import deque
from collections.abc import Callable

import msgspec
import trio
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from p2pfish.app.evening.guests import Guest, Guests, is_same
from p2pfish.problem import Problem
from p2pfish.ui.web.guest.page import GuestPage
from p2pfish.ui.web.http.channel import carry
from p2pfish.ui.web.http.guard import guarded, page_shell, read_body
from p2pfish.words.phrase import say

WRONG_TOKENS = 10  # from one address, in a minute
TABS = 4  # of one guest
_MINUTE = 60
_STRIKES_KEPT = 1000
_CLAIM_BYTES = 1024
_COOKIE = "p2pfish-seat"
_COOKIE_SECONDS = 7 * 24 * 3600


class _Claim(msgspec.Struct):
    name: str = ""


def guest_site(guests: Guests, page_of: Callable[[Guest], GuestPage], owner: str) -> ASGIApp:
    strikes: deque[tuple[str, float]] = deque(maxlen=_STRIKES_KEPT)

    def address_of(connection: HTTPConnection) -> str:
        return connection.client.host if connection.client else ""

    def check_rate(connection: HTTPConnection) -> None:
        since, address = trio.current_time() - _MINUTE, address_of(connection)
        if sum(host == address and at > since for host, at in strikes) >= WRONG_TOKENS:
            raise HTTPException(429, say("phone.too-many"))

    def lost(connection: HTTPConnection) -> HTTPException:
        return HTTPException(404, say("phone.nothing-here"))

    def holds(connection: HTTPConnection, guest: Guest) -> bool:
        is_current = guest in guests.all and is_same(guest.token, connection.path_params["token"])
        return is_current and guest.is_held_by(connection.cookies.get(_COOKIE, ""))

    def admitted(connection: HTTPConnection) -> Guest:
        """A guest whose seat this browser holds, or may claim."""
        token = connection.path_params["token"]
        guest = guests.with_token(token)
        if guest and holds(connection, guest):
            return guest  # whatever others at that address have tried
        check_rate(connection)
        if guest and guest.is_on_offer:
            return guest
        if guest:
            raise HTTPException(403, say("phone.claimed", owner=owner))
        if any(is_same(cancelled, token) for cancelled in guests.cancelled):
            raise HTTPException(410, say("phone.cancelled", owner=owner))
        strikes.append((address_of(connection), trio.current_time()))
        raise HTTPException(404, say("phone.wrong-link"))

    async def shell(request: Request) -> Response:
        admitted(request)
        return page_shell()

    async def hello(request: Request) -> Response:
        guest = admitted(request)
        return JSONResponse({"claim": None if guest.holder else {"owner": owner, "name": guest.name}})

    async def claim(request: Request) -> Response:
        if admitted(request).holder:
            return JSONResponse({})  # a second tap
        token = request.path_params["token"]
        try:
            name = msgspec.json.decode(await read_body(request, _CLAIM_BYTES), type=_Claim).name
            secret = await guests.claim(token, name)
        except (ValueError, msgspec.DecodeError, RecursionError):
            raise HTTPException(400, say("phone.bad-name")) from None
        except Problem as problem:
            return JSONResponse({"error": problem.for_page})
        response = JSONResponse({})
        response.set_cookie(
            _COOKIE, secret, _COOKIE_SECONDS, path=f"/guest/{token}", httponly=True, samesite="lax"
        )
        return response

    async def socket(websocket: WebSocket) -> None:
        guest = admitted(websocket)
        if not holds(websocket, guest) or len(guest.tabs) >= TABS:
            raise HTTPException(403)
        page = page_of(guest)

        def farewell() -> str | None:
            if page.is_closed:
                return say("phone.closed", owner=owner)
            return None if holds(websocket, guest) else say("phone.cancelled", owner=owner)

        await carry(websocket, page, farewell)

    routes = [
        Route("/guest/{token}", shell),
        Route("/guest/{token}/hello", hello),
        Route("/guest/{token}/claim", claim, methods=["POST"]),
        WebSocketRoute("/guest/{token}/socket", socket),
    ]
    return guarded(routes, guests.addresses, lost)
