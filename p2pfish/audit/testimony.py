"""All that the ruling needs of one record. It keeps no proof, so a thousand fit in memory."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from p2pfish.crypto.hashing import digest
from p2pfish.table.verifier.drops import DropNote, read_drop
from p2pfish.table.verifier.log import Conviction, Log
from p2pfish.table.verifier.trail import Trail
from p2pfish.wire.log import Drop, Entry, Place, PlayedBy, Stop
from p2pfish.words.phrase import Phrase


class Spoken(NamedTuple):
    """An entry."""

    author: bytes
    place: Place
    digest: bytes


class Offence(NamedTuple):
    round: int
    deed: Phrase


@dataclass(frozen=True)
class Testimony:
    trail: Trail
    entries: frozenset[Spoken]
    drops: Sequence[DropNote]
    stops: frozenset[tuple[bytes, Stop]]  # with their authors
    offences: Mapping[bytes, Offence]
    signers: frozenset[bytes]
    handovers: frozenset[tuple[bytes, PlayedBy]]  # with their authors


def as_testimony(log: Log, convictions: Iterable[Conviction] = ()) -> Testimony:
    """`convictions` are those that the openings have added."""
    entries, drops, stops = set(), [], set(log.stops.items())
    for signed in log.kept:
        message = signed.message
        if isinstance(message, Entry):
            place = Place(message.chapter, message.round, message.previous)
            entries.add(Spoken(message.author, place, digest("entry", signed.payload)))
        elif isinstance(message.body, Drop) and (
            note := read_drop(log.terms, log.runner_of(message.author), signed, message.body)
        ):
            drops.append(note)
            stops.update(note.quits.items())
    offences = {c.author: Offence(c.round, c.deed) for c in [*convictions, *log.convictions.values()]}
    signers = frozenset(signed.message.author for signed in log.kept)
    trail, handovers = Trail(log.chain.trail), frozenset(log.handovers.all)
    return Testimony(trail, frozenset(entries), drops, frozenset(stops), offences, signers, handovers)
