"""The site with this process's Python in Pyodide's place, for tests about something else.

The page and web/worker.py are the real ones. Only the module that launches PyScript is replaced.
"""

import runpy
import shutil
import sys
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from tests.servers import DIST, ROOT


def copy_site(folder):
    unused = shutil.ignore_patterns("*.br", "*.gz", "published*")
    shutil.copytree(DIST, folder, ignore=unused, dirs_exist_ok=True)
    (launcher,) = folder.glob("assets/pyscript-*.js")
    shutil.copy(Path(__file__).with_suffix(".js"), launcher)
    return folder


@cache
def _handle():
    import durak.session.dispatch  # noqa: F401 (patch.dict would forget whatever is imported in it)

    js = SimpleNamespace(postMessage=lambda _: None)
    with patch.dict(sys.modules, js=js), patch.object(sys, "path", sys.path[:]):
        return runpy.run_path(ROOT / "web/worker.py")["handle"]


@cache  # an answer depends on its command alone, and many tests open the same game
def answer(command, *, reviews):
    """Without `reviews` the coach finds nothing in any game, which takes no time."""
    with nullcontext() if reviews else patch("durak.coach.review.next_finding", return_value=None):
        return _handle()(command)
