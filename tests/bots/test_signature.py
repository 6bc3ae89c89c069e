import gzip
from pathlib import Path

from durak.ai import levels
from durak.session.dispatch import perform
from tests.signature import SIGNATURES, commands, signature


def test_the_version_name_is_tied_to_the_moves():
    assert signature(map(perform, commands())) == SIGNATURES[levels.VERSION]


def test_the_weights_are_small():
    weights = Path(levels.__file__).with_name("weights.bin").read_bytes()
    assert len(gzip.compress(weights)) <= 400_000
