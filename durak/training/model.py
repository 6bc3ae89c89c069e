"""The network in floating point, with its gradients.

Each suit's inputs feed a small layer of its own. The three plain suits share theirs and are
summed, so their order cannot matter. That sum, the trump layer and the inputs that belong to no
suit feed two more layers, and the output is the log-odds of winning.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from durak.bots.anna2.evidence import ONE
from durak.bots.weight_file import Shape

from .compiled import Array, kernel, vector_adder


def layers(shape: Shape, flat: Array) -> dict[str, Array]:
    """Named windows on one flat vector."""
    parts = np.split(
        flat, np.cumsum([rows * columns for rows, columns in shape.layers.values()])[:-1]
    )
    return {
        name: part.reshape(shape.layers[name])
        for name, part in zip(shape.layers, parts, strict=True)
    }


def initial_weights(shape: Shape, rng: np.random.Generator) -> Array:
    flat = np.zeros(shape.weights, np.float32)
    spreads = {"suits": 0.2, "shared": 0.08, "pooled": 0.07, "narrow": 0.08, "out": 0.03}
    for name, spread in spreads.items():
        layer = layers(shape, flat)[name]
        layer[:] = rng.normal(0, spread, layer.shape)
    return flat


@cache
def _first_layers(shape: Shape) -> tuple[Callable[..., None], Callable[..., None]]:
    """Forwards and backwards, compiled for this shape."""
    suit_inputs, suit_width, width = shape.suit_inputs, shape.suit_width, shape.wide
    first_shared = 4 * suit_inputs
    add_suit, add_wide = vector_adder(suit_width), vector_adder(width)

    @kernel
    def spread(
        rows: Array,
        suits: Array,
        bias: Array,
        shared: Array,
        hidden: Array,
        pool: Array,
        wide: Array,
    ) -> None:
        """The first layers, whose inputs are mostly zero."""
        zero, one = np.float32(0), np.float32(1)
        for n in range(len(rows)):
            row, mine, pooled = rows[n], hidden[n], pool[n]
            for slot in range(4):
                for j in range(suit_width):
                    mine[slot, j] = zero
                add_suit(mine, slot, bias, min(slot, 1), one)
            for j in range(width):
                wide[n, j] = zero
            for at in range(1, row[0], 2):
                index, value = row[at], np.float32(row[at + 1]) * np.float32(1 / ONE)
                if index < first_shared:
                    slot = index // suit_inputs
                    add_suit(mine, slot, suits, index - max(0, slot - 1) * suit_inputs, value)
                else:
                    add_wide(wide, n, shared, index - first_shared, value)
            for j in range(suit_width):
                pooled[j] = max(mine[0, j], zero)
            for j in range(suit_width):
                plain = max(mine[1, j], zero) + max(mine[2, j], zero) + max(mine[3, j], zero)
                pooled[suit_width + j] = plain

    @kernel
    def gather(
        rows: Array,
        suits: Array,
        bias: Array,
        shared: Array,
        hidden: Array,
        pool: Array,
        wide: Array,
    ) -> None:
        """The reverse: `pool` and `wide` hold gradients, and the weights receive them."""
        for n in range(len(rows)):
            row, mine = rows[n], hidden[n]
            for slot in range(4):
                kind = min(slot, 1)
                units, back = mine[slot], pool[n, kind * suit_width :]
                for j in range(suit_width):
                    units[j] = back[j] * np.float32(units[j] > 0)
                add_suit(bias, kind, mine, slot, np.float32(1))
            for at in range(1, row[0], 2):
                index, value = row[at], np.float32(row[at + 1]) * np.float32(1 / ONE)
                if index < first_shared:
                    slot = index // suit_inputs
                    add_suit(suits, index - max(0, slot - 1) * suit_inputs, mine, slot, value)
                else:
                    add_wide(shared, index - first_shared, wide, n, value)

    return spread, gather


@kernel
def _add_and_rectify(total: Array, extra: Array) -> None:
    for i in range(len(total)):
        total[i] = max(total[i] + extra[i], np.float32(0))


def _aligned(*shape: int) -> Array:
    """Zeros that start on a cache line, so that no vector load straddles two."""
    size = int(np.prod(shape))
    raw = np.zeros(size + 16, np.float32)
    start = -raw.ctypes.data % 64 // 4
    return raw[start : start + size].reshape(shape)


class Model:
    def __init__(self, shape: Shape, weights: Array, capacity: int) -> None:
        self._spread, self._gather = _first_layers(shape)
        self.weights = _aligned(shape.weights)
        self.weights[:] = weights
        self._layers = layers(shape, self.weights)
        self.gradient = _aligned(shape.weights)
        self._gradients = layers(shape, self.gradient)
        self._hidden = _aligned(capacity, 4, shape.suit_width)
        self._pool = _aligned(capacity, 2 * shape.suit_width)
        self._wide = _aligned(capacity, shape.wide)
        self._spare = _aligned(capacity, shape.wide)
        self._narrow = _aligned(capacity, shape.narrow)

    def chances(self, rows: Array) -> Array:
        n, w = len(rows), self._layers
        pool, wide, narrow = self._pool[:n], self._wide[:n], self._narrow[:n]
        self._spread(rows, w["suits"], w["suit_bias"], w["shared"], self._hidden, pool, wide)
        _add_and_rectify(wide.ravel(), np.matmul(pool, w["pooled"], out=self._spare[:n]).ravel())
        np.matmul(wide, w["narrow"], out=narrow)
        narrow += w["narrow_bias"]
        np.maximum(narrow, 0, out=narrow)
        return 1 / (1 + np.exp(-np.clip(narrow @ w["out"][:, 0], -20, 20)))

    def add_gradient(self, rows: Array, targets: Array) -> float:
        """Of the summed cross-entropy. Returns the mean squared error."""
        n, w, g = len(rows), self._layers, self._gradients
        error = self.chances(rows) - targets
        pool, wide, narrow = self._pool[:n], self._wide[:n], self._narrow[:n]
        back = error[:, None]
        g["out"] += narrow.T @ back
        back = back * w["out"].T * (narrow > 0)
        g["narrow_bias"] += back.sum(0)
        g["narrow"] += wide.T @ back
        back = np.matmul(back, w["narrow"].T, out=self._spare[:n])
        back *= wide > 0
        g["pooled"] += pool.T @ back
        to_pool = back @ w["pooled"].T
        self._gather(rows, g["suits"], g["suit_bias"], g["shared"], self._hidden, to_pool, back)
        return float(np.mean(error * error))
