"""Cards as ElGamal ciphertexts, and the proofs about keys and decryption shares."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from p2pfish.crypto.group import IDENTITY, G, Point, generator, total
from p2pfish.crypto.hashing import Context
from p2pfish.crypto.linear import Statement, Term

CARD_POINTS = 54


class Ciphertext(NamedTuple):
    """(A, B) = (r·G, M + r·X). Ciphertexts under one key add up to a ciphertext of the sum."""

    A: Point
    B: Point

    def masked(self, r: int, X: Point) -> "Ciphertext":
        return Ciphertext(self.A + r * G, self.B + r * X)

    def shifted(self, M: Point) -> "Ciphertext":
        return Ciphertext(self.A, self.B + M)


def card_point(card: int) -> Point:
    return generator("card", card)


def face_up(card: int) -> Ciphertext:
    return Ciphertext(IDENTITY, card_point(card))


def add_up(ciphertexts: Iterable[Ciphertext]) -> Ciphertext:
    pairs = list(ciphertexts)
    return Ciphertext(total(A for A, _ in pairs), total(B for _, B in pairs))


def decrypt(ciphertext: Ciphertext, x: int) -> int | None:
    """The card inside, or None if it is no card."""
    return _cards_by_point().get(ciphertext.B - x * ciphertext.A)


@cache
def _cards_by_point() -> dict[Point, int]:
    return {card_point(card): card for card in range(CARD_POINTS)}


def key_statement(context: Context, X: Point) -> Statement:
    """X = x·G. Knowing x rules out a key that is chosen to cancel the others'."""
    statement = Statement(context.binding("key"))
    statement.require(X, Term(statement.secrets(1), G))
    return statement


def shares_statement(context: Context, X: Point, As: Sequence[Point], shares: Sequence[Point]) -> Statement:
    """X = x·G, and D = x·A for each share D."""
    statement = Statement(context.binding("shares"))
    x = statement.secrets(1)
    statement.require(X, Term(x, G))
    for A, D in zip(As, shares, strict=True):
        statement.require(D, Term(x, A))
    return statement
