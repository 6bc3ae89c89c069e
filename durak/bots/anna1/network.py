"""The value network, in integers.

One big integer holds a whole layer, 32 bits to a unit, so a row of weights is scaled and added in
two operations. Integers also make the answer the same on every platform.
"""

import os
import struct
from functools import cache
from itertools import compress
from operator import mul
from typing import TYPE_CHECKING, cast

from .features import SHARED, SUIT_INPUTS
from .weight_file import NARROW, PRECISION, SUIT_WIDTH, WIDE, unpack

if TYPE_CHECKING:
    from importlib.abc import SourceLoader

_INPUT_BITS, _UNIT_BITS = 5, 8  # binary places of the inputs and of the hidden units
LOGIT_ONE = 1 << _UNIT_BITS + PRECISION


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
        layers = unpack(data)
        self._suit, self._wide, self._narrow = map(_Lanes, (SUIT_WIDTH, WIDE, NARROW))
        suits = [self._suit.row(row) for row in layers["suits"]]
        shared = [self._wide.row(row) for row in layers["shared"]]
        self._inputs = suits + 2 * suits[SUIT_INPUTS:] + shared
        self._sums = [min(index, SHARED) // SUIT_INPUTS for index in range(len(self._inputs))]
        trump, plain = (self._suit.row(row) << _INPUT_BITS for row in layers["suit_bias"])
        self._starts = (trump, plain, plain, plain, 0)
        self._pooled = [self._wide.row(row) for row in layers["pooled"]]
        self._to_narrow = [self._narrow.row(row) for row in layers["narrow"]]
        self._narrow_bias = self._narrow.row(layers["narrow_bias"][0]) << _UNIT_BITS
        self._out = list(struct.unpack(f"<{NARROW}h", b"".join(layers["out"])))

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


@cache
def shipped_network() -> Network:
    # Through the loader, because in the page this module is inside a wheel.
    path = os.path.join(os.path.dirname(__file__), "weights.bin")
    return Network(cast("SourceLoader", __spec__.loader).get_data(path))
