"""A user's virtual environment, which knows nothing of the checkout."""

import os
import subprocess

_NOT_PASSED_ON = ("PYTHONPATH", "HUNDRED_ONE_BUILD", "HUNDRED_ONE_INTERPRETED")


def attempt(*command, cwd, **variables):
    usual = {name: value for name, value in os.environ.items() if name not in _NOT_PASSED_ON}
    environment = usual | {"PYTHONUTF8": "1"} | variables
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")


def run(*command, cwd, **variables):
    result = attempt(*command, cwd=cwd, **variables)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


class Environment:
    def __init__(self, python, folder):
        self.folder, self.bin = folder, folder / "bin"
        run(python, "-m", "venv", folder, cwd=folder.parent)

    def pip(self, *arguments, **variables):
        # A cached wheel would hide a build that no longer works.
        run(self.bin / "pip", *arguments, "--no-cache-dir", cwd=self.folder, **variables)

    def command(self, *arguments):
        return run(self.bin / "hundred-one", *arguments, cwd=self.folder)

    def form(self):
        return self.command("--version").partition("(")[2].rstrip(")\n")
