"""Runs pytest inside the small interpreter, with the rest of the standard library that it needs."""

import os
import sys
from importlib import import_module
from types import SimpleNamespace

# Asking for one of these is then an ImportError, from which the library falls back on pure Python.
REMOVED = """_asyncio _blake2 _bz2 _csv _ctypes _decimal _elementtree _hmac _lzma _md5 _pickle
_posixsubprocess _sha1 _sha3 _socket _sqlite3 _statistics _zoneinfo _zstd cmath mmap pyexpat
termios"""
STAND_INS = ("inspect", "hashlib", "_colorize")


def run(*arguments):
    sys.dont_write_bytecode = True
    sys.path[:0] = ["/project", "/packages", "/published.zip"]
    for name in STAND_INS:
        sys.modules.pop(name, None)
    for package in ("encodings", "importlib", "json"):
        import_module(package).__path__.append(f"/published.zip/{package}")
    sys.modules.update(dict.fromkeys(REMOVED.split()))
    import logging
    from pathlib import Path
    from unittest.mock import MagicMock

    logging.disable()  # hashlib complains of each hash that is gone
    for name in ("urllib.request", "zoneinfo"):  # for parts of Hypothesis that the tests never use
        sys.modules[name] = MagicMock()

    # One needs sockets, and the other is compiled. The tests want little of either.
    sys.modules["tests.servers"] = SimpleNamespace(ROOT=Path("/project"))
    sys.modules["msgspec"] = SimpleNamespace(convert=lambda value, _: value)
    os.chdir("/project")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    import pytest

    plugins = [
        f"-pno:{name}" for name in ("junitxml", "faulthandler", "cacheprovider", "debugging")
    ]
    options = ["-qq", "--capture=sys", "-o", "addopts=--import-mode=importlib", "--tb=short"]
    return int(pytest.main([*plugins, *options, *arguments]))
