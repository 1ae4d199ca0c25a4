"""What an audit found."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from p2pfish.audit.ruling import Ruling
from p2pfish.cards import Cards
from p2pfish.rules.claims import Claim
from p2pfish.rules.events import Event, event_json
from p2pfish.rules.game import Game
from p2pfish.rules.hands import Happening
from p2pfish.rules.options import Rules
from p2pfish.table.people import Culprit, Person, people_json
from p2pfish.words.phrase import Phrase

Verdict: TypeAlias = Literal["opened", "proved", "cheated", "incomplete", "damaged"]


@dataclass(frozen=True)
class Moment:
    """A round that moved the game on."""

    round: int
    mover: int | None
    claims: Sequence[Claim]  # about the mover's hand
    happenings: Sequence[Happening]
    game: Game  # before it
    hands: Mapping[int, Cards]  # before it, of the seats that revealed their seeds

    @property
    def events(self) -> list[Event]:
        return [happening.event for happening in self.happenings]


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
    """One record's own findings, and the ruling on its game."""

    verdict: Verdict
    game_id: str
    rules: Rules
    people: tuple[Person, ...]  # by seat, as the game began
    all_substitutes: Sequence[tuple[int, Person]]  # with their seats, in the order in which they came
    dropped: Sequence[int]  # the seats whose players the rest agreed to go on without
    words: tuple[str, ...]
    moments: Sequence[Moment]
    last: tuple[Game, Mapping[int, Cards]]  # the game and the open hands where the chain stops
    scores: tuple[int, ...]
    reaches_end: bool  # on its own chain, whether or not that counts
    ruling: Ruling
    culprits: Sequence[Culprit]
    awaited: Sequence[int]  # the seats that owed the next entry, unless somebody has stopped
    unopened: Sequence[int]  # the seats whose seeds are missing
    unsigned: Sequence[int]  # the seats that signed nothing, and so may never have been there
    checked: Checked

    @property
    def substitutes(self) -> Mapping[int, Person]:
        """The latest of each seat."""
        return dict(self.all_substitutes)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.own_seats(self.ruling.winners)

    @property
    def is_superseded(self) -> bool:
        """It stops early, but another record completes or overrules it."""
        return self.verdict == "incomplete" and self.ruling.is_complete

    def own_seats(self, seats: Iterable[int]) -> tuple[int, ...]:
        """The ruling's seats as this record numbers them, which differs if it stops before the toss."""
        names = {self.ruling.people[seat].name for seat in seats}
        return tuple(seat for seat, person in enumerate(self.people) if person.name in names)

    @property
    def events(self) -> list[Event]:
        return [event for moment in self.moments for event in moment.events]

    def as_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "culprits": [culprit.as_json() for culprit in self.culprits],
            "id": self.game_id,
            "game": self.rules.kind.name,
            "rules": dict(self.rules.values),
            **people_json(self.people),
            "words": list(self.words),
            "events": [event_json(event) for event in self.events],
            "scores": list(self.scores),
            "winners": list(self.winners),
            "basis": self.ruling.basis,
            "quit": list(self.own_seats(self.ruling.quitters)),
            "dropped": list(self.dropped),
            "dropped_by": list(self.own_seats(self.ruling.dropped_by)),
            "substitutes": [{"seat": seat, **vars(person)} for seat, person in self.all_substitutes],
            "handovers": [
                {"round": h.round, "player": h.seat, "to": h.to, "name": h.name or None, "run_by": h.runner}
                for h in self.ruling.handovers
            ],
            "unopened": list(self.unopened),
            "unsigned": list(self.unsigned),
            "checked": vars(self.checked),
            **({"awaited": list(self.awaited)} if self.verdict == "incomplete" else {}),
        }


@dataclass(frozen=True)
class Damaged:
    """Not a record, or an altered one. It shows nothing against anyone."""

    why: Phrase
    verdict: Verdict = "damaged"
    is_superseded = False

    @property
    def reason(self) -> str:
        return str(self.why)

    def as_json(self) -> dict[str, Any]:
        return {"verdict": self.verdict, "reason": self.reason}
