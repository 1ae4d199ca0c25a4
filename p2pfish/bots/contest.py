"""Games between bots on the open engine, and the tally of many."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from typing import Protocol

from p2pfish.rules.events import Event
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Wish
from p2pfish.rules.referee import Referee

LONGEST_GAME = 5000  # moves, beyond which it has stalled
_Z_95 = 1.96


class Forfeit(Exception):
    """The reason follows the player's name."""

    def __init__(self, seat: int, reason: str) -> None:
        super().__init__(reason)
        self.seat = seat


class Observer(Protocol):
    """It is given what a person in its seat sees, and nothing else."""

    def observe(self, event: Event) -> None: ...


class Contest:
    def __init__(self, referee: Referee, players: Sequence[Observer]) -> None:
        self._referee = referee
        self._players = players
        self._moves = 0
        self.events: list[Event] = []  # with every card, as an audit has them
        self._settle([])

    @property
    def has_stalled(self) -> bool:
        return self._moves >= LONGEST_GAME

    def movers(self) -> list[View]:
        """Who may move now. One who would declare out of turn goes before the one on turn."""
        turn = self._referee.game.turn
        views = map(self._referee.view, (*range(turn + 1, len(self._players)), *range(turn + 1)))
        return [] if self.has_stalled else [view for view in views if view.may_move]

    def play(self, seat: int, wish: Wish) -> None:
        self._moves += 1
        self._settle(self._referee.wish(seat, wish))

    def _settle(self, events: list[Event] | None) -> None:
        while events is not None:
            for event in events:
                self.events.append(self._referee.as_seen(event.seat, event))
                for seat, player in enumerate(self._players):
                    player.observe(self._referee.as_seen(seat, event))
            events = self._referee.step()


@dataclass
class Standing:
    """How one entrant has done."""

    wins: Fraction = Fraction(0)  # a tie counts as a part of one
    declarations: int = 0
    right_declarations: int = 0
    forfeits: Counter[str] = field(default_factory=Counter)  # by reason
    thinking: Counter[int] = field(default_factory=Counter)  # decisions on turn, by milliseconds rounded up

    def add(self, other: "Standing") -> None:
        self.wins += other.wins
        self.declarations += other.declarations
        self.right_declarations += other.right_declarations
        self.forfeits += other.forfeits
        self.thinking += other.thinking

    def interval(self, games: int) -> tuple[float, float]:
        """Wilson's 95% interval for the share of wins."""
        middle = float(self.wins) + _Z_95**2 / 2
        spread = _Z_95 * sqrt(self.wins * (games - self.wins) / games + _Z_95**2 / 4)
        return max((middle - spread) / (games + _Z_95**2), 0), min((middle + spread) / (games + _Z_95**2), 1)

    def thinking_percentile(self, share: float) -> int:
        times = sorted(self.thinking.elements())
        return times[min(int(share * len(times)), len(times) - 1)] if times else 0
