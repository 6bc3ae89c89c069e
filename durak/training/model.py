"""The network in floating point, with its gradients.

Each suit's inputs feed a small layer of its own. The three plain suits share theirs and are
summed, so their order cannot matter. That sum, the trump layer and the inputs that belong to no
suit feed two more layers, and the output is the log-odds of winning.
"""

import numpy as np

from durak.bots.anna1.features import ONE, SHARED, SUIT_INPUTS
from durak.bots.anna1.weight_file import NARROW, SHAPES, SUIT_WIDTH, WIDE

from .compiled import Array, kernel, vector_adder

SIZE = sum(rows * columns for rows, columns in SHAPES.values())
_add_suit, _add_wide = vector_adder(SUIT_WIDTH), vector_adder(WIDE)


def layers(flat: Array) -> dict[str, Array]:
    """Named windows on one flat vector."""
    parts = np.split(flat, np.cumsum([rows * columns for rows, columns in SHAPES.values()])[:-1])
    return {name: part.reshape(SHAPES[name]) for name, part in zip(SHAPES, parts, strict=True)}


def initial_weights(rng: np.random.Generator) -> Array:
    flat = np.zeros(SIZE, np.float32)
    spreads = {"suits": 0.25, "shared": 0.1, "pooled": 0.07, "narrow": 0.08, "out": 0.03}
    for name, spread in spreads.items():
        layer = layers(flat)[name]
        layer[:] = rng.normal(0, spread, layer.shape)
    return flat


@kernel
def _spread(
    rows: Array, suits: Array, bias: Array, shared: Array, hidden: Array, pool: Array, wide: Array
) -> None:
    """The first layers, whose inputs are mostly zero."""
    zero, one = np.float32(0), np.float32(1)
    for n in range(len(rows)):
        row, mine, pooled = rows[n], hidden[n], pool[n]
        for slot in range(4):
            for j in range(SUIT_WIDTH):
                mine[slot, j] = zero
            _add_suit(mine, slot, bias, min(slot, 1), one)
        for j in range(WIDE):
            wide[n, j] = zero
        for at in range(1, row[0], 2):
            index, value = row[at], np.float32(row[at + 1]) * np.float32(1 / ONE)
            if index < SHARED:
                slot = index // SUIT_INPUTS
                _add_suit(mine, slot, suits, index - max(0, slot - 1) * SUIT_INPUTS, value)
            else:
                _add_wide(wide, n, shared, index - SHARED, value)
        for j in range(SUIT_WIDTH):
            pooled[j] = max(mine[0, j], zero)
        for j in range(SUIT_WIDTH):
            plain = max(mine[1, j], zero) + max(mine[2, j], zero) + max(mine[3, j], zero)
            pooled[SUIT_WIDTH + j] = plain


@kernel
def _gather(
    rows: Array, suits: Array, bias: Array, shared: Array, hidden: Array, pool: Array, wide: Array
) -> None:
    """The reverse of `_spread`: `pool` and `wide` hold gradients, and the weights receive them."""
    for n in range(len(rows)):
        row, mine = rows[n], hidden[n]
        for slot in range(4):
            kind = min(slot, 1)
            units, back = mine[slot], pool[n, kind * SUIT_WIDTH :]
            for j in range(SUIT_WIDTH):
                units[j] = back[j] * np.float32(units[j] > 0)
            _add_suit(bias, kind, mine, slot, np.float32(1))
        for at in range(1, row[0], 2):
            index, value = row[at], np.float32(row[at + 1]) * np.float32(1 / ONE)
            if index < SHARED:
                slot = index // SUIT_INPUTS
                _add_suit(suits, index - max(0, slot - 1) * SUIT_INPUTS, mine, slot, value)
            else:
                _add_wide(shared, index - SHARED, wide, n, value)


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
    def __init__(self, weights: Array, capacity: int) -> None:
        self.weights = _aligned(SIZE)
        self.weights[:] = weights
        self._layers = layers(self.weights)
        self._gradient = _aligned(SIZE)
        self._gradients = layers(self._gradient)
        self._hidden = _aligned(capacity, 4, SUIT_WIDTH)
        self._pool = _aligned(capacity, 2 * SUIT_WIDTH)
        self._wide = _aligned(capacity, WIDE)
        self._spare = _aligned(capacity, WIDE)
        self._narrow = _aligned(capacity, NARROW)

    def chances(self, rows: Array) -> Array:
        n, w = len(rows), self._layers
        pool, wide, narrow = self._pool[:n], self._wide[:n], self._narrow[:n]
        _spread(rows, w["suits"], w["suit_bias"], w["shared"], self._hidden, pool, wide)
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
        _gather(rows, g["suits"], g["suit_bias"], g["shared"], self._hidden, to_pool, back)
        _adam(self.weights, self._gradient, moments, rate, smoothing)
        return float(np.mean(error * error))
