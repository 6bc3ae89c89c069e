"""A network's shape, and the file of its weights.

The file is a line that names its format; a line of JSON with the shape and the number of games
trained; and then, compressed with zlib, the layers in order, row by row, as 16-bit little-endian
integers in units of 2 ** -PRECISION.
"""

import json
import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

PRECISION = 9
_FORMAT = b"durak-weights-2"


class Shape(NamedTuple):
    suit_inputs: int  # for each of the four suits
    shared_inputs: int
    suit_width: int
    wide: int
    narrow: int

    @property
    def layers(self) -> dict[str, tuple[int, int]]:
        return {
            "suits": (2 * self.suit_inputs, self.suit_width),  # trumps, then a plain suit
            "suit_bias": (2, self.suit_width),
            "shared": (self.shared_inputs, self.wide),
            "pooled": (2 * self.suit_width, self.wide),
            "narrow": (self.wide, self.narrow),
            "narrow_bias": (1, self.narrow),
            "out": (self.narrow, 1),
        }

    @property
    def weights(self) -> int:
        return sum(rows * columns for rows, columns in self.layers.values())


class Weights(NamedTuple):
    shape: Shape
    games: int
    values: bytes


def pack(shape: Shape, games: int, values: Sequence[int]) -> bytes:
    about = json.dumps({"shape": shape, "games": games}).encode()
    body = zlib.compress(struct.pack(f"<{len(values)}h", *values), 9)
    return b"\n".join((_FORMAT, about, body))


def unpack(data: bytes) -> Weights:
    name, _, body = data.partition(b"\n")
    if name != _FORMAT:
        raise ValueError(f"the file does not begin with {_FORMAT.decode()}")
    line, _, body = body.partition(b"\n")
    about = json.loads(line)
    shape, games = Shape(*about["shape"]), about["games"]
    values = zlib.decompress(body)
    if len(values) != 2 * shape.weights:
        raise ValueError("these weights are for a network of another shape")
    return Weights(shape, games, values)
