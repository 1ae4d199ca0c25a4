"""What makes a thousand games affordable."""

from contextlib import ExitStack, contextmanager
from functools import cache, lru_cache
from unittest.mock import patch

from p2pfish.crypto import group, linear
from p2pfish.crypto.counting import CountingProof
from p2pfish.crypto.group import G
from p2pfish.crypto.shuffle import ShuffleProof
from p2pfish.table.seat import prover, seat
from p2pfish.table.verifier import parts, signed
from p2pfish.table.verifier.parts import already_proved


@contextmanager
def remembered_arithmetic(results):
    """All seats check the same proofs and signatures, so two pure functions remember their results."""
    combine = lru_cache(results)(group.public_combination)
    with (
        patch.object(linear, "public_combination", lambda terms: combine(tuple(terms))),
        patch.object(signed, "is_signed", lru_cache(results)(signed.is_signed)),
    ):
        yield


@contextmanager
def shortcuts(proofs):
    """Each signature is checked once for all the seats. Without `proofs`, none is made or checked."""
    with ExitStack() as stack:

        def swap(module, name, value):
            stack.enter_context(patch.object(module, name, value))

        swap(signed, "is_signed", cache(signed.is_signed))
        if not proofs:
            swap(seat, "check_proof", already_proved)
            swap(parts, "check_proof", already_proved)
            swap(
                prover,
                "prove_counts",
                lambda _, counting, *__: CountingProof([G] * counting.inequalities, b"-"),
            )
            swap(
                prover,
                "prove_shuffle",
                lambda _, __, rows, *___: ShuffleProof([G] * len(rows), [G] * len(rows), b""),
            )
            swap(prover, "prove_flags", lambda *_: b"")
        yield
