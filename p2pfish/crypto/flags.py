"""Flags, which say under the joint key X which cards a hand holds.

For each card c in play, a player with key X_i and hand (A, B) sends a ciphertext (U, V), and proves

    X_i = x·G      B = x·A + Σ n[c]·M[c]      U[c] = r[c]·G      V[c] = n[c]·G + r[c]·X

The hand fixes every n[c]. Without the equation for U, a player could add an honest player's A to their
own U, and have that hand decrypted along with the flags.
"""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from p2pfish.crypto import linear
from p2pfish.crypto.elgamal import Ciphertext, card_point
from p2pfish.crypto.group import G, Point
from p2pfish.crypto.hashing import Context
from p2pfish.crypto.linear import Term


class Flagging(NamedTuple):
    """What a player's flags are about."""

    key: Point
    hand: Ciphertext
    in_play: Sequence[int]
    joint_key: Point


def make_flags(flagging: Flagging, held: Collection[int], masks: Sequence[int]) -> list[Ciphertext]:
    return [
        flag(card in held, r, flagging.joint_key) for card, r in zip(flagging.in_play, masks, strict=True)
    ]


def flag(is_held: bool, r: int, X: Point) -> Ciphertext:
    # Both values are computed, so that the time taken doesn't tell which is used.
    clear = r * X
    return Ciphertext(r * G, (clear, clear + G)[is_held])


def prove_flags(
    context: Context,
    flagging: Flagging,
    flags: Sequence[Ciphertext],
    x: int,
    held: Collection[int],
    masks: Sequence[int],
    random: Random,
) -> bytes:
    witness = [x, *(int(card in held) for card in flagging.in_play), *masks]
    return linear.prove(_statement(context, flagging, flags), witness, random)


def verify_flags(context: Context, flagging: Flagging, flags: Sequence[Ciphertext], proof: bytes) -> bool:
    return linear.verify(_statement(context, flagging, flags), proof)


def _statement(context: Context, flagging: Flagging, flags: Sequence[Ciphertext]) -> linear.Statement:
    key, (A, B), in_play, X = flagging
    statement = linear.Statement(context.binding("flags"))
    x, ns, rs = statement.secrets(1), statement.secrets(len(in_play)), statement.secrets(len(in_play))
    statement.require(key, Term(x, G))
    statement.require(
        B, Term(x, A), *(Term([n], card_point(card)) for n, card in zip(ns, in_play, strict=True))
    )
    for (U, V), n, r in zip(flags, ns, rs, strict=True):
        statement.require(U, Term([r], G))
        statement.require(V, Term([n], G), Term([r], X))
    return statement
