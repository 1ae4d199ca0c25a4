"""The keyless verifier: all the signed messages of a game, and whom they convict.

A seat, the audit and anybody else who is handed the same messages reach the same conclusions.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from p2pfish.crypto.seed import seed_commitment
from p2pfish.table.chain import Chain, Judge
from p2pfish.table.parts import Cheating, check_proof
from p2pfish.table.signed import Signed
from p2pfish.table.stages import Result
from p2pfish.table.terms import Terms
from p2pfish.wire.log import Entry, Note, Stop, StopReason


class Fate(Enum):
    KEPT = auto()
    EVIDENCE = auto()  # kept, because it convicts its author
    REDUNDANT = auto()  # a repeat, or of no use any more
    UNLINKED = auto()  # it builds on something that this log doesn't have


@dataclass(frozen=True)
class Conviction:
    author: bytes
    round: int
    reason: str
    evidence: tuple[Signed, ...]


class Added(NamedTuple):
    fate: Fate
    result: Result | None = None


class Log:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.chain = Chain(terms)
        self.kept: list[Signed] = []  # in an order in which they can be added again
        self.convictions: dict[bytes, Conviction] = {}
        self.stops: dict[bytes, StopReason] = {}
        self.seeds: dict[bytes, bytes] = {}

    def add(self, signed: Signed, judge: Judge = check_proof) -> Added:
        message = signed.message
        if isinstance(message, Entry):
            added = self._add_entry(signed, message, judge)
        else:
            added = self._add_note(signed, message)
        if added.fate in (Fate.KEPT, Fate.EVIDENCE):
            self.kept.append(signed)
        return added

    def _add_entry(self, signed: Signed, entry: Entry, judge: Judge) -> Added:
        chain = self.chain
        if entry.chapter != chain.chapter or entry.round > chain.round:
            return Added(Fate.UNLINKED)
        if first := chain.rounds[entry.round].entries.get(entry.author):
            if first.payload == signed.payload:
                return Added(Fate.REDUNDANT)
            return self._convict(entry.round, "told different players different things", first, signed)
        if not chain.passes_through(entry.round, entry.previous):
            return Added(Fate.UNLINKED)
        if entry.author in self.convictions:
            return Added(Fate.REDUNDANT)
        try:
            part = chain.check(entry, judge)
        except Cheating as cheating:
            return self._convict(entry.round, str(cheating), signed)
        if self.convictions:
            return Added(Fate.REDUNDANT)  # the game ended with the first conviction
        return Added(Fate.KEPT, chain.add(signed, part))

    def _add_note(self, signed: Signed, note: Note) -> Added:
        if isinstance(note.body, Stop):
            if note.author in self.stops:
                return Added(Fate.REDUNDANT)
            self.stops[note.author] = note.body.reason
            return Added(Fate.KEPT)
        committed = self.chain.state.seed_commitments.get(note.author)
        if committed is None:
            return Added(Fate.UNLINKED)
        if seed_commitment(note.game_id, note.author, note.body.seed) != committed:
            return self._convict(
                self.chain.round, "revealed a seed that is not the one they committed to", signed
            )
        if note.author in self.seeds:
            return Added(Fate.REDUNDANT)
        self.seeds[note.author] = note.body.seed
        return Added(Fate.KEPT)

    def _convict(self, number: int, reason: str, *evidence: Signed) -> Added:
        author = evidence[0].message.author
        if author in self.convictions:
            return Added(Fate.REDUNDANT)
        self.convictions[author] = Conviction(author, number, reason, evidence)
        return Added(Fate.EVIDENCE)

    def trusted_members(self) -> list[bytes]:
        """The current members who are not proved cheats."""
        return [member for member in self.chain.state.members if member not in self.convictions]
