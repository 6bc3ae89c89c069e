import re
import subprocess

import pytest

from tests.servers import ROOT


@pytest.mark.parametrize("name", sorted(path.name for path in ROOT.glob("web/tests/*.test.js")))
def test_the_pages_unit_tests(name):
    command = ["node", "--import", "./tests/setup.js", "--test-reporter=tap", f"tests/{name}"]
    result = subprocess.run(command, cwd=ROOT / "web", capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    assert re.search(r"^# pass [1-9]", result.stdout, re.MULTILINE)
