"""What a guest's phone is shown, and what it may do: play its own seat, and leave it."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from p2pfish.app.evening.evening import Evening
from p2pfish.app.evening.guests import Guest
from p2pfish.app.preferences import Preferences
from p2pfish.ui.web.contract.message import StateJson, look_json
from p2pfish.ui.web.contract.requests import Composing, GuestRequest, Pong, Preferring
from p2pfish.ui.web.contract.seat import seat_json
from p2pfish.ui.web.http.tab import Tab
from p2pfish.view.moves import QuitMove


class GuestPage:
    decoder = msgspec.json.Decoder(GuestRequest)

    def __init__(self, guest: Guest, evening: Evening, owners_look: Callable[[], Preferences]) -> None:
        self.changes, self.view = guest.changes, guest.view
        self.is_closed = False
        self._guest = guest
        self._evening = evening
        self._owners_look = owners_look
        self._own_look: dict[str, object] = {}

    def state(self) -> StateJson:
        owners = self._owners_look()
        look = replace(Preferences(pace=owners.pace, large_cards=owners.large_cards), **self._own_look)
        seat = replace(seat_json(self.view, self._guest.name), owner=self._evening.name)
        return StateJson(look_json(look), seat=seat)

    async def take(self, request: GuestRequest, tab: Tab) -> None:
        if isinstance(request, Preferring):
            self._own_look |= request.changes
            self.changes.ring()
        elif isinstance(request, QuitMove):
            await self._evening.guests.leave(self._guest)
        elif isinstance(request, Composing):
            self._evening.hold_bots(request.is_open, tab)
        elif not isinstance(request, Pong):
            self._evening.take_for(self._guest, request)

    def attend(self, tab: Tab, is_here: bool) -> None:
        self._evening.guests.attend(self._guest, tab, is_here)
        self._evening.hold_bots(False, tab)
