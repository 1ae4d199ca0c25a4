"""The tables nearby. An advertisement outlives a killed process, so each is dialled before it is offered."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeAlias

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.nearby.dialling import reach
from p2pfish.crypto.identity import Identity
from p2pfish.lobby.lobby_view import LobbyView, lobby_view
from p2pfish.net.advert import TABLES, Advert
from p2pfish.net.discovery import Browser, Trouble
from p2pfish.net.endpoint import Endpoint, open_endpoint
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.table.seat.news import Notice
from p2pfish.view.updates import Screen
from p2pfish.wire.lobby import Private
from p2pfish.wire.names import folded, harmless
from p2pfish.words.phrase import Phrase

_RECHECK_SECONDS = 2
_QUIET_SECONDS = 0.2  # after one table's answer, for the others': they come within 0.1 s of each other
_LISTING_SECONDS = 2.5  # long enough for the answer to the second question, which goes out after 1 s
_SEARCH_SECONDS = 8


@dataclass(frozen=True)
class Sighting:
    advert: Advert
    address: str
    lobby: LobbyView | None = None  # of a public table
    free_seats: int = 0
    trouble: str = ""  # why it can't be reached
    trouble_for_page: str = ""

    @property
    def is_private(self) -> bool:
        return not (self.lobby or self.trouble)

    @property
    def name(self) -> str:
        return self.lobby.table if self.lobby else self.advert.table

    def answers_to(self, wanted: str) -> bool:
        names = [self.name, self.lobby.people[0].name] if self.lobby else [self.name]
        return _loosely(wanted) in map(_loosely, names)


Chooser: TypeAlias = Callable[[Sequence[Sighting]], Awaitable[Sighting]]


def _loosely(name: str) -> str:
    return "".join(character for character in folded(name) if character not in " '’")


class _Nearby:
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
        return sorted(filter(None, self._sightings.values()), key=lambda table: (table.name, table.address))

    @property
    def is_quiet(self) -> bool:
        return trio.current_time() >= self._last_heard + _QUIET_SECONDS

    @property
    def is_complete(self) -> bool:
        return self.is_quiet and all(self._sightings.get(name) for name in self._heard)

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
                if isinstance(front, Private):
                    self._sightings[instance] = Sighting(advert, str(link.address), None, front.free)
                else:
                    lobby = lobby_view(front)
                    self._sightings[instance] = Sighting(advert, str(link.address), lobby, lobby.free_seats)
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
async def _watching(network: Network, on_trouble: Trouble = _give_up) -> AsyncIterator[_Nearby]:
    passer_by = Identity(secrets.token_bytes(32))  # looking at a table tells it nothing about who looks
    async with open_endpoint(passer_by, network) as endpoint:
        nearby = _Nearby(endpoint)
        async with trio.open_nursery() as nursery:
            nursery.start_soon(nearby.browser.run, on_trouble)
            nursery.start_soon(nearby.watch)
            yield nearby
            nursery.cancel_scope.cancel()


async def list_tables(interface: str | None) -> list[Sighting]:
    async with _watching(Network(interface)) as nearby:
        await trio.sleep(_LISTING_SECONDS)
        while not nearby.is_complete and nearby.age < _SEARCH_SECONDS:
            await nearby.news()
        return nearby.tables


async def follow_tables(
    interface: str | None, show: Callable[[list[Sighting]], None], on_trouble: Callable[[Problem], None]
) -> None:
    """Show the tables nearby whenever they change, until cancelled."""
    async with _watching(Network(interface), on_trouble) as nearby:
        shown = None
        while True:
            if shown != (shown := nearby.tables):
                show(shown)
            await nearby.changes.wait()


async def find_table(
    network: Network, wanted: str | None, has_code: bool, choose: Chooser | None, screen: Screen
) -> Advert:
    screen(Notice(Phrase("notice.looking", form=wanted and "named", table=harmless(wanted or ""))))
    async with _watching(network) as nearby:
        tables = await (_any_open(nearby, has_code, screen) if wanted is None else _named(nearby, wanted))
    if len(tables) == 1:
        return tables[0].advert
    if choose is None:
        listed = ", ".join(f"{table.name} ({table.address})" for table in tables)
        raise Problem(f"There are several tables: {listed}.", "Give p2pfish join one's name or address.")
    return (await choose(tables)).advert


def _why_not(table: Sighting, has_code: bool) -> Phrase | None:
    """None for a table that this player could join."""
    if table.trouble:
        return Phrase("notice.problem", problem=table.trouble)
    if not table.free_seats:
        return Phrase("notice.is-full", table=table.name)
    if table.is_private == has_code:
        return None
    return Phrase("notice.is-public" if has_code else "notice.is-private", table=table.name)


async def _any_open(nearby: _Nearby, has_code: bool, screen: Screen) -> list[Sighting]:
    told: set[Phrase] = set()
    while not (nearby.is_quiet and (found := [t for t in nearby.tables if not _why_not(t, has_code)])):
        news = [_why_not(table, has_code) for table in nearby.tables]
        if nearby.age > _SEARCH_SECONDS / 2:
            news.append(Phrase("notice.none-yet"))
        for phrase in filter(None, news):
            if phrase not in told:
                told.add(phrase)
                screen(Notice(phrase))
        await nearby.news()
    return found


async def _named(nearby: _Nearby, wanted: str) -> list[Sighting]:
    while True:
        named = [table for table in nearby.tables if table.answers_to(wanted)]
        is_last_look = nearby.age > _SEARCH_SECONDS
        if named and (nearby.is_complete or is_last_look):
            if not (reachable := [table for table in named if not table.trouble]):
                raise Problem(named[0].trouble)
            # With none open, dialling one gives the reason.
            return [table for table in reachable if table.free_seats] or reachable[:1]
        if is_last_look:
            others = ", ".join(table.name for table in nearby.tables)
            raise Problem(
                f"There is no table called {wanted[:60]!r} nearby.",
                f"Nearby: {others}."
                if others
                else "Join by the address on the host's screen: p2pfish join HOST:PORT",
            )
        await nearby.news()
