"""The host's side of a lobby. Gathering the players is all that a host does."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import trio

from p2pfish.app.lobby import Gathering, lobby_view, next_request, team_places
from p2pfish.app.settings import TablePlan
from p2pfish.app.updates import Notice, Screen
from p2pfish.net.addresses import Address
from p2pfish.net.advert import advert_text
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.passcode import Exchange, Guesses
from p2pfish.table.terms import write_terms
from p2pfish.wire.codec import Malformed, encode
from p2pfish.wire.lobby import (
    CodeProof,
    Join,
    Knock,
    Lobby,
    Private,
    Refusal,
    Refused,
    Start,
    Whereabouts,
    as_seated,
)
from p2pfish.wire.log import Player
from p2pfish.wire.names import folded


@dataclass
class _Joiner:
    player: Player
    link: Link
    address: Address
    watching: trio.CancelScope = field(default_factory=trio.CancelScope)
    released: trio.Event = field(default_factory=trio.Event)  # the lobby has stopped reading the link


class _TurnedAway(Exception):
    def __init__(self, reason: Refusal) -> None:
        self.reason = reason


class Host:
    def __init__(self, plan: TablePlan, own: Sequence[Player], screen: Screen) -> None:
        self._plan = plan
        self._own = own
        self._screen = screen
        self._joiners: list[_Joiner] = []
        self._guesses = Guesses()
        self._full = trio.Event()

    @property
    def _roster(self) -> list[Player]:
        return [*self._own, *(joiner.player for joiner in self._joiners)]

    @property
    def _free_seats(self) -> int:
        return self._plan.rules.seats - len(self._roster)

    def advert(self) -> dict[str, str]:
        return advert_text(
            self._plan.name, self._own[0].identity, self._plan.rules.kind.name, self._free_seats
        )

    def _lobby(self) -> Lobby:
        plan, rules = self._plan, self._plan.rules
        players = as_seated(self._roster)
        return Lobby(plan.name, rules.kind.name, rules.seats, rules.settings(), players, plan.teams)

    async def fill(self) -> None:
        self._announce()
        await self._full.wait()
        for joiner in self._joiners:
            joiner.watching.cancel()
            await joiner.released.wait()

    def start(self) -> Gathering:
        terms = write_terms(self._plan.rules, self._roster, team_places(self._plan.teams, self._roster))
        addresses = {joiner.player.identity: joiner.address for joiner in self._joiners}
        peers = tuple(
            Whereabouts(who, host.partition("%")[0], port) for who, (host, port) in addresses.items()
        )
        for joiner in self._joiners:
            joiner.link.send(encode(Start(terms.encoded, peers)))
        return Gathering(terms, [joiner.link for joiner in self._joiners], addresses)

    async def serve(self, link: Link) -> None:
        """Answer a look, and seat the visitor if they go on to ask. Otherwise the link is closed."""
        try:
            if self._plan.code:
                link.send(encode(Private(self._plan.name, self._free_seats)))
                await self._check_code(link, self._plan.code)
            link.send(encode(self._lobby()))
            if isinstance(join := await next_request(link), Join):
                self._check_player(join.player, link)
                await self._seat(link, join)
                return
        except _TurnedAway as refusal:
            link.send(encode(Refused(refusal.reason)))
            await next_request(link)  # until they hang up, so that the refusal arrives
        except Malformed:
            pass
        link.close()

    async def _check_code(self, link: Link, code: str) -> None:
        """The visitor proves it first, so that a guess is judged and counted in one step."""
        if not isinstance(knock := await next_request(link), Knock):
            raise _TurnedAway("wrong-code")
        self._check_may_guess(link)
        exchange = Exchange(code, link.peer, self._own[0].identity, is_host=True)
        exchange.finish(knock.message)
        link.send(encode(Knock(exchange.message)))
        if not isinstance(answer := await next_request(link), CodeProof):
            raise _TurnedAway("wrong-code")
        self._check_may_guess(link)
        if not exchange.is_proved_by(answer.proof):
            self._guesses.count_wrong(link.address.host)
            locked = " That is too many: open the table again, for a new code." * self._guesses.are_spent
            self._screen(Notice(f"Somebody at {link.address.host} gave a wrong code.{locked}"))
            raise _TurnedAway("wrong-code")
        link.send(encode(CodeProof(exchange.proof)))

    def _check_may_guess(self, link: Link) -> None:
        if self._full.is_set():
            raise _TurnedAway("full")
        if not self._guesses.allows(link.address.host):
            raise _TurnedAway("locked")

    def _check_player(self, player: Player, link: Link) -> None:
        if not player.identity == player.runner == link.peer or player.kind == "bot":
            raise Malformed("a seat for somebody else")
        names = {folded(seated.name) for seated in self._roster}
        named = {folded(name) for team in self._plan.teams for name in team}
        if self._full.is_set():
            raise _TurnedAway("full")
        if folded(player.name) in names:
            raise _TurnedAway("name-taken")
        if any(seated.identity == player.identity for seated in self._roster):
            raise _TurnedAway("identity-taken")
        if len(names | named | {folded(player.name)}) > self._plan.rules.seats:
            raise _TurnedAway("reserved")

    async def _seat(self, link: Link, join: Join) -> None:
        """Keep a player's seat until the game starts, or until they leave."""
        joiner = _Joiner(join.player, link, Address(link.address.host, join.port))
        link.is_visitor = False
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
        lobby = self._lobby()
        self._screen(lobby_view(lobby))
        for joiner in self._joiners:
            joiner.link.send(encode(lobby))
        if not self._free_seats:
            self._full.set()
