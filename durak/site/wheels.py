"""The wheels that the page loads: the game, and each part when it is needed."""

import zipfile
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path

from durak import __version__
from durak.session.parts import PARTS

GAME = ("durak", "durak.engine", "durak.match", "durak.bots", "durak.formats", "durak.session")
NOT_IN_THE_PAGE = (
    "__main__",
    "addresses",
    "api",
    "lines",
    "messages",
    "requests",
    "english",
)
PACKAGES = {"game": GAME, **{part: (package,) for part, package in PARTS.items()}}


def sources(root: Path, part: str) -> list[Path]:
    files = (
        path for package in PACKAGES[part] for path in root.joinpath(*package.split(".")).iterdir()
    )
    return sorted(
        path
        for path in files
        if path.suffix in (".py", ".bin") and path.stem not in NOT_IN_THE_PAGE
    )


def write_zip(target: Path, files: dict[str, bytes]) -> None:
    """Uncompressed, because the server's compression is better, and the same on every build."""
    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name])


def write_wheel(target: Path, part: str, files: dict[str, bytes]) -> None:
    info = f"durak_{part.replace('-', '_')}-{__version__}.dist-info"
    about = f"Metadata-Version: 2.1\nName: durak-{part}\nVersion: {__version__}\n"
    wheel = "Wheel-Version: 1.0\nGenerator: durak\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files = {**files, f"{info}/METADATA": about.encode(), f"{info}/WHEEL": wheel.encode()}
    lines = [
        f"{name},sha256={urlsafe_b64encode(sha256(data).digest()).decode().rstrip('=')},{len(data)}"
        for name, data in sorted(files.items())
    ]
    record = "\n".join([*lines, f"{info}/RECORD,,", ""])
    write_zip(target, {**files, f"{info}/RECORD": record.encode()})
