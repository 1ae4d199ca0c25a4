"""The owner's page while they are at a table: their seat, their phones, and a host's controls."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

import msgspec

from p2pfish.app.evening.evening import Begin, Evening
from p2pfish.app.preferences import CHILDRENS_LOOK, PACES, Preferences, look_at_table
from p2pfish.app.settings import Settings
from p2pfish.bots.levels import level_named
from p2pfish.ui.web.contract.message import StateJson, look_json
from p2pfish.ui.web.contract.phones import PhonesJson, code_json, phone_json
from p2pfish.ui.web.contract.requests import (
    Levelling,
    OwnPhone,
    PlayerRequest,
    RemovingPhone,
    TableRequest,
)
from p2pfish.ui.web.contract.seat import AddressesJson, owners_seat_json
from p2pfish.ui.web.guest.phones import Announce, Phones
from p2pfish.ui.web.guest.player_requests import take_request
from p2pfish.ui.web.http.tab import Tab
from p2pfish.view.moves import SeatMove
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Screen, Update


class TablePage:
    def __init__(
        self,
        settings: Settings,
        preferences: Preferences,
        screen: Screen,
        begin: Begin,
        tabs: Collection[Tab],
    ) -> None:
        def show(update: Update) -> None:
            self._keep_pace()
            screen(update)

        self.evening = Evening(replace(settings, stays=True, is_person=True), show)
        self._phones = Phones(self.evening, lambda: self.look)
        self._begin = begin
        self._preferences = preferences
        own = self.evening.guests.own
        own.screens[self] = lambda: bool(tabs) and not own.is_on_phone and self.look.hands_on

    @property
    def look(self) -> Preferences:
        is_for_children = self.evening.is_for_children
        return look_at_table(self._preferences, is_for_children, self.evening.look if is_for_children else {})

    def prefer(self, changes: Mapping[str, object]) -> dict[str, object]:
        """Returns those that are for every table. What a children's table has set is changed for it alone."""
        for_here = changes.keys() & (CHILDRENS_LOOK if self.evening.is_for_children else ())
        lasting = {name: value for name, value in changes.items() if name not in for_here}
        self._preferences = self._preferences.overridden(lasting)
        self.evening.keep_look({name: changes[name] for name in for_here})
        self._keep_pace()
        self._phones.ring()
        return lasting

    def _keep_pace(self) -> None:
        self.evening.pacing.pace = PACES[self.look.pace]

    async def run(self, announce: Announce, on_change: Callable[[], None]) -> None:
        async with self._phones.serving(announce, on_change):
            await self.evening.run(self._begin)

    @property
    def view(self) -> TableView:
        """While the owner plays from a phone, this screen is the room's, and is sent no hand."""
        return self.evening.views.public if self.evening.guests.own.is_on_phone else self.evening.view

    def _phones_json(self) -> PhonesJson:
        phones, guests = self._phones, self.evening.guests
        own, *others = (phone_json(guest, phones.links.get(guest.number)) for guest in guests.everyone)
        door, waiting = code_json(phones.door.url), phones.latecomers.waiting
        on_phone = own if guests.own.is_on_phone else None
        return PhonesJson(self.evening.allows_guests, door, others, on_phone, waiting, phones.room.url)

    def state(self) -> StateJson:
        evening, ending = self.evening, self.evening.view.ending
        record = ending.record.parent.name if ending else None
        candidates = evening.addresses.candidates()
        seat = msgspec.structs.replace(
            owners_seat_json(self.view, evening),
            phones=self._phones_json(),
            record=record,
            addresses=AddressesJson(candidates, evening.addresses.given_out(candidates)),
        )
        return StateJson(look_json(self.look), seat=seat)

    async def take(self, request: TableRequest | SeatMove | PlayerRequest, tab: Tab) -> None:
        evening = self.evening
        match request:
            case Levelling():
                evening.level = level_named(request.level)
            case OwnPhone(is_on=True):
                evening.seats.relink(evening.guests.own)
            case OwnPhone():
                evening.guests.take_off_phone()
            case RemovingPhone():
                await evening.guests.remove(evening.guests.numbered(request.phone))
            case _ if isinstance(request, PlayerRequest):
                take_request(evening, request, tab)
            case _:
                await evening.take(request)
