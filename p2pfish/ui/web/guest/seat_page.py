"""What a seated phone is shown, and what it may do: play its own seat, and leave it."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from p2pfish.app.evening.evening import Evening
from p2pfish.app.guests.guest import Guest
from p2pfish.app.preferences import Preferences, look_at_table
from p2pfish.bots.levels import level_named
from p2pfish.cards import Faces
from p2pfish.ui.web.contract.evening import evening_json
from p2pfish.ui.web.contract.message import KeepsakeJson, MessageJson, StateJson, look_json
from p2pfish.ui.web.contract.phones import claim_json
from p2pfish.ui.web.contract.requests import GuestRequest, Levelling, PlayerRequest, Preferring
from p2pfish.ui.web.contract.seat import owners_seat_json, seat_json
from p2pfish.ui.web.guest.player_requests import forget_tab, take_request
from p2pfish.ui.web.http.tab import Tab
from p2pfish.view.moves import HintMove, OwnMove, PlayerMove, QuitMove

_GUESTS = msgspec.json.Decoder(GuestRequest)
_OWNERS = msgspec.json.Decoder(GuestRequest | OwnMove | Levelling)


class SeatPage:
    def __init__(
        self,
        guest: Guest,
        evening: Evening,
        owners_look: Callable[[], Preferences],
        keepsake: Callable[[str], KeepsakeJson | None],
    ) -> None:
        self.changes = guest.changes
        self._is_own = guest is evening.guests.own
        self.decoder = _OWNERS if self._is_own else _GUESTS
        self._guest = guest
        self._evening = evening
        self._owners_look = owners_look
        self._keepsake = keepsake
        self._own_look: dict[str, object] = {}
        guest.screens[self] = lambda: bool(guest.tabs) and self._look.hands_on

    @property
    def faces(self) -> Faces:
        return self._evening.views.of(self._guest).style.faces

    @property
    def _look(self) -> Preferences:
        owners = self._owners_look()
        usual = Preferences(pace=owners.pace, large_cards=owners.large_cards)
        return look_at_table(usual, self._evening.is_for_children, self._own_look)

    def state(self) -> StateJson:
        evening, guest, look = self._evening, self._guest, self._look
        if self._is_kept_waiting:
            return StateJson(look_json(look), claim=claim_json("waiting", evening.name, None))
        view = evening.views.of(guest)
        seat = (
            owners_seat_json(view, evening)
            if self._is_own
            else seat_json(view, guest.name, evening_json(evening, guest))
        )
        seat = replace(seat, owner=self._evening.name, is_own=self._is_own, invitation=None)
        return StateJson(look_json(look), seat=seat)

    def news(self, tab: Tab) -> MessageJson:
        view = self._evening.views.of(self._guest)
        return tab.news(
            None if self._is_kept_waiting else view, self._keepsake(tab.language) if view.ending else None
        )

    @property
    def _is_kept_waiting(self) -> bool:
        return self._guest in self._evening.guests.latecomers and not self._evening.allows_watchers

    async def take(self, request: GuestRequest | OwnMove | Levelling, tab: Tab) -> None:
        if isinstance(request, Preferring):
            self._own_look |= request.changes
            self.changes.ring()
        elif isinstance(request, QuitMove):
            await self._evening.guests.leave(self._guest)
        elif isinstance(request, HintMove):
            await self._evening.advise(self._guest)
        elif isinstance(request, PlayerRequest):
            take_request(self._evening, request, tab, self._guest)
        elif isinstance(request, Levelling):
            self._evening.level = level_named(request.level)
            self.changes.ring()
        elif isinstance(request, PlayerMove):
            self._evening.take_for(self._guest, request)
        else:
            await self._evening.take(request)

    def attend(self, tab: Tab, is_here: bool) -> None:
        self._evening.guests.attend(self._guest, tab, is_here)
        forget_tab(self._evening, tab, self._guest)
