"""Each proof holds when true, and fails for a false statement, a changed context and each changed element."""

from collections.abc import Sequence
from random import Random

import pytest

from p2pfish.crypto import linear, seed
from p2pfish.crypto.counting import Count, Counting, CountingProof, Pile, prove_counts, verify_counts
from p2pfish.crypto.counting import _statement as counting_statement
from p2pfish.crypto.elgamal import add_up, card_point, decrypt, face_up, key_statement, shares_statement
from p2pfish.crypto.flags import Flagging, make_flags, prove_flags, verify_flags
from p2pfish.crypto.group import ORDER, BadEncoding, G, Point, generator
from p2pfish.crypto.hashing import Context
from p2pfish.crypto.linear import Equation, Term
from p2pfish.crypto.shuffle import Mixing, mix, prove_shuffle, verify_shuffle

CONTEXT = Context(b"g" * 32, b"c" * 32, 7, b"p" * 32, b"a" * 32)
x = 0xF15
X = x * G
NINES, KINGS = [28, 29, 30, 31], [44, 45, 46, 47]


def key_case(secret=x):
    proof = linear.prove(key_statement(CONTEXT, X), [secret], Random(0))
    return lambda context, X, proof: linear.verify(key_statement(context, X), proof), [X, proof]


def shares_case(second_key=x):
    As = [generator("test", i) for i in range(2)]
    shares = [x * As[0], second_key * As[1]]
    proof = linear.prove(shares_statement(CONTEXT, X, As, shares), [x], Random(0))

    def verify(context, X, As, shares, proof):
        return linear.verify(shares_statement(context, X, As, shares), proof)

    return verify, [X, As, shares, proof]


def deck(size, width):
    return [
        tuple(face_up(row * width + k).masked(row + k + 1, X) for k in range(width)) for row in range(size)
    ]


def shuffle_case(width=2, psi=(2, 0, 3, 1), spoil=lambda rows: rows):
    before = deck(4, width)
    mixing = Mixing(psi, seed.mixing(b"s" * 32, CONTEXT, 4, width).masks)
    after = spoil(mix(before, X, mixing))
    return verify_shuffle, [X, before, after, prove_shuffle(CONTEXT, X, before, after, mixing, Random(0))]


def pile_of(cards):
    return add_up(face_up(card).masked(card + 1, X) for card in cards)


TRUE_COUNTS = (Count(NINES, 2, True), Count(KINGS, 0, False), Count(NINES, 4, False))
DREW_A_KING = (Count([44], 1, True),)


def counting_case(of_hand=TRUE_COUNTS, of_draw=DREW_A_KING, pretend=(28, 29, 44), key=x):
    piles = [Pile(pile_of([28, 29, 44]), of_hand), Pile(pile_of([44]), of_draw)]
    counting = Counting(X, NINES + KINGS, piles)
    return verify_counts, [counting, prove_counts(CONTEXT, counting, key, [pretend, [44]], Random(0))]


def flags_case(pretend=(28, 44), spoil=lambda flags: flags):
    flagging, masks = Flagging(X, pile_of([28, 44]), [28, 29, 44], 7 * X), [3, 4, 5]
    flags = spoil(make_flags(flagging, pretend, masks))
    return verify_flags, [
        flagging,
        flags,
        prove_flags(CONTEXT, flagging, flags, x, pretend, masks, Random(0)),
    ]


CASES = pytest.mark.parametrize("case", [key_case, shares_case, shuffle_case, counting_case, flags_case])


def holds(case, context=CONTEXT):
    verify, values = case
    return verify(context, *values)


def changes(value):
    """The value with one point, or one scalar of a proof, changed: every way to do that."""
    if isinstance(value, Point):
        yield value + G
    elif isinstance(value, bytes):
        for start in range(0, len(value), 32):
            scalar = (int.from_bytes(value[start : start + 32]) + 1) % ORDER
            yield value[:start] + scalar.to_bytes(32) + value[start + 32 :]
    elif isinstance(value, Count):
        yield value._replace(k=value.k + 1)
        yield value._replace(cards=value.cards[1:])
    elif isinstance(value, Sequence):
        for index, item in enumerate(value):
            for changed in changes(item):
                items = [*value[:index], changed, *value[index + 1 :]]
                yield value._make(items) if hasattr(value, "_make") else items


@CASES
def test_a_true_statement_is_accepted(case):
    assert holds(case())


@CASES
@pytest.mark.parametrize("field", Context._fields)
def test_a_proof_fails_in_another_context(case, field):
    assert not holds(case(), CONTEXT._replace(**{field: 8 if field == "round" else b"x" * 32}))


@pytest.mark.parametrize(
    ("case", "elements"),
    [(key_case, 3), (shares_case, 7), (shuffle_case, 52), (counting_case, 39), (flags_case, 18)],
)
def test_a_proof_fails_when_any_one_element_changes(case, elements):
    verify, values = case()
    assert [verify(CONTEXT, *changed) for changed in changes(values)] == [False] * elements


@CASES
def test_a_proof_of_the_wrong_length_is_malformed(case):
    verify, (*values, proof) = case()
    longer = (
        proof + bytes(32) if isinstance(proof, bytes) else proof._replace(scalars=proof.scalars + bytes(32))
    )
    with pytest.raises(BadEncoding):
        verify(CONTEXT, *values, longer)


def test_a_proof_of_one_kind_is_no_proof_of_another():
    _, (_, proof) = key_case()
    assert not linear.verify(shares_statement(CONTEXT, X, [], []), proof)


