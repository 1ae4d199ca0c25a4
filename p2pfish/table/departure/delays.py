"""Who is holding the game up, and for how long."""

from collections.abc import Collection, Mapping
from typing import Literal, TypeAlias

from p2pfish.rules.steps import Decide, Reply
from p2pfish.table.departure.roll import Roll
from p2pfish.table.verifier.chain import Chain
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.stages import FloorStage, MoveStage
from p2pfish.table.verifier.trail import People
from p2pfish.wire import limits

Delay: TypeAlias = Literal["unreachable", "silent", "thinking"]

# However short the patience, a link takes time to come up, a proof to be made, and a person to look.
LEAST_PATIENCE: dict[Delay, float] = {"unreachable": 2, "silent": 15, "thinking": 15}


def deciding_seat(chain: Chain) -> int | None:
    """The one whose decision the open round waits for."""
    if isinstance(chain.stage, MoveStage) and isinstance(due := chain.state.game.due, Decide):
        return due.seat
    return chain.state.game.turn if isinstance(chain.stage, FloorStage) and not chain.has_bid else None


class Delays:
    def __init__(self, log: Log, roll: Roll, me: bytes, patience: float) -> None:
        self._log = log
        self._roll = roll
        self._me = me
        self._patience = patience
        self._now = self._round_since = 0.0
        self._position: object = None
        self._undecided: set[bytes] = set()
        self.late: dict[bytes, Delay] = {}  # how each is holding the game up now
        # The time for what somebody owes runs on while they are away, or reconnecting would reset it.
        self._since: dict[tuple[bytes, Delay], float] = {}

    def update(
        self,
        now: float,
        present: Collection[bytes],
        undecided: Collection[bytes],
        owed: Mapping[bytes, People],
    ) -> None:
        """A vote waits for the `undecided`. `owed` has, for each who has resumed, those yet to answer."""
        chain = self._log.chain
        delays: dict[bytes, Delay] = dict.fromkeys(undecided, "thinking")
        if self._position != (position := (chain.chapter, chain.round)):
            self._position, self._round_since = position, now
            self._since = {key: since for key, since in self._since.items() if key[1] == "unreachable"}
        awaited = self._awaited(now)
        debts = delays | awaited
        delays |= {person: delay for person, delay in awaited.items() if not owed.get(person)}
        for asker, owing in owed.items():
            delays |= dict.fromkeys(owing if asker in present else (), "silent")
        delays |= {person: "unreachable" for person in self._log.terms.runners if person not in present}
        for person in set(undecided) - self._undecided:  # time spent on a move is none spent on the vote
            self._since.pop((person, "thinking"), None)
        self._now, self._undecided = now, set(undecided)
        unwatched = chain.dropped | {self._me}
        self.late = {person: delay for person, delay in delays.items() if person not in unwatched}
        clocks = [*debts.items(), *delays.items()]
        self._since = {key: self._since.get(key, now) for key in clocks if key[0] not in unwatched}

    def _awaited(self, now: float) -> dict[bytes, Delay]:
        log, chain = self._log, self._log.chain
        if (signed := log.drops.signed_by(self._me)) > chain.dropped:
            # Whoever has agreed owes their bots' notes, and the rounds that those name.
            runners = map(log.runner_of, log.drops.lacking(signed, chain.trail))
            return {who: "silent" if log.drops.signed_by(who) == signed else "thinking" for who in runners}
        if log.drops.are_pending(chain.trail):
            return {}  # somebody has left this chapter, and owes it nothing
        if (seat := deciding_seat(chain)) is not None:
            return {chain.state.seats[seat].runner: "thinking"}
        if self._is_by_hand() and now - self._round_since < limits.BY_HAND_SECONDS:
            return {}
        return dict.fromkeys(map(log.runner_of, chain.awaited()), "silent")

    def _is_by_hand(self) -> bool:
        state = self._log.chain.state
        if not isinstance(self._log.chain.stage, MoveStage) or state.terms.rules.teams:
            return False
        return isinstance(due := state.game.due, Reply) and self._roll.is_hands_on(state.seats[due.seat])

    def waits(self, *delays: Delay) -> dict[bytes, float]:
        """The seconds so far, for each person who is late in one of these ways."""
        return {
            who: self._now - self._since[who, delay] for who, delay in self.late.items() if delay in delays
        }

    def overdue(self, *delays: Delay) -> People:
        return frozenset(
            who
            for (who, delay), since in self._since.items()
            if delay in delays and who in self.late and self._now - since >= self.patience_for(delay)
        )

    def patience_for(self, delay: Delay) -> float:
        return max(self._patience, LEAST_PATIENCE[delay])
