"""A stay as the table's host: lobby, game, lobby."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import trio

from p2pfish.app.evening.host_search import REDIAL_SECONDS, HostSearch
from p2pfish.app.evening.hosted_table import HostedTable
from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.app.evening.stay import Stay
from p2pfish.app.match.match import Match
from p2pfish.lobby.effects import Gathering, TableNews
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.reopening import TableBefore, outranking
from p2pfish.net.addresses import Address
from p2pfish.net.link import Link
from p2pfish.net.network import Unreachable
from p2pfish.store.evenings import Hosted
from p2pfish.store.games import GameFolder
from p2pfish.view.updates import Update


@dataclass(frozen=True)
class Opened:
    """A table to open: a new one, or one that there was before."""

    plan: TablePlan
    before: TableBefore | None = None
    unfinished: GameFolder | None = None
    listens: bool = False  # even with no seat to offer


class HostStay:
    def __init__(self, stay: Stay, opened: Opened) -> None:
        self._stay = stay
        self._opened = opened
        self._me = stay.new_me()
        host = self._host = HostLobby(
            opened.plan,
            self._me,
            stay.profile.identity,
            stay.random,
            lambda key: stay.known.walks_in(key),
            stay.settings.level,
        )
        if opened.before:
            host.reopen(opened.before, trio.current_time())
        self._lobby = LobbyLinks(host, self._show, self._keep)
        self._table = HostedTable(opened.plan, host, stay.listener, stay.own, stay.screen)
        self._rivals = outranking(opened.before.lobby, self._me.identity) if opened.before else []

    async def run(self) -> bool:
        """Returns whether the stay goes on without this table, which is then closed."""
        stay, host, lobby, folder = self._stay, self._host, self._lobby, self._opened.unfinished
        await self._open()
        while True:
            links: Sequence[Link] | None = None
            if folder is None:
                if not (dealt := await self._gather()):
                    break
                folder, links = dealt
            if host.is_alone and not (stay.guests.names or stay.guests.door):
                self._table.shut()
            if not await stay.play(folder, links, self._attend):
                return False
            if not (stay.match and stay.memory.has_next_game):
                break
            stay.has_brought, folder = False, None
            await stay.guests.bring_all(self._known_guests())
            self._me, stay.has_brought = stay.new_me(), True
            lobby.do(host.end_game(self._me, stay.match.party.aftermath(), trio.current_time()))
            stay.tell_ready()
        stay.lobby = stay.listener.hosted = stay.memory.hosted = None
        self._table.close()
        await lobby.part()
        return True

    async def _open(self) -> None:
        stay, host, lobby, opened = self._stay, self._host, self._lobby, self._opened
        stay.lobby = stay.listener.hosted = lobby
        stay.memory.code, stay.wants_to_host = opened.plan.code, False
        if not opened.before:
            stay.guests.hold(stay.settings.guests)
        has_seat = not opened.unfinished and host.free_seats > stay.guests.held
        self._table.open(has_seat or opened.listens or not host.is_alone)
        lobby.do(host.announce(stay.memory.scorebook.results) if opened.before else ())
        if not opened.before:
            await lobby.bring(stay.guests.names, stay.guests.held)
        elif not opened.unfinished:
            await stay.guests.bring_all(self._known_guests())
        stay.has_brought = True
        if not opened.unfinished:
            stay.tell_ready()
        stay.listener.endpoint.nursery.start_soon(self._table.run, lobby, bool(opened.before))

    async def _gather(self) -> tuple[GameFolder, list[Link]] | None:
        """None if the others have a table already."""
        dealt = None

        async def give_way(rivals: Sequence[bytes]) -> None:
            await self._find_rival(rivals)
            nursery.cancel_scope.cancel()

        if not self._rivals:
            return await self._lobby.hand_over()
        async with trio.open_nursery() as nursery:
            nursery.start_soon(give_way, self._rivals)
            dealt = await self._lobby.hand_over()
            nursery.cancel_scope.cancel()
        self._rivals = []
        return dealt

    async def _find_rival(self, rivals: Sequence[bytes]) -> None:
        stay, host = self._stay, self._host
        search = HostSearch(stay.listener.endpoint, host.secret, self._me.identity, stay.memory.addresses)
        with search.browsing():
            while True:
                absent = [who for who in rivals if not host.is_here(who)]
                with suppress(Unreachable):
                    link = await search.dial(absent) if absent else None
                    if link:
                        link.close()
                        stay.memory.note_addresses({link.peer: [link.address]})
                    if link and not (self._lobby.folder or host.is_ready):
                        stay.memory.lobby = self._opened.before.lobby if self._opened.before else None
                        return
                await trio.sleep(REDIAL_SECONDS)

    def _attend(self, match: Match) -> None:
        host, lobby, stay = self._host, self._lobby, self._stay
        expected: set[str] = set()

        def follow() -> None:
            if effects := host.pass_on_game():
                lobby.do(effects)
            for name in set(stay.guests.names) - expected:
                expected.add(name)
                host.expect_guest(name)

        host.has_left_game = match.party.is_out
        match.on_change, match.onlookers = follow, lambda: host.onlookers
        lobby.do(host.show_game(match.open_feed))

    def _known_guests(self) -> list[str]:
        return self._host.lobby.guests_of(self._me.identity) if self._host.lobby else []

    def _keep(self, gathering: Gathering) -> GameFolder:
        return self._stay.keep_terms(self._me, gathering, gathering.addresses)

    def _show(self, update: Update | TableNews) -> None:
        stay, host, plan = self._stay, self._host, self._opened.plan
        if stay.lobby is not self._lobby or isinstance(update, TableNews):
            return
        if isinstance(update, LobbyView):
            door, is_listening = host.door_memory, stay.listener.is_open
            stay.memory.lobby = host.lobby
            stay.memory.hosted = Hosted(
                plan.is_open, plan.grows, plan.deals_when_full, is_listening, door.been_in, door.sent_away
            )
            stay.memory.note_addresses({who: [Address(*at)] for who, at in host.addresses.items()})
            stay.remember()
            stay.scorekeeper.changes.ring()
        stay.show_in_lobby(update)
