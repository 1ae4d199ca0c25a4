"""The chain of rounds: which entry is valid next, and what follows once a round is full."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from p2pfish.crypto.group import BadEncoding
from p2pfish.crypto.hashing import Context, digest
from p2pfish.rules.moves import IllegalMove
from p2pfish.table.verifier.order import following
from p2pfish.table.verifier.parts import BidPart, Cheating, Part
from p2pfish.table.verifier.rebuilding import OpenStage
from p2pfish.table.verifier.signed import Signed
from p2pfish.table.verifier.stages import CommitStage, Result, Stage
from p2pfish.table.verifier.state import TableState
from p2pfish.table.verifier.terms import Terms
from p2pfish.table.verifier.trail import NOBODY, Agreement, People, Position, Trail
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.log import Body, Entry, Place

# Decides whether what a well-formed entry says is true, and raises Cheating if not.
Judge: TypeAlias = Callable[[Context, Part], None]

_decode_body = Decoder[Body](Body)


@dataclass
class Round:
    chapter: bytes
    previous: bytes
    speakers: tuple[bytes, ...]
    entries: dict[bytes, Signed] = field(default_factory=dict)


class _Voided(NamedTuple):
    """The open round of the old chapter, kept until the new one's first round closes."""

    round: Round
    stage: Stage[Any, Any] | None
    parts: dict[bytes, Part]


class Chain:
    def __init__(self, terms: Terms) -> None:
        self.state = TableState(terms)
        self.chapters = [terms.game_id]  # all that this chain has entered; the void ones too
        self.stage: Stage[Any, Any] | None = CommitStage(self.state)
        self.rounds = [Round(terms.game_id, terms.game_id, self.stage.speakers)]  # the last is open
        self.parts: dict[bytes, Part] = {}  # of the open round
        self.trail = Trail([Position(self.place, self.state.snapshot(), NOBODY)])
        self._voided: _Voided | None = None

    @property
    def place(self) -> Place:
        return Place(self.chapter, self.round, self.previous)

    @property
    def dropped(self) -> People:
        """The people whom the current chapter is without."""
        return self.trail[-1].dropped

    @property
    def round(self) -> int:
        return len(self.rounds) - 1

    @property
    def chapter(self) -> bytes:
        return self.rounds[-1].chapter

    @property
    def previous(self) -> bytes:
        return self.rounds[-1].previous

    @property
    def is_over(self) -> bool:
        return self.stage is None

    @property
    def has_bid(self) -> bool:
        """Whether somebody wants the floor in the open round."""
        return any(isinstance(part, BidPart) and part.bid != "decline" for part in self.parts.values())

    def awaited(self) -> list[bytes]:
        return [speaker for speaker in self.rounds[-1].speakers if speaker not in self.parts]

    def context(self, author: bytes) -> Context:
        return Context(self.state.terms.game_id, *self.place, author)

    def check(self, entry: Entry, judge: Judge) -> Part:
        """Read an entry for a free slot, at a point that this chain passes through. It changes nothing."""
        # A closed round's speakers have no free slot, so a speaker's entry is for the open round.
        stage = self.stage if entry.author in self.rounds[entry.round].speakers else None
        if stage is None:
            raise Cheating("deed.out-of-turn")
        try:
            body = _decode_body(entry.body)
            if not isinstance(body, stage.body_type):
                raise Cheating("deed.wrong-kind")
            part: Part = stage.read(entry.author, body)
            judge(self.context(entry.author), part)
        except (Malformed, BadEncoding) as fault:
            raise Cheating("deed.garbled", fault=str(fault)) from None
        except IllegalMove as fault:
            raise Cheating("deed.illegal-move", why=fault.phrase.among(self.state.names)) from None
        return part

    def add(self, signed: Signed, part: Part) -> Result | None:
        """Add a checked entry. Returns the round's result if that closed it."""
        current, stage = self.rounds[-1], self.stage
        current.entries[signed.message.author] = signed
        self.parts[signed.message.author] = part
        if stage is None or self.awaited():
            return None
        result = stage.close({speaker: self.parts[speaker] for speaker in current.speakers})
        # Signatures stay out of the hash: a signer can make many for the same bytes.
        head = digest("round", *(current.entries[speaker].payload for speaker in current.speakers))
        self.stage, self.parts = following(stage), {}
        self.rounds.append(Round(self.chapter, head, self.stage.speakers if self.stage else ()))
        self.trail.append(Position(self.place, self.state.snapshot(), self.dropped))
        self._voided = None
        return result

    def begin_chapter(self, agreement: Agreement, quitters: People) -> None:
        """The open round is void, and the chapter's first takes its number."""
        self.reopen()
        self._voided = _Voided(self.rounds[-1], self.stage, self.parts)
        self.chapters.append(agreement.chapter)
        self.stage, self.parts = OpenStage(self.state, agreement.dropped, quitters), {}
        self.rounds[-1] = Round(agreement.chapter, self.previous, self.stage.speakers)
        self.trail.append(Position(self.place, self.state.snapshot(), agreement.dropped, agreement))

    def would_reopen(self, entry: Entry) -> bool:
        """Whether it is for the round that a chapter has made void, and that chapter has yet to open."""
        voided = self._voided and Place(self._voided.round.chapter, self.round, self.previous)
        return voided == (entry.chapter, entry.round, entry.previous)

    def reopen(self) -> None:
        """Go back to the old chapter, if the new one has yet to open."""
        if self._voided:
            self.rounds[-1], self.stage, self.parts = self._voided
            self.trail.pop()
            self._voided = None
