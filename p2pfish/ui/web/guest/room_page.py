"""The screen for the whole room. It is sent no hand, and can do nothing."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Evening
from p2pfish.app.preferences import Preferences
from p2pfish.ui.web.contract.evening import evening_json
from p2pfish.ui.web.contract.message import MessageJson, RoomJson, StateJson, look_json
from p2pfish.ui.web.contract.phones import code_json
from p2pfish.ui.web.contract.seat import seat_json
from p2pfish.ui.web.http.tab import Tab


class RoomPage:
    decoder = msgspec.json.Decoder(None)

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

    def state(self) -> StateJson:
        evening, owners = self._evening, self._look()
        seat = seat_json(evening.views.public, None, evening_json(evening, None))
        look = look_json(Preferences(pace=owners.pace, theme=owners.theme))
        return StateJson(
            look,
            seat=replace(seat, owner=evening.name, invitation=None),
            room=RoomJson(code_json(self._door())),
        )

    def news(self, tab: Tab) -> MessageJson:
        return tab.news(self._evening.views.public)

    async def take(self, request: None, tab: Tab) -> None:
        pass

    def attend(self, tab: Tab, is_here: bool) -> None:
        (self.tabs.add if is_here else self.tabs.discard)(tab)
