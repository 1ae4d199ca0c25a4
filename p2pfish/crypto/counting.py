"""Proofs that a pile of face-down cards has exactly k, or not exactly k, cards of a set.

A pile is a sum of ciphertexts under one player's key, so B = x·A + Σ n[c]·M[c], where n[c] counts card c.
Nobody knows a relation between the M[c], so the pile fixes every n[c]. With s = Σ n[c] over a set:

    s = k     k·G = s·G
    s ≠ k     K + k·G = s·G + ρ·H      G = w·K + τ·H      with w = 1/(s − k) and τ = −ρ·w

If s = k, then K = ρ·H, and the last equation would give the discrete logarithm of G to the base H.
Nothing here shows that n[c] is 0 or 1. That follows from how the table builds piles.
"""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from p2pfish.crypto import linear
from p2pfish.crypto.elgamal import Ciphertext, card_point
from p2pfish.crypto.group import G, Point, generator, inverse, random_scalar
from p2pfish.crypto.hashing import Context
from p2pfish.crypto.linear import Term


class Count(NamedTuple):
    cards: Sequence[int]
    k: int
    equal: bool


class Pile(NamedTuple):
    """A sum of ciphertexts, and what is claimed of it."""

    ciphertext: Ciphertext
    counts: Sequence[Count]


class Counting(NamedTuple):
    """A whole statement: the owner's key, the cards that a pile could hold, and the piles."""

    X: Point
    in_play: Sequence[int]
    piles: Sequence[Pile]

    @property
    def inequalities(self) -> int:
        return sum(not count.equal for pile in self.piles for count in pile.counts)


class CountingProof(NamedTuple):
    K: Sequence[Point]  # one for each inequality
    scalars: bytes


def prove_counts(
    context: Context, counting: Counting, x: int, contents: Sequence[Collection[int]], random: Random
) -> CountingProof:
    """`contents` has the cards of each pile."""
    witness, K = [x], []
    for pile, held in zip(counting.piles, contents, strict=True):
        n = {card: int(card in held) for card in counting.in_play}
        witness += n.values()
        for count in pile.counts:
            if not count.equal:
                difference = sum(n[card] for card in count.cards) - count.k
                rho, w = random_scalar(random), inverse(difference, random)
                K.append(difference * G + rho * generator("blinding"))
                witness += [rho, w, -rho * w]
    return CountingProof(K, linear.prove(_statement(context, counting, K), witness, random))


def verify_counts(context: Context, counting: Counting, proof: CountingProof) -> bool:
    return linear.verify(_statement(context, counting, proof.K), proof.scalars)


def _statement(context: Context, counting: Counting, Ks: Sequence[Point]) -> linear.Statement:
    statement = linear.Statement(context.binding("claims"))
    H, unused = generator("blinding"), iter(Ks)
    x = statement.secrets(1)
    statement.require(counting.X, Term(x, G))
    for (A, B), counts in counting.piles:
        n = dict(zip(counting.in_play, statement.secrets(len(counting.in_play)), strict=True))
        statement.require(B, Term(x, A), *(Term([n[card]], card_point(card)) for card in counting.in_play))
        for cards, k, equal in counts:
            s = [n[card] for card in cards]
            if equal:
                statement.require([(k, G)], Term(s, G))
            else:
                K, (rho, w, tau) = next(unused), statement.secrets(3)
                statement.require([(1, K), (k, G)], Term(s, G), Term([rho], H))
                statement.require(G, Term([w], K), Term([tau], H))
    return statement
