"""Stands in for pyodide._package_loader: our wheels go straight on sys.path."""

from collections import UserString
from site import getsitepackages

# Pyodide calls __str__ on these from JavaScript, where a plain str has no such method.
SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
