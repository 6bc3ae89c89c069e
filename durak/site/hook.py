"""Puts the built site inside the wheel that a host installs."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    _scratch: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # a checkout serves its own dist/
            return
        sys.path.insert(0, self.root)
        from durak.site.assemble import Options, build_site
        from durak.site.node import BuildError

        self._scratch = Path(tempfile.mkdtemp())
        try:
            build_site(Path(self.root), self._scratch / "site", Options())
        except BuildError as error:
            raise SystemExit(str(error)) from None
        build_data["force_include"][str(self._scratch / "site")] = "durak/site/static"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch)
