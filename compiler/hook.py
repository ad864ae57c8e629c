"""The package's build: compile the engine if this machine can, and ship the pure form if not."""

import os
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Not by PYTHONPATH, from which pip's isolation strikes a folder that is installed as editable.
_RUN_COMPILER = """
import os, runpy, sys
sys.path[:0] = [os.path.abspath("src"), os.getcwd()]
runpy.run_module("compiler", run_name="__main__")
"""


class Hook(BuildHookInterface):  # type: ignore[type-arg]
    """Runs ``python -m compiler``, and puts what it made where the package will find it."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        top, self._scratch = Path(self.root), TemporaryDirectory()
        made = Path(self._scratch.name)
        form = os.environ.get("HUNDRED_ONE_BUILD") or "any"
        command = [sys.executable, "-B", "-c", _RUN_COMPILER, str(made), "--form", form]
        # It reads the engine by importing it, which must not load an earlier build.
        environment = os.environ | {"HUNDRED_ONE_INTERPRETED": "1"}
        if status := subprocess.run(command, cwd=top, env=environment).returncode:
            sys.exit(status)  # it has said why, and a traceback would bury that

        if version == "editable":
            _put_in_checkout(made, top)
            return
        for file in made.glob("*/*"):
            build_data["force_include"][str(file)] = f"hundred_one/{file.parent.name}/{file.name}"
        if any(made.glob("engine/*")):
            build_data |= {"pure_python": False, "infer_tag": True}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def _put_in_checkout(made: Path, top: Path) -> None:
    folders = {"engine": top / "src/hundred_one/engine", "grammar": top / "grammar"}
    # The old module goes even if none replaces it. A running program may have it mapped, so it is
    # never written over. Those of other Pythons stay.
    for suffix in EXTENSION_SUFFIXES:
        (folders["engine"] / f"_compiled{suffix}").unlink(missing_ok=True)
    for file in made.glob("*/*"):
        (folders[file.parent.name] / file.name).write_bytes(file.read_bytes())
