"""The host's side of a lobby. Gathering the players is all that a host does."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from p2pfish.crypto.identity import Identity
from p2pfish.lobby.code_exchange import CodeExchange
from p2pfish.lobby.door import Door, TurnedAway
from p2pfish.lobby.lobby_view import lobby_view, team_places
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.roster import Company, Roster
from p2pfish.lobby.side import (
    Admitted,
    Answered,
    Gathering,
    HangUp,
    LobbyEffect,
    LobbySide,
    guest_players,
    refusal_of_guests,
)
from p2pfish.problem import Problem
from p2pfish.table.seat.chat import Allowance
from p2pfish.table.seat.effects import LinkId
from p2pfish.table.seat.news import Said
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.lobby import (
    Bring,
    Brought,
    CodeProof,
    Join,
    Knock,
    Lobby,
    Private,
    Refusal,
    Refused,
    Say,
    Start,
    Whereabouts,
)
from p2pfish.wire.log import Player

_Request: TypeAlias = Knock | CodeProof | Join | Bring | Say
_decode = Decoder[_Request](_Request)


@dataclass
class _Visitor:
    link: LinkId
    peer: bytes
    host: str
    deadline: float  # for their next message, until they are seated
    stage: Literal["outside", "looking", "seated", "leaving"] = "outside"
    exchange: CodeExchange | None = None
    port: int = 0


class HostLobby(LobbySide):
    frames_per_second = limits.LOBBY_REQUESTS_PER_SECOND

    def __init__(self, plan: TablePlan, me: Player, identity: Identity, random: Random) -> None:
        super().__init__(identity, random)
        self._plan = plan
        self._roster = Roster(plan, me, identity, random)
        self._door = Door(plan, self._roster, random)
        self._visitors: dict[LinkId, _Visitor] = {}
        self._seated: dict[bytes, _Visitor] = {}
        self._lines = Allowance()
        self._shown: Lobby | None = None

    @property
    def free_seats(self) -> int:
        return self._roster.free_seats

    def hands_over(self, link: LinkId) -> bool:
        return self.is_ready and link in self._visitors and self._visitors[link].stage == "seated"

    def link_up(self, link: LinkId, peer: bytes, host: str, now: float) -> list[LobbyEffect]:
        visitor = self._visitors[link] = _Visitor(link, peer, host, now + limits.HANDSHAKE_SECONDS)
        with self._serving(visitor):
            self._door.check_invited(peer)
            if self._plan.code:
                self._send(link, Private(self._plan.name, self.free_seats))
            else:
                self._show_lobby(visitor)
        return self._flush()

    def receive(self, link: LinkId, frame: bytes, now: float) -> list[LobbyEffect]:
        if visitor := self._visitors.get(link):
            visitor.deadline = now + limits.HANDSHAKE_SECONDS
            with self._serving(visitor):
                self._take(visitor, _decode(frame), now)
        return self._flush()

    def link_down(self, link: LinkId) -> list[LobbyEffect]:
        if visitor := self._visitors.get(link):
            self._hang_up(visitor)
        return self._flush()

    def tick(self, now: float) -> list[LobbyEffect]:
        for visitor in list(self._visitors.values()):
            if visitor.stage != "seated" and now >= visitor.deadline:
                self._hang_up(visitor)
        return self._flush()

    def bring(self, names: Sequence[str], held: int, now: float) -> list[LobbyEffect]:
        self._check_open()
        refusal = self._reseat(self._roster.own, guest_players(self._identity, names, self._random), held)
        self._effects.append(Answered(refusal_of_guests(refusal) if refusal else None))
        return self._flush()

    def add_bot(self) -> list[LobbyEffect]:
        self._check_open()
        self._roster.add_bot()
        return self._flush()

    def remove(self, name: str, now: float) -> list[LobbyEffect]:
        """A bot, or a player with all their guests."""
        self._check_open()
        player = next((player for player in self._roster.players if player.name == name), None)
        if player and player in self._roster.own.bots:
            self._roster.remove_bot(player)
        elif player and (visitor := self._seated.pop(player.identity, None)):
            self._roster.unseat(player.identity)
            self._turn_away(visitor, "removed")
            visitor.deadline = now + limits.HANDSHAKE_SECONDS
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
        self._roster.close_ranks()
        self.is_ready = True
        return self._flush()

    def start(self) -> tuple[Gathering, list[LobbyEffect]]:
        roster = self._roster
        terms = write_terms(roster.rules, roster.players, team_places(roster.teams, roster.players))
        addresses = {who: (visitor.host, visitor.port) for who, visitor in self._seated.items()}
        peers = (Whereabouts(who, host.partition("%")[0], port) for who, (host, port) in addresses.items())
        self._tell_seated(Start(terms.encoded, tuple(peers)))
        return Gathering(terms, addresses, self._plan.allows_guests), self._flush()

    def _check_open(self) -> None:
        if self.is_ready:
            raise Problem.of("lobby.has-started")

    @contextmanager
    def _serving(self, visitor: _Visitor) -> Iterator[None]:
        try:
            yield
        except TurnedAway as refusal:
            self._effects += filter(None, [refusal.notice])
            self._turn_away(visitor, refusal.reason)
        except Malformed:
            self._hang_up(visitor)

    def _take(self, visitor: _Visitor, request: _Request, now: float) -> None:
        match visitor.stage, request:
            case "outside", _ if visitor.exchange:
                self._door.check_code(visitor.exchange, request, visitor.host)
                self._send(visitor.link, CodeProof(visitor.exchange.proof))
                self._show_lobby(visitor)
            case "outside", _ if code := self._plan.code:
                visitor.exchange = self._door.answer_knock(code, request, visitor.peer, visitor.host)
                self._send(visitor.link, Knock(visitor.exchange.message))
            case "looking", Join() as join:
                self._door.admit(join, visitor.peer)
                visitor.stage, visitor.port, self._seated[visitor.peer] = "seated", join.port, visitor
                self._effects.append(Admitted(visitor.link))
            case "seated", Bring() as bring:
                refusal = self._reseat(self._roster.companies[visitor.peer], bring.guests, bring.held)
                self._send(visitor.link, Brought(refusal or "agreed"))
            case "seated", Say() as line:
                is_theirs = any(p.name == line.name for p in self._roster.companies[visitor.peer].players)
                if is_theirs and self._lines.has_room(visitor.peer, now):
                    self._lines.spend(visitor.peer, now)
                    self._pass_on(line)
            case _:
                self._hang_up(visitor)

    def _reseat(self, company: Company, guests: tuple[Player, ...], held: int) -> Refusal | None:
        try:
            self._door.reseat(company, guests, held)
        except TurnedAway as refusal:
            return refusal.reason
        return None

    def _show_lobby(self, visitor: _Visitor) -> None:
        visitor.stage = "looking"
        self._send(visitor.link, self._roster.message())

    def _turn_away(self, visitor: _Visitor, reason: Refusal) -> None:
        """They are left to hang up, so that the refusal arrives."""
        visitor.stage = "leaving"
        self._send(visitor.link, Refused(reason))

    def _hang_up(self, visitor: _Visitor) -> None:
        del self._visitors[visitor.link]
        self._effects.append(HangUp(visitor.link))
        if visitor.stage == "seated" and not self.is_ready:
            del self._seated[visitor.peer]
            self._roster.unseat(visitor.peer)

    def _pass_on(self, line: Say) -> None:
        self._effects.append(Said(line.name, line.text))
        self._tell_seated(line)

    def _tell_seated(self, message: object) -> None:
        for visitor in self._seated.values():
            self._send(visitor.link, message)

    def _flush(self) -> list[LobbyEffect]:
        """Whatever has changed the lobby, everybody is shown it."""
        if (lobby := self._roster.message()) != self._shown:
            self._shown = lobby
            self._effects.append(lobby_view(lobby))
            self._tell_seated(lobby)
        self.is_ready |= self._roster.is_complete and self._plan.deals_when_full
        self._door.is_shut = self.is_ready
        return super()._flush()
