"""How a player wants to play."""

import getpass
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from p2pfish.app.own_addresses import Forward
from p2pfish.bots.levels import Autoplay, Level
from p2pfish.lobby.plan import checked_name
from p2pfish.problem import UsageProblem
from p2pfish.rules.moves import Wish
from p2pfish.table.seat.party import SeatMaker
from p2pfish.table.seat.seat import Seat
from p2pfish.view.updates import Update
from p2pfish.wire import limits
from p2pfish.wire.names import is_name, tidy


class SeatProgram(Protocol):
    """An outside program that plays the owner's seat."""

    def show(self, update: Update) -> None: ...

    async def play(self, move: Callable[[Wish], None]) -> None:
        """Until it is cancelled. Raises Problem if the program fails."""

    async def finish(self) -> None:
        """Give it a moment to read the end."""


@dataclass(frozen=True)
class Settings:
    name: str
    home: Path | None = None  # None for the usual place
    interface: str | None = None
    port: int | None = None
    forward: Forward | None = None
    autoplay: Autoplay | None = None  # the level of the bot that plays this seat, or a program
    program: SeatProgram | None = None
    level: Level = "normal"  # of the bots that this computer runs
    pace: float = 0  # bots pause between moves, so that a person can follow: 1 is the usual pause
    look: Mapping[str, object] = field(default_factory=dict)  # the page's settings, as chosen for this table
    guests: int = 0  # seats to hold for phones
    opens_door: bool = False  # for phones, in the lobby
    patience: float = 120  # seconds to wait for a player who is gone
    gives_up: bool = False  # when the rest can't go on alone; a person may wait as long as they like
    is_person: bool = False  # somebody reads the screen, and will say when they are ready or have had enough
    stays: bool = False  # after the last game too, until the player leaves
    watches: bool = False  # and wants no seat
    audits: bool = True  # off for the demo's other peers, whose audit nobody would read
    new_seat: SeatMaker = Seat


def player_name(given: str | None) -> str:
    if given is not None:
        return checked_name(given)
    try:
        return checked_name(getpass.getuser()[: limits.NAME_CHARACTERS].capitalize())
    except (OSError, KeyError, ImportError, UsageProblem):
        return "Player"


def profile_name(given: str | None) -> str:
    """For games that are already stored. 1.0.0 let them be played under a blank name."""
    return tidy(given) if given and is_name(tidy(given), limits.NAME_CHARACTERS) else player_name(given)
