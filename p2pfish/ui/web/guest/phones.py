"""The phones' links and codes, and a listener on the LAN while there are any."""

import base64
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeAlias

import trio

from p2pfish.app.evening.evening import Evening
from p2pfish.app.preferences import Preferences
from p2pfish.view.updates import DoorCode, Invitation, Latecomer, Latecomers, PhoneNews, RoomLink

if TYPE_CHECKING:
    from p2pfish.ui.web.guest.site import GuestSite

_LAST_WORDS_SECONDS = 0.5  # for the pages to be sent what they lack, before the listener goes
_SLOW_PHONE_SECONDS = 5

Announce: TypeAlias = Callable[[PhoneNews], None]


def _url(address: str, path: str, secret: bytes) -> str:
    """A browser never sends what follows the #."""
    return f"http://{address}/{path}#{base64.urlsafe_b64encode(secret).decode().rstrip('=')}"


class Phones:
    def __init__(self, evening: Evening, look: Callable[[], Preferences]) -> None:
        self.door = DoorCode(None)
        self.room = RoomLink(None)
        self.links: dict[int, str] = {}  # those on offer, by phone
        self.latecomers = Latecomers()
        self._evening = evening
        self._guests = evening.guests
        self._look = look
        self._site: GuestSite | None = None

    @property
    def _are_wanted(self) -> bool:
        guests = self._guests
        return bool(guests.all or guests.door or guests.room or guests.own.is_on_phone)

    def _announce(self, announce: Announce) -> None:
        guests, door, address = self._guests, self._evening.door, self._guests.port.addresses()[0]
        before, self.links = self.links, {}
        for guest in guests.everyone:
            if guest.link:
                url = self.links[guest.number] = _url(address, "seat", guest.link)
                if url != before.get(guest.number):
                    announce(Invitation(guest.number, url, guest.name))
        if self.door != (code := DoorCode(_url(address, "door", guests.door) if guests.door else None)):
            self.door = code
            announce(code)
        if self.room != (link := RoomLink(_url(address, "room", guests.room) if guests.room else None)):
            self.room = link
            announce(link)
        waiting = (Latecomer(g.name, tuple(door.seats_for(g.name))) for g in guests.latecomers if g.name)
        if self.latecomers != (latecomers := Latecomers(tuple(waiting))):
            self.latecomers = latecomers
            announce(latecomers)

    async def _run(self, announce: Announce, on_change: Callable[[], None]) -> None:
        guests = self._guests
        while True:
            while not self._are_wanted:
                await guests.changes.wait()
            from p2pfish.ui.web.guest.site import GuestSite  # slow to load, and most games have no phones

            site = self._site = self._site or GuestSite(self._evening, self._look, lambda: self.door.url)
            async with trio.open_nursery() as nursery:
                nursery.start_soon(site.run, guests.port.listen())
                guests.note_change()  # of its port
                while True:
                    self._announce(announce)
                    on_change()
                    site.ring()
                    with trio.move_on_after(1 if self._are_wanted else _LAST_WORDS_SECONDS) as quiet:
                        await guests.changes.wait()  # or else the computer's address may have changed
                    if quiet.cancelled_caught and not self._are_wanted:
                        break
                nursery.cancel_scope.cancel()

    def ring(self) -> None:
        if self._site:
            self._site.ring()

    @asynccontextmanager
    async def serving(
        self, announce: Announce, on_change: Callable[[], None] = lambda: None
    ) -> AsyncIterator[None]:
        """If the block is interrupted, the phones are told nothing, and keep trying until a resume."""
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._run, announce, on_change)
            try:
                yield
            except Exception:
                if not self._evening.way_back:
                    await self._close()
                raise
            await self._close()
            nursery.cancel_scope.cancel()

    async def _close(self) -> None:
        if not (self._site and self._are_wanted):
            return
        await self._site.pack_keepsake()
        await trio.sleep(_LAST_WORDS_SECONDS)
        self._site.is_closed = not self._evening.way_back
        self._site.ring()
        with trio.move_on_after(_SLOW_PHONE_SECONDS * self._site.is_closed):
            while any(guest.tabs for guest in self._guests.everyone):
                await self._guests.changes.wait()
        await trio.sleep(_LAST_WORDS_SECONDS)
