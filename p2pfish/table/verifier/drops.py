"""Drop notes, by which those who remain agree on who is gone and on where the next chapter begins.

An honest player's sets only grow, and any two majorities share a player, so the agreed sets are nested.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from p2pfish.crypto.hashing import digest
from p2pfish.table.verifier.signed import Signed, authenticate
from p2pfish.table.verifier.terms import Terms
from p2pfish.table.verifier.trail import NOBODY, Agreement, People, Trail
from p2pfish.wire.codec import Malformed
from p2pfish.wire.log import Drop, DropWithQuits, Place, Stop, StopAt


def in_order(terms: Terms, people: Iterable[bytes]) -> tuple[bytes, ...]:
    """The one way to write a set of people. Anybody else is left out."""
    wanted = set(people)
    return tuple(runner for runner in terms.runners if runner in wanted)


def are_rivals(one: Iterable[bytes], other: Iterable[bytes]) -> bool:
    """Whether an honest player could not have signed two different notes for these sets."""
    first, second = set(one), set(other)
    return not (first < second or second < first)


class DropNote(NamedTuple):
    drop: Drop
    signed: Signed
    quits: dict[bytes, Stop]  # those that it carries, by author


def read_drop(terms: Terms, runner: bytes, signed: Signed, drop: Drop) -> DropNote | None:
    """None for a note that makes no sense. `runner` is its author's."""
    named = drop.dropped
    if not named or named != in_order(terms, named) or runner in named:
        return None
    quits: dict[bytes, Stop] = {}
    for frame in drop.quits if isinstance(drop, DropWithQuits) else ():
        try:
            message = authenticate(terms, frame).message
        except Malformed:
            return None
        if not isinstance(message.body, Stop) or message.body.reason != "quit":
            return None
        if message.author not in named or message.author in quits:
            return None
        quits[message.author] = message.body
    return DropNote(drop, signed, quits)


class Drops:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._notes: dict[People, dict[bytes, DropNote]] = {}
        self.agreed = NOBODY  # those whom all the rest of the roster have signed to drop

    def __iter__(self) -> Iterator[DropNote]:
        return (note for notes in self._notes.values() for note in notes.values())

    def rival(self, author: bytes, drop: Drop) -> Signed | None:
        """An earlier note of this author's that rules out any other note for this set."""
        for old, notes in self._notes.items():
            if author in notes and are_rivals(old, drop.dropped):
                return notes[author].signed
        return None

    def add(self, note: DropNote) -> None:
        dropped = frozenset(note.drop.dropped)
        notes = self._notes.setdefault(dropped, {})
        notes[note.signed.message.author] = note
        rest = (player.identity for player in self._terms.roster if player.runner not in dropped)
        if self._terms.leaves_majority(dropped) and all(player in notes for player in rest):
            self.agreed |= dropped

    def signed_by(self, author: bytes) -> People:
        return NOBODY.union(*(dropped for dropped, notes in self._notes.items() if author in notes))

    def are_pending(self, trail: Trail) -> bool:
        """Whether somebody who is still at the table has signed for a chapter that has yet to begin."""
        _, lineup, already, _ = trail[-1]
        return any(
            dropped > already and not notes.keys().isdisjoint(lineup.members_without(already))
            for dropped, notes in self._notes.items()
        )

    def lacking(self, dropped: People, trail: Trail) -> list[bytes]:
        """The members who would remain, and have no note for this set that names a round of this chain."""
        notes = self._notes[dropped].items()
        shown = {who for who, note in notes if trail.passes_through(note.drop.round, note.drop.previous)}
        return [member for member in trail[-1].lineup.members_without(dropped) if member not in shown]

    def latest_round(self, dropped: People) -> int:
        return max(note.drop.round for note in self._notes[dropped].values())

    def passed_over(self, author: bytes, trail: Trail) -> Place | None:
        """An earlier place at which a drop that this author has signed should have begun a chapter."""
        for dropped, notes in self._notes.items():
            if dropped > trail[-1].dropped and author in notes and not self.lacking(dropped, trail):
                number = self.latest_round(dropped)
                if trail[-1].place.round > number:
                    return trail.at(number)[-1].place
        return None

    def agreements(self, trail: Trail) -> Iterator[Agreement]:
        """Each by which a chapter can begin at the end of this trail, the largest set first."""
        place, lineup, already, unopened = trail[-1]
        for dropped in sorted((each for each in self._notes if each > already), key=len, reverse=True):
            if self.lacking(dropped, trail) or not lineup.can_go_on_without(dropped):
                continue
            notes = {member: self._notes[dropped][member] for member in lineup.members_without(dropped)}
            if all(note.drop.round != place.round for note in notes.values()):
                continue
            quits = [pair for note in notes.values() for pair in note.quits.items()]
            # Another record of this drop may lack the chapter that it replaces before that has opened.
            above = Trail(trail[:-1]) if unopened else trail
            yield Agreement(
                digest("chapter", *(note.signed.payload for note in notes.values())),
                dropped,
                signers=frozenset(self._terms.runners) - dropped,
                notes={member: note.drop for member, note in notes.items()},
                named_quits=frozenset(who for who, stop in quits if counts_on(above, stop)),
            )


def counts_on(trail: Trail, stop: Stop) -> bool:
    """Whether this may be the chain on which its author stopped."""
    return not isinstance(stop, StopAt) or trail.passes(stop.place)
