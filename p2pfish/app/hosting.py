"""The host's side of a lobby. Gathering the players is all that a host does."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import trio

from p2pfish.app.lobby import Gathering, lobby_view, team_places
from p2pfish.app.settings import TablePlan
from p2pfish.app.updates import Screen
from p2pfish.net.addresses import Address
from p2pfish.net.advert import advert_text
from p2pfish.net.link import Link, LinkClosed
from p2pfish.table.terms import write_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import Join, Lobby, Refusal, Refused, Start, Whereabouts, as_seated
from p2pfish.wire.log import Player
from p2pfish.wire.names import folded


@dataclass
class _Joiner:
    player: Player
    link: Link
    address: Address
    watching: trio.CancelScope = field(default_factory=trio.CancelScope)
    released: trio.Event = field(default_factory=trio.Event)  # the lobby has stopped reading the link


class Host:
    def __init__(self, plan: TablePlan, own: Sequence[Player], screen: Screen) -> None:
        self._plan = plan
        self._own = own
        self._screen = screen
        self._joiners: list[_Joiner] = []
        self._full = trio.Event()
        self._adverts, self.adverts = trio.open_memory_channel[dict[str, str]](1)

    @property
    def _roster(self) -> list[Player]:
        return [*self._own, *(joiner.player for joiner in self._joiners)]

    def lobby(self) -> Lobby:
        plan, rules = self._plan, self._plan.rules
        players = as_seated(self._roster)
        return Lobby(plan.name, rules.kind.name, rules.seats, rules.settings(), players, plan.teams)

    async def gather(self) -> Gathering:
        self._announce()
        await self._full.wait()
        terms = write_terms(self._plan.rules, self._roster, team_places(self._plan.teams, self._roster))
        addresses = {joiner.player.identity: joiner.address for joiner in self._joiners}
        peers = tuple(
            Whereabouts(who, host.partition("%")[0], port) for who, (host, port) in addresses.items()
        )
        for joiner in self._joiners:
            joiner.watching.cancel()
            await joiner.released.wait()
            joiner.link.send(encode(Start(terms.encoded, peers)))
        return Gathering(terms, [joiner.link for joiner in self._joiners], addresses)

    def _refusal(self, player: Player) -> Refusal | None:
        names = {folded(seated.name) for seated in self._roster}
        named = {folded(name) for team in self._plan.teams for name in team}
        if self._full.is_set():
            return "full"
        if folded(player.name) in names:
            return "name-taken"
        if any(seated.identity == player.identity for seated in self._roster):
            return "identity-taken"
        return "reserved" if len(names | named | {folded(player.name)}) > self._plan.rules.seats else None

    async def admit(self, link: Link, join: Join) -> None:
        player = join.player
        if not player.identity == player.runner == link.peer or player.kind == "bot":
            link.close()
        elif refusal := self._refusal(player):
            link.send(encode(Refused(refusal)))
            with trio.move_on_after(limits.HANDSHAKE_SECONDS):
                await link.receive()  # until they hang up, so that the refusal arrives
            link.close()
        else:
            await self._seat(link, join)

    async def _seat(self, link: Link, join: Join) -> None:
        """Keep a player's seat until the game starts, or until they leave."""
        joiner = _Joiner(join.player, link, Address(link.address.host, join.port))
        self._joiners.append(joiner)
        self._announce()
        with joiner.watching:
            with suppress(LinkClosed):
                await link.receive()  # a seated player has nothing more to say in the lobby
            link.close()
        joiner.released.set()
        if not self._full.is_set():
            self._joiners.remove(joiner)
            self._announce()

    def _announce(self) -> None:
        lobby = self.lobby()
        view = lobby_view(lobby)
        self._screen(view)
        for joiner in self._joiners:
            joiner.link.send(encode(lobby))
        with suppress(trio.WouldBlock):
            self.adverts.receive_nowait()  # only the latest is worth advertising
        self._adverts.send_nowait(
            advert_text(lobby.table, self._own[0].identity, lobby.game, view.free_seats)
        )
        if not view.free_seats:
            self._full.set()
