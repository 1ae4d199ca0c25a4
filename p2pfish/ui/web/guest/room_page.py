"""The screen for the whole room. It is sent no hand, and can only offer to speak for all."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Evening
from p2pfish.app.preferences import Preferences, look_at_table
from p2pfish.cards import Faces
from p2pfish.ui.web.contract.evening import evening_json
from p2pfish.ui.web.contract.message import MessageJson, RoomJson, StateJson, look_json
from p2pfish.ui.web.contract.phones import code_json
from p2pfish.ui.web.contract.requests import Speaking
from p2pfish.ui.web.contract.seat import seat_json
from p2pfish.ui.web.http.tab import Tab


class RoomPage:
    decoder = msgspec.json.Decoder(Speaking)

    def __init__(
        self,
        evening: Evening,
        changes: Changes,
        look: Callable[[], Preferences],
        door: Callable[[], str | None],
    ) -> None:
        self.changes = changes
        self.tabs: set[Tab] = set()
        self._evening = evening
        self._look = look
        self._door = door

    @property
    def faces(self) -> Faces:
        return self._evening.views.public.style.faces

    def state(self) -> StateJson:
        evening, owners = self._evening, self._look()
        seat = seat_json(evening.views.public, None, evening_json(evening, None))
        usual = Preferences(pace=owners.pace, theme=owners.theme)
        look = look_json(look_at_table(usual, evening.is_for_children, {"speech": False}))
        return StateJson(
            look,
            seat=replace(seat, owner=evening.name, invitation=None),
            room=RoomJson(code_json(self._door())),
        )

    def news(self, tab: Tab) -> MessageJson:
        return tab.news(self._evening.views.public)

    async def take(self, request: Speaking, tab: Tab) -> None:
        self._take(request, tab)

    def _take(self, request: Speaking, tab: Tab) -> None:
        self._evening.note_speech(tab, request.is_busy)
        if request.is_on != (tab in self._evening.room_voices):
            self._evening.room_voices ^= {tab}
            self._evening.guests.changes.ring()

    def attend(self, tab: Tab, is_here: bool) -> None:
        (self.tabs.add if is_here else self.tabs.discard)(tab)
        self._take(Speaking(is_busy=False, is_on=False), tab)
