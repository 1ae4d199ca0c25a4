"""The chain of rounds: which entry is valid next, and what follows once a round is full."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from p2pfish.crypto.group import BadEncoding
from p2pfish.crypto.hashing import Context, digest
from p2pfish.rules.moves import IllegalMove
from p2pfish.table.order import following
from p2pfish.table.parts import BidPart, Cheating, Part
from p2pfish.table.rebuilding import OpenStage
from p2pfish.table.signed import Signed
from p2pfish.table.stages import CommitStage, Result, Stage
from p2pfish.table.state import TableState
from p2pfish.table.terms import Terms
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.log import Body, Entry

# Decides whether what a well-formed entry says is true, and raises Cheating if not.
Judge: TypeAlias = Callable[[Context, Part], None]

_decode_body = Decoder[Body](Body)


@dataclass
class Round:
    chapter: bytes
    previous: bytes
    speakers: tuple[bytes, ...]
    entries: dict[bytes, Signed] = field(default_factory=dict)


class Chain:
    def __init__(self, terms: Terms) -> None:
        self.state = TableState(terms)
        self.chapters = [terms.game_id]  # all that this chain has entered; the last is the current one
        self.dropped: frozenset[bytes] = frozenset()  # the people whom the current chapter is without
        self.stage: Stage[Any, Any] | None = CommitStage(self.state)
        self.rounds = [Round(terms.game_id, terms.game_id, self.stage.speakers)]  # the last is open
        self.parts: dict[bytes, Part] = {}  # of the open round

    @property
    def round(self) -> int:
        return len(self.rounds) - 1

    @property
    def chapter(self) -> bytes:
        return self.chapters[-1]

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
        return Context(self.state.terms.game_id, self.chapter, self.round, self.previous, author)

    def passes_through(self, number: int, previous: bytes) -> bool:
        return number <= self.round and self.rounds[number].previous == previous

    def check(self, entry: Entry, judge: Judge) -> Part:
        """Read an entry for a free slot, at a point that this chain passes through. It changes nothing."""
        # A closed round's speakers have no free slot, so a speaker's entry is for the open round.
        stage = self.stage if entry.author in self.rounds[entry.round].speakers else None
        if stage is None:
            raise Cheating("moved out of turn")
        try:
            body = _decode_body(entry.body)
            if not isinstance(body, stage.body_type):
                raise Cheating("sent the wrong kind of message for that point in the game")
            part: Part = stage.read(entry.author, body)
            judge(self.context(entry.author), part)
        except (Malformed, BadEncoding) as fault:
            raise Cheating(f"sent something garbled ({fault})") from None
        except IllegalMove as fault:
            raise Cheating(f"made a move that the rules forbid ({fault.told(self.state.names)})") from None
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
        return result

    def begin_chapter(self, chapter: bytes, dropped: frozenset[bytes]) -> None:
        """The open round is void, and the chapter's first takes its number."""
        self.chapters.append(chapter)
        self.dropped = dropped
        self.stage, self.parts = OpenStage(self.state, dropped), {}
        self.rounds[-1] = Round(chapter, self.previous, self.stage.speakers)
