"""A joiner's side of a lobby. The host is a stranger, so the terms are held to what the lobby showed.

Whatever ends the visit raises Problem.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import Literal, TypeAlias

from msgspec.structs import replace

from p2pfish.crypto.identity import Identity
from p2pfish.lobby.code_exchange import CodeExchange
from p2pfish.lobby.lobby_view import lobby_view, team_places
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
from p2pfish.rules.options import RuleError
from p2pfish.table.seat.effects import LinkId
from p2pfish.table.seat.news import Said
from p2pfish.table.verifier.terms import Terms, read_terms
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
    as_seated,
)
from p2pfish.wire.names import folded

_Reply: TypeAlias = Lobby | Private | Knock | CodeProof | Refused | Start | Brought | Say
decode_reply = Decoder[_Reply](_Reply)


class JoinerLobby(LobbySide):
    frames_per_second = limits.LOBBY_NEWS_PER_SECOND
    _offered: Lobby  # as it was first shown, once past the door
    _lobby: Lobby
    _gathering: Gathering

    def __init__(
        self, front: Lobby | Private, join: Join, code: str | None, identity: Identity, random: Random
    ) -> None:
        """`front` is the host's answer to the look."""
        super().__init__(identity, random)
        self._front = front
        self._join = join  # with the guests that the host has agreed to
        self._code = code
        self._stage: Literal["knocking", "proving", "entering", "joining", "seated"] = "knocking"
        self._asked: Bring | None = None
        self._deadline = math.inf  # for the answer that is awaited

    def link_up(self, link: LinkId, peer: bytes, host: str, now: float) -> list[LobbyEffect]:
        self._link, self._host, front = link, peer, self._front
        if isinstance(front, Private):
            if self._code is None:
                raise Problem.of("lobby.needs-code", table=front.table)
            self._exchange = CodeExchange(self._code, self._identity.public, peer, False, self._random)
            self._send(link, Knock(self._exchange.message))
            self._deadline = now + limits.HANDSHAKE_SECONDS
        elif self._code is not None:  # it may be posing as the table that the code is for
            raise Problem.of("lobby.needless-code", table=front.table)
        else:
            self._ask_for_seat(front)
        return self._flush()

    def receive(self, link: LinkId, frame: bytes, now: float) -> list[LobbyEffect]:
        try:
            self._take(decode_reply(frame), now)
        except Malformed as fault:
            raise Problem.of("lobby.bad-host", table=self._front.table, fault=fault) from None
        return self._flush()

    def link_down(self, link: LinkId) -> list[LobbyEffect]:
        is_inside = self._stage in ("joining", "seated")
        raise Problem.of("lobby.closed" if is_inside else "lobby.hung-up", table=self._front.table)

    def tick(self, now: float) -> list[LobbyEffect]:
        if now >= self._deadline and not self.is_ready:
            self._deadline = math.inf
            self._effects += [Answered(Problem.of("lobby.silent-host")), HangUp(self._link)]
        return self._flush()

    def bring(self, names: Sequence[str], held: int, now: float) -> list[LobbyEffect]:
        self._asked = Bring(guest_players(self._identity, names, self._random), held)
        self._deadline = now + limits.HANDSHAKE_SECONDS
        self._send(self._link, self._asked)
        return self._flush()

    def start(self) -> tuple[Gathering, list[LobbyEffect]]:
        return self._gathering, []

    def _pass_on(self, line: Say) -> None:
        self._send(self._link, line)

    def _take(self, reply: _Reply, now: float) -> None:
        match self._stage, reply:
            case _, Refused() as refused:
                raise self._refusal(refused.reason)
            case "knocking", Knock() as knock:
                self._exchange.finish(knock.message)
                self._send(self._link, CodeProof(self._exchange.proof))
                self._stage, self._deadline = "proving", now + limits.HANDSHAKE_SECONDS
            case "proving", CodeProof() as answer:
                if not self._exchange.is_proved_by(answer.proof):
                    raise Malformed("a false proof that it knows the code")
                self._stage, self._deadline = "entering", now + limits.HANDSHAKE_SECONDS
            case "entering", Lobby() as lobby:
                self._ask_for_seat(lobby)
            case "joining" | "seated", Lobby() as lobby:
                self._check_rules(lobby)
                self._effects += [lobby_view(lobby), *[Admitted(self._link)] * (self._stage == "joining")]
                self._stage, self._lobby = "seated", lobby
            case "seated", Say() as line if any(player.name == line.name for player in self._lobby.players):
                self._effects.append(Said(line.name, line.text))
            case _, Brought() as brought if self._asked:
                if brought.refusal is None:
                    self._join = replace(self._join, guests=self._asked.guests)
                self._asked, self._deadline = None, math.inf
                self._effects.append(
                    Answered(refusal_of_guests(brought.refusal) if brought.refusal else None)
                )
            case "joining" | "seated", Start() as start:
                self._check_terms(terms := read_terms(start.terms))
                addresses = {peer.identity: (peer.address, peer.port) for peer in start.peers}
                self._gathering, self.is_ready = Gathering(terms, addresses, self._lobby.allows_guests), True
            case _:
                raise Malformed("a message out of turn")

    def _ask_for_seat(self, offered: Lobby) -> None:
        self._effects.append(lobby_view(offered))
        self._offered = self._lobby = offered
        self._stage, self._deadline = "joining", math.inf
        self._send(self._link, self._join)

    def _refusal(self, reason: Refusal) -> Problem:
        join, named = self._join, self._yet_to_come() if self._stage in ("joining", "seated") else []
        form = "guests" * bool(join.guests or join.held)
        return Problem.of(
            f"door.{reason}", form=form, table=self._front.table, name=join.player.name, named=named
        )

    def _yet_to_come(self) -> list[str]:
        seated = {folded(other.name) for other in self._lobby.players}
        return [name for team in self._lobby.teams for name in team if folded(name) not in seated]

    def _check_rules(self, lobby: Lobby) -> None:
        """The table may shrink, and its teams may change."""
        first = self._offered
        try:
            expected = lobby_view(first).rules.for_seats(min(lobby.seats, first.seats))
        except RuleError:
            expected = None
        if lobby_view(lobby).rules != expected or lobby.allows_guests != first.allows_guests:
            raise Malformed("other rules than it first showed")

    def _check_terms(self, terms: Terms) -> None:
        lobby, me = self._lobby, self._join.player
        if (
            terms.rules != lobby_view(lobby).rules
            or as_seated(terms.roster) != lobby.players
            or terms.teams != team_places(lobby.teams, terms.roster)
            or terms.roster[0].identity != self._host
        ):
            raise Malformed("terms that differ from its lobby")
        if len({folded(player.name) for player in terms.roster}) < len(terms.roster):
            raise Malformed("terms that have two names alike")
        if [player for player in terms.roster if player.runner == me.identity] != [me, *self._join.guests]:
            raise Malformed("terms that misstate your seat")
