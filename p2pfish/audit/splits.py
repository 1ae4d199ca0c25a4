"""Comparing records of one game, each of which may look honest alone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations, islice
from typing import NamedTuple

from p2pfish.crypto.hashing import digest
from p2pfish.table.drops import are_rivals
from p2pfish.table.signed import Signed
from p2pfish.wire.log import Drop, Entry

REASON = "told different players different things, as two of these records show together"


class _Slot(NamedTuple):
    chapter: bytes
    round: int
    author: bytes


@dataclass
class Sworn:
    """All that anybody has signed in the records of one game, where an honest player signs only once."""

    _entries: dict[_Slot, set[bytes]] = field(default_factory=lambda: defaultdict(set))
    _drops: dict[bytes, set[Drop]] = field(default_factory=lambda: defaultdict(set))

    def add(self, messages: Iterable[Signed]) -> None:
        for message, payload, _ in messages:
            if isinstance(message, Entry):
                self._entries[_Slot(message.chapter, message.round, message.author)].add(
                    digest("entry", payload)
                )
            elif isinstance(message.body, Drop):
                self._drops[message.author].add(message.body)

    def two_faced(self) -> Mapping[bytes, int]:
        """Each author who signed twice, with the first round in which they did."""
        doubles = [(slot.round, slot.author) for slot, versions in self._entries.items() if len(versions) > 1]
        for author, drops in self._drops.items():
            rivals = (pair for pair in combinations(drops, 2) if are_rivals(*(drop.dropped for drop in pair)))
            doubles += [(min(drop.round for drop in pair), author) for pair in islice(rivals, 1)]
        return {author: number for number, author in sorted(doubles, reverse=True)}
