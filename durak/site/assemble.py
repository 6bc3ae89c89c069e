"""The steps of a build, in order."""

import json
import shutil
import tempfile
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from durak.addresses import folder_address, page_address
from durak.bots.versions import COACH_VERSION, VERSIONS, version_on
from durak.match.daily import OPEN_DAYS
from durak.session.parts import PARTS

from . import node, wheels
from .constants import write_constants
from .openings import write_openings


class Options(NamedTuple):
    leaderboard: str = ""  # the address of one that is hosted elsewhere
    address: str = ""  # the site's own, for shared links and their previews
    # "published" leaves out the small interpreter. "stock" also leaves out every patch and the
    # offline store, and is what the start-up benchmark compares with.
    interpreter: Literal["small", "published", "stock"] = "small"


def _read_tree(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def small_interpreter(root: Path) -> Path:
    """A folder with the small interpreter and its standard library."""
    web = root / "web"
    tools = ("stdlib.txt", "python.js", "precompile.py", "patches/*.*", "interpreter/*.*")
    inputs = [path for pattern in tools for path in web.glob(f"tools/{pattern}")]
    inputs += [*web.glob("node_modules/pyodide/py*"), web / "package-lock.json"]
    key = sha256(b"".join(path.read_bytes() for path in sorted(inputs))).hexdigest()[:16]
    cached = root / ".cache" / f"interpreter-{key}"
    if not cached.is_dir():
        print("Making the small interpreter", flush=True)
        cached.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            compiled, made = Path(scratch, "compiled"), Path(scratch, "made")
            made.mkdir()
            node.run(web, "node", "tools/python.js", "stdlib", compiled)
            wheels.write_zip(made / "stdlib.zip", _read_tree(compiled))
            node.run(web, "node", "tools/interpreter/make.js", made)
            shutil.move(made, cached)
    return cached


def _python_parts(root: Path, stage: Path, *, compiled: bool) -> None:
    for part in wheels.PACKAGES:
        for source in wheels.sources(root, part):
            copy = stage / "parts" / part / source.relative_to(root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
    if compiled:
        shutil.copytree(small_interpreter(root), stage, dirs_exist_ok=True)
        node.run(root / "web", "node", "tools/python.js", "wheels", stage)
    for part in wheels.PACKAGES:
        wheels.write_wheel(stage / f"{part}.whl", part, _read_tree(stage / "parts" / part))


def build_site(root: Path, target: Path, options: Options) -> None:
    today, names = datetime.now(UTC).date(), list(VERSIONS)
    past = names[: names.index(version_on(f"{today - timedelta(OPEN_DAYS)}"))]
    settings = {
        "leaderboard": folder_address(options.leaderboard, "--leaderboard"),
        "address": page_address(options.address),
        "interpreter": options.interpreter,
        "parts": list(PARTS),
        "onDemand": [name for name in past if name != COACH_VERSION],
    }
    node.install_packages(root / "web")
    write_constants(root / "web")
    print("Building the site", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch)
        _python_parts(root, stage, compiled=options.interpreter == "small")
        write_openings(stage, today)
        node.run(root / "web", "node", "tools/site.js", stage, json.dumps(settings))
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(stage / "site", target)
