"""Builds the page into the wheel, so that nothing built or third-party is committed."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageBuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Kitchen Table Euchre needs Node.js 20.19 or later, with npm, for its page.")
        env = {name: value for name, value in os.environ.items() if name != "EUCHRE_PAGE_DIR"}
        for command in (["ci", "--include=dev", "--no-audit", "--no-fund"], ["run", "build"]):
            subprocess.run([npm, *command], cwd=Path(self.root) / "frontend", env=env, check=True)
