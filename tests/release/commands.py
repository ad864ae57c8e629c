"""The command line and the packaging as plain data."""

import argparse
import runpy
import tomllib
from contextlib import suppress
from unittest.mock import patch


def parser_of(command):
    """The parser that would print the help of ``hundred-one`` or of one of its commands."""
    with (
        patch("sys.argv", [*command.split(), "--help"]),
        patch.object(argparse.ArgumentParser, "print_help", autospec=True) as print_help,
        suppress(SystemExit),
    ):
        runpy.run_module("hundred_one", run_name="__main__")
    assert print_help.called, f"there is no command {command}"
    return print_help.call_args.args[0]


def arguments_of(command):
    """Each flag by its spelling, and each positional argument by its place."""
    actions = parser_of(command)._actions
    positionals = [action for action in actions if not action.option_strings]
    flags = {flag: action for action in actions for flag in action.option_strings}
    placed = {f"argument {place}": action for place, action in enumerate(positionals, 1)}
    return {name: _describe(action) for name, action in (placed | flags).items()}


def _describe(action):
    # Python's versions disagree on `required` for these two.
    is_optional = action.nargs in (argparse.OPTIONAL, argparse.ZERO_OR_MORE)
    return {
        "takes": action.nargs,
        "repeats": isinstance(action, argparse._AppendAction),
        "required": action.required and not is_optional,
        "default": None if action.default == argparse.SUPPRESS else action.default,
        "choices": sorted(map(str, action.choices or ())),
    }


def packaging_of(root):
    """What installs by name: the distribution, its extras, its script and its plug-ins."""
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    groups = {"scripts": project["scripts"], **project["entry-points"]}
    return [
        project["name"],
        *(f"extra {extra}" for extra in project["optional-dependencies"]),
        *(f"{group} {name}" for group, names in groups.items() for name in names),
    ]
