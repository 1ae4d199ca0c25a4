"""The trained networks, run with nothing but Python's own integers.

The weights from one input to all of a layer's outputs are packed into one long integer, 32 bits to each. So a
single multiplication does the work of 64, and a move takes a tenth of the time.
"""

import json
import struct
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from operator import mul

GREED = 6  # the merit of a sure catch, to which the network adds
SURE_ENOUGH = 0.95  # to declare a half-suit that is not proved
WEIGHT_ONE = 1 << 10
_INPUT_ONE = 1 << 10
_LANE_BITS = 32
_ZERO = 1 << _LANE_BITS - 1  # added to every output, so that none is negative and borrows from the next


class _Layer:
    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        """A row for each output: its bias, and then its weights."""
        biases, *self._columns = map(self._packed, zip(*rows, strict=True))
        self._start = biases * _INPUT_ONE + self._packed([_ZERO] * len(rows))
        self._lanes = struct.Struct(f"<{len(rows)}I")

    @staticmethod
    def _packed(numbers: Sequence[int]) -> int:
        return sum(number << _LANE_BITS * lane for lane, number in enumerate(numbers))

    def __call__(self, inputs: Sequence[int]) -> tuple[int, ...]:
        total: int = sum(map(mul, inputs, self._columns), self._start)
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


class Perceptron:
    def __init__(self, layers: Sequence[Sequence[Sequence[int]]]) -> None:
        *self._hidden, self._last = map(_Layer, layers)

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        numbers = [int(value * _INPUT_ONE) for value in inputs]
        for layer in self._hidden:
            numbers = [(total - _ZERO) // WEIGHT_ONE if total > _ZERO else 0 for total in layer(numbers)]
        return [(total - _ZERO) / (WEIGHT_ONE * _INPUT_ONE) for total in self._last(numbers)]


@cache
def trained(game: str, name: str) -> Perceptron:
    """`name` is `belief` or `policy`. scripts/training makes the files."""
    return Perceptron(json.loads((files(__package__) / "weights" / f"{game}.json").read_bytes())[name])


def merit(game: str, traits: Sequence[float]) -> float:
    """Of an ask, whose first trait is its chance of a catch."""
    base, of_catch = trained(game, "policy")(traits)
    return base + (GREED + of_catch) * traits[0]
