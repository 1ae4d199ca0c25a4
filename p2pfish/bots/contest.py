"""Games between bots on the open engine, and the tally of many."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt

from p2pfish.bots.bot import Contestant
from p2pfish.rules.events import Event
from p2pfish.rules.referee import Referee
from p2pfish.rules.steps import Over

LONGEST_GAME = 5000  # moves, beyond which it has stalled
_Z_95 = 1.96


class Forfeit(Exception):
    """The reason follows the player's name."""

    def __init__(self, seat: int, reason: str) -> None:
        super().__init__(reason)
        self.seat = seat


def play_out(referee: Referee, players: Sequence[Contestant]) -> bool:
    """Whether the game reached its end. One who would declare out of turn goes before the one on turn."""

    def settle(events: list[Event] | None) -> None:
        while events is not None:
            for event in events:
                for seat, player in enumerate(players):
                    player.observe(referee.as_seen(seat, event))
            events = referee.step()

    settle([])
    for _ in range(LONGEST_GAME):
        if isinstance(referee.game.due, Over):
            return True
        turn = referee.game.turn
        for seat in (*range(turn + 1, len(players)), *range(turn + 1)):
            view = referee.view(seat)
            if view.may_move and (wish := players[seat].choose(view)):
                settle(referee.wish(seat, wish))
                break
    return False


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
