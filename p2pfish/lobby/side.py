"""What both sides of a lobby share. Frames, requests and the time go in; effects come out."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from p2pfish.crypto.identity import Identity
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.table.seat.chat import Allowance, checked_line
from p2pfish.table.seat.effects import LinkId, Send
from p2pfish.table.seat.news import Notice, Said
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import Refusal, Say
from p2pfish.wire.log import Player, PlayerKind

HostAndPort: TypeAlias = tuple[str, int]  # a host and a port, as somebody has given them
_GUEST_REFUSALS: dict[Refusal, str] = {
    "name-taken": "lobby.guest-name-taken",
    "identity-taken": "lobby.guest-name-taken",
    "reserved": "lobby.seats-are-kept",
    "no-guests": "lobby.guests-refused",
}


@dataclass(frozen=True)
class HangUp:
    link: LinkId


@dataclass(frozen=True)
class Admitted:
    """The joiner at one end of this link has a seat."""

    link: LinkId


@dataclass(frozen=True)
class Answered:
    """What came of the last `bring`. With a problem, nothing has changed."""

    problem: Problem | None = None


LobbyEffect: TypeAlias = Send | HangUp | Admitted | Answered | LobbyView | Said | Notice


@dataclass(frozen=True)
class Gathering:
    """A full table: what a lobby hands to the game."""

    terms: Terms
    addresses: Mapping[bytes, HostAndPort]  # of the joiners, as the host sees them
    allows_guests: bool


class LobbySide(ABC):
    frames_per_second: float  # that are to be read from a seated link
    is_ready = False  # nothing changes any more, and the next step is `start`

    def __init__(self, identity: Identity, random: Random) -> None:
        self._identity = identity
        self._random = random
        self._effects: list[LobbyEffect] = []
        self._own_lines = Allowance()

    @abstractmethod
    def link_up(self, link: LinkId, peer: bytes, host: str, now: float) -> list[LobbyEffect]:
        """The joiner has just asked the host for a look at the table. `host` is the peer's address."""

    @abstractmethod
    def receive(self, link: LinkId, frame: bytes, now: float) -> list[LobbyEffect]: ...

    @abstractmethod
    def link_down(self, link: LinkId) -> list[LobbyEffect]: ...

    @abstractmethod
    def tick(self, now: float) -> list[LobbyEffect]: ...

    @abstractmethod
    def bring(self, names: Sequence[str], held: int, now: float) -> list[LobbyEffect]:
        """Have these guests, and seats for more. An Answered follows, now or later."""

    @abstractmethod
    def start(self) -> tuple[Gathering, list[LobbyEffect]]:
        """Store the terms before anything is sent."""

    @abstractmethod
    def _pass_on(self, line: Say) -> None: ...

    def hands_over(self, link: LinkId) -> bool:
        """Whether the game is to have this link, so that the lobby must read no more from it."""
        return self.is_ready

    def say(self, name: str, typed: str, now: float) -> list[LobbyEffect]:
        """Raises IllegalMove, and then nothing is sent."""
        line = checked_line(typed)
        if not self._own_lines.has_room(self, now, is_own=True):
            raise IllegalMove("illegal.too-fast")
        self._own_lines.spend(self, now)
        self._pass_on(Say(name, line))
        return self._flush()

    def _send(self, link: LinkId, message: object) -> None:
        self._effects.append(Send(link, encode(message)))

    def _flush(self) -> list[LobbyEffect]:
        effects, self._effects = self._effects, []
        return effects


def new_player(identity: Identity, name: str, kind: PlayerKind, runner: Identity, random: Random) -> Player:
    return Player(identity.public, name, kind, runner.public, random.randbytes(32))


def guest_players(owner: Identity, names: Sequence[str], random: Random) -> tuple[Player, ...]:
    return tuple(new_player(owner.for_guest(name), name, "guest", owner, random) for name in names)


def refusal_of_guests(reason: Refusal) -> Problem:
    return Problem.of(_GUEST_REFUSALS.get(reason, "lobby.no-free-seat"))
