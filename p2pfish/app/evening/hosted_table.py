"""A host's lobby on the network: its port, its advertisement, and the search for those who are away."""

from contextlib import suppress

import trio

from p2pfish.app.evening.listener import Listener
from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.app.own_addresses import OwnAddresses
from p2pfish.app.shell import quoted
from p2pfish.crypto.link_keys import pass_key
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.plan import TablePlan
from p2pfish.net.addresses import Address
from p2pfish.net.advert import SEATS, TABLES, advert_text, table_tag
from p2pfish.net.beat import next_beat
from p2pfish.net.discovery import advertise
from p2pfish.net.link import LinkClosed
from p2pfish.net.network import ADDRESS_CHECK_SECONDS, Unreachable
from p2pfish.problem import Problem
from p2pfish.table.seat.news import Notice
from p2pfish.view.updates import Screen, TableOpened
from p2pfish.wire import limits
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import Moved
from p2pfish.words.phrase import Phrase

_CALL_SECONDS = 2
_RETURN_SECONDS = 1  # in which most come back by themselves, as after a game


class HostedTable:
    def __init__(
        self, plan: TablePlan, host: HostLobby, listener: Listener, own: OwnAddresses, screen: Screen
    ) -> None:
        self._advertising = trio.CancelScope()
        self._running = trio.CancelScope()
        self._plan = plan
        self._host = host
        self._listener = listener
        self._endpoint = listener.endpoint
        self._own = own
        self._screen = screen
        self._port = 0
        self._opened: TableOpened | None = None

    def open(self, listens: bool) -> None:
        """It listens from the first seat that another computer could take."""
        if listens:
            self._port, self._advertising = self._listener.open(), trio.CancelScope()
            if self._plan.is_advertised:
                self._endpoint.nursery.start_soon(self._advertise, self._advertising)
        if not self._host.is_ready:  # a resumed game is told from its start, with nothing before
            self._show()

    def shut(self) -> None:
        """For a game against bots alone."""
        self._advertising.cancel()
        self._listener.close()
        self._port = 0

    def close(self) -> None:
        self._running.cancel()
        self._advertising.cancel()

    async def run(self, lobby: LobbyLinks, is_reopened: bool) -> None:
        with self._running:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._follow_addresses)
                if is_reopened and self._port:
                    nursery.start_soon(self._await_onlookers)
                while True:
                    if not (self._port or self._host.is_ready):
                        self.open(listens=bool(self._host.free_seats))
                    elif not (self._opened or self._host.is_ready):
                        self._show()
                    await (self._seek_those_away() if self._host.away else lobby.changes.wait())

    def _show(self) -> None:
        plan, addresses = self._plan, tuple(map(str, self._own.of_table(self._port)))
        opened = TableOpened(self._host.listed_as, addresses, self._port, plan.code)
        before, self._opened = self._opened, opened
        if opened != before:
            self._screen(opened)
        has_moved = before and before.port and before.addresses[0] != addresses[0]
        if has_moved and self._own.hosts() != ["127.0.0.1"]:  # or it is only offline
            self._screen(Notice(Phrase("notice.new-address", address=quoted(addresses[0])), is_private=True))

    async def _follow_addresses(self) -> None:
        while True:
            with trio.move_on_at(next_beat(ADDRESS_CHECK_SECONDS)):
                await self._own.choices.wait()
            if self._port and not self._host.is_ready:
                self._show()

    async def _advertise(self, scope: trio.CancelScope) -> None:
        def tell(trouble: Problem) -> None:
            self._screen(Notice(Phrase("notice.not-advertised", cause=trouble.why), is_private=True))

        text = advert_text(self._host.listed_as, self._endpoint.identity.public)
        with scope:
            await advertise(self._endpoint.network, TABLES.kind, self._port, text, tell)

    async def _await_onlookers(self) -> None:
        """They don't know a new host's address, and the cards may be dealt before they have found it."""
        with trio.move_on_after(limits.AWAY_SECONDS):
            await self._advertise_to_those_in()

    async def _advertise_to_those_in(self) -> None:
        text = {"seat": table_tag(self._host.secret).decode()}
        await advertise(self._endpoint.network, SEATS.kind, self._port, text, lambda _: None)

    async def _seek_those_away(self) -> None:
        """It may be this computer that has moved, so it calls them, and advertises itself to them."""
        await trio.sleep(_RETURN_SECONDS)
        if not self._host.away:
            return
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._advertise_to_those_in)
            while away := self._host.away:
                for address in filter(None, away.values()):
                    nursery.start_soon(self._call, Address(*address))
                await trio.sleep(_CALL_SECONDS)
            nursery.cancel_scope.cancel()

    async def _call(self, address: Address) -> None:
        own_pass = pass_key(self._host.secret, self._host.identity)
        with suppress(Unreachable):
            link = await self._endpoint.dial([address], None, _CALL_SECONDS, own_pass)
            try:
                link.send(encode(Moved()))
                with trio.move_on_after(_CALL_SECONDS), suppress(LinkClosed):
                    await link.receive()  # until they hang up, so that it arrives
            finally:
                link.close()
