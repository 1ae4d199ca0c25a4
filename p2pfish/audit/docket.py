"""The signatures and proofs in one game's records. Each is checked once, and many proofs at a time."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import TypeAlias

from p2pfish.cores import spread
from p2pfish.crypto.hashing import Context
from p2pfish.table.verifier.parts import Part, check_proof
from p2pfish.table.verifier.signed import Signed, authenticate, read_authentic
from p2pfish.table.verifier.terms import Terms

FrameJudge: TypeAlias = Callable[[bytes, Context, Part], None]

_BATCH = 64


class _FalseProof(Exception):
    """Not `Cheating`, which would convict the author of the entry that happens to fill the batch."""


def _key(frame: bytes) -> bytes:
    return sha256(frame).digest()


class Docket:
    """A frame names its game and the hash of all before it, so it has the same statement in any record."""

    def __init__(self, checked: Iterable[bytes] = ()) -> None:
        """`checked` are frames whose signature and proof this process has already found good."""
        self._signed = set(map(_key, checked))
        self._proved = set(self._signed)

    def authenticate(self, terms: Terms, frame: bytes) -> Signed:
        return (read_authentic if _key(frame) in self._signed else authenticate)(terms, frame)

    def note_kept(self, messages: Iterable[Signed]) -> None:
        """Only these are remembered, so that junk takes no memory."""
        self._signed.update(_key(signed.frame) for signed in messages)

    def check_now(self, frame: bytes, context: Context, part: Part) -> None:
        if (key := _key(frame)) not in self._proved:
            check_proof(context, part)
            self._proved.add(key)

    @contextmanager
    def in_batches(self) -> Iterator[FrameJudge]:
        """A judge that passes all for now. If the block raises, all that it has built must be thrown away."""
        batch: list[tuple[bytes, Context, Part]] = []

        def settle() -> None:
            try:
                spread(lambda case: self.check_now(*case), batch)
            except Exception as error:
                raise _FalseProof from error
            batch.clear()

        def put_off(frame: bytes, context: Context, part: Part) -> None:
            batch.append((frame, context, part))
            if len(batch) >= _BATCH:
                settle()

        yield put_off
        settle()
