"""The places that a chain has passed through, and the drops by which it went from chapter to chapter."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from p2pfish.table.verifier.lineup import Lineup
from p2pfish.wire.log import Drop, DropWithQuits, Place

People: TypeAlias = frozenset[bytes]
NOBODY: People = frozenset()


@dataclass(frozen=True)
class Agreement:
    """A drop that all who would remain have signed."""

    chapter: bytes
    dropped: People  # earlier chapters' people too
    signers: People
    notes: Mapping[bytes, Drop]  # by member
    named_quits: People  # those of the dropped whose quit a note carries, on this chain

    def quitters(self, placeless_quits: People) -> People:
        """A quit that no note carries may have been added since. Only notes that can carry none accept it."""
        can_carry = any(isinstance(note, DropWithQuits) for note in self.notes.values())
        return self.named_quits if can_carry else placeless_quits & self.dropped

    def stands(self, placeless_quits: People) -> bool:
        """Computers count here, not seats: bots and guests only repeat their runner's word."""
        return len(self.signers) > len(self.dropped - self.quitters(placeless_quits))


class Position(NamedTuple):
    """The table while one round is open."""

    place: Place
    lineup: Lineup
    dropped: People  # whom its chapter is without
    agreement: Agreement | None = None  # if it is a chapter's first


class Trail(list[Position]):
    """From round 0 on. A chapter's first position follows one with the same round, which it makes void."""

    def at(self, number: int) -> list[Position]:
        # No position comes before its round's number.
        onward = (self[index] for index in range(number, len(self)))
        nearby = takewhile(lambda position: position.place.round <= number, onward)
        return [position for position in nearby if position.place.round == number]

    def passes(self, place: Place) -> bool:
        return any(position.place == place for position in self.at(place.round))

    def passes_through(self, number: int, previous: bytes) -> bool:
        return any(position.place.previous == previous for position in self.at(number))
