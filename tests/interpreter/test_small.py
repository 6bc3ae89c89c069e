"""The tests of all that runs in the page, on the small interpreter under Node."""

import _pydecimal
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
from hashlib import sha256
from pathlib import Path

import pytest

from durak.site.assemble import small_interpreter
from tests.servers import ROOT

# Later versions of Hypothesis are compiled.
PACKAGES = ("hypothesis==6.135.26", f"pytest=={pytest.__version__}")
SUITES = ["engine", "formats", "bots", "session", "coach", "released/test_computer.py"]


def _without_character_names(text):
    return re.sub(r"\\N\{([A-Z][A-Z -]+)\}", lambda name: unicodedata.lookup(name[1]), text)


@pytest.fixture(scope="module")
def packages():
    folder = ROOT / ".cache" / f"pure-{sha256(str(PACKAGES).encode()).hexdigest()[:16]}"
    if not folder.is_dir():
        made = Path(tempfile.mkdtemp(dir=folder.parent))
        install = ["install", "--quiet", "--no-compile", "--target", made, *PACKAGES]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
        shutil.copy(_pydecimal.__file__, made)
        for path in made.rglob("*.py"):
            path.write_text(_without_character_names(path.read_text("utf-8")), "utf-8")
        shutil.move(made, folder)
    return folder


@pytest.mark.small
@pytest.mark.timeout(900)
@pytest.mark.parametrize("suite", SUITES)
def test_on_the_small_interpreter(packages, suite):
    command = ["node", "tests/small-interpreter.js", small_interpreter(ROOT), packages]
    result = subprocess.run(
        [*command, f"tests/{suite}"], cwd=ROOT / "web", capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stdout[-4000:] + result.stderr[:2000]
