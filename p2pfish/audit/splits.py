"""What convicts a player who kept two games going, each of which may look honest alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import combinations, islice

from p2pfish.audit.testimony import Offence, Spoken
from p2pfish.table.verifier.drops import DropNote, are_rivals
from p2pfish.table.verifier.trail import Agreement, People
from p2pfish.words.phrase import Phrase

TWO_FACED = Phrase("deed.two-records")
PLAYED_ON = Phrase("deed.played-on")


def double_entries(entries: Iterable[Spoken]) -> Iterator[tuple[bytes, Offence]]:
    versions = defaultdict(set)
    for author, place, digest in entries:
        versions[author, place.chapter, place.round].add(digest)
    return (
        (author, Offence(number, TWO_FACED)) for (author, _, number), of in versions.items() if len(of) > 1
    )


def rival_notes(notes: Iterable[DropNote]) -> Iterator[tuple[bytes, Offence]]:
    by_author = defaultdict(set)
    for note in notes:
        by_author[note.signed.message.author].add(note.drop)
    for author, drops in by_author.items():
        pairs = combinations(sorted(drops, key=lambda drop: drop.round), 2)
        for first, _ in islice((pair for pair in pairs if are_rivals(pair[0].dropped, pair[1].dropped)), 1):
            yield author, Offence(first.round, TWO_FACED)


def played_on(
    standing: Collection[Agreement], entries: Iterable[Spoken], chapters: Mapping[bytes, People]
) -> Iterator[tuple[bytes, Offence]]:
    """An honest player can sign a note and an entry for one round, but nothing later with those people."""
    for author, place, _ in entries:
        for drop in standing:
            is_later = author in drop.notes and place.round > drop.notes[author].round
            if is_later and not drop.dropped <= chapters.get(place.chapter, drop.dropped):
                yield author, Offence(place.round, PLAYED_ON)
