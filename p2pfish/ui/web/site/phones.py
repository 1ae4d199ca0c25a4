"""The guests' side of this computer: a page for each, and a listener on the LAN while there are any."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeAlias

import trio

from p2pfish.app.evening.evening import Session
from p2pfish.app.evening.guests import Guest, Guests
from p2pfish.app.preferences import Preferences
from p2pfish.ui.web.pages.guest_page import GuestPage
from p2pfish.ui.web.qr import qr_code
from p2pfish.ui.web.site.guest_site import guest_site
from p2pfish.ui.web.site.server import serve
from p2pfish.view.board import Json
from p2pfish.view.updates import Ending, Invitation, Update

_CONNECTION_BYTES = 256 * 1024
_LAST_WORDS_SECONDS = 0.5  # for the pages to be sent what they lack, before the listener goes


Announce: TypeAlias = Callable[[Invitation], None]


class Phones:
    def __init__(
        self, guests: Guests, session: Callable[[], Session], look: Callable[[], Preferences]
    ) -> None:
        self._guests = guests
        self._session = session
        self._look = look
        self._pages: dict[Guest, GuestPage] = {}
        self._invitations: dict[str, Invitation] = {}  # by token
        guests.screen = self._show

    def page(self, guest: Guest) -> GuestPage:
        if guest not in self._pages:
            self._pages[guest] = GuestPage(guest, self._guests, self._session, self._look)
        return self._pages[guest]

    def _show(self, guest: Guest, update: Update | Ending) -> None:
        self.page(guest).seat.show(update)

    def as_json(self) -> list[Json]:
        """For the owner, who is shown links and never cards."""
        listed = []
        for guest in self._guests.all:
            about: Json = {"number": guest.number, "name": guest.name, "state": guest.state, "url": None}
            if invitation := self._invitations.get(guest.token):
                about |= {"url": invitation.url, "qr": qr_code(invitation.url)}
            listed.append(about)
        return listed

    def _invite(self, announce: Announce) -> None:
        address, before = self._guests.addresses()[0], self._invitations
        self._invitations = {
            guest.token: Invitation(guest.number, f"http://{address}/guest/{guest.token}", guest.name)
            for guest in self._guests.all
            if guest.is_on_offer
        }
        for token, invitation in self._invitations.items():
            if token not in before or before[token].url != invitation.url:
                announce(invitation)

    async def _run(self, announce: Announce, on_change: Callable[[], None]) -> None:
        guests = self._guests
        while True:
            while not guests.all:
                await guests.changes.wait()
            site = guest_site(guests, self.page, lambda: self._session().name)
            async with trio.open_nursery() as nursery:
                nursery.start_soon(serve, guests.listen(), site, _CONNECTION_BYTES)
                while guests.all:
                    self._invite(announce)
                    self._ring(on_change)
                    with trio.move_on_after(1):  # the computer's address may change
                        await guests.changes.wait()
                self._ring(on_change)
                await trio.sleep(_LAST_WORDS_SECONDS)
                nursery.cancel_scope.cancel()

    def _ring(self, on_change: Callable[[], None]) -> None:
        on_change()
        for page in self._pages.values():
            page.changes.ring()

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
                if not self._session().can_resume:
                    await self._close()
                raise
            await self._close()
            nursery.cancel_scope.cancel()

    async def _close(self) -> None:
        if any(guest.tabs for guest in self._guests.all):
            await trio.sleep(_LAST_WORDS_SECONDS)
            for page in self._pages.values():
                page.is_closed = not self._session().can_resume
                page.changes.ring()
            await trio.sleep(_LAST_WORDS_SECONDS)
