"""``hundred-one new``: a rule file to start from."""

import argparse
from pathlib import Path

from hundred_one.cli.options import Subparsers, add_addon_argument
from hundred_one.errors import SetupError
from hundred_one.messages.text import printable, quoted


def add_parser(subparsers: Subparsers) -> None:
    """Declare the command."""
    parser = subparsers.add_parser(
        "new",
        help="start a file of house rules",
        description="Write a commented rule file to start from. It never overwrites a file.",
    )
    parser.add_argument("file", metavar="FILE", help="the file to write, such as house.rules")
    parser.add_argument(
        "--from",
        dest="base",
        metavar="VARIANT",
        default="classic",
        help="the bundled game or .rules file that it extends (default: classic)",
    )
    add_addon_argument(parser, help="start with this house rule; repeat it for more")


def run(args: argparse.Namespace) -> int:
    """Write the file. Its name gets the ending by which the other commands know a rule file."""
    from hundred_one.authoring import starter
    from hundred_one.language.source.bundled import is_path

    path = Path(args.file if is_path(args.file) else f"{args.file}.rules")
    if path.name == ".rules":
        raise SetupError('the file needs a name, such as "house.rules"')
    text = starter(args.base, *args.addons, title=path.stem, folder=path.parent)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise SetupError(f"{quoted(str(path))} already exists: choose another name") from None
    name = printable(str(path))
    print(f"Wrote {name}. Edit it, then run: hundred-one check {name}")
    return 0
