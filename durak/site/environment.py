"""A checkout's own virtual environment, and the browser for its tests."""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from .node import BuildError


def _python(root: Path) -> Path:
    return root / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _install(root: Path, extra: str, *, optional: bool) -> bool:
    stamp = root / ".venv" / f"installed-{extra or 'project'}"
    wanted = b"".join((root / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = sha256(wanted + bytes(root)).hexdigest()
    if stamp.is_file() and stamp.read_text() == digest:
        return True
    project = f".[{extra}]" if extra else "."
    print(f"Installing {project} in .venv", flush=True)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if optional:  # building Numba from source would need LLVM, and fail after minutes
        pip.append("--only-binary=:all:")
    command = [str(_python(root)), *pip, "--constraint", "constraints.txt", "--editable", project]
    if subprocess.run(command, cwd=root, capture_output=optional).returncode:
        return False
    stamp.write_text(digest)
    return True


def python_with(root: Path, extra: str = "") -> Path:
    """The environment's interpreter, with the project and this extra installed."""
    made = _python(root).exists() and any(root.glob(".venv/installed-*"))
    if not made and subprocess.run([sys.executable, "-m", "venv", root / ".venv"]).returncode:
        raise BuildError("Could not make .venv. On Debian and Ubuntu, install python3-venv.")
    if not _install(root, extra, optional=False):
        raise BuildError("pip could not install the project; its own message is above.")
    return _python(root)


def try_extra(root: Path, extra: str) -> bool:
    """For one whose compiled packages some Pythons and processors lack."""
    return _install(root, extra, optional=True)


def windows_browser() -> str:
    """Windows does not put Chrome on PATH, and always has Edge, which is a Chromium too."""
    folders = map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"))
    roots = [Path(folder) for folder in folders if folder]
    programs = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
    paths = (root / program for program in programs for root in roots)
    return next((str(path) for path in paths if path.is_file()), "")
