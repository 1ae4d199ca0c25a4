"""All that this computer serves on the LAN: the static files, and a sealed link for each phone."""

from collections.abc import Callable
from functools import partial

import trio
from starlette.exceptions import HTTPException
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Evening
from p2pfish.app.guests.guest import Guest
from p2pfish.app.guests.sealed_link import Porter, TooManyTries
from p2pfish.app.preferences import Preferences
from p2pfish.problem import Problem
from p2pfish.ui.web.contract.message import KeepsakeJson, MessageJson, keepsake_json
from p2pfish.ui.web.guest.claim_page import ClaimPage
from p2pfish.ui.web.guest.room_page import RoomPage
from p2pfish.ui.web.guest.sealed_wire import shake_hands
from p2pfish.ui.web.guest.seat_page import SeatPage
from p2pfish.ui.web.http.channel import carry
from p2pfish.ui.web.http.guard import guarded, page_shell
from p2pfish.ui.web.http.language import language_of, page_voice
from p2pfish.ui.web.http.server import serve
from p2pfish.view.updates import Ending
from p2pfish.words.phrase import say

TABS = 4  # of one seat
_CONNECTION_BYTES = 256 * 1024


class GuestSite:
    def __init__(
        self, evening: Evening, look: Callable[[], Preferences], door: Callable[[], str | None]
    ) -> None:
        self.is_closed = False
        self._evening = evening
        self._guests = evening.guests
        self._look = look
        self._porter = Porter(evening.door)
        self._pages: dict[Guest, SeatPage] = {}
        self._claims = Changes()
        self._room = RoomPage(evening, self._claims, look, door)
        self._languages: set[str] = set()  # of the phones that have had a seat
        self._keepsakes: dict[str, tuple[Ending, KeepsakeJson]] = {}
        self._packing = trio.Lock()

    async def run(self, listener: trio.SocketListener) -> None:
        async def shell(_: object) -> object:
            return page_shell("guest.html")

        routes = [
            *(Route(path, shell) for path in ("/door", "/seat", "/room")),
            WebSocketRoute("/link", self._socket),
        ]
        app = guarded(
            routes, self._guests.port.addresses, lambda _: HTTPException(404, say("phone.nothing-here"))
        )
        async with trio.open_nursery() as nursery:
            nursery.start_soon(serve, listener, app, _CONNECTION_BYTES)
            while True:
                change = self._guests.own.changes.next
                self._claims.ring()
                await self.pack_keepsake()
                await change.wait()

    def ring(self) -> None:
        self._claims.ring()
        for guest in self._pages:
            guest.changes.ring()
        self._pages = {guest: page for guest, page in self._pages.items() if guest in self._guests.everyone}

    async def pack_keepsake(self) -> None:
        """It is sent unasked, since the table may close at once."""
        async with self._packing:
            for language in list(self._languages):
                if (ending := self._evening.last_word) and not self._current_keepsake(language):
                    with page_voice(language):
                        keepsake = await trio.to_thread.run_sync(
                            keepsake_json, ending, self._evening.view.style
                        )
                    self._keepsakes[language] = ending, keepsake
                    self.ring()

    def _current_keepsake(self, language: str) -> KeepsakeJson | None:
        ending, keepsake = self._keepsakes.get(language, (None, None))
        return keepsake if ending is self._evening.last_word else None

    async def _socket(self, websocket: WebSocket) -> None:
        address = websocket.client.host if websocket.client else ""
        if not (wire := await shake_hands(websocket, self._porter, address)):
            return
        await self._evening.door.settle(secret := wire.secret)
        language = language_of(websocket)
        guest, is_room = self._guests.holding(secret), secret == self._guests.room
        if len(guest.tabs if guest else self._room.tabs if is_room else ()) >= TABS:
            with page_voice(language):
                farewell = say("phone.many-tabs")
            await wire.send(MessageJson(farewell=farewell))
        elif is_room:
            await carry(
                wire, self._room, language, lambda: self._farewell(secret, secret == self._guests.room)
            )
        elif guest is None:
            claim = ClaimPage(secret, self._evening, self._claims, partial(self._count_try, address))
            await carry(
                wire, claim, language, lambda: self._farewell(secret, claim.is_open, claim.has_sat_down)
            )
        else:
            if guest not in self._pages:
                self._pages[guest] = SeatPage(guest, self._evening, self._look, self._current_keepsake)
            self._languages.add(language)
            self._guests.own.changes.ring()  # for a keepsake in that language
            await carry(
                wire, self._pages[guest], language, lambda: self._farewell(secret, guest.secret == secret)
            )

    def _farewell(self, secret: bytes, is_current: bool, has_moved_on: bool = False) -> MessageJson | None:
        owner = self._evening.name
        if self.is_closed:
            return MessageJson(farewell=say("phone.closed", owner=owner))
        if (loss := self._guests.spent.get(secret)) and not has_moved_on:
            return MessageJson(farewell=say("phone.lost", form=loss, owner=owner), is_spent=True)
        return None if is_current and not has_moved_on else MessageJson(redial=True)

    def _count_try(self, address: str) -> None:
        try:
            self._porter.count_sitting(address, trio.current_time())
        except TooManyTries:
            raise Problem.of("phone.too-many") from None
