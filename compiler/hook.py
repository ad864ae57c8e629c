"""The package's build: compile the engine if this machine can, and ship the pure form if not."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Hook(BuildHookInterface):
    """Runs ``python -m compiler``, and puts what it made where the package will find it."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        top, self._scratch = Path(self.root), TemporaryDirectory()
        made = Path(self._scratch.name)
        paths = [str(top / "src"), str(top), os.environ.get("PYTHONPATH", "")]
        # It reads the engine by importing it, which must not load an earlier build.
        environment = {"PYTHONPATH": os.pathsep.join(paths), "HUNDRED_ONE_INTERPRETED": "1"}
        form = os.environ.get("HUNDRED_ONE_BUILD") or "any"
        command = [sys.executable, "-B", "-m", "compiler", str(made), "--form", form]
        subprocess.run(command, check=True, cwd=top, env=os.environ | environment)

        for file in made.glob("*/*"):
            part = file.parent.name
            if version == "editable":
                target = top / ("src/hundred_one/engine" if part == "engine" else part) / file.name
                target.unlink(missing_ok=True)  # a running program may have the old one mapped
                target.write_bytes(file.read_bytes())
            else:
                build_data["force_include"][str(file)] = f"hundred_one/{part}/{file.name}"
                if part == "engine":
                    build_data |= {"pure_python": False, "infer_tag": True}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
