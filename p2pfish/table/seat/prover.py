"""An honest player's secrets, and the entry bodies that are made with them."""

from collections.abc import Sequence
from random import Random

from p2pfish.cards import Cards, each
from p2pfish.cores import spread
from p2pfish.crypto import linear, seed
from p2pfish.crypto.counting import prove_counts
from p2pfish.crypto.elgamal import key_statement, shares_statement
from p2pfish.crypto.flags import make_flags, prove_flags
from p2pfish.crypto.group import WORTH_SHARING, G, Point, encode_points
from p2pfish.crypto.hashing import Context
from p2pfish.crypto.shuffle import encode_rows, mix, prove_shuffle
from p2pfish.rules.moves import Move
from p2pfish.table.verifier.state import TableState
from p2pfish.wire.codec import encode
from p2pfish.wire.journal import Opening
from p2pfish.wire.log import CoinBody, CommitBody, FlagsBody, MoveBody, SharesBody, ShuffleBody


class Prover:
    def __init__(self, opening: Opening, game_id: bytes, random: Random) -> None:
        self._opening = opening
        self._random = random
        self.key = seed.card_key(opening.seed, game_id, opening.identity)

    def commit(self, context: Context) -> CommitBody:
        X = self.key * G
        return CommitBody(
            seed.seed_commitment(context.game_id, context.author, self._opening.seed),
            seed.coin_commitment(context.game_id, context.author, self._opening.coin),
            X.encoded,
            linear.prove(key_statement(context, X), [self.key], self._random),
        )

    def coin(self) -> CoinBody:
        return CoinBody(self._opening.coin)

    def shuffle(self, context: Context, state: TableState) -> ShuffleBody:
        before, X = state.pond, state.joint_key
        mixing = seed.mixing(self._opening.seed, context, len(before), len(before[0]))
        after = mix(before, X, mixing)
        proof = prove_shuffle(context, X, before, after, mixing, self._random)
        return ShuffleBody(encode_rows(after), encode_points(proof.C), encode_points(proof.D), proof.scalars)

    def shares(self, context: Context, As: Sequence[Point]) -> SharesBody:
        shares = spread(lambda A: self.key * A, As, WORTH_SHARING)
        statement = shares_statement(context, self.key * G, As, shares)
        return SharesBody(encode_points(shares), linear.prove(statement, [self.key], self._random))

    def flags(self, context: Context, state: TableState, hand: Cards) -> FlagsBody:
        flagging, held = state.flagging(context.author), set(each(hand))
        masks = seed.flag_masks(self._opening.seed, context, flagging.in_play)
        flags = make_flags(flagging, held, masks)
        proof = prove_flags(context, flagging, flags, self.key, held, masks, self._random)
        return FlagsBody(encode_rows([(flag,) for flag in flags]), proof)

    def move(self, context: Context, state: TableState, move: Move, hand: Cards, drawn: Cards) -> MoveBody:
        seat = state.seat_of(context.author)
        claims = state.game.play(seat, move).claims
        if not claims:
            return MoveBody(encode(move), b"", b"")
        counting = state.counting(seat, claims)
        contents = [set(each(hand)), set(each(drawn))][: len(counting.piles)]
        proof = prove_counts(context, counting, self.key, contents, self._random)
        return MoveBody(encode(move), encode_points(proof.K), proof.scalars)
