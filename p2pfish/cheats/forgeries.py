"""False keys, coins, shuffles, shares, flags and proofs."""

from msgspec.structs import replace

from p2pfish.cards import each
from p2pfish.cheats.lies import FalseMiss
from p2pfish.cheats.mallory import Trick
from p2pfish.crypto import linear, seed
from p2pfish.crypto.counting import Pile, prove_counts
from p2pfish.crypto.elgamal import Ciphertext, add_up, face_up, key_statement, shares_statement
from p2pfish.crypto.group import IDENTITY, POINT_SIZE, G, decode_points, encode_points, random_scalar, total
from p2pfish.crypto.shuffle import Rows, encode_rows, mix, prove_shuffle
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Answer, Move
from p2pfish.table.verifier.parts import CommitPart
from p2pfish.table.verifier.stages import CommitStage, SharingStage
from p2pfish.wire.codec import encode
from p2pfish.wire.log import Body, CoinBody, CommitBody, FlagsBody, MoveBody, SharesBody, ShuffleBody

_ACE_OF_SPADES = 51
_OFF_THE_CURVE = b"\x02" + (5).to_bytes(32)  # 5³ + 7 is no square in the field


class CancellingKey(Trick):
    """She speaks last, and makes the joint key one whose secret she knows."""

    def body(self) -> Body | None:
        is_early = isinstance(self.chain.stage, CommitStage) and len(self.chain.awaited()) > 1
        return None if is_early else super().body()

    def forge(self, honest: Body) -> Body | None:
        if not isinstance(honest, CommitBody):
            return None
        others = total(part.key for part in self.chain.parts.values() if isinstance(part, CommitPart))
        key = self.prover.key * G - others
        proof = linear.prove(key_statement(self.context, key), [self.prover.key], self.random)
        return replace(honest, key=key.encoded, proof=proof)


class FalseCoin(Trick):
    def forge(self, honest: Body) -> Body | None:
        return CoinBody(self.random.randbytes(32)) if isinstance(honest, CoinBody) else None


class CopiedCard(Trick):
    def plant(self, rows: Rows) -> Ciphertext:
        return rows[1][0]

    def forge(self, honest: Body) -> Body | None:
        if not isinstance(honest, ShuffleBody):
            return None
        before, X = self.chain.state.pond, self.chain.state.joint_key
        mixing = seed.mixing(self.seed, self.context, len(before), 1)
        after = list(mix(before, X, mixing))
        after[0] = (self.plant(after).masked(random_scalar(self.random), X),)
        proof = prove_shuffle(self.context, X, before, after, mixing, self.random)
        return ShuffleBody(encode_rows(after), encode_points(proof.C), encode_points(proof.D), proof.scalars)


class SwappedCard(CopiedCard):
    def plant(self, rows: Rows) -> Ciphertext:
        return face_up(_ACE_OF_SPADES)


class FalseShare(Trick):
    def forge(self, honest: Body) -> Body | None:
        if not isinstance(honest, SharesBody) or not isinstance(self.chain.stage, SharingStage):
            return None
        As, x = self.chain.stage.owed(self.identity.public), self.prover.key
        first, *rest = decode_points(honest.shares, len(As))
        shares = [first + G, *rest]
        proof = linear.prove(shares_statement(self.context, x * G, As, shares), [x], self.random)
        return SharesBody(encode_points(shares), proof)


class OffCurvePoint(Trick):
    point = _OFF_THE_CURVE

    def forge(self, honest: Body) -> Body | None:
        if not isinstance(honest, SharesBody):
            return None
        return replace(honest, shares=self.point + honest.shares[POINT_SIZE:])


class IdentityPoint(OffCurvePoint):
    point = IDENTITY.encoded


class FalseFlag(Trick):
    """She trades one of her cards for one that she would rather have, so that the counts still fit."""

    def forge(self, honest: Body) -> Body | None:
        if not isinstance(honest, FlagsBody) or not (view := self.view) or not view.hand:
            return None
        traded = 1 << each(view.hand)[0] | 1 << each(view.game.in_play & ~view.hand)[-1]
        return self.prover.flags(self.context, self.chain.state, view.hand ^ traded)


class ReplayedProof(FalseMiss):
    """She denies holding a card, with the proof from a time when she truly missed."""

    _last_miss: tuple[int, MoveBody] | None = None  # and the cards that were then in play

    def lie(self, honest: Move, view: View) -> Move | None:
        fits = self._last_miss is not None and self._last_miss[0] == view.game.in_play
        return super().lie(honest, view) if fits else None

    def body(self) -> Body | None:
        had_cheated, body = self.has_cheated, super().body()
        if self._last_miss and self.has_cheated and not had_cheated:
            return self._last_miss[1]
        if isinstance(body, MoveBody) and body.move == encode(Answer(0)):
            self._last_miss = self.chain.state.game.in_play, body
        return body


class ForeignProof(FalseMiss):
    """She denies holding a card, with a good proof from a game in which her hand was empty."""

    def body(self) -> Body | None:
        had_cheated, body = self.has_cheated, super().body()
        if had_cheated or not self.has_cheated or not isinstance(body, MoveBody):
            return body
        state = self.chain.state
        seat = state.seat_of(self.identity.public)
        here = state.counting(seat, state.game.play(seat, Answer(0)).claims)
        empty = add_up(()).masked(random_scalar(self.random), here.X)
        there = here._replace(piles=[Pile(empty, here.piles[0].counts)])
        other_game = self.context._replace(game_id=self.random.randbytes(32))
        return replace(
            body, proof=prove_counts(other_game, there, self.prover.key, [()], self.random).scalars
        )
