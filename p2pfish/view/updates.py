"""What the app hands to a screen. All of it is what this player may know."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from p2pfish.audit.report import Report
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.table.seat.news import News
from p2pfish.table.seat.status import Status


@dataclass(frozen=True)
class TableOpened:
    name: str  # as others find it listed
    addresses: tuple[str, ...]  # as HOST:PORT, the likeliest to work first
    port: int  # 0 while there is no seat for another computer, and so no listener
    code: str | None  # of a private table
    is_open_to_all: bool = True  # a rematch is not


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
class Recap:
    """Encloses what had happened before this player resumed."""

    is_under_way: bool


@dataclass(frozen=True)
class Ending:
    report: Report
    record: Path
    record_bytes: bytes = field(repr=False)
    is_dropped: bool  # the others have gone on without this player
    dropped_by: tuple[str, ...]  # who did so, unless this player had quit
    unaware: tuple[str, ...] = ()  # who have yet to hear the ending, which `resume` can hand over


Update: TypeAlias = TableOpened | LobbyView | DoorView | News | Status | Recap | Ending
PhoneNews: TypeAlias = Invitation | DoorCode | Latecomers
Screen: TypeAlias = Callable[[Update], None]
