from random import Random

import pytest

from p2pfish.crypto import group
from p2pfish.crypto.elgamal import card_point
from p2pfish.crypto.group import (
    IDENTITY,
    ORDER,
    BadEncoding,
    G,
    decode_points,
    decode_scalars,
    generator,
    inverse,
    padded,
    public_combination,
    total,
)
from p2pfish.crypto.hashing import labelled

FIELD_PRIME = 2**256 - 2**32 - 977


def test_known_multiples_of_the_base_point():
    assert G.encoded.hex() == "0279be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"
    assert (2 * G).encoded.hex() == "02c6047f9441ed7d6d3045406e95c07cd85c778e4b8cef3ca7abac09b95c709ee5"
    assert 3 * (2 * G) == 6 * G == public_combination([(2, 2 * G), (2, G)])


def test_the_identity_and_zero_can_be_computed():
    P = generator("test")
    assert P - P == 0 * P == ORDER * G == 5 * IDENTITY == -IDENTITY == total([]) == IDENTITY
    assert public_combination([(1, P), (-1, P), (0, G), (3, IDENTITY)]) == public_combination([]) == IDENTITY
    assert P + IDENTITY == P
    assert public_combination([(2, P), (3, G), (ORDER - 2, P), (4, 1 * G)]) == 7 * G


@pytest.mark.parametrize(
    "data",
    [
        IDENTITY.encoded,
        b"\x02" + (5).to_bytes(32),  # not on the curve
        b"\x02" + (FIELD_PRIME + 1).to_bytes(32),  # x = 1 is on it, but this is not its canonical form
        b"\x04" + G.encoded[1:],
        G.encoded[:-1],
        G.encoded * 2,
    ],
)
def test_bad_points_are_refused(data):
    with pytest.raises(BadEncoding):
        decode_points(data, 1)


@pytest.mark.parametrize("secret", [-4, -1, 0, 1, 3])
def test_a_small_secret_is_inverted_without_pow_seeing_it(monkeypatch, secret):
    seen = []
    monkeypatch.setattr(
        group, "pow", lambda *numbers: seen.append(numbers[0]) or pow(*numbers), raising=False
    )
    assert {inverse(secret, Random(seed)) * secret % ORDER for seed in range(3)} == {int(secret != 0)}
    assert len(set(seen)) == (3 if secret else 1)
    assert (padded(secret) % ORDER, padded(secret).bit_length()) == (secret % ORDER, 257)


def test_scalars_are_below_the_order():
    assert decode_scalars((ORDER - 1).to_bytes(32) + bytes(32), 2) == [ORDER - 1, 0]
    with pytest.raises(BadEncoding):
        decode_scalars(ORDER.to_bytes(32), 1)


def test_generators_are_all_different():
    rows = [generator("shuffle-row", i) for i in range(54)]
    assert (
        len({G, generator("blinding"), generator("shuffle-chain"), *rows, *map(card_point, range(54))}) == 111
    )


def test_labelled_fields_are_unambiguous():
    assert labelled("x", b"ab", 1) == b"\0\0\0\x0bp2pfish/1/x" + b"\0\0\0\x02ab" + b"\0\0\0\x08" + (
        1
    ).to_bytes(8)
    assert labelled("x", b"a", b"b") != labelled("x", b"ab", b"")


def test_a_product_that_the_library_refuses_is_never_used():
    with pytest.raises(ArithmeticError):
        group._public_product((G._full, 0))
