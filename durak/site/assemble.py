"""The steps of a build, in order."""

import json
import shutil
import tempfile
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from durak.bots.versions import PLAYERS

from . import node, wheels
from .openings import write_openings


class Options(NamedTuple):
    leaderboard: str = ""  # the address of one that is hosted elsewhere
    address: str = ""  # the site's own, for shared links and their previews
    stock: bool = False  # the runtime as published, which the start-up benchmark compares with


def _folder_address(text: str, option: str) -> str:
    parts = urlsplit(text)
    plain = not (parts.query or parts.fragment or parts.username or set(text) & set(" \"'<>;,\n"))
    if text and not (parts.scheme in ("http", "https") and parts.hostname and plain):
        raise node.BuildError(f"{option} must be an address such as https://example.org/durak/")
    return text and text.rstrip("/") + "/"


def page_address(text: str) -> str:
    """The game's folder, or the page itself, for a host that refuses a folder's address."""
    folder = _folder_address(text, "--address")
    return text if urlsplit(text).path.endswith(".html") else folder


def _read_tree(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _stdlib(root: Path) -> Path:
    web = root / "web"
    inputs = [web / "package-lock.json", web / "tools/stdlib.txt", *web.glob("tools/**/*.py")]
    key = sha256(b"".join(path.read_bytes() for path in sorted(inputs))).hexdigest()[:16]
    cached = root / ".cache" / f"stdlib-{key}.zip"
    if not cached.is_file():
        cached.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            node.run(web, "node", "tools/python.js", "stdlib", Path(scratch, "compiled"))
            wheels.write_zip(Path(scratch, "zip"), _read_tree(Path(scratch, "compiled")))
            Path(scratch, "zip").replace(cached)
    return cached


def _python_parts(root: Path, stage: Path, *, compiled: bool) -> None:
    for part in wheels.PARTS:
        for source in wheels.sources(root, part):
            copy = stage / part / source.relative_to(root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
    if compiled:
        shutil.copyfile(_stdlib(root), stage / "stdlib.zip")
        node.run(root / "web", "node", "tools/python.js", "wheels", stage)
    for part in wheels.PARTS:
        wheels.write_wheel(stage / f"{part}.whl", part, _read_tree(stage / part))


def build_site(root: Path, target: Path, options: Options) -> None:
    settings = {
        "leaderboard": _folder_address(options.leaderboard, "--leaderboard"),
        "address": page_address(options.address),
        "stock": options.stock,
        "opponents": list(PLAYERS),
    }
    node.install_packages(root / "web")
    print("Building the site", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch)
        _python_parts(root, stage, compiled=not options.stock)
        write_openings(stage / "openings", datetime.now(UTC).date())
        node.run(root / "web", "node", "tools/site.js", stage, json.dumps(settings))
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(stage / "site", target)
