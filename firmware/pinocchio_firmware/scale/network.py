"""A small recurrent network in fixed point, quick enough in pure Python. `training/` makes its weights."""

from binascii import a2b_base64
from collections.abc import Sequence
from itertools import compress
from math import tanh, trunc
from operator import mul
from struct import iter_unpack, pack, unpack

ONE = 1 << 12
"""An input or a state of 1."""
WEIGHT_ONE = 1 << 10
UNIT = 1 / (ONE * WEIGHT_ONE)
"""What 1 in a layer's output stands for."""
FEATURE_TOP = 6
"""A feature is cut off here, so that no sum outgrows 32 bits."""


class Layer:
    """A matrix product.

    All the weights of one input lie in one long integer, 32 bits apart. One multiplication then serves
    every output, which is ten times as quick as a loop.
    """

    def __init__(self, outputs: int, encoded: str) -> None:
        """`encoded` is base64 of 16-bit weights, input by input, and the biases last."""
        self._lanes, self._size = f"<{outputs}i", 4 * outputs
        self._signs = int.from_bytes(b"\0\0\0\x80" * outputs, "little")
        rows = iter_unpack(f"<{outputs}h", a2b_base64(encoded))
        *self._rows, biases = (
            (int.from_bytes(pack(self._lanes, *row), "little") ^ self._signs) - self._signs for row in rows
        )
        self._start = biases * ONE + self._signs

    def __call__(self, inputs: Sequence[int]) -> tuple[int, ...]:
        products = map(mul, compress(self._rows, inputs), filter(None, inputs))  # Most features are 0.
        total = sum(products, self._start) ^ self._signs
        return unpack(self._lanes, total.to_bytes(self._size, "little"))


class Network:
    """Inputs become features; features and the state give a new state and a gate that lets it in."""

    def __init__(self, features: int, units: int, layers: Sequence[str]) -> None:
        self._units = units
        self._features, self._update, self._score = map(Layer, (features, 2 * units, 1), layers)

    def start(self) -> list[int]:
        return [0] * self._units

    def step(self, state: list[int], inputs: Sequence[float]) -> tuple[list[int], float]:
        """The next state, and its score."""
        top, one = FEATURE_TOP * ONE * WEIGHT_ONE, float(ONE)
        sums = self._features([trunc(value * one) for value in inputs])
        features = [0 if value < 0 else (value if value < top else top) // WEIGHT_ONE for value in sums]
        update = [tanh(value * UNIT) for value in self._update(features + state)]
        state = [
            trunc(old + (0.5 + 0.5 * gate) * (one * new - old))
            for old, gate, new in zip(state, update, update[self._units :], strict=False)
        ]
        return state, self._score(state)[0] * UNIT
