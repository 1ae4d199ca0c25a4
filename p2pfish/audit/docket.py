"""The proofs in one game's records. Each is checked once, and many at a time."""

from collections.abc import Iterable
from typing import NamedTuple

from p2pfish.cores import spread
from p2pfish.crypto.group import BadEncoding
from p2pfish.crypto.hashing import Context
from p2pfish.table.verifier.parts import Cheating, Part, check_proof

_BATCH = 64


class FalseProof(Exception):
    """A proof that was put off has failed, so all that was built on it is to be thrown away."""


class _Case(NamedTuple):
    frame: bytes
    context: Context
    part: Part


class Docket:
    """A frame names its game and the hash of all before it, so it has the same statement in any record."""

    def __init__(self, checked: Iterable[bytes] = ()) -> None:
        """`checked` are frames whose signature and proof this process has already found good."""
        self.signed = set(checked)
        self._proved = set(self.signed)
        self._cases: list[_Case] = []

    def check_now(self, frame: bytes, context: Context, part: Part) -> None:
        if frame not in self._proved:
            check_proof(context, part)
            self._proved.add(frame)

    def put_off(self, frame: bytes, context: Context, part: Part) -> None:
        """Raises FalseProof, as `settle` does. That must be called before any result is used."""
        if frame not in self._proved:
            self._cases.append(_Case(frame, context, part))
        if len(self._cases) >= _BATCH:
            self.settle()

    def settle(self) -> None:
        cases, self._cases = self._cases, []
        try:
            spread(lambda case: self.check_now(*case), cases)
        except (Cheating, BadEncoding):
            raise FalseProof from None
