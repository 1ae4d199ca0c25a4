"""The keyless verifier: all the signed messages of a game, and whom they convict.

A seat, the audit and anybody else who is handed the same messages reach the same conclusions.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from p2pfish.crypto.seed import seed_commitment
from p2pfish.table.verifier.chain import Chain, Judge
from p2pfish.table.verifier.drops import DropNote, Drops, read_drop
from p2pfish.table.verifier.handovers import HandoverNotes
from p2pfish.table.verifier.parts import Cheating, check_proof
from p2pfish.table.verifier.signed import Signed
from p2pfish.table.verifier.stages import Result
from p2pfish.table.verifier.terms import Terms
from p2pfish.table.verifier.trail import NOBODY, People
from p2pfish.wire.log import Drop, Entry, Note, PlayedBy, Reveal, Stop, StopAt, StopReason
from p2pfish.words.phrase import Phrase


class Fate(Enum):
    KEPT = auto()
    EVIDENCE = auto()  # kept, because it convicts its author
    REDUNDANT = auto()  # a repeat, or of no use any more
    UNLINKED = auto()  # it builds on something that this log doesn't have


@dataclass(frozen=True)
class Conviction:
    author: bytes
    round: int
    deed: Phrase
    evidence: tuple[Signed, ...]


class Added(NamedTuple):
    fate: Fate
    result: Result | None = None


def placeless_quits(stops: Iterable[tuple[bytes, Stop]]) -> People:
    return frozenset(who for who, stop in stops if stop.reason == "quit" and not isinstance(stop, StopAt))


class Log:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.chain = Chain(terms)
        self.kept: list[Signed] = []  # in an order in which they can be added again
        self.convictions: dict[bytes, Conviction] = {}
        self.drops = Drops(terms)
        self.handovers = HandoverNotes()
        self.stops: dict[bytes, Stop] = {}
        self.seeds: dict[bytes, bytes] = {}

    def add(self, signed: Signed, judge: Judge = check_proof) -> Added:
        message = signed.message
        if message.author not in self.chain.state.players:
            return Added(Fate.UNLINKED)  # a stranger, or a substitute of whom this log has yet to hear
        if isinstance(message, Entry):
            added = self._add_entry(signed, message, judge)
        else:
            added = self._add_note(signed, message)
        if added.fate in (Fate.KEPT, Fate.EVIDENCE):
            self.kept.append(signed)
        if not self.convictions and (agreement := next(self.drops.agreements(self.chain.trail), None)):
            self.chain.begin_chapter(agreement, agreement.quitters(placeless_quits(self.stops.items())))
        return added

    def reason_of(self, player: bytes) -> StopReason | None:
        """Why they have stopped, by their own word."""
        return self.stops[player].reason if player in self.stops else None

    def quits_among(self, people: People) -> tuple[bytes, ...]:
        """The signed notes, for a drop note to carry."""
        quitters = [person for person in people if self.reason_of(person) == "quit"]
        return tuple(
            s.frame for s in self.kept if s.message.author in quitters and isinstance(s.message.body, Stop)
        )

    def runner_of(self, player: bytes) -> bytes:
        return self.chain.state.players[player].runner

    def stopped_people(self) -> People:
        """Those who have stopped, or one of whose bots has."""
        return frozenset(map(self.runner_of, self.stops))

    def signed_to_drop(self) -> dict[bytes, People]:
        """For each person, all whom they or their bots have signed to drop."""
        signed = dict.fromkeys(self.terms.runners, NOBODY)
        for player in self.chain.state.players.values():
            signed[player.runner] |= self.drops.signed_by(player.identity)
        return signed

    def _add_entry(self, signed: Signed, entry: Entry, judge: Judge) -> Added:
        chain = self.chain
        if chain.would_reopen(entry):
            chain.reopen()
        if entry.chapter not in chain.chapters:
            return Added(Fate.UNLINKED)
        if entry.chapter != chain.rounds[min(entry.round, chain.round)].chapter:
            return Added(Fate.REDUNDANT)  # void: its author had not heard that the chapter was over
        if entry.round > chain.round:
            return Added(Fate.UNLINKED)
        if first := chain.rounds[entry.round].entries.get(entry.author):
            if first.payload == signed.payload:
                return Added(Fate.REDUNDANT)
            return self._convict(entry.round, Phrase("deed.two-faced"), first, signed)
        if not chain.trail.passes_through(entry.round, entry.previous):
            return Added(Fate.UNLINKED)
        if entry.author in self.convictions:
            return Added(Fate.REDUNDANT)
        try:
            part = chain.check(entry, judge)
        except Cheating as cheating:
            return self._convict(entry.round, cheating.phrase, signed)
        if self.convictions:
            return Added(Fate.REDUNDANT)  # the game ended with the first conviction
        return Added(Fate.KEPT, chain.add(signed, part))

    def _add_note(self, signed: Signed, note: Note) -> Added:
        match note.body:
            case Stop() if note.author not in self.stops:
                self.stops[note.author] = note.body
                return Added(Fate.KEPT)
            case Reveal(seed):
                return self._add_seed(signed, note.author, seed)
            case Drop() if read := read_drop(self.terms, self.runner_of(note.author), signed, note.body):
                return self._add_drop(read)
            case PlayedBy() if note.author in self.terms.runners and self.handovers.add(
                note.author, note.body
            ):
                return Added(Fate.KEPT)
        return Added(Fate.REDUNDANT)

    def _add_seed(self, signed: Signed, author: bytes, seed: bytes) -> Added:
        committed = self.chain.state.seed_commitments.get(author)
        if committed is None:
            return Added(Fate.UNLINKED)
        if seed_commitment(self.terms.game_id, author, seed) != committed:
            return self._convict(self.chain.round, Phrase("deed.false-seed"), signed)
        if author in self.seeds:
            return Added(Fate.REDUNDANT)
        self.seeds[author] = seed
        return Added(Fate.KEPT)

    def _add_drop(self, note: DropNote) -> Added:
        signed = note.signed
        rival = self.drops.rival(signed.message.author, note.drop)
        if rival is None:
            self.drops.add(note)
            return Added(Fate.KEPT)
        if rival.payload == signed.payload:
            return Added(Fate.REDUNDANT)
        return self._convict(self.chain.round, Phrase("deed.two-drops"), rival, signed)

    def _convict(self, number: int, deed: Phrase, *evidence: Signed) -> Added:
        author = evidence[0].message.author
        # Otherwise a dropped player could end the game at will, by signing something false.
        if author in self.convictions or self.runner_of(author) in self.chain.dropped:
            return Added(Fate.REDUNDANT)
        self.convictions[author] = Conviction(author, number, deed, evidence)
        return Added(Fate.EVIDENCE)

    def trusted_members(self) -> list[bytes]:
        """The members who are neither dropped nor proved cheats."""
        rest = self.chain.state.members_without(self.drops.agreed)
        return [member for member in rest if member not in self.convictions]
