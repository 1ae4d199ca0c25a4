"""What both sides of a lobby share. Frames, requests and the time go in; effects come out."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from random import Random

from p2pfish.crypto.identity import Identity
from p2pfish.crypto.link_keys import LinkKeys
from p2pfish.lobby.chat import LobbyChat
from p2pfish.lobby.effects import LobbyEffect, Outbox
from p2pfish.problem import Problem
from p2pfish.table.seat.effects import LinkId
from p2pfish.wire.lobby import Lobby, Refusal
from p2pfish.wire.log import Player, PlayerKind

_GUEST_REFUSALS: dict[Refusal, str] = {
    "name-taken": "lobby.guest-name-taken",
    "identity-taken": "lobby.guest-name-taken",
    "reserved": "lobby.seats-are-kept",
    "no-guests": "lobby.guests-refused",
}


class NoSeat(Problem):
    """The table has refused a guest."""


class LobbySide(ABC):
    frames_per_second: float  # that are to be read from a seated link
    is_ready = False  # the terms are kept, and the game has begun

    def __init__(self, me: Player, identity: Identity, random: Random) -> None:
        self.identity = identity.public
        self._identity = identity
        self._random = random
        self._out = Outbox()
        self.lobby: Lobby | None = None  # the last, from being in
        self._sit_as(me)

    def _sit_as(self, me: Player) -> None:
        self._chat = LobbyChat(me, self._identity)

    @abstractmethod
    def link_up(self, link: LinkId, keys: LinkKeys, host: str, now: float) -> list[LobbyEffect]:
        """The joiner has just asked the host for a look at the table. `host` is the peer's address."""

    @abstractmethod
    def receive(self, link: LinkId, frame: bytes, now: float) -> list[LobbyEffect]: ...

    @abstractmethod
    def link_down(self, link: LinkId, is_lost: bool, now: float) -> list[LobbyEffect]:
        """A link `is_lost` if it fell silent or failed, and neither end chose to close it."""

    @abstractmethod
    def tick(self, now: float) -> list[LobbyEffect]: ...

    @abstractmethod
    def bring(self, names: Sequence[str], held: int, now: float) -> list[LobbyEffect]:
        """Have these guests, and seats for more. An Answered follows, now or later."""

    @abstractmethod
    def set_ready(self, names: Collection[str]) -> list[LobbyEffect]:
        """Those of this computer's people who want the next game."""

    @abstractmethod
    def wear(self, name: str, badge: int) -> list[LobbyEffect]:
        """For one of this computer's people. Nothing comes of it if another person has that badge."""

    @abstractmethod
    def say(self, name: str, typed: str, now: float) -> list[LobbyEffect]:
        """Raises IllegalMove, and then nothing is sent."""

    def leave(self) -> list[LobbyEffect]:
        """The last words of somebody who quits."""
        return []

    def hands_over(self, link: LinkId) -> bool:
        """Whether the game is to have this link, so that the lobby must read no more from it."""
        return self.is_ready


def new_player(identity: Identity, name: str, kind: PlayerKind, runner: Identity, random: Random) -> Player:
    return Player(identity.public, name, kind, runner.public, random.randbytes(32))


def guest_players(owner: Identity, names: Sequence[str], random: Random) -> tuple[Player, ...]:
    return tuple(new_player(owner.for_guest(name), name, "guest", owner, random) for name in names)


def refusal_of_guests(reason: Refusal) -> Problem:
    return NoSeat.of(_GUEST_REFUSALS.get(reason, "lobby.no-free-seat"))
