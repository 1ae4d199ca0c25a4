"""A joiner's lobby on the network: the link to the host, and finding the host again when it is lost."""

import trio

from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.app.nearby.dialling import ask_for_table
from p2pfish.lobby.effects import Gathering
from p2pfish.lobby.joiner import JoinerLobby
from p2pfish.net.addresses import Address, as_ip
from p2pfish.net.advert import SEATS, SeatAdvert, table_tag
from p2pfish.net.discovery import Browser
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.handshake import SomebodyElse
from p2pfish.net.link import Link
from p2pfish.net.network import PortClosed, Unreachable
from p2pfish.problem import Problem
from p2pfish.wire import limits

_REDIAL_SECONDS = 0.5
_CONNECT_SECONDS = 1
_BROWSE_AFTER_SECONDS = 0.5  # a table that has simply closed says so sooner


class JoinedTable:
    def __init__(self, joiner: JoinerLobby, endpoint: Endpoint, link: Link) -> None:
        """A look has just gone over the link."""
        self._joiner = joiner
        self._endpoint = endpoint
        self._link = link
        self._key = link.keys.listener
        self._moved_to: list[Address] = []
        self._next_try = 0.0

    async def run(self, lobby: LobbyLinks) -> None:
        """Until the game begins. Raises Problem."""
        try:
            await lobby.carry(self._link)
            lobby.check()
            while not self._joiner.is_ready and (link := await self._find_host(lobby)):
                self._link = link
                await lobby.carry(link)
                lobby.check()
        except Problem:
            lobby.forget_terms()
            raise

    def note_call(self, link: Link) -> None:
        """Its dialler says that the table has moved there."""
        if link.keys.dialler == self._key:
            self._moved_to = [Address(link.address.host, self._link.address.port)]

    def addresses_in(self, gathering: Gathering) -> dict[bytes, Address]:
        """The host sees a player on its own computer at a loopback address."""
        host = self._link.address
        ips = {
            peer: (ip, port) for peer, (given, port) in gathering.addresses.items() if (ip := as_ip(given))
        }
        seen = {
            peer: Address(host.host if ip.is_loopback else str(ip), port) for peer, (ip, port) in ips.items()
        }
        return seen | {gathering.terms.runners[0]: host}

    async def _find_host(self, lobby: LobbyLinks) -> Link | None:
        """None if the game is to begin without a link."""
        browser, link = Browser(self._endpoint.network, SEATS), None
        # Not waited for, since zeroconf is slow to stop.
        self._endpoint.nursery.start_soon(_browse, browser, browsing := trio.CancelScope())
        try:
            while link is None:
                lobby.do(self._joiner.tick(trio.current_time()))
                if self._joiner.is_ready:
                    break
                await trio.sleep_until(self._next_try)
                self._next_try = trio.current_time() + _REDIAL_SECONDS
                link = await self._dial(browser)
        finally:
            browsing.cancel()
        return link

    async def _dial(self, browser: Browser[SeatAdvert]) -> Link | None:
        tag = table_tag(self._key)
        heard = [address for seat in browser.heard.values() if seat.tag == tag for address in seat.addresses]
        addresses = list(dict.fromkeys([self._link.address, *self._moved_to, *heard[-limits.ADDRESSES :]]))
        try:
            own_pass = self._joiner.own_pass
            return await self._endpoint.dial(addresses, self._key, _CONNECT_SECONDS, own_pass, ask_for_table)
        except (PortClosed, SomebodyElse):
            self._joiner.is_not_there(trio.current_time())
        except Unreachable:
            pass
        return None


async def _browse(browser: Browser[SeatAdvert], scope: trio.CancelScope) -> None:
    with scope:
        await trio.sleep(_BROWSE_AFTER_SECONDS)
        await browser.run(lambda _: None)
