"""One player's visit, from opening, joining or resuming a game to the audit. A screen drives it."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

import trio

from p2pfish import DEFAULT_PORT
from p2pfish.app.evening.guests import Guest, Guests
from p2pfish.app.history.acquaintances import Acquaintances
from p2pfish.app.history.filing import file_game, open_game, save_record
from p2pfish.app.history.past_games import past_games
from p2pfish.app.history.unfinished import check_autoplay, unfinished_game
from p2pfish.app.match.match import Match, Pacing
from p2pfish.app.nearby.dialling import enter, reach
from p2pfish.app.nearby.tables import Chooser, find_table
from p2pfish.app.nearby.version_notices import VersionNotices
from p2pfish.app.settings import Settings, TablePlan
from p2pfish.app.shell import quoted, resume_command
from p2pfish.bots.levels import level_named
from p2pfish.crypto.identity import fingerprint
from p2pfish.lobby.effects import Gathering, LobbySide, guest_players, new_player, next_request
from p2pfish.lobby.host import Host
from p2pfish.lobby.joiner import Joiner
from p2pfish.net.addresses import Address, parse_address
from p2pfish.net.advert import TABLES, Advert
from p2pfish.net.discovery import advertise
from p2pfish.net.endpoint import Endpoint, open_endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.link import Link
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove, Wish
from p2pfish.store.games import Contacts, GameFolder, Summary
from p2pfish.store.profile import default_home, open_profile
from p2pfish.table.seat.chat import TOO_FAST, Allowance, checked_line
from p2pfish.view.updates import Ending, LobbyView, Notice, Screen, TableOpened, Update
from p2pfish.wire import limits
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import Connect, Join, Lobby, Look, Refused
from p2pfish.wire.log import Player
from p2pfish.wire.names import harmless

_FREE_SEAT_SECONDS = 0.2
_Gather = Callable[[Endpoint, Player, int], Awaitable[Gathering]]


class Session:
    def __init__(self, settings: Settings, screen: Screen, guests: Guests | None = None) -> None:
        self.name = settings.name
        self.guests = guests or Guests(settings)
        self.level = settings.level
        self.pacing = Pacing(settings.pace)
        self._settings = settings
        self._screen = screen
        self._home = settings.home or default_home()
        self._network = Network(settings.interface)
        self._lobby_scope = trio.CancelScope()
        self._host: Host | None = None
        self._match: Match | None = None
        self._match_began = trio.Event()
        self._lobby_chat = Allowance()
        self._versions = VersionNotices(self.name, screen, "play together")

    @property
    def can_resume(self) -> bool:
        return self._match is not None and (not self._match.seat.has_stopped or self._match.hands_over)

    @property
    def as_host(self) -> Host:
        if self._host is None:
            raise Problem("Only the host can do that.")
        return self._host

    @property
    def game_id(self) -> str:
        return self._running().terms.game_id.hex()

    async def host(self, plan: TablePlan, usual_port: int = DEFAULT_PORT) -> Ending | None:
        """Open a table and play. Returns None if the player leaves the lobby."""

        async def gather(endpoint: Endpoint, me: Player, port: int) -> Gathering:
            host = self._host = Host(plan, me, endpoint.identity, self._lobby_screen(me))
            self._screen(TableOpened(plan.name, self._addresses(port), port, plan.code, plan.invited is None))
            self._sit_in(host)
            if self.guests.all:
                await host.bring(self.guests.names, self.guests.held)
            async with trio.open_nursery() as nursery:
                if plan.is_advertised:
                    nursery.start_soon(self._advertise, endpoint, host, port)
                nursery.start_soon(self._tell_of_new_addresses, port)
                await host.fill()
                nursery.cancel_scope.cancel()
            return host.start()

        return await self._start(gather, usual_port)

    async def join(
        self, table: str | Advert | None, choose: Chooser | None = None, code: str | None = None
    ) -> Ending | None:
        """Join a table by its advertisement, address or name, or whichever is nearby, and play."""
        address = parse_address(table) if isinstance(table, str) else None

        async def gather(endpoint: Endpoint, me: Player, port: int) -> Gathering:
            if address:
                link, front = await reach(endpoint, str(address), [address], None, self._name_of)
            else:
                advert = (
                    table
                    if isinstance(table, Advert)
                    else await find_table(self._network, table, code is not None, choose, self._screen)
                )
                link, front = await reach(endpoint, str(advert), advert.addresses, advert.host, self._name_of)
            join = self._join_message(endpoint, me, port)
            return await self._wait_at(endpoint, link, await enter(link, front, join, code), join)

        return await self._start(gather, DEFAULT_PORT)

    async def play_again(self, last: "Session") -> Ending | None:
        """One of the last game's players opens the table, and the others wait for it."""
        rematch = last._running().rematch()
        self.guests.free_bots_seats()
        self._settings = replace(self._settings, port=self._settings.port or None)  # "any" is now that one
        if rematch.host.identity == last._running().seat.identity.public:
            return await self.host(rematch.plan(), rematch.port)

        async def gather(endpoint: Endpoint, me: Player, port: int) -> Gathering:
            self._screen(Notice(f"Waiting for {rematch.host.name} to choose a rematch too…"))
            link, lobby = await rematch.find(endpoint)
            return await self._wait_at(endpoint, link, lobby, self._join_message(endpoint, me, port))

        return await self._start(gather, rematch.port)

    async def resume(self, game_id: str | None = None) -> Ending | None:
        """Go back into the game of this profile's whose id starts so: by default, the latest."""
        found = unfinished_game(self._home, self.name, game_id).summary  # so a mistyped name makes no profile
        if_busy = f"Go on there, or end it and then type: {resume_command(self.name, found.id)}"
        with open_profile(self._home, self.name, if_busy) as profile:
            folder = unfinished_game(self._home, profile.name, found.id).folder
            if self._settings.autoplay:
                check_autoplay(folder, profile.identity.public)
            contacts, self.level = folder.contacts(), level_named(folder.summary().level)
            async with open_endpoint(profile.identity, self._network) as endpoint:
                port = endpoint.listen(
                    self._settings.port, self._answer, contacts.port, self._note_other_version
                )
                return await self._play(endpoint, folder, replace(contacts, port=port), None)

    def move(self, wish: Wish, guest: Guest | None = None) -> None:
        """Raises IllegalMove, and then nothing is sent."""
        self._running().move(wish, guest)

    def say(self, text: str, guest: Guest | None = None) -> None:
        """Chat to the whole table. Raises IllegalMove."""
        if self.guests.lobby is None:
            self._running().say(text, guest)
            return
        line, now = checked_line(text), trio.current_time()
        if not self._lobby_chat.has_room(self, now, is_own=True):
            raise IllegalMove(TOO_FAST)
        self._lobby_chat.spend(self, now)
        self.guests.lobby.say(guest.name if guest and guest.name else self.name, line)

    def vote(self, go_on: bool, without: int | None = None) -> None:
        """Vote on going on without the missing, or start a vote on a seat. Raises IllegalMove."""
        self._running().vote(go_on, without)

    def quit(self) -> None:
        self._lobby_scope.cancel()
        if self._match:
            self._match.quit()

    def put_aside(self) -> None:
        """Leave the lobby, or save the game so that it can be resumed."""
        self._lobby_scope.cancel()
        if self._match:
            self._match.put_aside()

    def hold_bots(self, held: bool, who: Hashable = None) -> None:
        """Keep this computer's bots from moving, while somebody at it composes a declaration."""
        if not held:
            self.pacing.holds.pop(who, None)
        elif self._match and self._match.terms.rules.kind.has_teams:
            self.pacing.holds.setdefault(who, trio.current_time())

    def _running(self) -> Match:
        if self._match is None:
            raise IllegalMove("The game hasn't started yet.")
        return self._match

    def _join_message(self, endpoint: Endpoint, me: Player, port: int) -> Join:
        guests = guest_players(endpoint.identity, self.guests.names)
        return Join(me, port, guests, self.guests.held + self._settings.guests)

    async def _wait_at(self, endpoint: Endpoint, link: Link, lobby: Lobby, join: Join) -> Gathering:
        joiner = Joiner(link, lobby, join, endpoint.identity, self._lobby_screen(join.player))
        return await joiner.wait(on_seated=lambda: self._sit_in(joiner))

    def _sit_in(self, lobby: LobbySide) -> None:
        self.guests.lobby = lobby
        self.guests.hold(self._settings.guests)

    async def _start(self, gather: _Gather, usual_port: int) -> Ending | None:
        with open_profile(self._home, self.name, "Choose another name with --name.") as profile:
            identity = profile.identity
            me = new_player(
                identity, profile.name, "autoplay" if self._settings.autoplay else "person", identity
            )
            async with open_endpoint(identity, self._network) as endpoint:
                port = endpoint.listen(
                    self._settings.port, self._answer, usual_port, self._note_other_version
                )
                try:
                    with self._lobby_scope:
                        gathering = await gather(endpoint, me, port)
                finally:
                    self.guests.lobby = None
                if self._lobby_scope.cancel_called:
                    return None
                # No task has run since, so a host has its journal before its start message goes out.
                folder = open_game(profile, me, gathering, port, replace(self._settings, level=self.level))
                return await self._play(endpoint, folder, folder.contacts(), gathering.links)

    async def _play(
        self, endpoint: Endpoint, folder: GameFolder, contacts: Contacts, from_lobby: Sequence[Link] | None
    ) -> Ending | None:
        match = self._match = Match(
            endpoint,
            folder,
            contacts,
            replace(self._settings, level=self.level),
            self._screen,
            self.guests,
            self.pacing,
            from_lobby is None,
        )
        self._match_began.set()
        try:
            await match.run(from_lobby or ())
        except BaseException:  # Ctrl-C too
            with suppress(Problem):  # the journal has it all, and the first fault is the one to tell
                save_record(match.seat, folder)
            raise
        finally:
            self.guests.end_game()
        if not self._settings.audits:
            return None
        filing = partial(file_game, match.seat, folder, match.hands_over)
        self.guests.show_all(ending := await trio.to_thread.run_sync(filing))
        return ending

    @cached_property
    def _summaries(self) -> list[Summary]:
        """Of this profile's games, the oldest first. They are read once, however often a stranger dials."""
        return [game.summary for game in past_games(self.name, self._home)[0]]

    def _name_of(self, key: bytes | None) -> str | None:
        """The name under which this profile last played that key."""
        names = {met.fingerprint: met.name for game in self._summaries for met in game.met}
        return harmless(name) if key and (name := names.get(fingerprint(key))) else None

    async def _note_other_version(self, other: OtherVersion) -> None:
        if self._match:
            await self._match.mesh.note_other_version(other)
        elif self._host and (name := self._name_of(other.peer)):
            self._versions.tell_of_player(other, name)
        elif self._host:
            self._versions.tell_of_stranger(other)

    def _lobby_screen(self, me: Player) -> Screen:
        """Every screen here. The owner's adds what this profile remembers of the people in a lobby."""
        past = Acquaintances(self._summaries)

        def show(update: Update) -> None:
            if not isinstance(update, Notice):
                self.guests.show_all(update)
            if isinstance(update, LobbyView):
                others = [
                    person for person in update.people if person.fingerprint != fingerprint(me.identity)
                ]
                known = tuple(person.name for person in others if past.know(person))
                warnings = tuple(warning for person in others for warning in past.warnings(person))
                update = replace(update, known=known, warnings=warnings)
            self._screen(update)

        return show

    def _addresses(self, port: int) -> tuple[str, ...]:
        return tuple(str(Address(host, port)) for host in self._network.addresses())

    async def _tell_of_new_addresses(self, port: int) -> None:
        while True:
            best = self._addresses(port)[0]
            async with self._network.while_unchanged():
                await trio.sleep_forever()
            if (now := self._addresses(port)[0]) != best:
                self._screen(Notice(f"This computer's address has changed: p2pfish join {quoted(now)}"))

    async def _advertise(self, endpoint: Endpoint, host: Host, port: int) -> None:
        """From the first free seat on, and through the game."""

        def tell(trouble: Problem) -> None:
            self._screen(Notice(f"{trouble.cause} Others can still join by address."))

        while not host.free_seats:
            await trio.sleep(_FREE_SEAT_SECONDS)
        endpoint.nursery.start_soon(advertise, self._network, TABLES.kind, port, host.advert, tell)

    async def _answer(self, link: Link) -> None:
        """Serve a new link: a visitor to the lobby, or a player's link for the running game."""
        request = await next_request(link)
        if isinstance(request, Look) and self._host:
            await self._host.serve(link)
            return
        if isinstance(request, Look):
            link.send(encode(Refused("no-table")))
            await next_request(link)  # until they hang up, so that the refusal arrives
        elif isinstance(request, Connect):
            with trio.move_on_after(limits.HANDSHAKE_SECONDS):
                await self._match_began.wait()  # their copy of the terms may have come before ours
            if self._match and request.game_id == self._match.terms.game_id:
                await self._match.mesh.carry(link, is_dialled=False)
        link.close()
