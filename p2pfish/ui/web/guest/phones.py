"""The guests' side of this computer: a page for each, and a listener on the LAN while there are any."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeAlias

import trio

from p2pfish.app.evening.evening import Evening
from p2pfish.app.evening.guests import Guest
from p2pfish.app.preferences import Preferences
from p2pfish.ui.qr import qr_code
from p2pfish.ui.web.contract.seat import PhoneJson
from p2pfish.ui.web.guest.page import GuestPage
from p2pfish.ui.web.guest.site import guest_site
from p2pfish.ui.web.http.server import serve
from p2pfish.view.updates import Invitation

_CONNECTION_BYTES = 256 * 1024
_LAST_WORDS_SECONDS = 0.5  # for the pages to be sent what they lack, before the listener goes


Announce: TypeAlias = Callable[[Invitation], None]


def _modules(url: str | None) -> list[str]:
    return ["".join(map(str, row)) for row in qr_code(url).matrix_iter(border=4)] if url else []


class Phones:
    def __init__(self, evening: Evening, look: Callable[[], Preferences]) -> None:
        self._evening = evening
        self._guests = evening.guests
        self._look = look
        self._pages: dict[Guest, GuestPage] = {}
        self._invitations: dict[str, Invitation] = {}  # by token

    def page(self, guest: Guest) -> GuestPage:
        if guest not in self._pages:
            self._pages[guest] = GuestPage(guest, self._evening, self._look)
        return self._pages[guest]

    def as_json(self) -> list[PhoneJson]:
        urls = {token: invitation.url for token, invitation in self._invitations.items()}
        return [
            PhoneJson(guest.number, guest.name, guest.state, url := urls.get(guest.token), _modules(url))
            for guest in self._guests.all
        ]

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
            site = guest_site(guests, self.page, self._evening.name)
            async with trio.open_nursery() as nursery:
                nursery.start_soon(serve, guests.listen(), site, _CONNECTION_BYTES)
                while guests.all:
                    self._invite(announce)
                    on_change()
                    self.ring()
                    with trio.move_on_after(1):  # the computer's address may change
                        await guests.changes.wait()
                on_change()
                self.ring()
                await trio.sleep(_LAST_WORDS_SECONDS)
                nursery.cancel_scope.cancel()

    def ring(self) -> None:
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
                if not self._evening.way_back:
                    await self._close()
                raise
            await self._close()
            nursery.cancel_scope.cancel()

    async def _close(self) -> None:
        if any(guest.tabs for guest in self._guests.all):
            await trio.sleep(_LAST_WORDS_SECONDS)
            for page in self._pages.values():
                page.is_closed = not self._evening.way_back
                page.changes.ring()
            await trio.sleep(_LAST_WORDS_SECONDS)
