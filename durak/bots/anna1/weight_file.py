"""The layout of the network's weights, and their file.

The file is MAGIC and then, compressed with zlib, the layers in the order of SHAPES, row by row,
as 16-bit little-endian integers in units of 2 ** -PRECISION.
"""

import struct
import zlib
from collections.abc import Sequence

from .features import INPUTS, SHARED, SUIT_INPUTS

SUIT_WIDTH, WIDE, NARROW = 64, 192, 48
SHAPES = {
    "suits": (2 * SUIT_INPUTS, SUIT_WIDTH),  # trumps, then a plain suit
    "suit_bias": (2, SUIT_WIDTH),
    "shared": (INPUTS - SHARED, WIDE),
    "pooled": (2 * SUIT_WIDTH, WIDE),
    "narrow": (WIDE, NARROW),
    "narrow_bias": (1, NARROW),
    "out": (NARROW, 1),
}
PRECISION = 9
MAGIC = b"durak-weights-1\n"


def pack(values: Sequence[int]) -> bytes:
    return MAGIC + zlib.compress(struct.pack(f"<{len(values)}h", *values), 9)


def unpack(data: bytes) -> dict[str, list[bytes]]:
    """Each layer as a list of rows, still in bytes."""
    if not data.startswith(MAGIC):
        raise ValueError("this is not a file of weights in format 1")
    body, layers, at = zlib.decompress(data[len(MAGIC) :]), {}, 0
    for name, (rows, columns) in SHAPES.items():
        size = 2 * columns
        layers[name] = [body[start : start + size] for start in range(at, at + rows * size, size)]
        at += rows * size
    if at != len(body):
        raise ValueError("these weights are for a network of another shape")
    return layers
