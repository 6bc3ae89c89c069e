"""Runs inside Pyodide, under measure.js, and writes the standard libraries that it compares."""

import marshal
import sys
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile


def sources(target: str, patched: Callable[[str, str], str]) -> None:
    published = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    with ZipFile(target, "w") as archive:
        for name in published.namelist():
            if name.endswith(".py"):
                archive.writestr(name, patched(name, published.read(name).decode()))


def compile_only(target: str, imported: str) -> None:
    with ZipFile(target) as archive:
        names = {path.partition(".zip/")[2] for path in imported.split()} | {"encodings/cp437.py"}
        kept = {name: archive.read(name) for name in archive.namelist() if name in names}
    with ZipFile(target, "w") as archive:
        for name, source in kept.items():
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            archive.writestr(f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
