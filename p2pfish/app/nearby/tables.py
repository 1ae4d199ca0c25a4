"""The tables nearby. An advertisement outlives a killed process, so each is dialled before it is offered."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.nearby.dialling import reach
from p2pfish.crypto.identity import Identity
from p2pfish.lobby.lobby_view import FrontView, front_view
from p2pfish.net.advert import TABLES, Advert
from p2pfish.net.discovery import Browser, Trouble
from p2pfish.net.endpoint import Endpoint, open_endpoint
from p2pfish.net.network import Network
from p2pfish.problem import Problem, Words
from p2pfish.wire.evening import Customs
from p2pfish.wire.lobby import Private

_RECHECK_SECONDS = 2
_QUIET_SECONDS = 0.2  # after one table's answer, for the others': they come within 0.1 s of each other
_LISTING_SECONDS = 2.5  # long enough for the answer to the second question, which goes out after 1 s
SEARCH_SECONDS = 8


@dataclass(frozen=True)
class Sighting:
    advert: Advert
    address: str
    front: FrontView | None = None  # of a public table
    free_seats: int = 0
    kept_seats: int = 0  # for somebody who is away, and who may be this player
    trouble: str = ""  # why it can't be reached
    trouble_for_page: Words = ""
    customs: Customs = Customs()
    has_line: bool = False  # for a later game

    @property
    def is_private(self) -> bool:
        return not (self.front or self.trouble)

    @property
    def name(self) -> str:
        return self.front.table if self.front else self.advert.table


class Nearby:
    def __init__(self, endpoint: Endpoint) -> None:
        self.changes = Changes()
        self.browser = Browser(endpoint.network, TABLES, self.changes.ring)
        self._endpoint = endpoint
        self._heard = self.browser.heard
        self._sightings: dict[str, Sighting | None] = {}  # None while the first dial is under way
        self._since = self._last_heard = trio.current_time()

    @property
    def age(self) -> float:
        return trio.current_time() - self._since

    @property
    def tables(self) -> list[Sighting]:
        """A killed table's advertisement lingers, and another table may have its address by now."""
        seen = list(filter(None, self._sightings.values()))
        taken = {address for table in seen if not table.trouble for address in table.advert.addresses}
        live = [table for table in seen if not (table.trouble and taken & set(table.advert.addresses))]
        return sorted(live, key=lambda table: (table.name, table.address))

    @property
    def is_quiet(self) -> bool:
        return trio.current_time() >= self._last_heard + _QUIET_SECONDS

    @property
    def undialled(self) -> list[Advert]:
        """Those that have been heard, and have neither answered nor failed."""
        return [advert for instance, advert in self._heard.items() if not self._sightings.get(instance)]

    async def news(self) -> None:
        """Wait for a change, or until time alone may have made one."""
        with trio.move_on_at(trio.current_time() + 1 if self.is_quiet else self._last_heard + _QUIET_SECONDS):
            await self.changes.wait()

    async def watch(self) -> None:
        async with trio.open_nursery() as nursery:
            while True:
                for instance in self._heard.keys() - self._sightings.keys():
                    self._sightings[instance], self._last_heard = None, trio.current_time()
                    nursery.start_soon(self._follow, instance)
                await self.changes.wait()

    async def _follow(self, instance: str) -> None:
        while advert := self._heard.get(instance):
            try:
                link, front = await reach(self._endpoint, str(advert), advert.addresses, advert.host)
                link.close()
                view = None if isinstance(front, Private) else front_view(front)
                self._sightings[instance] = Sighting(
                    advert,
                    str(link.address),
                    view,
                    front.free,
                    front.kept,
                    "",
                    "",
                    front.customs,
                    front.has_line,
                )
            except Problem as problem:
                self._sightings[instance] = Sighting(
                    advert, str(advert.addresses[0]), trouble=str(problem), trouble_for_page=problem.for_page
                )
            self.changes.ring()
            await trio.sleep(_RECHECK_SECONDS)
        del self._sightings[instance]
        self.changes.ring()


def _give_up(trouble: Problem) -> None:
    raise trouble


@asynccontextmanager
async def watching(network: Network, on_trouble: Trouble = _give_up) -> AsyncIterator[Nearby]:
    passer_by = Identity(secrets.token_bytes(32))  # looking at a table tells it nothing about who looks
    async with open_endpoint(passer_by, network) as endpoint:
        nearby = Nearby(endpoint)
        async with trio.open_nursery() as nursery:
            nursery.start_soon(nearby.browser.run, on_trouble)
            nursery.start_soon(nearby.watch)
            yield nearby
            nursery.cancel_scope.cancel()


async def list_tables(interface: str | None) -> list[Sighting]:
    async with watching(Network(interface)) as nearby:
        await trio.sleep(_LISTING_SECONDS)
        while (nearby.undialled or not nearby.is_quiet) and nearby.age < SEARCH_SECONDS:
            await nearby.news()
        return nearby.tables


async def follow_tables(
    interface: str | None, show: Callable[[list[Sighting]], None], on_trouble: Callable[[Problem], None]
) -> None:
    """Show the tables nearby whenever they change, until cancelled."""
    async with watching(Network(interface), on_trouble) as nearby:
        shown = None
        while True:
            if shown != (shown := nearby.tables):
                show(shown)
            await nearby.changes.wait()
