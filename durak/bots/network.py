"""A value network, in integers. Released versions rely on every bit of its answers.

One big integer holds a whole layer, 32 bits to a unit, so a row of weights is scaled and added in
two operations. Integers also make the answer the same on every platform.
"""

import os
import struct
from itertools import compress
from operator import mul
from typing import TYPE_CHECKING, cast

from .weight_file import PRECISION, unpack

if TYPE_CHECKING:
    from importlib.abc import SourceLoader
    from importlib.machinery import ModuleSpec

_INPUT_BITS, _UNIT_BITS = 5, 8  # binary places of the inputs and of the hidden units
LOGIT_ONE = 1 << _UNIT_BITS + PRECISION
SURE = 1 << 16  # chances are in 65536ths
_E_TO_MINUS_STEP = 4_294_934_528  # exp(-1 / LOGIT_ONE) in 32 binary places


class _Lanes:
    def __init__(self, width: int) -> None:
        self._ones = int.from_bytes(b"\1\0\0\0" * width, "little")
        self._layout = struct.Struct(f"<{width}I")

    def row(self, shorts: bytes) -> int:
        spaced = bytearray(2 * len(shorts))
        spaced[0::4], spaced[1::4] = shorts[0::2], shorts[1::2]
        unsigned = int.from_bytes(spaced, "little")
        return unsigned - ((unsigned & self._ones << 15) << 1)

    def rectify(self, total: int, shift: int) -> int:
        """max(0, unit) >> shift, rounded, in every lane at once."""
        total += self._ones * (2**31 + (1 << shift - 1))
        positive = total >> 31 & self._ones
        return (total & positive * (2**31 - (1 << shift))) >> shift

    def units(self, packed: int) -> tuple[int, ...]:
        return self._layout.unpack(packed.to_bytes(self._layout.size, "little"))


def _weighted(units: tuple[int, ...], rows: list[int]) -> int:
    total: int = sum(map(mul, filter(None, units), compress(rows, units)))
    return total


class Network:
    def __init__(self, data: bytes) -> None:
        shape, _, values = unpack(data)
        layers, at = {}, 0
        for name, (rows, columns) in shape.layers.items():
            size = 2 * columns
            layers[name] = [values[at + size * n : at + size * (n + 1)] for n in range(rows)]
            at += rows * size
        self._suit, self._wide, self._narrow = map(
            _Lanes, (shape.suit_width, shape.wide, shape.narrow)
        )
        suits = [self._suit.row(row) for row in layers["suits"]]
        shared = [self._wide.row(row) for row in layers["shared"]]
        self._inputs = suits + 2 * suits[shape.suit_inputs :] + shared
        self._sums = [min(4, index // shape.suit_inputs) for index in range(len(self._inputs))]
        trump, plain = (self._suit.row(row) << _INPUT_BITS for row in layers["suit_bias"])
        self._starts = (trump, plain, plain, plain, 0)
        self._pooled = [self._wide.row(row) for row in layers["pooled"]]
        self._to_narrow = [self._narrow.row(row) for row in layers["narrow"]]
        self._narrow_bias = self._narrow.row(layers["narrow_bias"][0]) << _UNIT_BITS
        self._out = list(struct.unpack(f"<{shape.narrow}h", b"".join(layers["out"])))

    def logit(self, row: list[int]) -> int:
        """The log-odds of winning, in units of 1 / LOGIT_ONE, for a row of features."""
        inputs, which, sums = self._inputs, self._sums, list(self._starts)
        for index, value in zip(row[1 : row[0] : 2], row[2 : row[0] : 2], strict=True):
            sums[which[index]] += inputs[index] * value
        shift = _INPUT_BITS + PRECISION - _UNIT_BITS
        trump, *plain = (self._suit.rectify(total, shift) for total in sums[:4])
        pooled = self._suit.units(trump) + self._suit.units(sum(plain))
        total = _weighted(pooled, self._pooled) + (sums[4] << _UNIT_BITS - _INPUT_BITS)
        wide = self._wide.units(self._wide.rectify(total, PRECISION))
        total = _weighted(wide, self._to_narrow) + self._narrow_bias
        return _weighted(self._narrow.units(self._narrow.rectify(total, PRECISION)), self._out)

    def chance(self, row: list[int]) -> int:
        """By repeated squaring, because `math.exp` may differ between platforms in its last bit."""
        logit = self.logit(row)
        steps, base, power = min(abs(logit), 10 * LOGIT_ONE), _E_TO_MINUS_STEP, 1 << 32
        while steps:
            if steps & 1:
                power = power * base >> 32
            base, steps = base * base >> 32, steps >> 1
        chance = (SURE << 32) // (power + (1 << 32))
        return chance if logit >= 0 else SURE - chance


def network_beside(module: "ModuleSpec", name: str) -> Network:
    # Through the loader, because in the page a module is inside a wheel.
    path = os.path.join(os.path.dirname(module.origin or ""), name)
    return Network(cast("SourceLoader", module.loader).get_data(path))
