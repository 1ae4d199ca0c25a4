"""When this computer's bots move."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

import trio

from p2pfish.app.match.local_seats import LocalSeats
from p2pfish.rules.hands import View
from p2pfish.rules.options import Rules

_LONGEST_HOLD_SECONDS = 90  # a dialogue may have been left open
# Less than the others' least patience, so that no page can get its computer dropped.
_LONGEST_SPEECH_SECONDS = 14
# How long a watched bot waits before it moves: what won't stay on the screen needs longer.
_PAUSE_SECONDS, _LONG_PAUSE_SECONDS = 1.2, 2.5


@dataclass
class Pacing:
    """When this computer's bots may move. They notice a change at the next tick."""

    pace: float
    holds: dict[Hashable, float] = field(default_factory=dict)  # since when each composes a declaration
    speakers: set[Hashable] = field(default_factory=set)  # the pages that are in the middle of a sentence

    def holds_since(self, round_began: float) -> bool:
        now = trio.current_time()
        is_speaking = bool(self.speakers) and now - round_began < _LONGEST_SPEECH_SECONDS
        return is_speaking or any(now - since < _LONGEST_HOLD_SECONDS for since in self.holds.values())

    def pause(self, rules: Rules) -> float:
        """Seconds from the start of a round until a bot may move in it."""
        return (_LONG_PAUSE_SECONDS if rules.questions_shown else _PAUSE_SECONDS) * self.pace


async def move_a_bot(seats: LocalSeats, may_move: Callable[[int], bool]) -> bool:
    """Whether any of these seats' bots had a move. One that would declare out of turn goes first."""

    def ready() -> dict[int, View]:
        free = ((number, seat.view) for number, seat in enumerate(seats.party.seats) if seat.is_free)
        return {number: view for number, view in free if view and view.may_move and may_move(number)}

    views = ready()
    chosen = views and await seats.thinker.first_wish(sorted(views.items(), key=lambda pair: pair[1].on_turn))
    if not chosen:
        return False
    number, wish = chosen
    if ready().get(number) == views[number]:  # or else it has been overtaken, and will think again
        seats.apply(seats.party.seats[number].wish(wish), number)
    return True
