import pytest

from p2pfish.crypto.identity import Identity, is_acceptable, is_signed

ANN = Identity(b"a" * 32)
P = 2**255 - 19


def small_order_ys():
    """From the curve's equation: y = 0 and ±1, and the y of order 8, for which x² = −y²."""
    d = -121665 * pow(121666, -1, P) % P

    def roots(square):
        root = pow(square, (P + 3) // 8, P)
        return {
            y for r in (root, root * pow(2, (P - 1) // 4, P) % P) for y in (r, P - r) if y * y % P == square
        }

    return [
        0,
        1,
        P - 1,
        *sorted(y for root in roots((1 + d) % P) for y in roots((root - 1) * pow(d, -1, P) % P)),
    ]


def test_a_signature_is_for_one_key_label_and_message():
    signature = ANN.sign("entry", b"hello")
    assert is_signed(ANN.public, signature, "entry", b"hello")
    assert not is_signed(ANN.public, signature, "note", b"hello")
    assert not is_signed(ANN.public, signature, "entry", b"hellp")
    assert not is_signed(ANN.for_bot("Koi").public, signature, "entry", b"hello")


@pytest.mark.parametrize("sign_bit", [0, 2**255])
def test_keys_of_small_order_and_non_canonical_keys_are_refused(sign_bit):
    ys = [*small_order_ys(), P, P + 1, P + 3]
    assert [is_acceptable((y + sign_bit).to_bytes(32, "little")) for y in ys] == [False] * 8


def test_the_signature_that_fits_every_message_is_refused():
    neutral = (1).to_bytes(32, "little")
    assert not is_signed(neutral, neutral + bytes(32), "entry", b"anything")


def test_a_bot_keeps_its_own_identity():
    assert ANN.for_bot("Koi").public == ANN.for_bot("Koi").public
    assert len({ANN.public, ANN.for_bot("Koi").public, ANN.for_bot("Eel").public}) == 3


def test_a_key_has_32_bytes():
    assert [is_acceptable(b"\x09" * size) for size in (31, 32, 33)] == [False, True, False]
