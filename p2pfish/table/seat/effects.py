"""What a seat asks its surroundings to do. They must be done in order."""

from dataclasses import dataclass, field
from typing import TypeAlias

from p2pfish.table.seat.news import News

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
class Show:
    news: News


Effect: TypeAlias = Store | Send | Show
