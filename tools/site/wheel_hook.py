"""Hatch calls this while it makes the wheel, to build the site into `fairdeal/site/`."""

import subprocess
import sys
import tempfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._site = tempfile.TemporaryDirectory()
        command = [sys.executable, "build.py", "--out", self._site.name]
        if subprocess.run(command, cwd=self.root, check=False).returncode:
            sys.exit("The wheel holds the built site, and building that failed: see above.")
        build_data["force_include"][self._site.name] = "fairdeal/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._site.cleanup()
