"""The links of a running game. Each computer dials every other that it has no link to.

Both ends dial, since only the one that has moved may know where the other is.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple, Protocol

import trio

from p2pfish.app.match.directory import Directory
from p2pfish.app.match.introductions import Introductions
from p2pfish.app.nearby.version_notices import VersionNotices
from p2pfish.crypto.identity import Identity
from p2pfish.net.beat import next_beat
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Unreachable
from p2pfish.table.seat.effects import LinkId
from p2pfish.table.seat.party import FIRST_REMOTE_LINK
from p2pfish.table.verifier.terms import Terms
from p2pfish.view.updates import Screen
from p2pfish.wire.codec import Malformed

_REDIAL_SECONDS = 0.5
_SEARCH_AFTER_SECONDS = 1
_NAMING_SECONDS = 2  # for this end's own dial, which learns whose computer it is


class Receiver(Protocol):
    def link_up(self, link: LinkId, peer: bytes) -> None: ...
    def link_down(self, link: LinkId) -> None: ...
    def receive(self, link: LinkId, frame: bytes) -> None: ...
    def has_left(self, peer: bytes) -> bool: ...


class _Carried(NamedTuple):
    link: Link
    is_dialled: bool  # by this end


class Mesh:
    def __init__(
        self,
        endpoint: Endpoint,
        me: Identity,
        terms: Terms,
        directory: Directory,
        receiver: Receiver,
        screen: Screen,
    ) -> None:
        self._introductions = Introductions(endpoint, me, terms)
        self._terms = terms
        self._directory = directory
        self._receiver = receiver
        self._me = me.public
        self._peers = [runner for runner in terms.runners if runner != self._me]
        self._names = {player.identity: player.name for player in terms.roster}
        self._versions = VersionNotices(self._names[self._me], screen, "notice.update-to-go-on")
        self._links: dict[LinkId, _Carried] = {}
        self._ids = count(FIRST_REMOTE_LINK)
        self._is_parting = False

    @property
    def is_alone(self) -> bool:
        return not self._links

    def send(self, link: LinkId, frame: bytes, may_wait: bool) -> None:
        self._links[link].link.send(frame, may_wait)

    async def run(self, from_lobby: Sequence[Link]) -> None:
        """`from_lobby` are the links between the host and those who joined."""
        links = {link.peer: link for link in from_lobby}
        async with trio.open_nursery() as nursery:
            for peer in self._peers:
                nursery.start_soon(self._keep_linked, peer, links.get(peer), bool(links))
            await self._search_when_needed()

    def _link_to(self, peer: bytes) -> Link | None:
        return next((carried.link for carried in self._links.values() if carried.link.peer == peer), None)

    def _comes_before(self, peer: bytes) -> bool:
        return self._terms.runners.index(self._me) < self._terms.runners.index(peer)

    def _lacks(self, peer: bytes) -> bool:
        return not (self._link_to(peer) or self._is_parting or self._receiver.has_left(peer))

    async def _keep_linked(self, peer: bytes, from_lobby: Link | None, is_new_game: bool) -> None:
        if from_lobby:
            await self._carry(from_lobby, is_dialled=peer == self._terms.runners[0])
        elif is_new_game and self._comes_before(peer):
            await trio.sleep(_REDIAL_SECONDS)  # they are dialling now, and this end's link would be spare
        while True:
            while theirs := self._link_to(peer):
                await theirs.closed.wait()
            next_try = trio.current_time() + _REDIAL_SECONDS
            if self._lacks(peer):
                try:
                    link = await self._introductions.dial(peer, self._directory.addresses(peer))
                except OtherVersion as other:
                    self._tell_of_listener(other, peer)
                except Unreachable:
                    pass
                else:
                    self._directory.reached(peer, link.address)
                    await self._carry(link, is_dialled=True)
            await trio.sleep_until(next_try)

    def _tell_of_listener(self, other: OtherVersion, peer: bytes) -> None:
        """Only 1.0.0 shows its player's own key to whoever dials."""
        if other.peer == peer:
            self._versions.tell_of_player(other, self._names[peer])
        elif self._names[peer] not in self._versions.named:
            self._versions.tell_of_stranger(other, [self._names[peer]])

    async def note_other_version(self, other: OtherVersion) -> None:
        """Of a computer that dialled this one. It matters only if it may be a player's who is missed."""
        if peer := self._introductions.holder_of(other.peer):
            self._versions.tell_of_player(other, self._names[peer])
        elif other.peer is None:
            await trio.sleep(_NAMING_SECONDS)
            lacking = [self._names[peer] for peer in self._peers if self._lacks(peer)]
            if missed := [name for name in lacking if name not in self._versions.named]:
                self._versions.tell_of_stranger(other, missed)

    async def _search_when_needed(self) -> None:
        while True:
            await trio.sleep_until(next_beat(_SEARCH_AFTER_SECONDS))
            if any(map(self._lacks, self._peers)):
                async with trio.open_nursery() as nursery:
                    nursery.start_soon(self._directory.search, self._me)
                    while any(map(self._lacks, self._peers)):
                        await trio.sleep(_SEARCH_AFTER_SECONDS)
                    nursery.cancel_scope.cancel()

    async def answer(self, link: Link) -> None:
        """Use a link whose dialler has asked for one of a game, if it is a player's."""
        with suppress(Unreachable):
            await self._introductions.answer(link)
            await self._carry(link, is_dialled=False)

    async def _carry(self, link: Link, is_dialled: bool) -> None:
        if self._is_parting:
            link.close()
            return
        number = next(self._ids)
        self._links[number] = _Carried(link, is_dialled)
        self._close_spares(link.peer)
        link.is_visitor = False
        link.keep_alive()
        self._receiver.link_up(number, link.peer)
        with suppress(LinkClosed, Malformed):
            while True:
                self._receiver.receive(number, await link.receive())
        link.close()
        del self._links[number]
        self._receiver.link_down(number)

    def _close_spares(self, peer: bytes) -> None:
        """A link replaces one in the same direction. If both ends dialled, the earlier player hangs up."""
        links = [carried for carried in self._links.values() if carried.link.peer == peer]
        newest = {carried.is_dialled: carried.link for carried in links}
        if len(newest) == 2 and self._comes_before(peer):
            del newest[True]
        for carried in links:
            if carried.link not in newest.values():
                carried.link.close()

    async def part(self) -> None:
        self._is_parting = True
        async with trio.open_nursery() as nursery:
            for carried in self._links.values():
                nursery.start_soon(carried.link.part)
