"""The players of a game, as people are shown them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any

from p2pfish.crypto.identity import fingerprint
from p2pfish.wire.lobby import Seated
from p2pfish.wire.log import RUN_BY_ANOTHER, Player, PlayerKind
from p2pfish.words.phrase import Phrase


@dataclass(frozen=True)
class Person:
    """Somebody at a table, as people are shown them."""

    name: str
    fingerprint: str
    kind: PlayerKind
    run_by: str | None  # the name of whoever runs a bot or a guest

    @property
    def is_run_by_another(self) -> bool:
        return self.kind in RUN_BY_ANOTHER


def people(players: Sequence[Player | Seated], signers: Container[bytes] | None = None) -> tuple[Person, ...]:
    """Anybody can write terms, so in a record a seat is somebody's only if they are among the `signers`."""
    names = {p.identity: p.name for p in players if signers is None or p.identity in signers}
    return tuple(
        Person(
            p.name, fingerprint(p.identity), p.kind, names.get(p.runner) if p.kind in RUN_BY_ANOTHER else None
        )
        for p in players
    )


def people_json(seats: Sequence[Person]) -> dict[str, Any]:
    return {
        "seats": [person.name for person in seats],
        "fingerprints": [person.fingerprint for person in seats],
        "kinds": [person.kind for person in seats],
        "run_by": [person.run_by for person in seats],
    }


@dataclass(frozen=True, order=True)
class Culprit:
    seat: int
    name: str
    round: int
    deed: Phrase

    @property
    def reason(self) -> str:
        return str(self.deed)

    def as_json(self) -> dict[str, Any]:
        return {"seat": self.seat, "name": self.name, "round": self.round, "reason": self.reason}
