"""A re-encryption shuffle of rows of ciphertexts, with Terelius and Wikström's proof.

Output row i is input row ψ(i), with column k masked by s[i][k]. The prover commits to ψ, and only then
learns the weights u. With u'[i] = u[ψ(i)]:

    C[ψ(i)] = r[ψ(i)]·G + H[i]                 the commitment to ψ
    D[i]    = d[i]·G + u'[i]·D[i−1]            a chain from D[−1] = H₀, which multiplies the u' together

The chain's links are proved as one sum, under weights v that the prover learns only after sending D.
By then C and u have fixed every u'[i], so the errors of false links can't be made to cancel.
"""

from collections.abc import Sequence
from math import prod
from random import Random
from typing import NamedTuple, TypeAlias

from p2pfish.cores import spread
from p2pfish.crypto import linear
from p2pfish.crypto.elgamal import Ciphertext
from p2pfish.crypto.group import (
    ORDER,
    G,
    Multiple,
    Point,
    decode_points,
    encode_points,
    generator,
    random_scalar,
    total,
)
from p2pfish.crypto.hashing import Context, digest, wide_digest
from p2pfish.crypto.linear import Term

Rows: TypeAlias = Sequence[tuple[Ciphertext, ...]]


class Mixing(NamedTuple):
    """The secret of a shuffle."""

    psi: Sequence[int]
    masks: Sequence[Sequence[int]]

    def __repr__(self) -> str:
        return "Mixing(…)"


class ShuffleProof(NamedTuple):
    C: Sequence[Point]
    D: Sequence[Point]
    scalars: bytes


def mix(rows: Rows, X: Point, mixing: Mixing) -> Rows:
    def row(i: int) -> tuple[Ciphertext, ...]:
        return tuple(old.masked(s, X) for old, s in zip(rows[mixing.psi[i]], mixing.masks[i], strict=True))

    return spread(row, range(len(rows)))


def prove_shuffle(
    context: Context, X: Point, before: Rows, after: Rows, mixing: Mixing, random: Random
) -> ShuffleProof:
    size = len(before)
    r = [random_scalar(random) for _ in range(size)]
    C = spread(lambda blind: blind * G, r)
    for i, source in enumerate(mixing.psi):
        C[source] += generator("shuffle-row", i)
    binding, u = _row_weights(context, X, before, after, C)
    permuted = [u[source] for source in mixing.psi]

    d = [random_scalar(random) for _ in range(size)]
    # Each link is a·G + b·H₀, so it needn't wait for the one before it.
    links, chain_blind, product, H0 = [], 0, 1, generator("shuffle-chain")
    for blind, weight in zip(d, permuted, strict=True):
        chain_blind, product = (blind + weight * chain_blind) % ORDER, weight * product % ORDER
        links.append((chain_blind, product))
    D = spread(lambda link: link[0] * G + link[1] * H0, links)
    v = _link_weights(binding, D)

    masks = [-_dot(permuted, column) for column in zip(*mixing.masks, strict=True)]
    witness = [sum(r), chain_blind, _dot(u, r), _dot(v, d), *masks, *permuted]
    statement = _statement(binding, u, X, before, after, C, D)
    return ShuffleProof(C, D, linear.prove(statement, witness, random))


def verify_shuffle(context: Context, X: Point, before: Rows, after: Rows, proof: ShuffleProof) -> bool:
    binding, u = _row_weights(context, X, before, after, proof.C)
    return linear.verify(_statement(binding, u, X, before, after, proof.C, proof.D), proof.scalars)


def _row_weights(
    context: Context, X: Point, before: Rows, after: Rows, C: Sequence[Point]
) -> tuple[bytes, list[int]]:
    shape = (len(before), len(before[0]))
    points = (X.encoded, encode_rows(before), encode_rows(after), encode_points(C))
    binding = digest("shuffle", context.binding("shuffle"), *shape, *points)
    return binding, [wide_digest("shuffle-weight", binding, j) % ORDER for j in range(len(before))]


def _link_weights(binding: bytes, D: Sequence[Point]) -> list[int]:
    chain = digest("shuffle-links", binding, encode_points(D))
    return [wide_digest("shuffle-link-weight", chain, i) % ORDER for i in range(len(D))]


def _statement(
    binding: bytes, u: list[int], X: Point, before: Rows, after: Rows, C: Sequence[Point], D: Sequence[Point]
) -> linear.Statement:
    size, width = len(before), len(before[0])
    H0, H = generator("shuffle-chain"), [generator("shuffle-row", i) for i in range(size)]
    statement = linear.Statement(binding)
    sum_blind, chain_blind, weighted_blind, links_blind = statement.secrets(4)
    masks, permuted = statement.secrets(width), statement.secrets(size)

    def weighted(points: Sequence[Point]) -> list[Multiple]:
        return list(zip(u, points, strict=True))

    def reweighted(points: Sequence[Point]) -> list[Term]:
        return [Term([weight], point) for weight, point in zip(permuted, points, strict=True)]

    # The committed matrix has rows that sum to 1, and keeps the product of the weights: it is a permutation.
    statement.require(total(C) - total(H), Term([sum_blind], G))
    statement.require(D[-1] - prod(u) * H0, Term([chain_blind], G))
    statement.require(weighted(C), Term([weighted_blind], G), *reweighted(H))
    v = _link_weights(binding, D)
    steps = [Term([permuted[i]], previous, v[i]) for i, previous in enumerate([H0, *D[:-1]])]
    statement.require(list(zip(v, D, strict=True)), Term([links_blind], G), *steps)
    # The same permutation takes each column before to a re-encryption of it after.
    for k, mask in enumerate(masks):
        old, new = [row[k] for row in before], [row[k] for row in after]
        statement.require(weighted([A for A, _ in old]), Term([mask], G), *reweighted([A for A, _ in new]))
        statement.require(weighted([B for _, B in old]), Term([mask], X), *reweighted([B for _, B in new]))
    return statement


def _dot(left: Sequence[int], right: Sequence[int]) -> int:
    return sum(a * b for a, b in zip(left, right, strict=True))


def encode_rows(rows: Rows) -> bytes:
    return encode_points(point for row in rows for ciphertext in row for point in ciphertext)


def decode_rows(data: bytes, size: int, width: int) -> Rows:
    points = iter(decode_points(data, 2 * size * width))
    return [tuple(Ciphertext(next(points), next(points)) for _ in range(width)) for _ in range(size)]
