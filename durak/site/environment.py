"""A checkout's own virtual environment."""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from .node import BuildError


def python_with(root: Path, *extras: str) -> Path:
    """The environment's interpreter, with the project and these extras installed."""
    folder = root / ".venv"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    digest = sha256((root / "pyproject.toml").read_bytes() + bytes(root)).hexdigest()
    stamps = [folder / f"installed-{extra}" for extra in ("project", *extras)]
    if python.exists() and all(stamp.is_file() and stamp.read_text() == digest for stamp in stamps):
        return python
    print("Installing Python packages in .venv", flush=True)
    if (
        not stamps[0].is_file()
        and subprocess.run([sys.executable, "-m", "venv", folder]).returncode
    ):
        raise BuildError("Could not make .venv. On Debian and Ubuntu, install python3-venv.")
    project = f".[{','.join(extras)}]" if extras else "."
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", project]
    if subprocess.run([python, *install], cwd=root).returncode:
        raise BuildError("pip could not install the project; its own message is above.")
    for stamp in stamps:
        stamp.write_text(digest)
    return python
