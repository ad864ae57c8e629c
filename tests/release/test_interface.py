"""A program or a script that was written against the release keeps working."""

from pathlib import Path

import pytest

from tests.release import stored
from tests.release.commands import arguments_of, packaging_of
from tests.release.names import breaks, describe_path

NAMES, COMMANDS = stored.read("names.json"), stored.read("commands.json")


@pytest.mark.parametrize("path", NAMES)
def test_a_public_name_is_as_released(path):
    current = describe_path(path, is_called="parameters" in NAMES[path])
    assert list(breaks(NAMES[path], current)) == []


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_takes_what_it_took(command):
    pinned, current = COMMANDS[command], arguments_of(command)
    assert [name for name in pinned if name not in current] == []
    assert {name: list(breaks(pinned[name], current[name])) for name in pinned} == {
        name: [] for name in pinned
    }
    assert [name for name in current if name not in pinned and current[name]["required"]] == []


def test_the_extras_and_entry_points_keep_their_names():
    current = packaging_of(Path(__file__).parents[2])
    assert [name for name in stored.read("packaging.json")["names"] if name not in current] == []
