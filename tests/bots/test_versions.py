import gzip

from durak.bots.versions import VERSIONS
from durak.session.dispatch import perform
from tests.servers import ROOT
from tests.signature import SIGNATURES, commands, signature


def test_each_versions_name_is_tied_to_its_moves():
    assert {name: signature(map(perform, commands(name))) for name in VERSIONS} == SIGNATURES


def test_the_weights_are_small():
    assert len(gzip.compress((ROOT / "durak/bots/anna1/weights.bin").read_bytes())) <= 400_000
