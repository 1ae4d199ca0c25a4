"""A joiner's side of a lobby. The host is a stranger, so the terms are held to what the lobby showed.

Whatever ends the visit raises Problem.
"""

import math
from collections.abc import Collection, Sequence
from random import Random
from typing import Literal, TypeAlias

from msgspec.structs import replace

from p2pfish.crypto.identity import Identity
from p2pfish.crypto.link_keys import LinkKeys
from p2pfish.lobby.code_exchange import CodeExchange
from p2pfish.lobby.effects import (
    Admitted,
    Answered,
    ForgetTerms,
    Gathering,
    HangUp,
    KeepAlive,
    KeepTerms,
    LobbyEffect,
    OnShow,
    Seen,
)
from p2pfish.lobby.lobby_view import FrontView, front_view, lobby_view
from p2pfish.lobby.promises import check_return, check_rules, check_terms
from p2pfish.lobby.side import LobbySide, guest_players, refusal_of_guests
from p2pfish.problem import Problem, Words
from p2pfish.rules.moves import IllegalMove
from p2pfish.table.seat.effects import LinkId
from p2pfish.table.seat.news import Notice
from p2pfish.table.verifier.terms import read_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.evening import Closed, NowPlaying, Ready, Scored, ShowMe, Wear
from p2pfish.wire.lobby import (
    Asking,
    Bring,
    Brought,
    CalledOff,
    CodeOffer,
    CodeProof,
    Front,
    Go,
    Introduction,
    Join,
    Lobby,
    Private,
    Refused,
    Say,
    Start,
    TermsStored,
)
from p2pfish.wire.log import SignedEntry, SignedNote
from p2pfish.words.phrase import Phrase

_GettingIn: TypeAlias = Front | Private | CodeOffer | CodeProof | Introduction | Asking | Refused
_OfGames: TypeAlias = Scored | NowPlaying | SignedEntry | SignedNote | Closed
_Reply: TypeAlias = _GettingIn | _OfGames | Lobby | Brought | Say | Start | Go | CalledOff
decode_reply = Decoder[_Reply](_Reply)
_Stage: TypeAlias = Literal[
    "dialled", "guessing", "proving", "entering", "joining", "waiting", "introduced", "seated", "cut-off"
]

_SEEKING_SECONDS = 60  # longer than the host keeps a seat, which may still be free
_HUNG_UP_SECONDS = 3  # the host has closed the table, or has lost this link only just now
_MOVING_SECONDS = 10  # for a host whose old address now refuses, to be found at a new one


class NotThisTable(Problem):
    """A private table has not taken the code. Another may."""


class HostGone(Problem):
    """From a table whose games have begun, and which may yet be found again."""

    is_on_purpose = False


