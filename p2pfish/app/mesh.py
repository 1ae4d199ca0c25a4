"""The links of a running game. Each process dials those before it in the roster."""

from contextlib import suppress
from itertools import count
from typing import Protocol

import trio

from p2pfish.app.lobby import Gathering
from p2pfish.app.seats import FIRST_REMOTE_LINK
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Unreachable
from p2pfish.table.effects import LinkId
from p2pfish.wire.codec import Malformed, encode
from p2pfish.wire.lobby import Connect

_REDIAL_SECONDS = 1


class Receiver(Protocol):
    def link_up(self, link: LinkId) -> None: ...
    def link_down(self, link: LinkId) -> None: ...
    def receive(self, link: LinkId, frame: bytes) -> None: ...


class Mesh:
    def __init__(self, endpoint: Endpoint, gathering: Gathering, receiver: Receiver) -> None:
        self._endpoint = endpoint
        self._gathering = gathering
        self._receiver = receiver
        self._links: dict[LinkId, Link] = {}
        self._ids = count(FIRST_REMOTE_LINK)
        self._is_parting = False
        runners = [player.identity for player in gathering.terms.roster if player.kind != "bot"]
        own_place = runners.index(endpoint.identity.public)
        self._earlier = runners[:own_place]
        self._last_seen = dict.fromkeys(self._earlier + runners[own_place + 1 :], trio.current_time())

    @property
    def is_alone(self) -> bool:
        return not self._links

    def absences(self) -> dict[bytes, float]:
        """For each process that we have no link to, the seconds since we had one."""
        linked = {link.peer for link in self._links.values()}
        return {
            peer: trio.current_time() - seen for peer, seen in self._last_seen.items() if peer not in linked
        }

    def send(self, link: LinkId, frame: bytes) -> None:
        self._links[link].send(frame)

    async def run(self) -> None:
        from_lobby = {link.peer: link for link in self._gathering.links}
        async with trio.open_nursery() as nursery:
            for peer in self._last_seen:
                nursery.start_soon(self._keep_linked, peer, from_lobby.get(peer))

    async def _keep_linked(self, peer: bytes, from_lobby: Link | None) -> None:
        if from_lobby:
            await self.carry(from_lobby)
        address = self._gathering.addresses.get(peer)
        while address and peer in self._earlier and not self._is_parting:
            with suppress(Unreachable):
                link = await self._endpoint.dial([address], peer)
                link.send(encode(Connect(self._gathering.terms.game_id)))
                await self.carry(link)
            await trio.sleep(_REDIAL_SECONDS)

    async def carry(self, link: Link) -> None:
        """Use a link to one of the game's players until it closes. It replaces any older one to them."""
        if link.peer not in self._last_seen or self._is_parting:
            link.close()
            return
        for older in self._links.values():
            if older.peer == link.peer:
                older.close()
        number = next(self._ids)
        self._links[number] = link
        self._receiver.link_up(number)
        with suppress(LinkClosed, Malformed):
            while True:
                self._receiver.receive(number, await link.receive())
        link.close()
        del self._links[number]
        self._last_seen[link.peer] = trio.current_time()
        self._receiver.link_down(number)

    async def part(self) -> None:
        self._is_parting = True
        async with trio.open_nursery() as nursery:
            for link in self._links.values():
                nursery.start_soon(link.part)
