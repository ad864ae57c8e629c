"""The grammar and the bundled variants, wherever the package is installed."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

SUFFIX = ".rules"


@cache
def _folder(name: str) -> Traversable:
    packaged = files("hundred_one") / name
    # A wheel has both folders inside the package. A checkout has them at its top level.
    return packaged if packaged.is_dir() else Path(__file__).parents[4] / name


def grammar_text() -> str:
    """The Lark grammar."""
    return (_folder("grammar") / "rules.lark").read_text(encoding="utf-8")


@cache
def bundled_names() -> tuple[str, ...]:
    """The names of the bundled bases and add-ons, in alphabetical order."""
    names = [file.name for file in _folder("variants").iterdir()]
    return tuple(sorted(name.removesuffix(SUFFIX) for name in names if name.endswith(SUFFIX)))


@cache
def bundled_text(name: str) -> str:
    """The rule file of one of :func:`bundled_names`."""
    return (_folder("variants") / f"{name}{SUFFIX}").read_text(encoding="utf-8")
