"""The network in floating point, with its gradients.

Each suit's inputs feed a small layer of its own. The three plain suits share theirs and are
summed, so their order cannot matter. That sum, the trump layer and the inputs that belong to no
suit feed two more layers, and the output is the log-odds of winning.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from durak.bots.anna2.evidence import ONE
from durak.bots.anna2.features import SHARED, SUIT_INPUTS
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
def _first_layers(suit_width: int, width: int) -> tuple[Callable[..., None], Callable[..., None]]:
    """Forwards and backwards, compiled for these widths."""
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
                if index < SHARED:
                    slot = index // SUIT_INPUTS
                    add_suit(mine, slot, suits, index - max(0, slot - 1) * SUIT_INPUTS, value)
                else:
                    add_wide(wide, n, shared, index - SHARED, value)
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
                if index < SHARED:
                    slot = index // SUIT_INPUTS
                    add_suit(suits, index - max(0, slot - 1) * SUIT_INPUTS, mine, slot, value)
                else:
                    add_wide(shared, index - SHARED, wide, n, value)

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


@kernel
def _adam(weights: Array, gradient: Array, moments: Array, rate: float, smoothing: float) -> None:
    mean, square, average = moments[0], moments[1], moments[2]
    single = np.float32
    step, keep = single(rate), single(1 - 0.02 * rate)
    for i in range(len(weights)):
        # The tiny constants keep unused weights out of slow subnormal arithmetic.
        mean[i] += single(0.1) * (gradient[i] - mean[i] + single(1e-20))
        square[i] += single(0.002) * (gradient[i] * gradient[i] - square[i] + single(1e-20))
        weights[i] = keep * weights[i] - step * mean[i] / (np.sqrt(square[i]) + single(1e-7))
        average[i] += single(smoothing) * (weights[i] - average[i])


class Model:
    def __init__(self, shape: Shape, weights: Array, capacity: int) -> None:
        self._spread, self._gather = _first_layers(shape.suit_width, shape.wide)
        self.weights = _aligned(shape.weights)
        self.weights[:] = weights
        self._layers = layers(shape, self.weights)
        self._gradient = _aligned(shape.weights)
        self._gradients = layers(shape, self._gradient)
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

    def learn(
        self, rows: Array, targets: Array, moments: Array, rate: float, smoothing: float
    ) -> float:
        """One step of Adam on cross-entropy. Returns the mean squared error before it."""
        n, w, g = len(rows), self._layers, self._gradients
        error = self.chances(rows) - targets
        pool, wide, narrow = self._pool[:n], self._wide[:n], self._narrow[:n]
        self._gradient[:] = 0
        back = (error / n)[:, None]
        g["out"][:] = narrow.T @ back
        back = back * w["out"].T * (narrow > 0)
        g["narrow_bias"][:] = back.sum(0)
        g["narrow"][:] = wide.T @ back
        back = np.matmul(back, w["narrow"].T, out=self._spare[:n])
        back *= wide > 0
        g["pooled"][:] = pool.T @ back
        to_pool = back @ w["pooled"].T
        self._gather(rows, g["suits"], g["suit_bias"], g["shared"], self._hidden, to_pool, back)
        _adam(self.weights, self._gradient, moments, rate, smoothing)
        return float(np.mean(error * error))
