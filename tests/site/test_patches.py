"""A new PyScript or Pyodide that a patch does not fit stops the build."""

import shutil
import zipfile

import pytest

from durak.site.assemble import Options, build_site
from durak.site.node import BuildError
from durak.site.wheels import write_zip
from tests.project_copy import copy_project, rewrite


@pytest.fixture
def packages(tmp_path):
    """node_modules, in a copy of the project."""
    yield copy_project(tmp_path) / "web/node_modules"
    shutil.rmtree(tmp_path / "web")


def failure(root, capfd):
    with pytest.raises(BuildError):
        build_site(root, root / "dist", Options())
    return capfd.readouterr().err


@pytest.mark.parametrize(
    ("file", "old", "new", "patch", "fault"),
    [
        ("pyodide/pyodide.asm.mjs", "let trampolineModule;", "var m;", "wasm-gc", "0 times"),
        ("@pyscript/core/src/stdlib.js", "_os", "_system", "pyscript-package", "has changed"),
        ("polyscript/esm/3rd-party.js", "/zip.js", "/toml.js", "parsers", "not part of the build"),
    ],
    ids=["text gone", "module changed", "module gone"],
)
def test_a_script_that_has_moved_on(packages, tmp_path, capfd, file, old, new, patch, fault):
    rewrite(packages / file, old, new)
    message = failure(tmp_path, capfd)
    assert f'The patch "{patch}" no longer applies' in message
    assert fault in message


def test_another_wasm(packages, tmp_path, capfd):
    wasm = packages / "pyodide/pyodide.asm.wasm"
    rewrite(wasm, "library version mismatch", "library version MISMATCH")
    assert "A new Pyodide" in failure(tmp_path, capfd)


def test_the_check_notices_a_table_that_should_have_stayed(packages, tmp_path, capfd):
    tool = tmp_path / "web/tools/interpreter/data.js"
    rewrite(tool, "[from, at - MARGIN]", "[from, at + 40_000]")
    assert "The small interpreter could not be made" in failure(tmp_path, capfd)


def test_a_python_module_that_has_moved_on(packages, tmp_path, capfd):
    library = packages / "pyodide/python_stdlib.zip"
    with zipfile.ZipFile(library) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files["_colorize.py"] += b"\nNEW = 1\n"
    library.unlink()
    write_zip(library, files)
    assert '"colours" no longer applies: _colorize.py has changed' in failure(tmp_path, capfd)
