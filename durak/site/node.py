"""Finding Node, installing the page's packages and running its tools."""

import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

OLDEST_NODE = (20, 9)


class BuildError(Exception):
    """Its message is all that the user needs to see."""


def _program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        wanted = ".".join(map(str, OLDEST_NODE))
        raise BuildError(f"{name} was not found. Install Node.js {wanted} or later, with npm.")
    return found


def check_node() -> None:
    version = subprocess.run([_program("node"), "--version"], capture_output=True, text=True).stdout
    if (
        tuple(int(part) for part in version.strip().lstrip("v").split(".")[:2] if part)
        < OLDEST_NODE
    ):
        wanted = ".".join(map(str, OLDEST_NODE))
        raise BuildError(f"Node.js {version.strip()} is too old. Install {wanted} or later.")
    _program("npm")


def run(web: Path, program: str, *arguments: str | Path) -> None:
    if subprocess.run([_program(program), *arguments], cwd=web).returncode:
        raise BuildError(f"{program} {arguments[0]} failed; its own message is above.")


def install_packages(web: Path) -> None:
    check_node()
    stamp = web / "node_modules" / ".installed"
    wanted = sha256((web / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.is_file() or stamp.read_text() != wanted:
        print("Installing the page's packages", flush=True)
        run(web, "npm", "ci", "--ignore-scripts", "--include=dev", "--loglevel=error")
        stamp.write_text(wanted)
