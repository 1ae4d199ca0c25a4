"""For each equation of a proof, a liar whom only that equation stops."""

from math import prod
from random import Random

import pytest

from p2pfish.crypto import linear, shuffle
from p2pfish.crypto.counting import Count, Counting, Pile, prove_counts, verify_counts
from p2pfish.crypto.elgamal import Ciphertext, add_up, face_up, shares_statement
from p2pfish.crypto.flags import Flagging, make_flags, prove_flags, verify_flags
from p2pfish.crypto.group import ORDER, G, generator, total
from tests.crypto.test_proofs import CONTEXT, X, flags_case, holds, shuffle_case, x

HALF, THIRD = pow(2, -1, ORDER), pow(3, -1, ORDER)
# Each is a symmetric matrix and its inverse.
UNCHANGED = ([[1, 0], [0, 1]], [[1, 0], [0, 1]])
SCALED = ([[2, 0], [0, HALF]], [[HALF, 0], [0, 2]])  # keeps the product of the weights
BLENDED = ([[2, -1], [-1, 2]], [[2 * THIRD, THIRD], [THIRD, 2 * THIRD]])  # its rows sum to 1


def shuffles_by(matrices, committed=None, forge_chain=None):
    """Whether a shuffle of two cards by any linear map is accepted."""
    matrix, inverse = matrices
    before = [(face_up(card).masked(card + 1, X),) for card in range(2)]
    after = [
        (
            Ciphertext(
                *(total(m * old[part] for m, (old,) in zip(row, before, strict=True)) for part in (0, 1))
            ),
        )
        for row in inverse
    ]
    H0, H = generator("shuffle-chain"), [generator("shuffle-row", i) for i in range(2)]
    C = [G + total(m * point for m, point in zip(row, H, strict=True)) for row in (committed or matrices)[0]]
    binding, u = shuffle._row_weights(CONTEXT, X, before, after, C)
    mapped = [sum(m * weight for m, weight in zip(row, u, strict=True)) for row in matrix]
    first = G + mapped[0] * H0
    chain_blind = 1 + mapped[1]
    D = [first, G + mapped[1] * first]
    if forge_chain:
        D = [first, chain_blind * G + prod(u) * H0]
        D[0] = G + forge_chain(prod(u), mapped, shuffle._link_weights(binding, D)) * H0
    links_blind = sum(shuffle._link_weights(binding, D))
    statement = shuffle._statement(binding, u, X, before, after, C, D)
    proof = linear.prove(statement, [2, chain_blind, sum(u), links_blind, 0, *mapped], Random(0))
    return shuffle.verify_shuffle(CONTEXT, X, before, after, shuffle.ShuffleProof(C, D, proof))


def last_link_only(product, mapped, v):
    return mapped[0]


def errors_that_cancel(product, mapped, v):
    """The first link's multiple of H₀ for which two false links add up to a true sum, under weights v."""
    return (v[0] * mapped[0] - v[1] * product) * pow(v[0] - v[1] * mapped[1], -1, ORDER)


def test_this_prover_is_accepted_for_a_permutation():
    assert shuffles_by(UNCHANGED)


@pytest.mark.parametrize(
    "lie",
    [
        {"matrices": SCALED},
        {"matrices": BLENDED},
        {"matrices": BLENDED, "forge_chain": last_link_only},
        {"matrices": SCALED, "committed": UNCHANGED},
    ],
    ids=["the rows' sums", "the product", "the chain", "the commitment"],
)
def test_a_linear_map_that_is_no_permutation_fails(lie):
    assert not shuffles_by(**lie)


def test_false_links_cancel_only_if_their_weights_are_known_beforehand(monkeypatch):
    assert not shuffles_by(BLENDED, forge_chain=errors_that_cancel)
    monkeypatch.setattr(shuffle, "_link_weights", lambda binding, D: [3, 5])
    assert shuffles_by(BLENDED, forge_chain=errors_that_cancel)


def test_a_shuffle_cannot_change_the_first_half_of_a_ciphertext():
    assert not holds(shuffle_case(width=1, spoil=lambda rows: [(rows[0][0]._replace(A=G),), *rows[1:]]))


def test_shares_must_be_made_with_the_players_own_key():
    A = generator("test")
    statement = shares_statement(CONTEXT, X, [A], [(x + 1) * A])
    assert not linear.verify(statement, linear.prove(statement, [x + 1], Random(0)))


@pytest.mark.parametrize("key", [x, x + 1])
def test_only_its_owner_speaks_of_a_hand_even_if_it_lies_face_up(key):
    hand = add_up([face_up(3)])
    counting = Counting(X, [3], [Pile(hand, [Count([3], 1, True)])])
    assert verify_counts(CONTEXT, counting, prove_counts(CONTEXT, counting, key, [[3]], Random(0))) == (
        key == x
    )
    flagging = Flagging(X, hand, [3], X)
    flags = make_flags(flagging, [3], [5])
    proof = prove_flags(CONTEXT, flagging, flags, key, [3], [5], Random(0))
    assert verify_flags(CONTEXT, flagging, flags, proof) == (key == x)


def test_a_flag_must_encrypt_what_was_proved():
    assert not holds(flags_case(spoil=lambda flags: [flags[0].shifted(-G), *flags[1:]]))
