"""A game's own time, which stands still in a pause, and the clock of each move."""

import math
from dataclasses import dataclass
from typing import Any, TypeAlias

from p2pfish.rules.events import is_decision
from p2pfish.table.departure.delays import deciding_seat
from p2pfish.table.departure.roll import Roll
from p2pfish.table.tempo.adjournment import Adjournment
from p2pfish.table.tempo.pauses import Paused, Pauses, WentOn
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.stages import Result
from p2pfish.wire import limits
from p2pfish.wire.log import Here


@dataclass(frozen=True)
class TimedOut:
    """Their own program moves for them."""

    name: str


TempoNews: TypeAlias = Paused | WentOn | TimedOut


class Tempo:
    """It follows the here notes, so a watcher has one too."""

    def __init__(self, log: Log, roll: Roll) -> None:
        self.pauses = Pauses(log.chain.state)
        self.later = Adjournment()
        self.clock = 0  # seconds for each move, or 0 for none
        self.moves = 0  # that took a decision
        self.now = 0.0
        self.is_paused = False
        self._log = log
        self._roll = roll
        self._wall = 0.0
        self._turn: tuple[int, int | None] = 0, None  # the moves so far, and who is to make the next
        self._turn_since = 0.0
        self._own_timeouts: tuple[int, ...] = ()
        self._deciders: dict[
            int, int
        ] = {}  # by the moves before theirs, until they are said to be out of time

    @property
    def seconds_left(self) -> int | None:
        if not self.clock or self._turn[1] is None:
            return None
        return max(math.ceil(self.clock - (self.now - self._turn_since)), 0)

    @property
    def has_paused_long(self) -> bool:
        return any(self._wall - since >= limits.UNATTENDED_SECONDS for since in self.pauses.standing.values())

    @property
    def watchers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for here in self._heard().values() for name in here.watchers))

    def own_fields(self) -> dict[str, Any]:
        """Of this computer's here note."""
        return {
            "halts": tuple(self.pauses.own_halts.values()),
            "lifts": tuple(self.pauses.own_lifts.values()),
            "later": self.later.standing_yes,
            "not_later": self.later.declined,
            "timeouts": self._own_timeouts,
        }

    def holds_back(self, seat: bytes) -> bool:
        return self.is_paused and self.pauses.holds_back(seat)

    def time_out(self) -> None:
        """Tell the table that the move which is due, of one of this computer's seats, is made for it."""
        self._own_timeouts = *self._own_timeouts[-1:], self.moves

    def count(self, result: Result) -> None:
        events = result.outcome.events if result.outcome else ()
        if made := [event for event in events if is_decision(event)]:
            self._deciders[self.moves] = made[0].seat
            self._deciders.pop(self.moves - limits.ARRAY_ITEMS, None)
            self.moves += 1

    def run(self, wall: float) -> None:
        self.now += 0 if self.is_paused else wall - self._wall
        self._wall = wall

    def follow(self, is_voting: bool = False, is_whole: bool = True) -> list[TempoNews]:
        """No pause counts during a vote. A move's clock starts afresh until the table `is_whole`."""
        heard, log = self._heard(), self._log
        people = [who for who in log.terms.runners if who not in log.chain.dropped]
        news: list[TempoNews] = [*self.pauses.follow(heard, self.moves, self._wall)]
        self.later.follow(heard, people, self.moves, self._wall)
        is_voting |= any({*here.called, *here.vote} - log.chain.dropped for here in heard.values())
        self.is_paused = bool(self.pauses.standing) and not is_voting and self._is_calm
        if self.clock:
            turn = self.moves, deciding_seat(log.chain)
            if turn != self._turn or not is_whole:
                self._turn, self._turn_since = turn, self.now
            news += self._timeouts(heard)
        return news

    @property
    def _is_calm(self) -> bool:
        """Nobody who is still at the table has stopped."""
        return self._log.stopped_people() <= self._log.chain.dropped

    def _timeouts(self, heard: dict[bytes, Here]) -> list[TimedOut]:
        seats, told = self._log.chain.state.seats, []
        for author, here in heard.items():
            for moves in here.timeouts:
                if (seat := self._deciders.get(moves)) is not None and seats[seat].runner == author:
                    told.append(TimedOut(seats[self._deciders.pop(moves)].name))
        return told

    def _heard(self) -> dict[bytes, Here]:
        return {who: here for who, here in self._roll.latest.items() if who not in self._log.chain.dropped}
