"""The packages that the page fetches apart from the game, each as a wheel of its own."""

from durak.bots.versions import VERSIONS

PARTS = {"coach": "durak.coach", "board": "durak.session.board", "views": "durak.formats.views"}
for _name, _version in VERSIONS.items():
    PARTS[_name] = f"durak.bots.{_version.package}"
    PARTS |= {f"{_name}-{inner}": f"{PARTS[_name]}.{inner}" for inner in _version.packages}
