"""One player's visit, from opening or finding a table to the audit. This is what a screen drives."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime

import msgspec
import trio

from p2pfish.app.finding import Chooser, find_table
from p2pfish.app.hosting import Host
from p2pfish.app.joining import reach, take_seat
from p2pfish.app.lobby import Gathering, new_player
from p2pfish.app.match import Match
from p2pfish.app.settings import Settings, TablePlan
from p2pfish.app.updates import Ending, Notice, Screen, TableOpened
from p2pfish.audit.report import Damaged
from p2pfish.audit.verdict import audit
from p2pfish.net.addresses import Address, parse_address
from p2pfish.net.discovery import NoDiscovery, advertise
from p2pfish.net.endpoint import Endpoint, open_endpoint
from p2pfish.net.link import Link
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove, Wish
from p2pfish.store.games import GameFolder, Summary
from p2pfish.store.profile import Profile, default_home, open_profile
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.lobby import Connect, Join, Look, Refused
from p2pfish.wire.log import Player
from p2pfish.wire.record import encode_record

_decode_request = Decoder[Look | Join | Connect](Look | Join | Connect)


class Session:
    def __init__(self, settings: Settings, screen: Screen) -> None:
        self._settings = settings
        self._screen = screen
        self._network = Network(settings.interface)
        self._lobby_scope = trio.CancelScope()
        self._host: Host | None = None
        self._match: Match | None = None
        self._match_began = trio.Event()

    async def host(self, plan: TablePlan) -> Ending | None:
        """Open a table and play. Returns None if the player leaves the lobby."""

        async def gather(endpoint: Endpoint, me: Player, port: int) -> Gathering:
            owner = endpoint.identity
            bots = [new_player(owner.for_bot(name), name, "bot", owner) for name in plan.bots]
            self._host = Host(plan, [me, *bots], self._screen)
            addresses = tuple(str(Address(address, port)) for address in self._network.addresses())
            self._screen(TableOpened(plan.name, addresses, port))
            if plan.is_advertised and len(bots) + 1 < plan.rules.seats:
                endpoint.nursery.start_soon(self._advertise, self._host, port)
            return await self._host.gather()

        return await self._run(gather)

    async def join(self, table: str | None, choose: Chooser | None = None) -> Ending | None:
        """Join a table by its address or name, or whichever is nearby, and play."""
        address = parse_address(table) if table else None

        async def gather(endpoint: Endpoint, me: Player, port: int) -> Gathering:
            if address:
                link, lobby = await reach(endpoint, str(address), [address], None)
            else:
                advert = await find_table(self._network, table, choose, self._screen)
                link, lobby = await reach(endpoint, str(advert), advert.addresses, advert.host)
            return await take_seat(link, lobby, Join(me, port), self._screen)

        return await self._run(gather)

    def move(self, wish: Wish) -> None:
        """Raises IllegalMove, and then nothing is sent."""
        if self._match is None:
            raise IllegalMove("The game hasn't started yet.")
        self._match.move(wish)

    def quit(self) -> None:
        self._lobby_scope.cancel()
        if self._match:
            self._match.quit()

    def hold_bots(self, held: bool) -> None:
        """Keep this player's own bots from moving, while the player composes a declaration."""
        if self._match:
            self._match.hold_bots(held)

    async def _run(self, gather: Callable[[Endpoint, Player, int], Awaitable[Gathering]]) -> Ending | None:
        with open_profile(self._settings.home or default_home(), self._settings.name) as profile:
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
                return await self._play(profile, me, endpoint, gathering)

    async def _play(
        self, profile: Profile, me: Player, endpoint: Endpoint, gathering: Gathering
    ) -> Ending | None:
        terms = gathering.terms
        folder = GameFolder.create(profile.folder, me.nonce)
        started = datetime.now().astimezone().replace(microsecond=0)
        names = tuple(player.name for player in terms.roster)
        summary = Summary(terms.game_id.hex(), started, terms.rules.kind.name, me.name, names)
        folder.save_summary(summary)
        match = self._match = Match(endpoint, gathering, folder, self._settings, self._screen)
        self._match_began.set()
        try:
            await match.run()
        finally:  # after Ctrl-C too
            record = encode_record(match.seat.record())
            folder.save_record(record)
        return await _audit_and_file(record, folder, summary) if self._settings.audits else None

    async def _advertise(self, host: Host, port: int) -> None:
        try:
            await advertise(self._network, port, host.adverts)
        except NoDiscovery as problem:
            self._screen(Notice(f"{problem.cause} Others can still join by address."))

    async def _answer(self, link: Link) -> None:
        """Serve a new link: a look, perhaps followed by a join, or a player's link for the running game."""
        request = await _next_request(link)
        if isinstance(request, Look):
            link.send(encode(self._host.lobby() if self._host else Refused("no-table")))
            request = await _next_request(link)
        if isinstance(request, Join) and self._host:
            await self._host.admit(link, request)
            return
        if isinstance(request, Connect):
            with trio.move_on_after(limits.HANDSHAKE_SECONDS):
                await self._match_began.wait()  # their copy of the terms may have come before ours
            if self._match and request.game_id == self._match.terms.game_id:
                await self._match.mesh.carry(link)
        link.close()


async def _next_request(link: Link) -> Look | Join | Connect | None:
    with trio.move_on_after(limits.HANDSHAKE_SECONDS), suppress(Malformed):
        return _decode_request(await link.receive())
    return None


async def _audit_and_file(record: bytes, folder: GameFolder, summary: Summary) -> Ending:
    report = await trio.to_thread.run_sync(audit, record, abandon_on_cancel=True)
    if isinstance(report, Damaged):
        raise Problem(
            f"The game's own record fails its audit. {report.reason}", f"It is in {folder.record_path}."
        )
    seats = tuple(person.name for person in report.people)
    folder.save_summary(
        msgspec.structs.replace(
            summary, seats=seats, scores=report.scores, winners=report.winners, verdict=report.verdict
        )
    )
    if report.verdict == "opened":
        folder.remove_journals()  # the record now holds all that they did
    return Ending(report, folder.record_path)
