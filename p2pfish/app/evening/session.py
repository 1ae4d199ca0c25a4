"""One lobby and its game, from opening the profile to the audit."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial
from random import SystemRandom

import trio

from p2pfish import DEFAULT_PORT
from p2pfish.app.evening.hosted_table import HostedTable
from p2pfish.app.evening.joined_table import JoinedTable
from p2pfish.app.evening.listener import Listener
from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.app.guests.guests import Guests
from p2pfish.app.history.acquaintances import Acquaintances
from p2pfish.app.history.filing import file_game, open_game, save_record
from p2pfish.app.history.past_games import past_games
from p2pfish.app.history.unfinished import check_autoplay, unfinished_game
from p2pfish.app.match.bot_timing import Pacing
from p2pfish.app.match.match import Match
from p2pfish.app.nearby.dialling import reach, reach_rematch
from p2pfish.app.nearby.finding import Chooser, find_tables
from p2pfish.app.nearby.version_notices import VersionNotices
from p2pfish.app.own_addresses import OwnAddresses
from p2pfish.app.settings import Settings
from p2pfish.app.shell import resume_command
from p2pfish.bots.levels import level_named
from p2pfish.crypto.identity import Identity
from p2pfish.lobby.effects import Gathering, HostAndPort
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.joiner import JoinerLobby, NotThisTable
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.rematch import Rematch
from p2pfish.lobby.side import guest_players, new_player
from p2pfish.net.addresses import Address, parse_address
from p2pfish.net.advert import Advert
from p2pfish.net.endpoint import open_endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.link import Link
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.store.games import Contacts, GameFolder
from p2pfish.store.profile import Profile, default_home, open_profile
from p2pfish.table.seat.news import Notice
from p2pfish.view.updates import Ending, Screen, Update
from p2pfish.wire.lobby import Join
from p2pfish.wire.log import Player, PlayerKind
from p2pfish.words.phrase import Phrase

_Gather = Callable[[Profile, Player, Listener], Awaitable[tuple[GameFolder, list[Link]]]]


class Session:
    """Each of `host`, `join`, `play_again` and `resume` returns None if the player leaves the lobby."""

    def __init__(
        self, settings: Settings, screen: Screen, guests: Guests, own: OwnAddresses, pacing: Pacing
    ) -> None:
        self.settings = settings
        self.lobby: LobbyLinks | None = None  # from having a seat in it until the deal
        self.match: Match | None = None
        self.leaving_lobby = trio.CancelScope()
        self._last_lobby: LobbyLinks | None = None
        self._game_id: bytes | None = None
        self._screen = screen
        self._guests = guests
        self._own = own
        self._pacing = pacing
        self._home = settings.home or default_home()
        self._network = Network(settings.interface)
        self._random = SystemRandom()
        self._versions = VersionNotices(settings.name, screen, "notice.update-to-play")

    async def host(self, plan: TablePlan, usual_port: int = DEFAULT_PORT) -> Ending | None:
        async def gather(profile: Profile, me: Player, listener: Listener) -> tuple[GameFolder, list[Link]]:
            def keep(gathering: Gathering) -> GameFolder:
                return self._keep(profile, me, listener, gathering, gathering.addresses)

            host = HostLobby(plan, me, profile.identity, self._random, lambda key: self._known.walks_in(key))
            table = HostedTable(plan, host, listener.endpoint, self._own, listener.open, self._screen)
            lobby = listener.hosted = LobbyLinks(host, partial(self._show_in_lobby, me), keep)
            self._sit_in(lobby)
            table.open(has_free_seat=host.free_seats > len(self._guests.all))
            await lobby.bring(self._guests.names, self._guests.held)
            listener.endpoint.nursery.start_soon(table.run, lobby)
            folder, links = await lobby.hand_over()
            table.close(host.is_alone)
            if host.is_alone:
                listener.close()
            return folder, links

        return await self._start(gather, usual_port)

    async def join(
        self, table: str | Advert | None, choose: Chooser | None = None, code: str | None = None
    ) -> Ending | None:
        """Join a table by its advertisement, address or name, or whichever is nearby."""
        address = parse_address(table) if isinstance(table, str) else None

        async def gather(profile: Profile, me: Player, listener: Listener) -> tuple[GameFolder, list[Link]]:
            async def sit_at(place: Advert | Address) -> tuple[GameFolder, list[Link]]:
                addresses, table_key = (
                    (place.addresses, place.host) if isinstance(place, Advert) else ([place], None)
                )
                key = None if code else profile.identity  # a table must prove the code to learn who this is
                link, _ = await reach(listener.endpoint, str(place), addresses, table_key, self._name_of, key)
                return await self._wait_at(link, profile, me, listener, code=code)

            listener.open()
            if address:
                return await sit_at(address)
            if isinstance(table, Advert):
                return await sit_at(table)
            *others, last = await find_tables(self._network, table, code is not None, choose, self._screen)
            for advert in others:
                with suppress(NotThisTable):
                    return await sit_at(advert)
            return await sit_at(last)

        return await self._start(gather, DEFAULT_PORT)

    async def play_again(self, last: Match) -> Ending | None:
        """One of the last game's players opens the table, and the others wait for it."""
        rematch, addresses, port = last.rematch()
        is_host = rematch.host.identity == last.seat.identity.public
        plan = self._guests.carry_over(rematch.plan, last.guests_names, is_host)
        if is_host:
            return await self.host(plan, port)

        async def gather(profile: Profile, me: Player, listener: Listener) -> tuple[GameFolder, list[Link]]:
            listener.open()
            link = await reach_rematch(listener.endpoint, rematch, addresses, me.identity)
            return await self._wait_at(link, profile, me, listener, rematch=rematch)

        self._screen(Notice(Phrase("notice.awaiting-rematch", host=rematch.host.name)))
        return await self._start(gather, port)

    async def resume(self, game_id: str | None = None) -> Ending | None:
        """Go back into the game of this profile's whose id starts so: by default, the latest."""
        name = self.settings.name
        found = unfinished_game(self._home, name, game_id).summary  # so a mistyped name makes no profile
        if_busy = f"Go on there, or end it and then type: {resume_command(name, found.id)}"
        with open_profile(self._home, name, if_busy) as profile:
            folder = unfinished_game(self._home, profile.name, found.id).folder
            if self.settings.autoplay:
                check_autoplay(folder, profile.identity.public)
            self.settings = replace(self.settings, level=level_named(folder.summary().level))
            async with self._on_network(folder.contacts().port) as listener:
                return await self._play(profile, listener, folder, None)

    def quit_lobby(self) -> None:
        self.leaving_lobby.cancel()
        if self.lobby:
            self.lobby.quit()

    @property
    def stored_terms(self) -> bytes | None:
        """The id of the game that the lobby was dealing, which may have begun."""
        return self._game_id if self._last_lobby and self._last_lobby.folder else None

    async def _wait_at(
        self,
        link: Link,
        profile: Profile,
        me: Player,
        listener: Listener,
        code: str | None = None,
        rematch: Rematch | None = None,
    ) -> tuple[GameFolder, list[Link]]:
        def keep(gathering: Gathering) -> GameFolder:
            return self._keep(profile, me, listener, gathering, table.addresses_in(gathering))

        guests = guest_players(profile.identity, self._guests.names, self._random)
        port = self._own.forwarded_port or listener.port
        join = Join(me, port, guests, self._guests.held + self.settings.guests)
        joiner = JoinerLobby(join, profile.identity, self._random, code, rematch)
        table = listener.joined = JoinedTable(joiner, listener.endpoint, link)
        lobby: LobbyLinks = LobbyLinks(
            joiner, partial(self._show_in_lobby, me), keep, lambda: self._sit_in(lobby)
        )
        await table.run(lobby)
        return await lobby.hand_over()

    def _sit_in(self, lobby: LobbyLinks) -> None:
        if self.lobby is None:
            self.lobby = self._last_lobby = lobby
            self._guests.hold(self.settings.guests)

    def _keep(
        self,
        profile: Profile,
        me: Player,
        listener: Listener,
        gathering: Gathering,
        peers: Mapping[bytes, HostAndPort],
    ) -> GameFolder:
        contacts = Contacts(listener.port, {peer.hex(): (address,) for peer, address in peers.items()})
        self._game_id = gathering.terms.game_id
        return open_game(profile, me, gathering, contacts, self.settings)

    @asynccontextmanager
    async def _on_network(self, usual_port: int) -> AsyncIterator[Listener]:
        async with open_endpoint(Identity(secrets.token_bytes(32)), self._network) as endpoint:
            yield Listener(endpoint, self.settings.port, usual_port, self._note_version)

    async def _start(self, gather: _Gather, usual_port: int) -> Ending | None:
        with open_profile(self._home, self.settings.name, "Choose another name with --name.") as profile:
            kind: PlayerKind = "autoplay" if self.settings.autoplay else "person"
            me = new_player(profile.identity, profile.name, kind, profile.identity, self._random)
            async with self._on_network(usual_port) as listener:
                try:
                    with self.leaving_lobby:
                        folder, links = await gather(profile, me, listener)
                finally:
                    self.lobby = None
                if self.leaving_lobby.cancel_called:
                    if self._last_lobby:
                        await self._last_lobby.flush()
                    return None
                return await self._play(profile, listener, folder, links)

    async def _play(
        self, profile: Profile, listener: Listener, folder: GameFolder, from_lobby: Sequence[Link] | None
    ) -> Ending | None:
        is_resumed = from_lobby is None
        match = self.match = Match(
            listener.endpoint,
            profile.identity,
            self._own,
            folder,
            self.settings,
            self._screen,
            self._guests,
            self._pacing,
            is_resumed,
        )
        listener.begin_game(match.mesh)
        try:
            await match.run(from_lobby or (), listener.open)
        except BaseException:  # Ctrl-C too
            with suppress(Problem):  # the journal has it all, and the first fault is the one to tell
                save_record(match.seat, folder)
            raise
        finally:
            self._guests.end_game()
        if not self.settings.audits:
            return None
        return await trio.to_thread.run_sync(file_game, match.party, folder, match.hands_over)

    @cached_property
    def _known(self) -> Acquaintances:
        """They are read once, however often a stranger dials."""
        return Acquaintances(game.summary for game in past_games(self.settings.name, self._home)[0])

    def _name_of(self, key: bytes | None) -> str | None:
        return self._known.name_of(key)

    def _note_version(self, other: OtherVersion) -> None:
        """Of somebody who has dialled this host's lobby."""
        if name := self._name_of(other.peer):
            self._versions.tell_of_player(other, name)
        else:
            self._versions.tell_of_stranger(other)

    def _show_in_lobby(self, me: Player, update: Update) -> None:
        """Only the owner is told of strangers, and of what this profile remembers of the people here."""
        for guest in () if isinstance(update, Notice | DoorView) else self._guests.all:
            guest.show(update)
        if isinstance(update, LobbyView):
            update = self._known.remark_on(update, me.identity)
        elif isinstance(update, DoorView):
            update = self._known.remark_on_callers(update)
        self._screen(update)
