"""One lobby and its game, from opening the profile and the listener to the audit."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from random import SystemRandom

import trio

from p2pfish import DEFAULT_PORT
from p2pfish.app.evening.guests import Guests
from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.app.history.acquaintances import Acquaintances
from p2pfish.app.history.filing import file_game, open_game, save_record
from p2pfish.app.history.past_games import past_games
from p2pfish.app.history.unfinished import check_autoplay, unfinished_game
from p2pfish.app.match.bot_timing import Pacing
from p2pfish.app.match.match import Match
from p2pfish.app.nearby.dialling import reach, reach_rematch
from p2pfish.app.nearby.tables import Chooser, find_table
from p2pfish.app.nearby.version_notices import VersionNotices
from p2pfish.app.settings import Settings
from p2pfish.app.shell import quoted, resume_command
from p2pfish.bots.levels import level_named
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.joiner import JoinerLobby
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.side import guest_players, new_player
from p2pfish.net.addresses import Address, parse_address
from p2pfish.net.advert import TABLES, Advert, advert_text
from p2pfish.net.discovery import advertise
from p2pfish.net.endpoint import Endpoint, open_endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.link import Link
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.store.games import Contacts, GameFolder
from p2pfish.store.profile import default_home, open_profile
from p2pfish.table.seat.news import Notice
from p2pfish.view.updates import Ending, Screen, TableOpened, Update
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.lobby import Connect, Echo, Join, Lobby, Look, Private, Refused
from p2pfish.wire.log import Player, PlayerKind
from p2pfish.words.phrase import Phrase

_FREE_SEAT_SECONDS = 0.2
_Gather = Callable[[Endpoint, Player, int], Awaitable[LobbyLinks]]
_decode_first = Decoder[Look | Echo | Connect](Look | Echo | Connect)


class Session:
    """Each of `host`, `join`, `play_again` and `resume` returns None if the player leaves the lobby."""

    def __init__(self, settings: Settings, screen: Screen, guests: Guests, pacing: Pacing) -> None:
        self.settings = settings
        self.lobby: LobbyLinks | None = None  # from having a seat in it until the deal
        self.match: Match | None = None
        self.leaving_lobby = trio.CancelScope()
        self._screen = screen
        self._guests = guests
        self._pacing = pacing
        self._home = settings.home or default_home()
        self._network = Network(settings.interface)
        self._random = SystemRandom()
        self._hosted: LobbyLinks | None = None  # it answers a look during the game too
        self._match_began = trio.Event()
        self._versions = VersionNotices(settings.name, screen, "notice.update-to-play")

    async def host(self, plan: TablePlan, usual_port: int = DEFAULT_PORT) -> Ending | None:
        async def gather(endpoint: Endpoint, me: Player, port: int) -> LobbyLinks:
            host = HostLobby(plan, me, endpoint.identity, self._random)
            lobby = self._hosted = LobbyLinks(host, partial(self._show_in_lobby, me))
            self._screen(TableOpened(plan.name, self._addresses(port), port, plan.code, plan.invited is None))
            self._sit_in(lobby)
            await lobby.bring(self._guests.names, self._guests.held)
            if plan.is_advertised:
                endpoint.nursery.start_soon(self._advertise, plan, host, me, port)
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._tell_of_new_addresses, port)
                await lobby.until_ready()
                nursery.cancel_scope.cancel()
            return lobby

        return await self._start(gather, usual_port)

    async def join(
        self, table: str | Advert | None, choose: Chooser | None = None, code: str | None = None
    ) -> Ending | None:
        """Join a table by its advertisement, address or name, or whichever is nearby."""
        address = parse_address(table) if isinstance(table, str) else None

        async def find(endpoint: Endpoint) -> tuple[Link, Lobby | Private]:
            if address:
                return await reach(endpoint, str(address), [address], None, self._known.name_of)
            advert = (
                table
                if isinstance(table, Advert)
                else await find_table(self._network, table, code is not None, choose, self._screen)
            )
            return await reach(endpoint, str(advert), advert.addresses, advert.host, self._known.name_of)

        return await self._start(partial(self._wait_at, find, code), DEFAULT_PORT)

    async def play_again(self, last: Match) -> Ending | None:
        """One of the last game's players opens the table, and the others wait for it."""
        rematch, addresses, port = last.rematch()
        if rematch.host.identity == last.seat.identity.public:
            return await self.host(rematch.plan, port)
        self._screen(Notice(Phrase("notice.awaiting-rematch", host=rematch.host.name)))
        find = partial(reach_rematch, rematch=rematch, addresses=addresses)
        return await self._start(partial(self._wait_at, find, None), port)

    async def resume(self, game_id: str | None = None) -> Ending | None:
        """Go back into the game of this profile's whose id starts so: by default, the latest."""
        name = self.settings.name
        found = unfinished_game(self._home, name, game_id).summary  # so a mistyped name makes no profile
        if_busy = f"Go on there, or end it and then type: {resume_command(name, found.id)}"
        with open_profile(self._home, name, if_busy) as profile:
            folder = unfinished_game(self._home, profile.name, found.id).folder
            if self.settings.autoplay:
                check_autoplay(folder, profile.identity.public)
            contacts = folder.contacts()
            self.settings = replace(self.settings, level=level_named(folder.summary().level))
            async with open_endpoint(profile.identity, self._network) as endpoint:
                port = endpoint.listen(self.settings.port, self._answer, contacts.port, self._note_version)
                return await self._play(endpoint, folder, replace(contacts, port=port), None)

    async def _wait_at(
        self,
        find: Callable[[Endpoint], Awaitable[tuple[Link, Lobby | Private]]],
        code: str | None,
        endpoint: Endpoint,
        me: Player,
        port: int,
    ) -> LobbyLinks:
        link, front = await find(endpoint)
        guests = guest_players(endpoint.identity, self._guests.names, self._random)
        join = Join(me, port, guests, self._guests.held + self.settings.guests)
        joiner = JoinerLobby(front, join, code, endpoint.identity, self._random)
        lobby: LobbyLinks = LobbyLinks(joiner, partial(self._show_in_lobby, me), lambda: self._sit_in(lobby))
        await lobby.carry(link)
        return lobby

    def _sit_in(self, lobby: LobbyLinks) -> None:
        self.lobby = lobby
        self._guests.hold(self.settings.guests)

    async def _start(self, gather: _Gather, usual_port: int) -> Ending | None:
        with open_profile(self._home, self.settings.name, "Choose another name with --name.") as profile:
            identity = profile.identity
            kind: PlayerKind = "autoplay" if self.settings.autoplay else "person"
            me = new_player(identity, profile.name, kind, identity, self._random)
            async with open_endpoint(identity, self._network) as endpoint:
                port = endpoint.listen(self.settings.port, self._answer, usual_port, self._note_version)
                try:
                    with self.leaving_lobby:
                        lobby = await gather(endpoint, me, port)
                finally:
                    self.lobby = None
                if self.leaving_lobby.cancel_called:
                    return None
                # No task runs in between, so a host has its journal before its start message goes out.
                gathering, links, contacts = lobby.start(port)
                folder = open_game(profile, me, gathering, contacts, self.settings)
                return await self._play(endpoint, folder, contacts, links)

    async def _play(
        self, endpoint: Endpoint, folder: GameFolder, contacts: Contacts, from_lobby: Sequence[Link] | None
    ) -> Ending | None:
        is_resumed = from_lobby is None
        seat_guests = partial(self._guests.begin_game, folder, is_resumed)
        match = self.match = Match(
            endpoint, folder, contacts, self.settings, self._screen, seat_guests, self._pacing, is_resumed
        )
        self._match_began.set()
        try:
            await match.run(from_lobby or ())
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

    async def _note_version(self, other: OtherVersion) -> None:
        if self.match:
            await self.match.mesh.note_other_version(other)
        elif self._hosted and (name := self._known.name_of(other.peer)):
            self._versions.tell_of_player(other, name)
        elif self._hosted:
            self._versions.tell_of_stranger(other)

    def _show_in_lobby(self, me: Player, update: Update) -> None:
        """Only the owner is told of strangers, and of what this profile remembers of the people here."""
        for guest in () if isinstance(update, Notice) else self._guests.all:
            guest.show(update)
        self._screen(self._known.remark_on(update, me.identity) if isinstance(update, LobbyView) else update)

    def _addresses(self, port: int) -> tuple[str, ...]:
        return tuple(str(Address(host, port)) for host in self._network.addresses())

    async def _tell_of_new_addresses(self, port: int) -> None:
        while True:
            best = self._addresses(port)[0]
            async with self._network.while_unchanged():
                await trio.sleep_forever()
            if (now := self._addresses(port)[0]) != best:
                self._screen(Notice(Phrase("notice.new-address", address=quoted(now))))

    async def _advertise(self, plan: TablePlan, host: HostLobby, me: Player, port: int) -> None:
        """From the first free seat on, and through the game."""

        def tell(trouble: Problem) -> None:
            self._screen(Notice(Phrase("notice.not-advertised", cause=trouble.cause)))

        while not host.free_seats:
            if host.is_ready:
                return
            await trio.sleep(_FREE_SEAT_SECONDS)
        await advertise(self._network, TABLES.kind, port, advert_text(plan.name, me.identity), tell)

    async def _answer(self, link: Link) -> None:
        """Serve a new link: a visitor to the lobby, or a player's link for the running game."""
        request = None
        with trio.move_on_after(limits.HANDSHAKE_SECONDS), suppress(Malformed):
            request = _decode_first(await link.receive())
        if isinstance(request, Look) and self._hosted:
            await self._hosted.carry(link)
            return
        with trio.move_on_after(limits.HANDSHAKE_SECONDS):
            if isinstance(request, Look | Echo):
                link.send(encode(Refused("no-table") if isinstance(request, Look) else request))
                await link.receive()  # until they hang up, so that the answer arrives
            elif request:
                await self._match_began.wait()  # their copy of the terms may have come before ours
        if isinstance(request, Connect) and self.match and request.game_id == self.match.terms.game_id:
            await self.match.mesh.carry(link, is_dialled=False)
        link.close()
