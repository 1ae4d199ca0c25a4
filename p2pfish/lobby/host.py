"""The host's side of a lobby: those who have a seat, and the deal. Gathering them is all that a host does."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from p2pfish.crypto.identity import Identity
from p2pfish.crypto.link_keys import LinkKeys
from p2pfish.lobby.door import Door, TurnedAway
from p2pfish.lobby.effects import (
    Admitted,
    Answered,
    ForgetTerms,
    Gathering,
    HangUp,
    HostAndPort,
    KeepAlive,
    KeepTerms,
    LobbyEffect,
)
from p2pfish.lobby.lobby_view import DoorView, as_seated, lobby_view, team_places
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.reception import Reception, Visitor
from p2pfish.lobby.roster import Company, Roster
from p2pfish.lobby.side import LobbySide, guest_players, refusal_of_guests
from p2pfish.problem import Problem
from p2pfish.table.seat.effects import LinkId
from p2pfish.table.seat.news import Notice
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.lobby import (
    Bring,
    Brought,
    CalledOff,
    Go,
    Join,
    Lobby,
    Refusal,
    Refused,
    Say,
    Start,
    TermsStored,
    Whereabouts,
)
from p2pfish.wire.log import Player
from p2pfish.wire.names import folded
from p2pfish.words.phrase import Phrase

_decode = Decoder[Bring | Say | TermsStored](Bring | Say | TermsStored)


@dataclass
class _Member:
    """Another computer that has a seat."""

    person: Player
    address: HostAndPort
    visitor: Visitor | None  # None while they are away
    kept_until: float = math.inf
    starts_unanswered: int = 0  # their answer to a deal that was called off must not count for the next


@dataclass
class _Deal:
    gathering: Gathering
    deadline: float
    reopen: Callable[[], None]


class HostLobby(LobbySide):
    frames_per_second = limits.LOBBY_REQUESTS_PER_SECOND

    def __init__(
        self,
        plan: TablePlan,
        me: Player,
        identity: Identity,
        random: Random,
        has_played: Callable[[bytes], bool] = lambda _: False,
    ) -> None:
        super().__init__(me, identity, random)
        self._plan = plan
        roster = self._roster = Roster(plan, me, identity, random)
        door = self._door = Door(plan, roster, has_played)
        self._reception = Reception(
            plan, roster, door, identity, random, self._out, self._returns, self._seat
        )
        self.listed_as = self._reception.listed_as
        self._members: dict[bytes, _Member] = {}
        self._deal: _Deal | None = None
        self._has_left = False
        self._shown: Lobby | None = None
        self._door_shown = DoorView()

    @property
    def free_seats(self) -> int:
        return self._roster.free_seats

    @property
    def away(self) -> dict[bytes, HostAndPort]:
        """Those whose seats are being kept, and where each was."""
        return {who: member.address for who, member in self._members.items() if not member.visitor}

    @property
    def is_alone(self) -> bool:
        """Whether this computer runs every seat."""
        return len(self._roster.companies) == 1

    def hands_over(self, link: LinkId) -> bool:
        return self.is_ready and self._member_at(link) is not None

    def link_up(self, link: LinkId, keys: LinkKeys, host: str, now: float) -> list[LobbyEffect]:
        self._reception.now = now
        self._reception.greet(link, keys, host)
        return self._flush()

    def receive(self, link: LinkId, frame: bytes, now: float) -> list[LobbyEffect]:
        self._reception.now = now
        if member := self._member_at(link):
            try:
                self._take(member, link, _decode(frame), now)
            except Malformed:
                return self.link_down(link, False, now)
        else:
            self._reception.receive(link, frame)
        return self._flush()

    def link_down(self, link: LinkId, is_lost: bool, now: float) -> list[LobbyEffect]:
        self._reception.now = now
        self._reception.link_down(link)
        if member := self._member_at(link):
            self._out.add(HangUp(link))
            member.visitor, member.kept_until = None, now + limits.AWAY_SECONDS * is_lost
            self._roster.away.add(member.person.identity)
            self._call_off(member)
        return self._flush()

    def tick(self, now: float) -> list[LobbyEffect]:
        self._reception.now = now
        if self._deal and not self.is_ready and now >= self._deal.deadline:
            for member in self._yet_to_store(self._deal):
                self._unseat(member, "too-slow")
        return self._flush()

    def bring(self, names: Sequence[str], held: int, now: float) -> list[LobbyEffect]:
        self._check_open()
        refusal = self._reseat(self._roster.own, guest_players(self._identity, names, self._random), held)
        self._out.add(Answered(refusal_of_guests(refusal) if refusal else None))
        return self._flush()

    def say(self, name: str, typed: str, now: float) -> list[LobbyEffect]:
        self._pass_on(self._chat.write(name, typed, as_seated(self._roster.players), now), now)
        return self._flush()

    def let_in(self, who: str) -> list[LobbyEffect]:
        self._check_open()
        self._reception.let_in(who)
        return self._flush()

    def keep_out(self, who: str) -> list[LobbyEffect]:
        self._reception.keep_out(who)
        return self._flush()

    def unlock(self) -> list[LobbyEffect]:
        """Let those who have given too many wrong codes try again."""
        self._reception.unlock()
        return self._flush()

    def add_bot(self) -> list[LobbyEffect]:
        self._check_open()
        self._roster.add_bot()
        return self._flush()

    def remove(self, name: str) -> list[LobbyEffect]:
        """A bot, or a player with all their guests. A player can be removed while they hold up the deal."""
        player = next((p for p in self._roster.players if folded(p.name) == folded(name)), None)
        if self.is_ready or player in self._roster.own.bots:
            self._check_open()
        if player and player in self._roster.own.bots:
            self._roster.remove_bot(player)
        elif player and (member := self._members.get(player.identity)):
            self._door.send_away(player, member.address[0])
            self._unseat(member, "removed")
        else:
            raise Problem.of("lobby.nobody-to-remove")
        return self._flush()

    def set_teams(self, teams: Sequence[Sequence[str]]) -> list[LobbyEffect]:
        self._check_open()
        self._roster.set_teams(teams)
        return self._flush()

    def deal(self) -> list[LobbyEffect]:
        """Start with those present."""
        self._check_open()
        self._offer_terms()
        return self._flush()

    def leave(self) -> list[LobbyEffect]:
        self._has_left = True
        if self._deal and not self.is_ready:
            self._tell_members(CalledOff(self._identity.public))
        return self._out.empty()

    def _yet_to_store(self, deal: _Deal) -> list[_Member]:
        return [
            self._members[who] for who in deal.gathering.addresses if self._members[who].starts_unanswered
        ]

    def _check_open(self) -> None:
        if self._deal:
            raise Problem.of("lobby.has-started")

    def _member_at(self, link: LinkId) -> _Member | None:
        return next((m for m in self._members.values() if m.visitor and m.visitor.link == link), None)

    def _returns(self, visitor: Visitor, join: Join) -> bool:
        """Somebody who is in the terms has lost their link during the deal, or their process."""
        who = join.player.identity
        if not (self._deal and who in self._deal.gathering.addresses):
            return False
        if self.is_ready:
            is_same_visit = join.player in self._deal.gathering.terms.roster
            self._reception.turn_away(visitor, Go() if is_same_visit else Refused("playing"))
        else:
            self._call_off(self._members[who])
        return self.is_ready

    def _seat(self, visitor: Visitor, join: Join) -> None:
        who = join.player.identity
        if (before := self._members.get(who)) and before.visitor:
            self._reception.turn_away(before.visitor, Refused("elsewhere"))
        self._members[who] = _Member(join.player, (visitor.host, join.port), visitor)
        self._out.add(Admitted(visitor.link, who), KeepAlive(visitor.link))
        if self._shown == self._roster.message():  # then only they have yet to see it
            self._out.send(visitor.link, self._shown)

    def _unseat(self, member: _Member, reason: Refusal) -> None:
        if visitor := member.visitor:
            member.visitor = None
            self._reception.turn_away(visitor, Refused(reason))
        self._call_off(member)
        del self._members[member.person.identity]
        self._roster.unseat(member.person.identity)

    def _take(self, member: _Member, link: LinkId, request: Bring | Say | TermsStored, now: float) -> None:
        who = member.person.identity
        match request:
            case Bring():
                refusal = self._reseat(self._roster.companies[who], request.guests, request.held)
                self._out.send(link, Brought(refusal or "agreed"))
            case Say():
                if any(player.identity == request.author for player in self._roster.companies[who].players):
                    self._pass_on(request, now)
            case TermsStored() if member.starts_unanswered:
                member.starts_unanswered -= 1
            case _:
                raise Malformed("a message out of turn")

    def _reseat(self, company: Company, guests: tuple[Player, ...], held: int) -> Refusal | None:
        try:
            self._door.reseat(company, guests, held)
        except TurnedAway as refusal:
            return refusal.refused.reason
        return None

    def _pass_on(self, line: Say, now: float) -> None:
        if said := self._chat.read(line, as_seated(self._roster.players), now):
            self._out.add(said)
            self._tell_members(line)

    def _tell_members(self, message: object) -> None:
        for member in self._members.values():
            if member.visitor:
                self._out.send(member.visitor.link, message)

    def _offer_terms(self) -> None:
        roster = self._roster
        reopen = roster.close_ranks()
        terms = write_terms(roster.rules, roster.players, team_places(roster.teams, roster.players))
        addresses = {who: member.address for who, member in self._members.items() if member.visitor}
        gathering = Gathering(terms, addresses, self._plan.allows_guests)
        self._deal = _Deal(gathering, self._reception.now + limits.STORING_SECONDS, reopen)
        self._door.is_shut = True
        self._show_lobby()
        self._out.add(KeepTerms(gathering))
        peers = (Whereabouts(who, host.partition("%")[0], port) for who, (host, port) in addresses.items())
        self._tell_members(Start(terms.encoded, tuple(peers)))
        for who in addresses:
            self._members[who].starts_unanswered += 1

    def _call_off(self, cause: _Member) -> None:
        if self._deal and not self.is_ready:
            self._deal.reopen()
            self._deal, self._door.is_shut = None, False
            self._tell_members(CalledOff(cause.person.identity))
            self._out.add(ForgetTerms(), Notice(Phrase("notice.called-off", name=cause.person.name)))

    def _show_lobby(self) -> None:
        if (lobby := self._roster.message()) != self._shown:
            self._shown = lobby
            self._out.add(lobby_view(lobby))
            self._tell_members(lobby)

    def _flush(self) -> list[LobbyEffect]:
        """Whatever has happened, all that follows from it is done, and everybody is shown it."""
        self._reception.follow_up()
        if not self._deal:
            for member in [m for m in self._members.values() if self._reception.now >= m.kept_until]:
                self._unseat(member, "too-slow")
            self._show_lobby()
            if self._roster.is_complete and self._plan.deals_when_full and not self.away:
                self._offer_terms()
        deal = None if self.is_ready or self._has_left else self._deal
        if deal and not self._yet_to_store(deal):
            self._tell_members(Go())
            self._reception.close()
            self.is_ready = True
        if (door := self._reception.view()) != self._door_shown:
            self._door_shown = door
            self._out.add(door)
        return self._out.empty()
