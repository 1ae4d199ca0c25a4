"""One player's visit, from opening, joining or resuming a game to the audit. A screen drives it."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import trio

from p2pfish.app.acquaintances import Acquaintances
from p2pfish.app.filing import file_game, open_game, save_record, unfinished_game
from p2pfish.app.finding import Chooser, find_table
from p2pfish.app.history import past_games
from p2pfish.app.hosting import Host
from p2pfish.app.joining import enter, reach, take_seat
from p2pfish.app.lobby import Gathering, new_player, next_request
from p2pfish.app.match import Match
from p2pfish.app.settings import Settings, TablePlan
from p2pfish.app.updates import Ending, LobbyView, Notice, Screen, TableOpened, Update
from p2pfish.crypto.identity import fingerprint
from p2pfish.net.addresses import Address, parse_address
from p2pfish.net.advert import TABLES
from p2pfish.net.discovery import advertise
from p2pfish.net.endpoint import Endpoint, open_endpoint
from p2pfish.net.link import Link
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove, Wish
from p2pfish.store.games import Contacts, GameFolder
from p2pfish.store.profile import default_home, open_profile
from p2pfish.wire import limits
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import Connect, Join, Look, Refused
from p2pfish.wire.log import Player


class Session:
    def __init__(self, settings: Settings, screen: Screen) -> None:
        self.name = settings.name
        self._settings = settings
        self._screen = screen
        self._home = settings.home or default_home()
        self._network = Network(settings.interface)
        self._lobby_scope = trio.CancelScope()
        self._host: Host | None = None
        self._match: Match | None = None
        self._match_began = trio.Event()

    @property
    def can_resume(self) -> bool:
        return self._match is not None and not self._match.seat.has_stopped

    async def host(self, plan: TablePlan) -> Ending | None:
        """Open a table and play. Returns None if the player leaves the lobby."""

        async def gather(endpoint: Endpoint, me: Player, port: int) -> Gathering:
            owner = endpoint.identity
            bots = [new_player(owner.for_bot(name), name, "bot", owner) for name in plan.bots]
            self._host = Host(plan, [me, *bots], self._lobby_screen(me))
            self._screen(TableOpened(plan.name, self._addresses(port), port, plan.code))
            if plan.is_advertised and len(bots) + 1 < plan.rules.seats:
                endpoint.nursery.start_soon(self._advertise, self._host, port)
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._tell_of_new_addresses, port)
                await self._host.fill()
                nursery.cancel_scope.cancel()
            return self._host.start()

        return await self._start(gather)

    async def join(
        self, table: str | None, choose: Chooser | None = None, code: str | None = None
    ) -> Ending | None:
        """Join a table by its address or name, or whichever is nearby, and play."""
        address = parse_address(table) if table else None

        async def gather(endpoint: Endpoint, me: Player, port: int) -> Gathering:
            if address:
                link, front = await reach(endpoint, str(address), [address], None)
            else:
                advert = await find_table(self._network, table, code is not None, choose, self._screen)
                link, front = await reach(endpoint, str(advert), advert.addresses, advert.host)
            lobby = await enter(link, front, me, code)
            return await take_seat(link, lobby, Join(me, port), self._lobby_screen(me))

        return await self._start(gather)

    async def resume(self) -> Ending | None:
        """Go back into this profile's latest unfinished game."""
        unfinished_game(self._home, self.name)  # so that a mistyped name makes no profile
        with open_profile(self._home, self.name, if_busy="Go on there, or end it first.") as profile:
            folder = unfinished_game(self._home, profile.name)
            contacts = folder.contacts()
            async with open_endpoint(profile.identity, self._network) as endpoint:
                port = endpoint.listen(self._settings.port, self._answer, usual=contacts.port)
                return await self._play(endpoint, folder, replace(contacts, port=port), None)

    def move(self, wish: Wish) -> None:
        """Raises IllegalMove, and then nothing is sent."""
        self._running().move(wish)

    def vote(self, go_on: bool, without: int | None = None) -> None:
        """Vote on going on without the missing, or start a vote on a seat. Raises IllegalMove."""
        self._running().vote(go_on, without)

    def quit(self) -> None:
        self._lobby_scope.cancel()
        if self._match:
            self._match.quit()

    def hold_bots(self, held: bool) -> None:
        """Keep this player's own bots from moving, while the player composes a declaration."""
        if self._match:
            self._match.hold_bots(held)

    def _running(self) -> Match:
        if self._match is None:
            raise IllegalMove("The game hasn't started yet.")
        return self._match

    async def _start(self, gather: Callable[[Endpoint, Player, int], Awaitable[Gathering]]) -> Ending | None:
        with open_profile(self._home, self.name, if_busy="Choose another name with --name.") as profile:
            identity = profile.identity
            me = new_player(
                identity, profile.name, "autoplay" if self._settings.autoplay else "person", identity
            )
            async with open_endpoint(identity, self._network) as endpoint:
                port = endpoint.listen(self._settings.port, self._answer)
                with self._lobby_scope:
                    gathering = await gather(endpoint, me, port)
                if self._lobby_scope.cancel_called:
                    return None
                # No task has run since, so a host has its journal before its start message goes out.
                folder = open_game(profile, me, gathering, port)
                return await self._play(endpoint, folder, folder.contacts(), gathering.links)

    async def _play(
        self, endpoint: Endpoint, folder: GameFolder, contacts: Contacts, from_lobby: Sequence[Link] | None
    ) -> Ending | None:
        match = self._match = Match(
            endpoint, folder, contacts, self._settings, self._screen, from_lobby is None
        )
        self._match_began.set()
        try:
            await match.run(from_lobby or ())
        except BaseException:  # Ctrl-C too
            with suppress(Problem):  # the journal has it all, and the first fault is the one to tell
                save_record(match.seat, folder)
            raise
        return await file_game(match.seat, folder) if self._settings.audits else None

    def _lobby_screen(self, me: Player) -> Screen:
        """The screen, with what this profile remembers of the people in a lobby."""
        past = Acquaintances(game.summary for game in past_games(self.name, self._home)[0])

        def show(update: Update) -> None:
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
                self._screen(Notice(f"This computer's address has changed: p2pfish join {now}"))

    async def _advertise(self, host: Host, port: int) -> None:
        def tell(trouble: Problem) -> None:
            self._screen(Notice(f"{trouble.cause} Others can still join by address."))

        await advertise(self._network, TABLES.kind, port, host.advert, tell)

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
