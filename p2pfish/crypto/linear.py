"""The one proof system: "I know scalars that satisfy these linear equations over points".

Schnorr's protocol, generalised, and made non-interactive by Fiat and Shamir's transform. For secrets w,
nonces k and the map f that the right-hand sides define:

    T = f(k)        e = hash(binding, equations, T)        z = k + e·w

The proof is (e, z). The verifier recomputes T = f(z) − e·left, and from that e.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import NamedTuple

from p2pfish.cores import spread
from p2pfish.crypto.group import (
    ORDER,
    SCALAR_SIZE,
    WORTH_SHARING,
    Multiple,
    Point,
    decode_scalars,
    encode_points,
    encode_scalars,
    padded,
    public_combination,
    random_scalar,
    total,
)
from p2pfish.crypto.hashing import wide_digest


class Term(NamedTuple):
    """factor · (the sum of the secrets with these numbers) · point"""

    numbers: Sequence[int]
    point: Point
    factor: int = 1

    def scalar(self, values: Sequence[int]) -> int:
        return self.factor * sum(map(values.__getitem__, self.numbers))


class Equation(NamedTuple):
    """The left side is never added up, which spares the prover its multiplications."""

    left: Sequence[Multiple]
    right: Sequence[Term]


@dataclass
class Statement:
    """Equations over numbered secrets. `binding` ties the proof to its kind and its place in a game."""

    binding: bytes
    secret_count: int = 0
    equations: list[Equation] = field(default_factory=list)

    def secrets(self, count: int) -> range:
        """Numbers for some more secrets. The witness lists their values in this order."""
        self.secret_count += count
        return range(self.secret_count - count, self.secret_count)

    def require(self, left: Point | Sequence[Multiple], *right: Term) -> None:
        self.equations.append(Equation([(1, left)] if isinstance(left, Point) else left, right))


def prove(statement: Statement, witness: Sequence[int], random: Random) -> bytes:
    nonces = [random_scalar(random) for _ in range(statement.secret_count)]
    terms = [term for _, right in statement.equations for term in right]
    products = iter(spread(lambda term: term.scalar(nonces) * term.point, terms, WORTH_SHARING))
    commitments = [total(islice(products, len(right))) for _, right in statement.equations]
    e = _challenge(statement, commitments)
    return encode_scalars([e, *(k + e * padded(w) for k, w in zip(nonces, witness, strict=True))])


def verify(statement: Statement, proof: bytes) -> bool:
    """Whether the proof holds. Raises BadEncoding if it is not even the right scalars."""
    e, *z = decode_scalars(proof, 1 + statement.secret_count)

    def commitment(equation: Equation) -> Point:
        right = [(term.scalar(z), term.point) for term in equation.right]
        return public_combination(right + [(-e * a, P) for a, P in equation.left])

    # The cores share out the equations if there are many, and otherwise the terms of each.
    return e == _challenge(statement, spread(commitment, statement.equations, WORTH_SHARING))


def _challenge(statement: Statement, commitments: Sequence[Point]) -> int:
    equations = map(_encode_equation, statement.equations)
    T = encode_points(commitments)
    return wide_digest("challenge", statement.binding, statement.secret_count, *equations, T) % ORDER


def _encode_equation(equation: Equation) -> bytes:
    parts = [len(equation.left).to_bytes(2)]
    for factor, point in equation.left:
        parts += (factor % ORDER).to_bytes(SCALAR_SIZE), point.encoded
    for numbers, point, factor in equation.right:
        indices = struct.pack(f">{1 + len(numbers)}H", len(numbers), *numbers)
        parts += (factor % ORDER).to_bytes(SCALAR_SIZE), point.encoded, indices
    return b"".join(parts)
