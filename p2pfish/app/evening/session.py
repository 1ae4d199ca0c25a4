"""The ways into a table. Each lasts from opening the profile until the player leaves."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from p2pfish import DEFAULT_PORT
from p2pfish.app.evening.host_stay import HostStay, Opened
from p2pfish.app.evening.joiner_stay import JoinerStay
from p2pfish.app.evening.listener import Listener
from p2pfish.app.evening.scorekeeper import Scorekeeper
from p2pfish.app.evening.stay import Stay
from p2pfish.app.history.left_tables import way_back_in
from p2pfish.app.history.unfinished import check_autoplay, stored_terms
from p2pfish.app.nearby.dialling import reach
from p2pfish.app.nearby.finding import Chooser, Seeker, find_tables
from p2pfish.app.nearby.version_notices import VersionNotices
from p2pfish.app.shell import resume_command
from p2pfish.bots.levels import level_named
from p2pfish.crypto.identity import Identity
from p2pfish.lobby.door import DoorMemory
from p2pfish.lobby.joiner import NotThisTable
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.reopening import TableBefore, plan_for_the_rest
from p2pfish.net.addresses import Address, parse_address
from p2pfish.net.advert import Advert
from p2pfish.net.endpoint import open_endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.network import Network
from p2pfish.store.evenings import Hosted
from p2pfish.store.games import GameFolder
from p2pfish.store.profile import default_home, open_profile
from p2pfish.view.updates import Ending
from p2pfish.wire.lobby import Lobby

_OTHER_NAME = "Choose another name with --name."


class Session(Stay):
    """Each way returns the last game's ending, or None if the player leaves a lobby."""

    async def host(self, plan: TablePlan) -> Ending | None:
        return await self._stay(lambda: self._take_turns(JoinerStay(self), Opened(plan)))

    async def join(
        self, table: str | Advert | None, choose: Chooser | None = None, code: str | None = None
    ) -> Ending | None:
        """Join or watch a table by its advertisement, address or name, or whichever is nearby."""
        address = parse_address(table) if isinstance(table, str) else None

        async def sit_at(place: Advert | Address) -> None:
            addresses, table_key = (
                (place.addresses, place.host) if isinstance(place, Advert) else ([place], None)
            )
            key = None if code else self.profile.identity  # a table must prove the code to learn who this is
            link, _ = await reach(
                self.listener.endpoint, str(place), addresses, table_key, self._name_of, key
            )
            if await (joiner := JoinerStay(self)).visit(link, code):
                await self._take_turns(joiner, None)

        async def begin() -> None:
            if not self.settings.watches:
                self.listener.open()
            if place := address or (table if isinstance(table, Advert) else None):
                return await sit_at(place)
            seeker = Seeker(code is not None, self.settings.watches, self.settings.is_person)
            wanted, network = table if isinstance(table, str) else None, self.listener.endpoint.network
            *others, last = await find_tables(network, wanted, seeker, choose, self.screen)
            for advert in others:
                with suppress(NotThisTable):
                    return await sit_at(advert)
            return await sit_at(last)

        return await self._stay(begin)

    async def resume(self, game_id: str | None = None) -> Ending | None:
        """Go back to the game or the table of this profile's whose id starts so: by default, the latest."""
        home, name = self.settings.home, self.settings.name
        found = way_back_in(home, name, game_id)  # first, so that a mistyped name makes no profile

        async def begin() -> None:
            locked = way_back_in(home, name, found.id)
            folder, table, joiner = locked.folder, locked.table, JoinerStay(self)
            if folder and self.settings.autoplay:
                check_autoplay(folder, self.profile.identity.public)
            self.settings = replace(self.settings, level=level_named(locked.level), look=locked.look)
            if table:
                self.memory.restore(table)
                await self.scorekeeper.recover(but=table.unfinished)
                self.guests.own.is_ready = not self.settings.is_person
                self.tell_all(self.memory.scorebook.standings)
            if table and not folder:
                self.guests.restore(table.stored.phones)
            if self.memory.lobby and self.memory.hosted:
                return await self._take_turns(
                    joiner, self._as_before(self.memory.lobby, self.memory.hosted, folder)
                )
            if table:
                self.listener.open()
            if not folder or await joiner.play(folder, None):
                await self._take_turns(joiner, None)
            return None

        if_busy = f"Go on there, or end it and then type: {resume_command(name, found.id)}"
        return await self._stay(begin, found.port, if_busy)

    async def _take_turns(self, joiner: JoinerStay, opened: Opened | None) -> None:
        """Host a table if there is one to open, and otherwise sit at whichever the rest have."""
        while opened is None or await HostStay(self, opened).run():
            if not (await joiner.come_back() and (last := self.memory.lobby)):
                return
            is_open = not self.settings.is_person
            plan = plan_for_the_rest(last, self.memory.played, self.profile.name, self.memory.code, is_open)
            opened = Opened(replace(plan, grows=True), replace(self._before(last), cheats=joiner.shunned))

    def _before(self, lobby: Lobby) -> TableBefore:
        addresses = {who: known[0] for who, known in self.memory.addresses.items() if known}
        return TableBefore(lobby, self.memory.played, addresses)

    def _as_before(self, lobby: Lobby, hosted: Hosted, unfinished: GameFolder | None) -> Opened:
        plan = plan_for_the_rest(
            lobby, self.memory.played, self.profile.name, self.memory.code, hosted.is_open
        )
        plan = replace(plan, name=lobby.table, grows=hosted.grows, deals_when_full=hosted.deals_when_full)
        door, terms = (
            DoorMemory(hosted.been_in, hosted.sent_away),
            stored_terms(unfinished) if unfinished else None,
        )
        return Opened(
            plan, replace(self._before(lobby), door=door, game=terms), unfinished, hosted.is_listening
        )

    async def _stay(
        self, begin: Callable[[], Awaitable[None]], usual_port: int = DEFAULT_PORT, if_busy: str = _OTHER_NAME
    ) -> Ending | None:
        settings = self.settings
        self._versions = VersionNotices(settings.name, self.screen, "notice.update-to-play")
        with open_profile(settings.home or default_home(), settings.name, if_busy) as self.profile:
            me, throwaway = self.profile.identity, Identity(secrets.token_bytes(32))
            async with open_endpoint(throwaway, Network(settings.interface)) as endpoint:
                self.listener = Listener(endpoint, me, settings.port, usual_port, self._note_version)
                self.scorekeeper = Scorekeeper(
                    self.memory, self.listener.desk, me.public, self.screen, self.note_results
                )
                endpoint.nursery.start_soon(self.scorekeeper.run, lambda: self.lobby is not None)
                endpoint.nursery.start_soon(self.watching.run)
                self.guests.on_change = self.remember
                try:
                    with self._leaving:
                        await begin()
                    await self._part()
                finally:
                    self.guests.on_change, self.lobby = lambda: None, None
        return self.last_ending

    async def _part(self) -> None:
        self._is_leaving, lobby, self.lobby = True, self.lobby, None
        if lobby and not self._may_come_back:
            await lobby.part()
        await self.watching.finish()
        if not self._may_come_back:
            self.memory.forget()

    def _name_of(self, key: bytes | None) -> str | None:
        return self.known.name_of(key)

    def _note_version(self, other: OtherVersion) -> None:
        """Of somebody who has dialled this host's lobby."""
        if name := self._name_of(other.peer):
            self._versions.tell_of_player(other, name)
        else:
            self._versions.tell_of_stranger(other)
