"""Builds the rules website with the package, so that every install serves it offline."""

import os
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebsiteHook(BuildHookInterface):
    """A wheel carries the site and the workbooks. An editable install uses the checkout's."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        path = os.pathsep.join(filter(None, [self.root, os.environ.get("PYTHONPATH")]))
        command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--quiet"]
        subprocess.run(
            command,
            cwd=self.root,
            env={**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1"},
            check=True,
        )
        if version != "editable":
            build_data["force_include"].update(
                {"site": "rpgtools/_site", "workbooks": "rpgtools/_workbooks"}
            )
