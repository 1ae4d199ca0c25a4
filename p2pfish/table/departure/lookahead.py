"""Stops for `over` or `cheat` that this seat's own log doesn't bear out.

Between chapters a seat takes in nothing more of the old one, so it can't see what ended the game for somebody
who had yet to sign. Going on without them could bury a result, and believing them would let anybody end the
game. So it follows the claimant on a copy of its log, on which it signs nothing.
"""

from p2pfish.table.verifier.chain import Judge
from p2pfish.table.verifier.log import Fate, Log
from p2pfish.table.verifier.parts import already_proved
from p2pfish.table.verifier.signed import Signed
from p2pfish.wire.log import Stop, StopAt


def unproved_stops(log: Log, me: bytes) -> dict[bytes, Stop]:
    """By person. Somebody whom this seat has signed to drop has no say."""
    if me in log.stops:
        return {}
    stops = {log.runner_of(who): log.stops.get(log.runner_of(who), stop) for who, stop in log.stops.items()}
    return {
        person: stop
        for person, stop in stops.items()
        if person not in log.drops.signed_by(me)
        and (stop.reason == "cheat" or (stop.reason == "over" and not _is_behind_us(log, stop)))
    }


def _is_behind_us(log: Log, stop: Stop) -> bool:
    """If so, and this seat has not stopped, the game was plainly not over there."""
    return isinstance(stop, StopAt) and log.chain.trail.passes(stop.place)


class Lookahead:
    def __init__(self, log: Log) -> None:
        self._own = log
        self._copy = Log(log.terms)
        self._copied = 0
        self.beyond: list[Signed] = []  # what the copy has kept, and the seat's log has not

    def add(self, signed: Signed, judge: Judge) -> None:
        for kept in self._own.kept[self._copied :]:
            self._copy.add(kept, already_proved)
        self._copied = len(self._own.kept)
        if self._copy.add(signed, judge).fate in (Fate.KEPT, Fate.EVIDENCE):
            self.beyond.append(signed)

    def backing(self, claimant: bytes) -> StopAt | None:
        """The stop that this seat can now sign as true, if there is one.

        An ending outranks a drop only if all its signers have signed for that very place. The claimant may
        hold the drop's last note, so nothing less from them will do.
        """
        chain, claim = self._copy.chain, self._own.stops.get(claimant)
        if self._copy.convictions:
            return StopAt("cheat", *chain.place)
        ending = StopAt("over", *chain.place)
        return ending if chain.is_over and claim in (ending, Stop("over")) else None
