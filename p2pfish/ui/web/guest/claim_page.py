"""One connection of a phone that has a link and no seat. Only its tap takes one, never a preview."""

from collections.abc import Callable

import msgspec

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Evening
from p2pfish.app.preferences import Preferences, look_at_table
from p2pfish.cards import Faces
from p2pfish.ui.web.contract.message import MessageJson, StateJson, look_json
from p2pfish.ui.web.contract.phones import Prospect, claim_json
from p2pfish.ui.web.contract.requests import Sitting
from p2pfish.ui.web.http.tab import Tab


class ClaimPage:
    decoder = msgspec.json.Decoder(Sitting)
    faces: Faces = "cards"

    def __init__(
        self, secret: bytes, evening: Evening, changes: Changes, count_try: Callable[[], None]
    ) -> None:
        """`count_try` raises Problem if there have been too many."""
        self.changes = changes
        self._secret = secret
        self._evening = evening
        self._count_try = count_try
        self._phones_own = b""

    @property
    def has_sat_down(self) -> bool:
        return self._evening.door.knows_phone(self._phones_own)

    @property
    def is_open(self) -> bool:
        guests = self._evening.guests
        return self._secret == guests.door or bool(guests.offered_by(self._secret))

    def state(self) -> StateJson:
        guest = self._evening.guests.offered_by(self._secret)
        claim = claim_json(self._prospect(), self._evening.name, guest.name if guest else None)
        return StateJson(
            look_json(look_at_table(Preferences(), self._evening.is_for_children, {})), claim=claim
        )

    def _prospect(self) -> Prospect:
        guests, door, view = self._evening.guests, self._evening.door, self._evening.view
        if guest := guests.offered_by(self._secret):
            return "own" if guest is guests.own else "named" if guest.name else "seat"
        if guests.is_playing:
            return "late" if door.bots_seats() else "onlooker" if door.is_open_in_game else "too-late"
        if (lobby := view.lobby) and self._evening.is_in_lobby:
            has_line = lobby.customs.has_game_after(lobby.played + 1)
            if lobby.is_playing:
                return "onlooker" if has_line else "too-late"
            return (
                "seat"
                if lobby.free_seats or guests.held or (has_line and lobby.played)
                else "line"
                if has_line
                else "full"
            )
        return "between"

    def news(self, tab: Tab) -> MessageJson:
        return MessageJson()

    async def take(self, request: Sitting, tab: Tab) -> None:
        self._count_try()
        self._phones_own = request.secret
        await self._evening.door.sit(self._secret, request.name, request.secret)
        self.changes.ring()

    def attend(self, tab: Tab, is_here: bool) -> None:
        pass
