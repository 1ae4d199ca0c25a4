"""What a guest's phone is shown, and what it may do: play its own seat, and leave it."""

from collections.abc import Callable

import msgspec

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Session
from p2pfish.app.evening.guests import Guest, Guests
from p2pfish.app.preferences import Preferences
from p2pfish.ui.web.contract.message import look_json
from p2pfish.ui.web.contract.requests import GuestRequest, Leaving, Pong, Preferring
from p2pfish.ui.web.pages.seat_page import SeatPage, Tab
from p2pfish.view.board import Json


class GuestPage:
    decoder = msgspec.json.Decoder(GuestRequest)

    def __init__(
        self, guest: Guest, guests: Guests, session: Callable[[], Session], look: Callable[[], Preferences]
    ) -> None:
        self.changes = Changes()
        self.seat = SeatPage(self.changes)
        self.is_closed = False
        self._guest = guest
        self._guests = guests
        self._session = session
        self._owners_look = look
        self._own_look: dict[str, object] = {}

    def state(self) -> Json:
        owners = self._owners_look()
        look = msgspec.structs.replace(
            Preferences(pace=owners.pace, large_cards=owners.large_cards), **self._own_look
        )
        seat = {**self.seat.state(), "name": self._guest.name, "owner": self._session().name}
        return {"look": look_json(look), "seat": seat}

    def news(self, tab: Tab) -> Json:
        return self.seat.news(tab)

    async def take(self, request: GuestRequest, tab: Tab) -> None:
        match request:
            case Preferring():
                self._own_look |= request.changes
                self.changes.ring()
            case Leaving():
                await self._guests.leave(self._guest)
            case Pong():
                pass
            case _:
                self.seat.take(request, tab, self._session(), self._guest)

    def attend(self, tab: Tab, is_here: bool) -> None:
        (self._guest.tabs.add if is_here else self._guest.tabs.discard)(tab)
        self._guests.changes.ring()
        self._session().hold_bots(False, tab)