FIVE, BOTH = [(5, G)], [Term([0, 1], G)]
TWICE_LESS_ONCE = [Term([0, 1], G, 2), Term([0, 1], G, -1)]


@pytest.mark.parametrize(
    ("proved", "respelt"),
    [
        (Equation(FIVE, BOTH), Equation(FIVE, [Term([0], G), Term([1], G)])),
        (Equation(FIVE, BOTH), Equation([(1, 5 * G)], BOTH)),
        (Equation([(2, G), (3, G)], BOTH), Equation([(1, G), (4, G)], BOTH)),
        (Equation(FIVE, TWICE_LESS_ONCE), Equation(FIVE, TWICE_LESS_ONCE[::-1])),
    ],
    ids=["the terms", "the left side", "the left factors", "the right factors"],
)
def test_the_challenge_covers_the_shape_of_the_equations(proved, respelt):
    proof = linear.prove(linear.Statement(b"b" * 32, 2, [proved]), [2, 3], Random(0))
    assert linear.verify(linear.Statement(b"b" * 32, 2, [proved]), proof)
    assert not linear.verify(linear.Statement(b"b" * 32, 2, [respelt]), proof)


@pytest.mark.parametrize("pretend", [(28,), (28, 29), (28, 29, 44)])
def test_flags_must_be_those_of_the_hand(pretend):
    assert not holds(flags_case(pretend))


def test_a_flag_cannot_carry_somebody_elses_ciphertext():
    smuggled = generator("test")
    assert not holds(flags_case(spoil=lambda flags: [flags[0]._replace(A=flags[0].A + smuggled), *flags[1:]]))


def test_a_key_needs_its_secret():
    assert not holds(key_case(secret=x + 1))


def test_a_false_share_fails():
    assert not holds(shares_case(second_key=x + 1))


def shifted(row, M):
    return (row[0].shifted(M), *row[1:])


FALSE_SHUFFLES = {
    "copies a card": {"psi": (2, 2, 3, 1)},
    "swaps in a card": {"spoil": lambda rows: [(face_up(50).masked(9, X), rows[0][1]), *rows[1:]]},
    "keeps the sum only": {"spoil": lambda rows: [shifted(rows[0], G), shifted(rows[1], -G), *rows[2:]]},
    "splits two rows": {
        "spoil": lambda rows: [(rows[0][0], rows[1][1]), (rows[1][0], rows[0][1]), *rows[2:]]
    },
    "masks A and B apart": {"spoil": lambda rows: [shifted(rows[0], X), *rows[1:]]},
}


@pytest.mark.parametrize("lie", FALSE_SHUFFLES)
def test_a_false_shuffle_fails(lie):
    assert not holds(shuffle_case(**FALSE_SHUFFLES[lie]))


def test_a_shuffle_keeps_the_cards():
    verify, (_, before, after, proof) = shuffle_case(width=1)
    assert verify(CONTEXT, X, before, after, proof)
    assert [decrypt(row[0], x) for row in after] == [2, 0, 3, 1]
    assert not set(after) & set(before)


FALSE_COUNTS = {
    "none": {"of_hand": [Count(NINES, 0, True)]},
    "none, pretending": {"of_hand": [Count(NINES, 0, True)], "pretend": [44]},
    "fewer": {"of_hand": [Count(NINES, 1, True)]},
    "another card, pretending": {"of_hand": [Count([30], 1, True)], "pretend": [28, 30, 44]},
    "not the true count": {"of_hand": [Count(NINES, 2, False)]},
    "not the true count, pretending": {"of_hand": [Count(NINES, 2, False)], "pretend": [28, 44]},
    "some": {"of_hand": [Count([30, 31], 0, False)]},
    "one false among the true": {"of_hand": [*TRUE_COUNTS, Count(KINGS, 1, False)]},
    "a held card as the drawn one": {"of_draw": [Count([28], 1, True)]},
    "with another key": {"key": x + 1},
}


@pytest.mark.parametrize("lie", FALSE_COUNTS)
def test_a_false_count_fails(lie):
    assert not holds(counting_case(**FALSE_COUNTS[lie]))


def test_an_inequality_fails_with_a_blinding_point_for_another_difference():
    """The liar has 2 nines, claims not 2, and makes K for a difference of 1 so that it can be inverted."""
    counting = Counting(X, NINES, [Pile(pile_of([28, 29]), [Count(NINES, 2, False)])])
    K = G + 5 * generator("blinding")
    proof = linear.prove(counting_statement(CONTEXT, counting, [K]), [x, 1, 1, 0, 0, 5, 1, -5], Random(0))
    assert not verify_counts(CONTEXT, counting, CountingProof([K], proof))


def test_a_card_that_came_face_up_counts_like_any_other():
    counting = Counting(X, NINES, [Pile(pile_of([28]).shifted(card_point(31)), [Count([31], 1, True)])])
    assert verify_counts(CONTEXT, counting, prove_counts(CONTEXT, counting, x, [[28, 31]], Random(0)))


def test_no_mask_is_derived_twice():
    contexts = [
        CONTEXT,
        *(CONTEXT._replace(**{f: 8 if f == "round" else b"x" * 32}) for f in Context._fields),
    ]
    masks = [
        mask for context in contexts for row in seed.mixing(b"s" * 32, context, 54, 2).masks for mask in row
    ]
    masks += [mask for context in contexts for mask in seed.flag_masks(b"s" * 32, context, range(54))]
    assert len({*masks, seed.card_key(b"s" * 32, CONTEXT.game_id, CONTEXT.author)}) == 6 * 54 * 3 + 1
