"""What a seat asks its surroundings to do. They must be done in order."""

from dataclasses import dataclass, field
from typing import TypeAlias

from p2pfish.rules.events import Event
from p2pfish.rules.moves import Wish

LinkId: TypeAlias = int


@dataclass(frozen=True)
class Store:
    """Append to the journal. If `durable`, it and all before it must be on disk before the next Send."""

    item: bytes = field(repr=False)
    durable: bool


@dataclass(frozen=True)
class Send:
    link: LinkId
    frame: bytes
    # The peer should have it from its author, so it can wait for the link's next frame.
    is_spare: bool = False


@dataclass(frozen=True)
class Tossed:
    """The coins have fixed the seats and the table words."""


@dataclass(frozen=True)
class Returned:
    """A wish that was waiting for the floor has been overtaken, and was not sent."""

    wish: Wish
    reason: str


@dataclass(frozen=True)
class Said:
    name: str
    text: str


@dataclass(frozen=True)
class Show:
    news: Event | Tossed | Returned | Said


Effect: TypeAlias = Store | Send | Show
