"""The host's side of a lobby. Gathering the players is all that a host does."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import trio

from p2pfish.app.settings import TablePlan
from p2pfish.crypto.identity import Identity, is_acceptable
from p2pfish.lobby.code_exchange import CodeExchange, Guesses
from p2pfish.lobby.effects import (
    Gathering,
    guest_players,
    lobby_view,
    next_request,
    refusal_of_guests,
    team_places,
)
from p2pfish.lobby.roster import Company, Roster, TurnedAway
from p2pfish.net.addresses import Address
from p2pfish.net.advert import advert_text
from p2pfish.net.link import Link, LinkClosed
from p2pfish.problem import Problem
from p2pfish.table.seat.chat import Allowance
from p2pfish.table.verifier.terms import write_terms
from p2pfish.view.updates import Notice, Said, Screen
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.lobby import (
    Bring,
    Brought,
    CodeProof,
    Join,
    Knock,
    Lobby,
    Private,
    Refused,
    Say,
    Start,
    Whereabouts,
)
from p2pfish.wire.log import Player

_decode_seated = Decoder[Bring | Say](Bring | Say)


@dataclass
class _Joiner:
    link: Link
    address: Address
    watching: trio.CancelScope = field(default_factory=trio.CancelScope)
    released: trio.Event = field(default_factory=trio.Event)  # the lobby has stopped reading the link


class Host:
    def __init__(self, plan: TablePlan, me: Player, identity: Identity, screen: Screen) -> None:
        self._plan = plan
        self._identity = identity
        self._screen = screen
        self._roster = Roster(plan, me, identity)
        self._joiners: dict[bytes, _Joiner] = {}
        self._guesses = Guesses()
        self._allowance = Allowance()
        self._shown: Lobby | None = None
        self._full = trio.Event()

    @property
    def free_seats(self) -> int:
        return self._roster.free_seats

    def advert(self) -> dict[str, str]:
        plan = self._plan
        return advert_text(plan.name, self._identity.public, plan.rules.kind.name, self.free_seats)

    async def fill(self) -> None:
        self._announce()
        await self._full.wait()
        for joiner in self._joiners.values():
            joiner.watching.cancel()
            await joiner.released.wait()

    def start(self) -> Gathering:
        roster = self._roster
        terms = write_terms(roster.rules, roster.players, team_places(roster.teams, roster.players))
        addresses = {who: joiner.address for who, joiner in self._joiners.items()}
        peers = tuple(
            Whereabouts(who, host.partition("%")[0], port) for who, (host, port) in addresses.items()
        )
        self._tell_joiners(Start(terms.encoded, peers))
        links = [joiner.link for joiner in self._joiners.values()]
        return Gathering(terms, links, addresses, self._plan.allows_guests)

    def add_bot(self) -> None:
        self._open_roster().add_bot()
        self._announce()

    def remove(self, name: str) -> None:
        """A bot, or a player with all their guests."""
        roster = self._open_roster()
        player = next((player for player in roster.players if player.name == name), None)
        if player in roster.own.bots and player:
            roster.remove_bot(player)
        elif player and (joiner := self._joiners.pop(player.identity, None)):
            joiner.link.send(encode(Refused("removed")))
            joiner.watching.cancel()
            roster.unseat(player.identity)
        else:
            raise Problem("There is no such player to remove.")
        self._announce()

    def set_teams(self, teams: Sequence[Sequence[str]]) -> None:
        self._open_roster().set_teams(teams)
        self._announce()

    def deal(self) -> None:
        """Start with those present."""
        roster = self._open_roster()
        try:
            roster.close_ranks()
        finally:
            self._announce()
        self._full.set()

    async def bring(self, names: Sequence[str], held: int) -> None:
        try:
            self._reseat(self._open_roster().own, guest_players(self._identity, names), held)
        except TurnedAway as refusal:
            raise refusal_of_guests(refusal.reason) from None
        self._announce()

    def say(self, name: str, text: str) -> None:
        self._screen(Said(name, text))
        self._tell_joiners(Say(name, text))

    def _open_roster(self) -> Roster:
        if self._full.is_set():
            raise Problem("The game has started.")
        return self._roster

    async def serve(self, link: Link) -> None:
        """Answer a look, and seat the visitor if they go on to ask. Otherwise the link is closed."""
        try:
            if self._plan.invited is not None and link.peer not in self._plan.invited:
                raise TurnedAway("no-table")
            if self._plan.code:
                link.send(encode(Private(self._plan.name, self.free_seats)))
                await self._check_code(link, self._plan.code)
            link.send(encode(self._roster.message()))
            if isinstance(join := await next_request(link), Join):
                self._admit(join, link)
                await self._keep_seat(_Joiner(link, Address(link.address.host, join.port)))
                return
        except TurnedAway as refusal:
            link.send(encode(Refused(refusal.reason)))
            await next_request(link)  # until they hang up, so that the refusal arrives
        except Malformed:
            pass
        link.close()

    async def _check_code(self, link: Link, code: str) -> None:
        """The visitor proves it first, so that a guess is judged and counted in one step."""
        if not isinstance(knock := await next_request(link), Knock):
            raise TurnedAway("wrong-code")
        self._check_may_guess(link)
        exchange = CodeExchange(code, link.peer, self._identity.public, is_host=True)
        exchange.finish(knock.message)
        link.send(encode(Knock(exchange.message)))
        if not isinstance(answer := await next_request(link), CodeProof):
            raise TurnedAway("wrong-code")
        self._check_may_guess(link)
        if not exchange.is_proved_by(answer.proof):
            self._guesses.count_wrong(link.address.host)
            locked = " That is too many: open the table again, for a new code." * self._guesses.are_spent
            self._screen(Notice(f"Somebody at {link.address.host} gave a wrong code.{locked}"))
            raise TurnedAway("wrong-code")
        link.send(encode(CodeProof(exchange.proof)))

    def _check_may_guess(self, link: Link) -> None:
        if self._full.is_set():
            raise TurnedAway("full")
        if not self._guesses.allows(link.address.host):
            raise TurnedAway("locked")

    def _admit(self, join: Join, link: Link) -> None:
        player = join.player
        if not player.identity == player.runner == link.peer or not player.has_computer:
            raise Malformed("a seat for somebody else")
        if player.identity in self._roster.companies and not self._full.is_set():
            raise TurnedAway("identity-taken")
        self._reseat(Company(player), join.guests, join.held)

    def _reseat(self, company: Company, guests: tuple[Player, ...], held: int) -> None:
        runner = company.person.identity
        if not all((g.kind, g.runner) == ("guest", runner) and is_acceptable(g.identity) for g in guests):
            raise Malformed("a guest who is not theirs")
        if self._full.is_set():
            raise TurnedAway("full")
        self._roster.seat(replace(company, guests=guests, held=held))
        if company.guests:
            self._roster.forget_absent(but=self._plan.teams)

    async def _keep_seat(self, joiner: _Joiner) -> None:
        """Until the game starts, or until the player leaves or is removed."""
        link = joiner.link
        link.is_visitor = False
        self._joiners[link.peer] = joiner
        self._announce()
        with joiner.watching:
            with suppress(LinkClosed, Malformed):
                while True:
                    self._take(link, _decode_seated(await link.receive()))
                    await trio.sleep(1 / limits.LOBBY_REQUESTS_PER_SECOND)
            link.close()
        joiner.released.set()
        if self._joiners.get(link.peer) is not joiner:
            await next_request(link)  # until they hang up, so that the removal arrives
            link.close()
        elif not self._full.is_set():
            del self._joiners[link.peer]
            self._roster.unseat(link.peer)
            self._announce()

    def _take(self, link: Link, request: Bring | Say) -> None:
        if self._joiners.get(link.peer) is None:
            return  # removed while this was on its way in
        company, now = self._roster.companies[link.peer], trio.current_time()
        if isinstance(request, Bring):
            try:
                self._reseat(company, request.guests, request.held)
            except TurnedAway as refusal:
                link.send(encode(Brought(refusal.reason)))
                return
            link.send(encode(Brought("agreed")))
            self._announce()
        elif any(p.name == request.name for p in company.players) and self._allowance.has_room(
            link.peer, now
        ):
            self._allowance.spend(link.peer, now)
            self.say(request.name, request.text)

    def _tell_joiners(self, message: object) -> None:
        for joiner in self._joiners.values():
            joiner.link.send(encode(message))

    def _announce(self) -> None:
        lobby = self._roster.message()
        if lobby != self._shown:
            self._shown = lobby
            self._screen(lobby_view(lobby))
        self._tell_joiners(lobby)
        if self._roster.is_complete and self._plan.deals_when_full:
            self._full.set()
