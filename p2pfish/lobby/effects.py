"""What a lobby has its surroundings do, in order."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.problem import Problem
from p2pfish.table.seat.effects import LinkId, Send
from p2pfish.table.seat.news import Notice, Said
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.codec import encode
from p2pfish.wire.evening import Customs, Scored, Style

HostAndPort: TypeAlias = tuple[str, int]  # a host and a port, as somebody has given them


@dataclass(frozen=True)
class Gathering:
    """A full table: what a lobby hands to the game."""

    terms: Terms
    addresses: Mapping[bytes, HostAndPort]  # of the joiners, as the host sees them
    allows_guests: bool
    customs: Customs = Customs()
    style: Style = Style()


@dataclass(frozen=True)
class HangUp:
    link: LinkId


@dataclass(frozen=True)
class KeepAlive:
    """From now on both ends ping, so that each notices if the other vanishes."""

    link: LinkId


@dataclass(frozen=True)
class Admitted:
    """The joiner at one end of this link has a seat. `peer` is the identity at the other end."""

    link: LinkId
    peer: bytes


@dataclass(frozen=True)
class Answered:
    """What came of the last `bring`. With a problem, nothing has changed."""

    problem: Problem | None = None


@dataclass(frozen=True)
class KeepTerms:
    """Begin the game's journal. If that fails, nothing after it may be done."""

    gathering: Gathering


@dataclass(frozen=True)
class ForgetTerms:
    """Nothing was signed under the terms that were kept, and nothing will be."""


@dataclass(frozen=True)
class OnShow:
    """A game that may be watched."""

    terms: Terms


@dataclass(frozen=True)
class Seen:
    """A message of the game that is being watched."""

    frame: bytes


TableNews: TypeAlias = OnShow | Seen | Scored
LobbyEffect: TypeAlias = (
    Send
    | HangUp
    | KeepAlive
    | Admitted
    | Answered
    | KeepTerms
    | ForgetTerms
    | LobbyView
    | DoorView
    | Said
    | Notice
    | TableNews
)


class Outbox:
    def __init__(self) -> None:
        self._effects: list[LobbyEffect] = []

    def add(self, *effects: LobbyEffect) -> None:
        self._effects += effects

    def send(self, link: LinkId, message: object) -> None:
        self.add(Send(link, encode(message)))

    def empty(self) -> list[LobbyEffect]:
        effects, self._effects = self._effects, []
        return effects
