"""A compiled module runs only beside the source that it was made from."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hundred_one as h
from tests.support.forms import needs_compiled

pytestmark = needs_compiled

STALE = "the source has changed since it was compiled: install it again"


@pytest.fixture
def package(tmp_path):
    return Path(shutil.copytree(Path(h.__file__).parent, tmp_path / "hundred_one"))


def running_in(package):
    """The module that plays in this copy of the package, and why."""
    program = "from hundred_one.engine import *; print(run.__name__, WHY_INTERPRETED)"
    environment = os.environ | {"PYTHONPATH": str(package.parent)}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    return output.strip().removeprefix("hundred_one.engine.")


def edit(path):
    with path.open("a", encoding="utf-8") as file:
        file.write("# changed\n")


@pytest.mark.parametrize("file", ["engine/actions.py", "engine/selfplay/new.py", "model/facts.py"])
def test_it_is_not_run_once_its_source_has_changed(package, file):
    edit(package / file)
    assert running_in(package) == f"entries {STALE}"


def test_it_is_still_run_when_other_source_changes(package):
    edit(package / "match/play.py")
    assert running_in(package) == "_compiled"


def test_without_it_the_engine_is_interpreted(package):
    for module in package.glob("engine/_compiled.*"):
        module.unlink()
    assert running_in(package) == "entries it was installed without compiling"


def test_a_damaged_one_is_not_run(package):
    for module in package.glob("engine/_compiled.*"):
        module.write_bytes(b"not a library")
    assert running_in(package).startswith("entries ")
