"""Puts the playground beside the HTML docs, with Pyodide and the wheels that it runs.

Pyodide comes from npm and the wheels from pip, each through its own cache. None is committed.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from importlib.metadata import version
from pathlib import Path

from sphinx.errors import ExtensionError

PYODIDE = "pyodide@314.0.8"
TOP = Path(__file__).parents[2]
PAGE, UI = TOP / "docs" / "playground", TOP / "examples" / "ui"


def assemble(target):
    """Write the whole static page into this folder."""
    shutil.rmtree(target, ignore_errors=True)
    python_files = shutil.ignore_patterns("*.py", "__pycache__")
    shutil.copytree(PAGE, target, ignore=python_files)
    shutil.copytree(UI, target / "ui", ignore=python_files)
    fetch_pyodide(target / "pyodide")
    archives = gather_python(target / "python")
    runtime = [path for path in (target / "pyodide").iterdir() if path.suffix != ".mjs"]
    manifest = {
        "archives": [path.relative_to(target).as_posix() for path in archives],
        "bytes": sum(path.stat().st_size for path in (*archives, *runtime)),
    }
    (target / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def fetch_pyodide(folder):
    npm = shutil.which("npm")
    if npm is None:
        raise ExtensionError("the playground needs npm; to leave it out, pass -D playground=0")
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        run(npm, "pack", PYODIDE, "--prefer-offline", "--pack-destination", scratch)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as package:
            for member in package:
                name = Path(member.name).name
                if name.endswith((".mjs", ".wasm", ".zip", "-lock.json")):
                    (folder / name).write_bytes(package.extractfile(member).read())


def gather_python(folder):
    """This checkout's pure wheel, those that it needs but for rich, and the page's own code."""
    needs = [f"{name}=={version(name)}" for name in ("attrs", "lark")]
    pip_wheel = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder]
    run(*pip_wheel, TOP, *needs, HUNDRED_ONE_BUILD="pure")
    with zipfile.ZipFile(folder / "page.zip", "w") as archive:
        archive.write(PAGE / "session.py", "session.py")
        archive.write(UI / "frames.py", "examples/ui/frames.py")
    return sorted(folder.iterdir())


def run(*command, **variables):
    result = subprocess.run(command, capture_output=True, text=True, env=os.environ | variables)
    if result.returncode:
        raise ExtensionError(f"{' '.join(map(str, command))} failed:\n{result.stderr}")


def on_build_finished(app, error):
    if error is None and app.builder.format == "html" and app.config.playground:
        assemble(Path(app.outdir) / "playground")


def setup(app):
    app.add_config_value("playground", True, "html")
    app.connect("build-finished", on_build_finished)
    return {"parallel_read_safe": True}
