"""The argument parser, put together from the modules in ``commands``."""

import argparse
import pkgutil
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NoReturn

from hundred_one.cli import commands
from hundred_one.engine import WHY_INTERPRETED
from hundred_one.messages.text import printable

Command = Callable[[argparse.Namespace], int]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # it may quote what was typed


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # slow, and needed only here

        form = f"interpreted: {WHY_INTERPRETED}" if WHY_INTERPRETED else "compiled"
        print(parser.prog, version("hundred-one"), f"({form})")
        parser.exit()


def parse_arguments(argv: Sequence[str] | None) -> tuple[Command, argparse.Namespace]:
    """The command to run, and its arguments. With no command, it is the one that shows help."""
    parser = _Parser(
        prog="hundred-one",
        description="Play the card game 101 and its relatives, and write house rules for them.",
        epilog='Start with "hundred-one play". Each command has its own --help.',
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    runners: dict[str, Command] = {}
    for found in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        module.add_parser(subparsers)
        runners[found.name] = module.run

    def show_help(args: argparse.Namespace) -> int:
        parser.print_help()
        return 0

    args = parser.parse_args(argv)
    return runners.get(args.command, show_help), args