class JoinerLobby(LobbySide):
    """It lasts until it is dealt in, and may watch any number of games before that."""

    frames_per_second = limits.LOBBY_NEWS_PER_SECOND

    def __init__(
        self,
        join: Join,
        identity: Identity,
        random: Random,
        code: str | None = None,
        host: bytes | None = None,
        is_patient: bool = False,
        last: Lobby | None = None,
    ) -> None:
        """A return knows the `host` and the `last` lobby. Only the patient stay for games without end."""
        super().__init__(join.player, identity, random)
        self.host = host  # once it is known, nobody else will do
        self._join = join  # with the guests that the host has agreed to
        self._code = code
        self._is_back = host is not None
        self._is_patient = is_patient
        self._last = last
        self._table: Words = Phrase("lobby.the-table")
        self._ready: Collection[str] = ()
        self._told_ready = Ready(())
        self._is_watching = False
        self._stage: _Stage = "dialled"
        self._offered: FrontView | None = None  # as the table first showed itself
        self._asked: Bring | None = None
        self._has_stored = False
        self._was_lost = False
        self._seeks_until = self._refused_since = math.inf
        self._deadline = math.inf  # for the answer that is awaited, or for finding the host again

    def link_up(self, link: LinkId, keys: LinkKeys, host: str, now: float) -> list[LobbyEffect]:
        self._link, self._keys, self._is_introduced = link, keys, False
        self._await("dialled", now)
        return []

    def receive(self, link: LinkId, frame: bytes, now: float) -> list[LobbyEffect]:
        try:
            reply = decode_reply(frame)
            if isinstance(reply, Refused):
                raise self._refusal(reply)
            if not (self._get_in(reply, now) or self._follow(reply, now) or self._see(reply, frame)):
                raise Malformed("a message out of turn")
        except Malformed as fault:
            raise Problem.of("lobby.bad-host", table=self._table, fault=fault) from None
        return self._out.empty()

    def link_down(self, link: LinkId, is_lost: bool, now: float) -> list[LobbyEffect]:
        """Somebody who has a seat then dials again, with their pass."""
        if self._has_begun and not self._has_stored:
            raise HostGone.of("lobby.host-gone", table=self._table)
        if self.lobby is None:
            is_closed = self._stage == "waiting" and not is_lost
            raise Problem.of("lobby.closed" if is_closed else "lobby.hung-up", table=self._table)
        self._give_up_asking()
        if is_lost and not self._was_lost:
            self._out.add(Notice(Phrase("notice.table-lost", table=self._table)))
        if self._stage == "seated" or (is_lost and not self._was_lost):
            self._seeks_until = now + (_SEEKING_SECONDS if is_lost else _HUNG_UP_SECONDS)
        self._was_lost |= is_lost
        self._stage, self._deadline = "cut-off", self._seeks_until
        return self._out.empty()

    def is_not_there(self, now: float) -> None:
        """Where the table was, a computer has refused the call, or somebody else has answered."""
        if not self._was_lost or now >= self._refused_since + _MOVING_SECONDS:
            self._deadline, self._was_lost = now, False
        self._refused_since = min(self._refused_since, now)

    def tick(self, now: float) -> list[LobbyEffect]:
        if now < self._deadline or self.is_ready:
            return []
        self._deadline = math.inf
        if self._stage != "cut-off":
            self._give_up_asking()
            self._out.add(HangUp(self._link))
        elif self._has_stored:  # only the host's own word lets them be deleted
            self.is_ready = True
            self._out.add(Notice(Phrase("notice.may-have-begun", table=self._table)))
        else:
            raise Problem.of("lobby.lost" if self._was_lost else "lobby.closed", table=self._table)
        return self._out.empty()

    def bring(self, names: Sequence[str], held: int, now: float) -> list[LobbyEffect]:
        if self._has_stored or self._stage != "seated":
            raise Problem.of("lobby.has-started" if self._has_stored else "lobby.silent-host")
        self._asked = Bring(guest_players(self._identity, names, self._random), held)
        self._await("seated", now)
        self._out.send(self._link, self._asked)
        return self._out.empty()

    def say(self, name: str, typed: str, now: float) -> list[LobbyEffect]:
        if self._has_stored or not (self.lobby and self._stage == "seated") or self.lobby.is_playing:
            raise IllegalMove("lobby.not-said")
        self._out.send(self._link, self._chat.write(name, typed, self.lobby.everyone, now))
        return self._out.empty()

    def set_ready(self, names: Collection[str]) -> list[LobbyEffect]:
        self._ready = names
        self._tell_ready()
        return self._out.empty()

    def wear(self, name: str, badge: int) -> list[LobbyEffect]:
        if self._stage == "seated" and not self._has_stored:
            self._out.send(self._link, Wear(name, badge))
        return self._out.empty()

    def ask_to_see(self, game_id: bytes) -> list[LobbyEffect]:
        if self._stage == "seated" and not self._has_stored:
            self._is_watching, self.frames_per_second = True, limits.FRAMES_PER_SECOND
            self._out.send(self._link, ShowMe(game_id))
        return self._out.empty()

    @property
    def _has_begun(self) -> bool:
        return self._is_back or bool(self.lobby and (self.lobby.played or self.lobby.is_playing))

    def _tell_ready(self) -> None:
        """Not during the deal, after which the link is the game's."""
        players = self._join.player, *self._join.guests
        ready = Ready(tuple(player.identity for player in players if player.name in self._ready))
        if self._stage == "seated" and self._has_begun and not self._has_stored and ready != self._told_ready:
            self._told_ready = ready
            self._out.send(self._link, ready)

    def _await(self, stage: _Stage, now: float) -> None:
        self._stage, self._deadline = stage, now + limits.HANDSHAKE_SECONDS

    def _give_up_asking(self) -> None:
        if self._asked:
            self._asked = None
            self._out.add(Answered(Problem.of("lobby.silent-host")))

    def _get_in(self, reply: _Reply, now: float) -> bool:
        match self._stage, reply:
            case "dialled", Private() as private if not self.host:
                self._table = private.table
                if self._code is None:
                    raise Problem.of("lobby.needs-code", table=private.table)
                keys = self._keys
                self._exchange = CodeExchange(self._code, keys.dialler, keys.listener, False, self._random)
                self._out.send(self._link, CodeOffer(self._exchange.message))
                self._await("guessing", now)
            case "guessing", CodeOffer() as offer:
                self._exchange.finish(offer.message)
                self._out.send(self._link, CodeProof(self._exchange.proof))
                self._await("proving", now)
            case "proving", CodeProof() as answer:
                if not self._exchange.is_proved_by(answer.proof):
                    raise Malformed("a false proof that it knows the code")
                self._await("entering", now)
            case "dialled", Front() as front if not self.host:
                if self._code is not None:  # it may be posing as the table that the code is for
                    raise Problem.of("lobby.needless-code", table=front.table)
                self._ask_for_seat(front, now)
            case "dialled", Introduction() as introduction if self.host:
                self._meet(introduction)
                self._await("entering", now)
            case "entering", Front() as front:
                self._ask_for_seat(front, now)
            case "joining" | "introduced", Asking():
                self._stage, self._deadline = "waiting", math.inf
                self._out.add(KeepAlive(self._link), Notice(Phrase("notice.knocked", table=self._table)))
            case "joining" | "waiting", Introduction() as introduction:
                self._meet(introduction)
                self._await("introduced", now)
            case _:
                return False
        return True

    def _meet(self, introduction: Introduction) -> None:
        who = introduction.identity
        if self.host not in (None, who) or not self._keys.is_claimed(who, "listener", introduction.signature):
            raise Malformed("a false proof of who it is")
        self.host, self._is_introduced = who, True

    def _ask_for_seat(self, front: Front, now: float) -> None:
        offered = self._offered = self._offered or front_view(front)
        self._table = offered.table
        if self._last:
            check_return(offered, self._last)
        games = offered.customs.games
        if self._join.wants == "seat" and (games > 1 or (games == 0 and self._is_patient)):
            self._join = replace(self._join, wants="turn")
        self._out.send(self._link, replace(self._join, signature=self._keys.claim(self._identity, "dialler")))
        self._await("introduced" if self._is_introduced else "joining", now)

    def _follow(self, reply: _Reply, now: float) -> bool:
        is_in = self._stage == "seated" or (self._is_introduced and self._stage in ("introduced", "waiting"))
        if not (is_in and self._offered and self.host):
            return False
        lobby = self.lobby if self._stage == "seated" else None
        match reply:
            case Lobby() if not (lobby and self._has_stored):
                check_rules(reply, self._offered, self.host)
                self.lobby = reply
                self._out.add(lobby_view(reply))
                if not lobby:
                    self._sit_down(self.host)
                self._tell_ready()
            case Say() if lobby:
                self._out.add(*filter(None, [self._chat.read(reply, lobby.everyone, now)]))
            case Brought() if self._asked:
                if reply.refusal is None:
                    self._join = replace(self._join, guests=self._asked.guests, held=self._asked.held)
                self._asked, self._deadline = None, math.inf
                self._out.add(Answered(refusal_of_guests(reply.refusal) if reply.refusal else None))
            case Start() if lobby and not self._has_stored:
                check_terms(terms := read_terms(reply.terms), lobby, self._join)
                addresses = {peer.identity: (peer.address, peer.port) for peer in reply.peers}
                self._has_stored = True
                style = lobby_view(lobby).style
                self._out.add(
                    KeepTerms(Gathering(terms, addresses, lobby.allows_guests, lobby.customs, style))
                )
                self._out.send(self._link, TermsStored())
            case CalledOff() if lobby and self._has_stored:
                self._forget_terms()
                for player in lobby.players:
                    if player.identity == reply.person:
                        self._out.add(Notice(Phrase("notice.called-off", name=player.name)))
            case Go() if self._has_stored:
                self._out.add(Admitted(self._link, self.host))
                self.is_ready = True
            case _:
                return False
        return True

    def _see(self, reply: _Reply, frame: bytes) -> bool:
        if self._stage != "seated":
            return False
        match reply:
            case Scored():
                self._out.add(reply)
            case NowPlaying() if self.lobby and self.lobby.is_playing:
                self._out.add(OnShow(read_terms(reply.terms)))
            case SignedEntry() | SignedNote() if self._is_watching:
                self._out.add(Seen(frame))
            case Closed() if self._has_begun:
                gone = HostGone.of("lobby.host-left", table=self._table)
                gone.is_on_purpose = True
                raise gone
            case Closed():
                raise Problem.of("lobby.closed", table=self._table)
            case _:
                return False
        return True

    def _sit_down(self, host: bytes) -> None:
        """Somebody who comes back to a lobby has missed the news that the deal was called off."""
        self._forget_terms()
        self._out.add(Admitted(self._link, host), KeepAlive(self._link))
        if self._was_lost:
            self._out.add(Notice(Phrase("notice.table-found", table=self._table)))
        self._stage, self._deadline = "seated", math.inf
        self._was_lost, self._refused_since, self._told_ready = False, math.inf, Ready(())

    def _forget_terms(self) -> None:
        if self._has_stored:
            self._has_stored = False
            self._out.add(ForgetTerms())

    def _refusal(self, refused: Refused) -> Problem:
        join, kind = self._join, NotThisTable if self._stage in ("guessing", "proving") else Problem
        form = "guests" * bool(join.guests or join.held)
        return kind.of(
            f"door.{refused.reason}",
            form=form,
            table=self._table,
            name=join.player.name,
            named=refused.kept_for,
        )
