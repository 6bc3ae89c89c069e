"""Runs inside Pyodide, under python.js. /out is the build's folder, and /tools is this one."""

import marshal
import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import MAGIC_NUMBER


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def _write_compiled(source: bytes, name: str, folder: str) -> None:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    os.makedirs(os.path.dirname(f"{folder}/{name}"), exist_ok=True)
    with open(f"{folder}/{name}c", "wb") as file:
        file.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def stdlib(patched: Callable[[str, str], str]) -> None:
    """`patched` takes a file's name and text, and gives the text to compile."""
    from zipfile import ZipFile

    archive = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    for module in _read("/tools/stdlib.txt").decode().splitlines()[1:]:
        path = module.replace(".", "/")
        name = f"{path}.py" if f"{path}.py" in archive.namelist() else f"{path}/__init__.py"
        source = patched(name, archive.read(name).decode()).encode()
        _write_compiled(source, name, "/out")


def wheels() -> None:
    """Also imports every module, on the trimmed library, so that a missing one stops the build."""
    modules = []
    parts = [f"/out/parts/{name}" for name in sorted(os.listdir("/out/parts"))]
    for part in parts:
        for folder, _, files in sorted(os.walk(part)):
            for file in sorted(name for name in files if name.endswith(".py")):
                name = os.path.relpath(f"{folder}/{file}", part)
                _write_compiled(_read(f"{part}/{name}"), name, part)
                os.remove(f"{part}/{name}")
                modules.append(name.removesuffix(".py").removesuffix("/__init__"))
    sys.path.insert(0, "/out/parts/game")
    for package in sorted(
        {name.rpartition(".")[0] for name in import_module("durak.session.parts").PARTS.values()}
    ):
        import_module(package).__path__.extend(
            f"{part}/{package.replace('.', '/')}" for part in parts
        )
    for module in modules:
        import_module(module.replace("/", "."))
