"""Drop notes, by which those who remain agree on who is gone and on where the next chapter begins.

An honest player's sets only grow, and any two majorities share a player, so the agreed sets are nested.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from p2pfish.crypto.hashing import digest
from p2pfish.table.chain import Chain
from p2pfish.table.signed import Signed
from p2pfish.table.terms import Terms
from p2pfish.wire.log import Drop

People: TypeAlias = frozenset[bytes]
NOBODY: People = frozenset()


def in_order(terms: Terms, people: Iterable[bytes]) -> tuple[bytes, ...]:
    """The one way to write a set of people. Anybody else is left out."""
    wanted = set(people)
    return tuple(runner for runner in terms.runners if runner in wanted)


def are_rivals(one: Iterable[bytes], other: Iterable[bytes]) -> bool:
    """Whether an honest player could not have signed two different notes for these sets."""
    first, second = set(one), set(other)
    return not (first < second or second < first)


class _Note(NamedTuple):
    drop: Drop
    signed: Signed


class Drops:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._notes: dict[People, dict[bytes, _Note]] = {}
        self.agreed = NOBODY  # those whom all the rest of the roster have signed to drop

    def is_well_formed(self, runner: bytes, drop: Drop) -> bool:
        named = drop.dropped
        return bool(named) and named == in_order(self._terms, named) and runner not in named

    def rival(self, author: bytes, drop: Drop) -> Signed | None:
        """An earlier note of this author's that rules out any other note for this set."""
        for old, notes in self._notes.items():
            if author in notes and are_rivals(old, drop.dropped):
                return notes[author].signed
        return None

    def add(self, signed: Signed, drop: Drop) -> None:
        dropped = frozenset(drop.dropped)
        notes = self._notes.setdefault(dropped, {})
        notes[signed.message.author] = _Note(drop, signed)
        rest = (player.identity for player in self._terms.roster if player.runner not in dropped)
        if self._terms.leaves_majority(dropped) and all(player in notes for player in rest):
            self.agreed |= dropped

    def signed_by(self, author: bytes) -> People:
        return NOBODY.union(*(dropped for dropped, notes in self._notes.items() if author in notes))

    def are_pending(self, chain: Chain) -> bool:
        """Whether somebody who is still at the table has signed for a chapter that has yet to begin."""
        return any(
            dropped > chain.dropped
            and not notes.keys().isdisjoint(chain.state.members_without(chain.dropped))
            for dropped, notes in self._notes.items()
        )

    def lacking(self, dropped: People, chain: Chain) -> list[bytes]:
        """The members who would remain, and have no note for this set that names a round of this chain."""
        notes = self._notes[dropped]
        shown = {who for who, (drop, _) in notes.items() if chain.passes_through(drop.round, drop.previous)}
        return [member for member in chain.state.members_without(dropped) if member not in shown]

    def latest_round(self, dropped: People) -> int:
        return max(note.drop.round for note in self._notes[dropped].values())

    def next_chapter(self, chain: Chain) -> tuple[bytes, People] | None:
        """The id and the set of a chapter that begins at the chain's open round, if there is one."""
        larger = [dropped for dropped in self._notes if dropped > chain.dropped]
        for dropped in sorted(larger, key=len, reverse=True):
            if self.lacking(dropped, chain) or not chain.state.can_go_on_without(dropped):
                continue
            notes = [self._notes[dropped][member] for member in chain.state.members_without(dropped)]
            if any(drop.round == chain.round for drop, _ in notes):
                return digest("chapter", *(signed.payload for _, signed in notes)), dropped
        return None
