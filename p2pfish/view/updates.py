"""What the app hands to a screen. All of it is what this player may know."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from p2pfish.audit.report import Report
from p2pfish.rules.events import Event
from p2pfish.rules.hands import View
from p2pfish.rules.options import Rules
from p2pfish.table.people import Person
from p2pfish.table.seat.effects import Said as Said
from p2pfish.wire.lobby import TeamNames
from p2pfish.wire.names import folded


@dataclass(frozen=True)
class TableOpened:
    name: str
    addresses: tuple[str, ...]  # as HOST:PORT, the likeliest to work first
    port: int
    code: str | None  # of a private table
    is_open_to_all: bool = True  # a rematch is not


@dataclass(frozen=True)
class LobbyView:
    table: str
    rules: Rules
    people: tuple[Person, ...]  # the host first
    teams: TeamNames
    held: tuple[str, ...] = ()  # for each seat that waits for a phone, whose computer would run it
    allows_guests: bool = True
    known: tuple[str, ...] = ()  # the names of those whom this player has played before
    warnings: tuple[str, ...] = ()

    @property
    def free_seats(self) -> int:
        return self.rules.seats - len(self.people) - len(self.held)

    def team_of(self, name: str) -> int | None:
        """None for somebody whom the toss will place."""
        return next(
            (team for team, names in enumerate(self.teams) if folded(name) in map(folded, names)), None
        )


@dataclass(frozen=True)
class Invitation:
    """A link to a guest's seat, for the owner to pass on."""

    phone: int
    url: str
    name: str | None  # of a guest who already has the seat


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
class Newcomer:
    seat: int
    person: Person


@dataclass(frozen=True)
class Missing:
    name: str
    # Silent: connected, but not sending what they owe. Left: quit. Stopped: for any other reason.
    how: Literal["unreachable", "silent", "left", "stopped"]
    seconds: int


@dataclass(frozen=True)
class Vote:
    """On going on without these players."""

    seats: tuple[int, ...]
    names: tuple[str, ...]
    is_asking: bool  # this player has yet to answer
    is_cast: bool  # this player is for it
    undecided: tuple[str, ...]
    stallers: tuple[tuple[int, str], ...]  # those of them who are overdue, and could be dropped too
    asked_by: tuple[str, ...]  # nobody, if patience or a stop has brought it about
    seconds: int  # that a connected player still has in which to end it


@dataclass(frozen=True)
class Countdown:
    """The others are voting to go on without this computer's players."""

    asked_by: tuple[str, ...]
    seconds: int


# What leaving now would do: nothing to the others' game, end it, lose it by forfeit, or only end the wait.
Leaving: TypeAlias = Literal["goes-on", "ends", "forfeits", "gives-up"]


@dataclass(frozen=True)
class Status:
    """Where the game stands, and what it is waiting for."""

    round: int
    stage: Literal["commit", "coin", "shuffle", "shares", "floor", "move", "rebuild", "ending"]
    view: View | None
    deciding: bool  # this player has a move to make
    awaited: tuple[str, ...]
    present: tuple[str, ...]  # the people who can be reached, and are still in the game
    missing: tuple[Missing, ...]
    vote: Vote | None
    obstacle: str  # why the game can't go on without the missing, once patience is out
    leaving: Leaving
    countdown: Countdown | None = None
    claimants: tuple[str, ...] = ()  # who say that the game has ended, and have yet to show it
    unanswered: tuple[str, ...] = ()  # who have yet to say which moves of this resumed seat they hold
    away: tuple[str, ...] = ()  # the guests whose phones are not connected
    by_bot: tuple[str, ...] = ()  # the people and guests for whom a bot is playing

    @property
    def can_start_vote(self) -> bool:
        return bool(self.missing) and not (self.vote or self.obstacle or self.claimants)

    @property
    def has_question(self) -> bool:
        return self.deciding or bool(self.vote and self.vote.is_asking)


@dataclass(frozen=True)
class Replay:
    """Encloses what had happened before this player resumed."""

    is_under_way: bool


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
    is_dropped: bool  # the others have gone on without this player
    dropped_by: tuple[str, ...]  # who did so, unless this player had quit
    unaware: tuple[str, ...] = ()  # who have yet to hear the ending, which `resume` can hand over


Update: TypeAlias = (
    TableOpened | LobbyView | Started | Event | Newcomer | Status | Replay | Rejected | Notice | Said
)
Screen: TypeAlias = Callable[[Update], None]
