"""Builds the site into the wheel, so that whoever installs the wheel needs no Node."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":  # serves the checkout's dist/
            return
        npm = shutil.which("npm")
        if npm is None:
            sys.exit("Building from source needs Node 20 or later. A built wheel does not.")
        if not Path(self.root, "node_modules").exists():
            subprocess.run([npm, "ci", "--ignore-scripts"], cwd=self.root, check=True)
        site = self._scratch.name
        subprocess.run([sys.executable, "-m", "tools.build", site], cwd=self.root, check=True)
        build_data["force_include"][site] = "kuleyildiz/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
