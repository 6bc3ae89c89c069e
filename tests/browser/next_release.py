"""One other build of the site, with every change that a test wants to see."""

import shutil
import subprocess
import sys

from tests.project_copy import copy_project, rewrite

ADDRESS = "https://files.example/html/7/index.html"


def build_in(folder):
    """It has another text, other Python, a computer that no open daily uses, and an address."""
    copy_project(folder)
    rewrite(folder / "web/locales/en.json", '"Take"', '"Pick up"')
    rewrite(folder / "durak/session/dispatch.py", "is not a command", "is no command")
    shutil.copytree(folder / "durak/bots/anna1", folder / "durak/bots/old1")
    old = 'VERSIONS = {"old-1": Version("old1", "2025-01-01", (), LEVELS),'
    rewrite(folder / "durak/bots/versions.py", "VERSIONS = {", old)
    subprocess.run([sys.executable, "build.py", "--address", ADDRESS], cwd=folder, check=True)
    return folder / "dist"
