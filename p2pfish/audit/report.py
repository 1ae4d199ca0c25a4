"""What an audit found."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from p2pfish.crypto.identity import fingerprint
from p2pfish.rules.cards import Cards
from p2pfish.rules.claims import Claim
from p2pfish.rules.events import Event, event_json
from p2pfish.rules.game import Game
from p2pfish.rules.options import Rules
from p2pfish.wire.lobby import Seated
from p2pfish.wire.log import RUN_BY_ANOTHER, Player, PlayerKind

Verdict: TypeAlias = Literal["opened", "proved", "cheated", "incomplete", "damaged"]


@dataclass(frozen=True)
class Person:
    """Somebody at a table, as people are shown them."""

    name: str
    fingerprint: str
    kind: PlayerKind
    run_by: str | None  # the name of whoever runs a bot or a guest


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


@dataclass(frozen=True)
class Culprit:
    seat: int
    name: str
    round: int
    reason: str


@dataclass(frozen=True)
class Moment:
    """A round that moved the game on."""

    round: int
    mover: int | None
    claims: Sequence[Claim]  # about the mover's hand
    events: Sequence[Event]
    game: Game  # before it
    hands: Mapping[int, Cards]  # before it, of the seats that revealed their seeds


@dataclass(frozen=True)
class Checked:
    """How much each pass went through."""

    signatures: int
    shuffles_proved: int
    other_proofs: int
    shuffles_redone: int
    claims_opened: int


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    game_id: str
    rules: Rules
    people: tuple[Person, ...]  # by seat, as the game began
    substitutes: Mapping[int, Person]
    dropped: Sequence[int]  # the seats whose players the rest agreed to go on without
    words: tuple[str, ...]
    moments: Sequence[Moment]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    culprits: Sequence[Culprit]
    awaited: Sequence[int]  # the seats that owed the next entry
    stopped: Sequence[int]
    quitters: Sequence[int]  # those who stopped, and said that they quit
    unopened: Sequence[int]  # the seats whose seeds are missing
    unsigned: Sequence[int]  # the seats that signed nothing, and so may never have been there
    checked: Checked

    @property
    def events(self) -> list[Event]:
        return [event for moment in self.moments for event in moment.events]

    def as_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "culprits": [vars(culprit) for culprit in self.culprits],
            "id": self.game_id,
            "game": self.rules.kind.name,
            "rules": dict(self.rules.values),
            **people_json(self.people),
            "words": list(self.words),
            "events": [event_json(event) for event in self.events],
            "scores": list(self.scores),
            "winners": list(self.winners),
            "dropped": list(self.dropped),
            "substitutes": [{"seat": seat, **vars(person)} for seat, person in self.substitutes.items()],
            "unopened": list(self.unopened),
            "unsigned": list(self.unsigned),
            "checked": vars(self.checked),
            **({"awaited": list(self.awaited)} if self.verdict == "incomplete" else {}),
        }


@dataclass(frozen=True)
class Damaged:
    """Not a record, or an altered one. It shows nothing against anyone."""

    reason: str
    verdict: Verdict = "damaged"

    def as_json(self) -> dict[str, Any]:
        return {"verdict": self.verdict, "reason": self.reason}
