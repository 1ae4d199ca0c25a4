"""What a computer tells the table of itself, in its *here* notes: its links, its vote and its phones."""

from collections.abc import Set

from msgspec.structs import replace

from p2pfish.table.departure.ballot import Ballot
from p2pfish.table.seat.recall import Recall
from p2pfish.table.tempo.tempo import Tempo
from p2pfish.table.verifier.drops import in_order
from p2pfish.table.verifier.terms import Terms
from p2pfish.table.verifier.trail import People
from p2pfish.wire.log import Here


class Attendance:
    def __init__(self, terms: Terms, ballot: Ballot, recall: Recall, tempo: Tempo) -> None:
        self.watchers: tuple[str, ...] = ()  # those to whom this computer shows the game
        self.addresses: tuple[tuple[str, int], ...] = ()  # where it listens
        self.away: tuple[bytes, ...] = ()  # its seats whose phones are not connected
        self.hands_on: tuple[bytes, ...] = ()  # and those whose players reply by hand
        self._terms = terms
        self._ballot = ballot
        self._recall = recall
        self._tempo = tempo

    def next_note(
        self, latest: Here | None, linked: Set[bytes], vote: People, is_started: bool, has_stopped: bool
    ) -> Here | None:
        """None if the `latest` still holds."""
        ballot = self._ballot
        here = Here(
            serial=latest.serial if latest else 0,
            linked=in_order(self._terms, linked),
            vote=in_order(self._terms, vote),
            called=in_order(self._terms, ballot.called),
            countdowns=() if has_stopped else tuple(sorted(ballot.countdowns.items())),
            addresses=self.addresses,
            away=self.away,
            nonce=b"" if is_started or has_stopped else self._recall.nonce,
            answers=self._recall.answers(beyond_gaps=not is_started),
            watchers=self.watchers,
            hands_on=self.hands_on,
            **self._tempo.own_fields(),
        )
        return None if here == latest else replace(here, serial=here.serial + 1)
