"""The other computers at a host's table, and their links."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from p2pfish.lobby.effects import HostAndPort, Outbox
from p2pfish.lobby.reception import Visitor
from p2pfish.table.seat.effects import LinkId
from p2pfish.wire.lobby import Lobby
from p2pfish.wire.log import Player


@dataclass
class Attendee:
    person: Player
    address: HostAndPort | None
    visitor: Visitor | None  # None while they are away, or in the game
    kept_until: float = math.inf
    starts_unanswered: int = 0  # their answer to a deal that was called off must not count for the next
    shown: Lobby | None = None


class Members(dict[bytes, Attendee]):
    def __init__(self, out: Outbox) -> None:
        self._out = out

    @property
    def links(self) -> list[LinkId]:
        return [member.visitor.link for member in self.values() if member.visitor and member.shown]

    def at(self, link: LinkId) -> Attendee | None:
        return next((m for m in self.values() if m.visitor and m.visitor.link == link), None)

    def tell(self, message: object, who: Iterable[bytes] | None = None) -> None:
        for member in self.values() if who is None else [self[each] for each in who if each in self]:
            if member.visitor:
                self._out.send(member.visitor.link, message)

    def show(self, lobby: Lobby) -> None:
        for member in self.values():
            if member.visitor and member.shown != lobby:
                member.shown = lobby
                self._out.send(member.visitor.link, lobby)
