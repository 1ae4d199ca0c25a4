"""The kinds of round. Each knows who speaks, how to read an entry, and what closing it does."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, TypeAlias, TypeVar

from p2pfish.crypto.counting import CountingProof
from p2pfish.crypto.elgamal import Ciphertext
from p2pfish.crypto.group import Point, decode_points, total
from p2pfish.crypto.seed import coin_commitment
from p2pfish.crypto.shuffle import ShuffleProof, decode_rows
from p2pfish.rules.game import Outcome
from p2pfish.rules.moves import Move
from p2pfish.rules.steps import Draw, Floor
from p2pfish.table.verifier.parts import (
    BidPart,
    Cheating,
    CoinPart,
    CommitPart,
    MovePart,
    SharesPart,
    ShufflePart,
)
from p2pfish.table.verifier.seating import seating, table_words, toss
from p2pfish.table.verifier.state import TableState
from p2pfish.wire.codec import Decoder
from p2pfish.wire.log import BidBody, CoinBody, CommitBody, MoveBody, SharesBody, ShuffleBody

StageName: TypeAlias = Literal["commit", "coin", "shuffle", "shares", "floor", "move", "rebuild"]
B = TypeVar("B")
P = TypeVar("P")

_decode_move = Decoder[Move](Move)


@dataclass(frozen=True)
class Result:
    """What a closed round means for the players."""

    seated: bool = False
    newcomer: bytes | None = None  # a substitute
    draws: Sequence[tuple[int, Sequence[Ciphertext]]] = ()  # by seat, under that player's key alone
    mover: int | None = None
    outcome: Outcome | None = None


class Stage(ABC, Generic[B, P]):
    name: ClassVar[StageName]
    body_type: type[B]

    def __init__(self, state: TableState) -> None:
        self.state = state
        self.speakers = state.members

    @abstractmethod
    def read(self, author: bytes, body: B) -> P:
        """Check all but the proof. It changes nothing."""

    @abstractmethod
    def close(self, parts: Mapping[bytes, P]) -> Result:
        """Apply the parts, which are in the order of the speakers."""


class CommitStage(Stage[CommitBody, CommitPart]):
    name = "commit"
    body_type = CommitBody

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self.speakers = tuple(member for member in state.members if member not in state.keys)

    def read(self, author: bytes, body: CommitBody) -> CommitPart:
        return CommitPart(
            body.seed_commitment, body.coin_commitment, decode_points(body.key, 1)[0], body.proof
        )

    def close(self, parts: Mapping[bytes, CommitPart]) -> Result:
        for author, part in parts.items():
            self.state.keys[author] = part.key
            self.state.seed_commitments[author] = part.seed_commitment
            self.state.coin_commitments[author] = part.coin_commitment
        return Result()


class CoinStage(Stage[CoinBody, CoinPart]):
    name = "coin"
    body_type = CoinBody

    def read(self, author: bytes, body: CoinBody) -> CoinPart:
        if (
            coin_commitment(self.state.terms.game_id, author, body.coin)
            != self.state.coin_commitments[author]
        ):
            raise Cheating("deed.changed-coin")
        return CoinPart(body.coin)

    def close(self, parts: Mapping[bytes, CoinPart]) -> Result:
        terms = self.state.terms
        tossed = toss(terms.game_id, [part.coin for part in parts.values()])
        places = seating(tossed, len(terms.roster), terms.teams)
        self.state.seat_players(tuple(terms.roster[place] for place in places))
        self.state.words = table_words(tossed)
        return Result(seated=True)


class ShuffleStage(Stage[ShuffleBody, ShufflePart]):
    name = "shuffle"
    body_type = ShuffleBody

    def __init__(self, state: TableState, shufflers: tuple[bytes, ...]) -> None:
        super().__init__(state)
        self.speakers, self.later = shufflers[:1], shufflers[1:]

    def read(self, author: bytes, body: ShuffleBody) -> ShufflePart:
        before = self.state.pond
        size = len(before)
        proof = ShuffleProof(
            decode_points(body.commitments, size), decode_points(body.chain, size), body.proof
        )
        return ShufflePart(self.state.joint_key, before, decode_rows(body.rows, size, len(before[0])), proof)

    def close(self, parts: Mapping[bytes, ShufflePart]) -> Result:
        self.state.pond = parts[self.speakers[0]].after
        return Result()


class SharingStage(Stage[SharesBody, SharesPart]):
    body_type = SharesBody

    @abstractmethod
    def owed(self, member: bytes) -> list[Point]:
        """The A of each ciphertext that a member releases a share of. It never releases any other."""

    def read(self, author: bytes, body: SharesBody) -> SharesPart:
        As = self.owed(author)
        return SharesPart(self.state.keys[author], As, decode_points(body.shares, len(As)), body.proof)


class DrawStage(SharingStage):
    name = "shares"

    def __init__(self, state: TableState, draw: Draw) -> None:
        super().__init__(state)
        self._draw = draw
        self._lots = state.top_of_pond(draw.counts)
        self.speakers = tuple(member for member in state.members if self.owed(member))

    def owed(self, member: bytes) -> list[Point]:
        own = self.state.seat_of(member)
        return [card.A for seat, cards in self._lots if seat != own for card in cards]

    def close(self, parts: Mapping[bytes, SharesPart]) -> Result:
        shares = {self.state.seat_of(author): iter(part.shares) for author, part in parts.items()}
        draws = []
        for seat, cards in self._lots:
            others = [each_share for giver, each_share in shares.items() if giver != seat]
            stripped = [card.shifted(-total([next(each_share) for each_share in others])) for card in cards]
            self.state.draw(seat, stripped)
            draws.append((seat, stripped))
        outcome = self.state.game.drawn(self._draw.counts)
        self.state.game = outcome.game
        return Result(draws=draws, outcome=outcome)


class FloorStage(Stage[BidBody, BidPart]):
    name = "floor"
    body_type = BidBody

    def __init__(self, state: TableState, floor: Floor) -> None:
        super().__init__(state)
        self._floor = floor

    def read(self, author: bytes, body: BidBody) -> BidPart:
        if not self._floor.allows(self.state.seat_of(author), body.bid):
            raise Cheating("deed.false-bid")
        return BidPart(body.bid)

    def close(self, parts: Mapping[bytes, BidPart]) -> Result:
        bids = {self.state.seat_of(author): part.bid for author, part in parts.items()}
        self.state.game = self.state.game.close_floor(self._floor, bids)
        return Result()


class MoveStage(Stage[MoveBody, MovePart]):
    name = "move"
    body_type = MoveBody

    def __init__(self, state: TableState, seat: int) -> None:
        super().__init__(state)
        self._seat = seat
        self.speakers = (state.seats[seat].identity,)

    def read(self, author: bytes, body: MoveBody) -> MovePart:
        outcome = self.state.game.play(self._seat, _decode_move(body.move))
        if body.proof and not outcome.claims:
            raise Cheating("deed.needless-proof")
        counting = self.state.counting(self._seat, outcome.claims)
        proof = CountingProof(decode_points(body.differences, counting.inequalities), body.proof)
        return MovePart(self._seat, outcome, counting, proof)

    def close(self, parts: Mapping[bytes, MovePart]) -> Result:
        outcome = parts[self.speakers[0]].outcome
        self.state.move(self._seat, outcome)
        return Result(mover=self._seat, outcome=outcome)
