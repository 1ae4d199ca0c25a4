"""What the app hands to a screen. All of it is what this player may know."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from p2pfish.audit.report import Report
from p2pfish.audit.standings import Scored, Standings
from p2pfish.bots.hints import Hint
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.rules.hands import View
from p2pfish.table.seat.news import News
from p2pfish.table.seat.status import Status
from p2pfish.wire.evening import Style


@dataclass(frozen=True)
class TableOpened:
    name: str  # as others find it listed
    addresses: tuple[str, ...]  # as HOST:PORT, the likeliest to work first
    port: int  # 0 while there is no seat for another computer, and so no listener
    code: str | None  # of a private table


@dataclass(frozen=True)
class Invitation:
    """A link to a guest's seat, for the owner to pass on."""

    phone: int
    url: str
    name: str | None  # of a guest who already has the seat


@dataclass(frozen=True)
class DoorCode:
    """The one link for all phones."""

    url: str | None  # None once the door is closed


@dataclass(frozen=True)
class Latecomer:
    name: str
    seats: tuple[str, ...]  # that they could take from a bot


@dataclass(frozen=True)
class Latecomers:
    waiting: tuple[Latecomer, ...] = ()


@dataclass(frozen=True)
class RoomLink:
    """To a screen for the whole room."""

    url: str | None  # None once it is cancelled


@dataclass(frozen=True)
class Advice:
    """The coach's hint. It holds until the next event."""

    hint: Hint
    view: View
    names: tuple[str, ...]


@dataclass(frozen=True)
class Begun:
    """What follows is of a new game."""

    style: Style = Style()


@dataclass(frozen=True)
class Hostless:
    """The table can't be found. It is looked for until a lobby comes."""

    host: str
    has_left: bool  # on purpose
    is_over: bool  # it has played all its games
    can_take_over: bool


@dataclass(frozen=True)
class Recap:
    """Encloses what had happened before this player resumed."""

    is_under_way: bool


@dataclass(frozen=True)
class Ending:
    report: Report
    record: Path
    record_bytes: bytes = field(repr=False)
    result: Scored
    is_dropped: bool = False  # the others have gone on without this player
    dropped_by: tuple[str, ...] = ()  # who did so, unless this player had quit
    unaware: tuple[str, ...] = ()  # who have yet to hear the ending, which `resume` can hand over
    is_put_away: bool = False  # all have agreed to finish later
    is_last: bool = True  # this computer leaves the table with it
    has_standings: bool = False  # the table is one of several games


Update: TypeAlias = (
    TableOpened
    | LobbyView
    | DoorView
    | News
    | Status
    | Recap
    | Begun
    | Ending
    | Standings
    | Hostless
    | Advice
)
PhoneNews: TypeAlias = Invitation | DoorCode | RoomLink | Latecomers
Screen: TypeAlias = Callable[[Update], None]
