"""signatures.json: Ed25519 signatures on which libraries differ, made with no library."""

from hashlib import sha512
from itertools import count
from typing import NamedTuple, TypeAlias

from p2pfish.crypto.hashing import labelled
from scripts.vectors.common.layout import json_file
from tests.protocol.frozen import Json

Point: TypeAlias = tuple[int, int]

P = 2**255 - 19
ELL = 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, P) % P
NEUTRAL: Point = (0, 1)


def add(first: Point, second: Point) -> Point:
    (x1, y1), (x2, y2) = first, second
    t = D * x1 * x2 * y1 * y2 % P
    return (x1 * y2 + x2 * y1) * pow(1 + t, -1, P) % P, (y1 * y2 + x1 * x2) * pow(1 - t, -1, P) % P


def times(n: int, point: Point) -> Point:
    total = NEUTRAL
    for bit in f"{n:b}":
        total = add(total, total)
        if bit == "1":
            total = add(total, point)
    return total


def encoded(point: Point) -> bytes:
    return little(point[1] | point[0] % 2 << 255)


def little(number: int) -> bytes:
    return number.to_bytes(32, "little")


def decoded(data: bytes) -> Point | None:
    sign, y = divmod(int.from_bytes(data, "little"), 2**255)
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    root = pow(square, (P + 3) // 8, P)
    for x in (root, root * pow(2, (P - 1) // 4, P) % P):
        if x * x % P == square and y < P:
            return (x if x % 2 == sign else -x % P), y
    return None


def _point(y: int) -> Point:
    point = decoded(little(y))
    if point is None:
        raise ValueError("not on the curve")
    return point


B = _point(4 * pow(5, -1, P) % P)
T = _point(0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826)  # of order 8
OFF_CURVE = little(2)


def challenge(R: bytes, A: bytes, message: bytes) -> int:
    """Not yet reduced."""
    return int.from_bytes(sha512(R + A + message).digest(), "little")


def is_valid(identity: bytes, signature: bytes, message: bytes) -> bool:
    """As the spec words it."""
    A, R, S = decoded(identity), signature[:32], int.from_bytes(signature[32:], "little")
    if A is None or times(8, A) == NEUTRAL or len(signature) != 64 or S >= ELL:
        return False
    k = challenge(R, identity, message) % ELL
    return encoded(add(times(S, B), times(k, (-A[0] % P, A[1])))) == R


class Recipe(NamedTuple):
    """A = a·B + in_A·T and R = r·B + in_R·T, so the equation holds if in_R + k·in_A is a multiple of 8."""

    how: str
    valid: bool
    a: int = 2**250 + 1
    r: int = 2**251 + 2
    in_A: int = 0
    in_R: int = 0
    k: int | None = None  # what it must be, mod 8
    unreduced_k: int | None = None
    sent_A: bytes | None = None
    sent_R: bytes | None = None
    hashes_sent_R: bool = True
    added_to_S: int = 0


LONG_NEUTRAL, SIGNED_NEUTRAL = little(P + 1), little(1 + 2**255)
RECIPES = (
    Recipe("an ordinary signature", True),
    Recipe("S is one too large", False, added_to_S=1),
    Recipe("S has the order added", False, added_to_S=ELL),
    Recipe("S has eight times the order added, which sets its top bit", False, added_to_S=8 * ELL),
    Recipe("A is of mixed order, and k cancels its small part", True, in_A=1, k=0, unreduced_k=0),
    Recipe(
        "A and R are of mixed order, and their small parts cancel", True, in_A=1, in_R=3, k=5, unreduced_k=5
    ),
    Recipe("A is of mixed order, and it holds only with the cofactor", False, in_A=1, k=3, unreduced_k=3),
    Recipe("R is of mixed order, and it holds only with the cofactor", False, in_R=1),
    Recipe("A is of mixed order, and it holds only if k is reduced", True, in_A=1, k=0, unreduced_k=1),
    Recipe("A is of mixed order, and it holds only if k is not reduced", False, in_A=1, k=1, unreduced_k=0),
    Recipe("R is the neutral point", True, r=0),
    Recipe("R is of order 8, and A's small part cancels it", True, r=0, in_A=1, in_R=1, k=7, unreduced_k=7),
    Recipe("R is of order 8, and it holds only with the cofactor", False, r=0, in_R=1),
    Recipe("R is neutral, with y not below the prime", False, r=0, sent_R=LONG_NEUTRAL),
    Recipe("R is neutral, with the sign of x set", False, r=0, sent_R=SIGNED_NEUTRAL),
    Recipe(
        "R's y is not below the prime, and k hashes R reduced",
        False,
        r=0,
        sent_R=LONG_NEUTRAL,
        hashes_sent_R=False,
    ),
    Recipe("R is off the curve", False, sent_R=OFF_CURVE),
    Recipe("A is the neutral point, and the equation holds", False, a=0),
    Recipe("A is neutral, with y not below the prime", False, a=0, sent_A=LONG_NEUTRAL),
    Recipe("A is neutral, with the sign of x set", False, a=0, sent_A=SIGNED_NEUTRAL),
    *(
        Recipe(
            f"A is {n} times a point of order 8, and the equation holds",
            False,
            a=0,
            in_A=n,
            k=0,
            unreduced_k=0,
        )
        for n in range(1, 8)
    ),
    Recipe("A is off the curve", False, sent_A=OFF_CURVE),
)


def _case(recipe: Recipe) -> Json:
    A = recipe.sent_A or encoded(add(times(recipe.a, B), times(recipe.in_A, T)))
    true_R = encoded(add(times(recipe.r, B), times(recipe.in_R, T)))
    R = recipe.sent_R or true_R
    for attempt in count():
        field = attempt.to_bytes(2)
        message = labelled("example", field)
        k = challenge(R if recipe.hashes_sent_R else true_R, A, message)
        if recipe.k is None or (k % ELL % 8, k % 8) == (recipe.k, recipe.unreduced_k):
            break
    signature = R + little((recipe.r + k * recipe.a) % ELL + recipe.added_to_S)
    if is_valid(A, signature, message) != recipe.valid:
        raise ValueError(f"the spec says otherwise: {recipe.how}")
    fields = {"identity": A, "field": field, "message": message, "signature": signature}
    return {"how": recipe.how, "valid": recipe.valid} | {name: data.hex() for name, data in fields.items()}


def files() -> dict[str, bytes]:
    return {"signatures.json": json_file([_case(recipe) for recipe in RECIPES])}
