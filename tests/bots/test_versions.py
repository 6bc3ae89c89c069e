import gzip

from durak.bots.versions import VERSIONS
from durak.session.dispatch import perform
from tests.servers import ROOT
from tests.signature import SIGNATURES, commands, signature


def test_each_versions_name_is_tied_to_its_moves():
    assert {name: signature(map(perform, commands(name))) for name in VERSIONS} == SIGNATURES


def test_the_weights_are_small():
    def size(pattern):
        return sum(
            len(gzip.compress(path.read_bytes())) for path in ROOT.glob(f"durak/bots/{pattern}")
        )

    assert 0 < max(size("anna1/*.bin"), size("anna2/classic/*.bin")) <= 400_000
    assert size("**/*.bin") <= 700_000
