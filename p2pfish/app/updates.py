"""What the app hands to a screen. All of it is what this player may know."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from p2pfish.audit.report import Person, Report
from p2pfish.rules.events import Event
from p2pfish.rules.hands import View
from p2pfish.rules.options import Rules
from p2pfish.wire.lobby import TeamNames


@dataclass(frozen=True)
class TableOpened:
    name: str
    addresses: tuple[str, ...]  # as HOST:PORT, the likeliest to work first
    port: int


@dataclass(frozen=True)
class LobbyView:
    table: str
    rules: Rules
    people: tuple[Person, ...]  # the host first
    teams: TeamNames

    @property
    def free_seats(self) -> int:
        return self.rules.seats - len(self.people)


@dataclass(frozen=True)
class Started:
    rules: Rules
    people: tuple[Person, ...]  # by seat
    you: int
    words: tuple[str, ...]

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.people]


@dataclass(frozen=True)
class Status:
    """Where the game stands, and what it is waiting for."""

    round: int
    stage: Literal["commit", "coin", "shuffle", "shares", "floor", "move", "ending"]
    view: View | None
    deciding: bool  # this player has a move to make
    awaited: tuple[str, ...]
    unreachable: tuple[str, ...]


@dataclass(frozen=True)
class Rejected:
    """A move that was waiting for the floor has been overtaken, and was not sent."""

    reason: str


@dataclass(frozen=True)
class Notice:
    text: str


@dataclass(frozen=True)
class Ending:
    report: Report
    record: Path


Update: TypeAlias = TableOpened | LobbyView | Started | Event | Status | Rejected | Notice
Screen: TypeAlias = Callable[[Update], None]
