"""Who plays each seat, by its runner's notes. They convict nobody, and change no result."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from p2pfish.wire import limits
from p2pfish.wire.log import PlayedBy, Player, PlayerKind, Taker
from p2pfish.wire.names import appearance


@dataclass(frozen=True, order=True)
class Handover:
    round: int
    serial: int
    runner: str
    seat: str  # its player's name
    kind: PlayerKind
    to: Taker
    name: str  # of somebody other


class HandoverNotes:
    def __init__(self) -> None:
        self.all: set[tuple[bytes, PlayedBy]] = set()  # with their authors

    def by(self, author: bytes) -> list[PlayedBy]:
        return [note for who, note in self.all if who == author]

    def add(self, author: bytes, note: PlayedBy) -> bool:
        """Whether it is to be kept."""
        if (author, note) in self.all or len(self.by(author)) >= limits.HANDOVERS:
            return False
        self.all.add((author, note))
        return True


def _names_another(note: PlayedBy, players: Mapping[bytes, Player]) -> bool:
    people = (player for player in players.values() if player.kind != "bot" and player.identity != note.seat)
    return note.to == "other" and appearance(note.name) in (appearance(player.name) for player in people)


def handovers(notes: Iterable[tuple[bytes, PlayedBy]], players: Mapping[bytes, Player]) -> list[Handover]:
    """In order. Only a seat's own runner counts, and can't put another player's name to it."""
    return sorted(
        Handover(note.round, note.serial, players[author].name, seat.name, seat.kind, note.to, note.name)
        for author, note in notes
        if (seat := players.get(note.seat)) and seat.runner == author and not _names_another(note, players)
    )


def stand_ins(in_order: Iterable[Handover]) -> dict[str, str | None]:
    """For each seat that its own player doesn't have in the end: who has, or None for a bot."""
    last = {handover.seat: handover for handover in in_order if handover.to != "link"}
    return {
        seat: handover.name or None
        for seat, handover in last.items()
        if handover.to == "other" or (handover.to == "bot" and handover.kind in ("person", "guest"))
    }
