"""The players that one computer has at a table."""

from dataclasses import dataclass

from p2pfish.wire.lobby import Wants
from p2pfish.wire.log import Player


@dataclass(frozen=True)
class Company:
    person: Player
    guests: tuple[Player, ...] = ()
    held: int = 0  # seats for phones whose guests have yet to sit down
    bots: tuple[Player, ...] = ()
    wants: Wants = "seat"

    @property
    def players(self) -> tuple[Player, ...]:
        return self.person, *self.guests, *self.bots
