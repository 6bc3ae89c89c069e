"""The packages that the page fetches apart from the game, each as a wheel of its own."""

from durak.bots.versions import VERSIONS

PARTS = {
    "coach": "durak.coach",
    **{name: f"durak.bots.{version.package}" for name, version in VERSIONS.items()},
}
