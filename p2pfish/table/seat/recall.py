"""Finding out what a resumed computer has signed, since its journals may be damaged or an old copy.

It puts a fresh nonce in its *here* note. Each other computer answers in its own, with what it holds from
each of the asker's seats. An answer is met once the asker holds that too.
"""

from collections import defaultdict
from collections.abc import Iterable

from p2pfish.crypto.hashing import digest
from p2pfish.table.departure.roll import Roll
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.signed import Signed
from p2pfish.table.verifier.trail import NOBODY, People
from p2pfish.wire.log import Entry, Holding, PlayedBy

_DIGEST_SIZE = 32
_ANSWER_SECONDS = 2  # so that a liar can't make others look slow, by changing its nonce again and again


class Recall:
    def __init__(self, log: Log, roll: Roll, me: bytes) -> None:
        self.nonce = b""  # empty unless this computer is asking
        self._log = log
        self._roll = roll
        self._me = me
        # Each is by author, and by whether it is in the log.
        self._last_entries: dict[tuple[bytes, bool], Entry] = {}
        self._notes: dict[tuple[bytes, bool], set[bytes]] = defaultdict(set)
        self._answered = {me}
        self._asked_at: dict[tuple[bytes, bytes], float] = {}

    def note(self, signed: Signed, is_kept: bool) -> None:
        """Of a message that this seat holds, even if a gap in its journal keeps it out of the log."""
        message = signed.message
        if isinstance(message.body, PlayedBy):
            return  # a liar can fill two logs with different ones, and then neither meets the other's answer
        key = message.author, is_kept
        if not isinstance(message, Entry):
            self._notes[key].add(digest("note", signed.payload))
        elif message.round >= self._last_entries.get(key, message).round:
            self._last_entries[key] = message

    def holding(self, seat: bytes, beyond_gaps: bool, nonce: bytes = b"") -> Holding:
        keys = [(seat, True), (seat, False)] if beyond_gaps else [(seat, True)]
        notes = b"".join(sorted({note for key in keys for note in self._notes[key]}))
        entries = [self._last_entries[key] for key in keys if key in self._last_entries]
        if last := max(entries, key=lambda entry: entry.round, default=None):
            return Holding(nonce, seat, last.chapter, last.round + 1, notes)
        return Holding(nonce, seat, self._log.terms.game_id, 0, notes)

    def is_met(self, holding: Holding) -> bool:
        """Whether this log has all of it, or has left behind the round in which the rest was signed."""
        log, chain, notes = self._log, self._log.chain, holding.notes
        if holding.seat in log.stops:
            return True
        digests = (notes[start : start + _DIGEST_SIZE] for start in range(0, len(notes), _DIGEST_SIZE))
        if not self._notes.get((holding.seat, True), set()).issuperset(digests):
            return False
        if holding.chapter != chain.chapter and holding.chapter in chain.chapters:
            return True
        is_elsewhere = holding.chapter != chain.chapter or log.drops.signed_by(self._me) > chain.dropped
        return holding.rounds <= chain.round + (is_elsewhere or holding.seat in chain.parts)

    def answers(self, beyond_gaps: bool) -> tuple[Holding, ...]:
        players = self._log.chain.state.players.values()
        return tuple(
            self.holding(player.identity, beyond_gaps, nonce)
            for person, nonce in self._askers()
            if person != self._me
            for player in players
            if player.runner == person
        )

    def unanswered(self) -> People:
        """Those whose answer to this computer has yet to come, or to be met."""
        if not self.nonce:
            return NOBODY
        others = frozenset(self._log.terms.runners) - self._log.chain.dropped - self._answered
        self._answered |= others - self._owing(self._me, self.nonce)
        return others - self._answered

    def owed(self, now: float) -> dict[bytes, People]:
        """For each person who has been asking for a while, those who have not answered."""
        self._asked_at = {asking: self._asked_at.get(asking, now) for asking in self._askers()}
        return {
            person: self.unanswered() if person == self._me else self._owing(person, nonce) - {self._me}
            for (person, nonce), since in self._asked_at.items()
            if now - since >= _ANSWER_SECONDS
        }

    def _askers(self) -> Iterable[tuple[bytes, bytes]]:
        return [(person, here.nonce) for person, here in self._roll.latest.items() if here.nonce]

    def _owing(self, person: bytes, nonce: bytes) -> People:
        def has_answered(other: bytes) -> bool:
            answers = self._roll.latest[other].answers if other in self._roll.latest else ()
            theirs = [holding for holding in answers if holding.nonce == nonce]
            return any(holding.seat == person for holding in theirs) and all(map(self.is_met, theirs))

        others = frozenset(self._log.terms.runners) - self._log.chain.dropped - {person}
        return frozenset(other for other in others if not has_answered(other))
