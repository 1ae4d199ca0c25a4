"""What one entry contributes to a round, once it has been read against the table's state.

Each statement in a part comes from the verifier's own state. Only the values that it is about, and the
proof, come from the entry.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from p2pfish.crypto import linear
from p2pfish.crypto.counting import Counting, CountingProof, verify_counts
from p2pfish.crypto.elgamal import Ciphertext, key_statement, shares_statement
from p2pfish.crypto.flags import Flagging, verify_flags
from p2pfish.crypto.group import Point
from p2pfish.crypto.hashing import Context
from p2pfish.crypto.shuffle import Rows, ShuffleProof, verify_shuffle
from p2pfish.rules.game import Outcome
from p2pfish.rules.steps import Bid
from p2pfish.wire.log import Player
from p2pfish.words.phrase import PhrasedError


class Cheating(PhrasedError):
    """A signed entry is invalid. The phrase says what its author did."""


@dataclass(frozen=True)
class CommitPart:
    seed_commitment: bytes
    coin_commitment: bytes
    key: Point
    proof: bytes


@dataclass(frozen=True)
class CoinPart:
    coin: bytes


@dataclass(frozen=True)
class ShufflePart:
    joint_key: Point
    before: Rows
    after: Rows
    proof: ShuffleProof


@dataclass(frozen=True)
class SharesPart:
    key: Point
    As: Sequence[Point]
    shares: Sequence[Point]
    proof: bytes


@dataclass(frozen=True)
class BidPart:
    bid: Bid


@dataclass(frozen=True)
class MovePart:
    seat: int
    outcome: Outcome
    counting: Counting
    proof: CountingProof


@dataclass(frozen=True)
class OpenPart:
    pass


@dataclass(frozen=True)
class SubstitutePart:
    player: Player


@dataclass(frozen=True)
class FlagsPart:
    seat: int
    flagging: Flagging
    flags: Sequence[Ciphertext]
    proof: bytes


Part: TypeAlias = (
    CommitPart
    | CoinPart
    | ShufflePart
    | SharesPart
    | BidPart
    | MovePart
    | OpenPart
    | SubstitutePart
    | FlagsPart
)

_PROOFS_REMEMBERED = 32


def has_proof(part: Part) -> bool:
    if isinstance(part, MovePart):
        return bool(part.outcome.claims)
    return isinstance(part, CommitPart | ShufflePart | SharesPart | FlagsPart)


def check_proof(context: Context, part: Part) -> None:
    match part:
        case CommitPart():
            if not linear.verify(key_statement(context, part.key), part.proof):
                raise Cheating("deed.unproved-key")
        case ShufflePart():
            if not verify_shuffle(context, part.joint_key, part.before, part.after, part.proof):
                raise Cheating("deed.unproved-shuffle")
        case SharesPart():
            if not linear.verify(shares_statement(context, part.key, part.As, part.shares), part.proof):
                raise Cheating("deed.false-share")
        case MovePart():
            if has_proof(part) and not verify_counts(context, part.counting, part.proof):
                raise Cheating(part.outcome.lie)
        case FlagsPart():
            if not verify_flags(context, part.flagging, part.flags, part.proof):
                raise Cheating("deed.false-flag")


class SharedJudge:
    """`check_proof` for the seats of one computer, which all meet the same statement and proof in turn."""

    def __init__(self) -> None:
        self._proved: deque[tuple[Context, Part]] = deque(maxlen=_PROOFS_REMEMBERED)

    def __call__(self, context: Context, part: Part) -> None:
        if (context, part) not in self._proved:
            check_proof(context, part)
            self._proved.appendleft((context, part))


def already_proved(context: Context, part: Part) -> None:
    """The judge of an entry whose proof is checked elsewhere, or that the seat made itself."""
