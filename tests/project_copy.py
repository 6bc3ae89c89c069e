"""A copy of the project, for a test to change and build."""

import os
import shutil

from tests.servers import ROOT


def _link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:  # another disk
        shutil.copy(source, target)


def copy_project(folder):
    """Its files may be links to the project's own, so change them only with `rewrite`."""
    for name in ("durak", "web", ".cache"):
        unused = shutil.ignore_patterns("gecko", "pure-*", "generated", "__pycache__", ".bin")
        shutil.copytree(ROOT / name, folder / name, ignore=unused, copy_function=_link_or_copy)
    shutil.copy(ROOT / "build.py", folder)
    return folder


def rewrite(path, old, new):
    content = path.read_bytes()
    assert old.encode() in content
    path.unlink()
    path.write_bytes(content.replace(old.encode(), new.encode()))
