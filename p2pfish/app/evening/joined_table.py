"""A joiner's lobby on the network: the link to the host, and finding the host again when it is lost."""

import trio

from p2pfish.app.evening.host_search import REDIAL_SECONDS, HostSearch
from p2pfish.app.evening.listener import Listener
from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.lobby.effects import Gathering
from p2pfish.lobby.joiner import JoinerLobby
from p2pfish.net.addresses import Address, as_ip
from p2pfish.net.handshake import SomebodyElse
from p2pfish.net.link import Link
from p2pfish.net.network import PortClosed, Unreachable
from p2pfish.problem import Problem


class JoinedTable:
    def __init__(self, joiner: JoinerLobby, listener: Listener, link: Link, me: bytes) -> None:
        """A look has just gone over the link."""
        self.link = link
        self._joiner = joiner
        self._listener = listener
        self._me = me
        self._next_try = 0.0

    async def run(self, lobby: LobbyLinks) -> None:
        """Until this computer is dealt in. Raises Problem."""
        try:
            await lobby.carry(self.link)
            lobby.check()
            while not self._joiner.is_ready and (link := await self._find_host(lobby)):
                self.link = link
                await lobby.carry(link)
                lobby.check()
        except Problem:
            self.link.close()
            lobby.forget_terms()
            raise

    def addresses_in(self, gathering: Gathering) -> dict[bytes, Address]:
        """The host sees a player on its own computer at a loopback address."""
        host = self.link.address
        ips = {
            peer: (ip, port) for peer, (given, port) in gathering.addresses.items() if (ip := as_ip(given))
        }
        seen = {
            peer: Address(host.host if ip.is_loopback else str(ip), port) for peer, (ip, port) in ips.items()
        }
        return seen | {gathering.terms.runners[0]: host}

    async def _find_host(self, lobby: LobbyLinks) -> Link | None:
        """None if the game is to begin without a link."""
        joiner = self._joiner
        host, secret = joiner.host or b"", joiner.lobby.secret if joiner.lobby else b""
        search = HostSearch(self._listener.endpoint, secret, self._me, {host: [self.link.address]})
        self._listener.on_moved = search.note_call
        with search.browsing():
            while True:
                lobby.do(joiner.tick(trio.current_time()))
                if joiner.is_ready:
                    return None
                await trio.sleep_until(self._next_try)
                self._next_try = trio.current_time() + REDIAL_SECONDS
                try:
                    return await search.dial([host])
                except (PortClosed, SomebodyElse):
                    joiner.is_not_there(trio.current_time())
                except Unreachable:
                    pass
