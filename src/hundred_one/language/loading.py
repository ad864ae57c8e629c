"""Loading a variant from names, paths or text."""

import warnings
from collections.abc import Sequence
from functools import lru_cache

from hundred_one.errors import VariantError
from hundred_one.language.read.files import read_file
from hundred_one.language.read.statements import RuleFile
from hundred_one.language.resolve.file_finder import Finder, NameOrPath, is_path
from hundred_one.language.resolve.resolution import resolve
from hundred_one.language.source.faults import Faults
from hundred_one.language.source.places import TEXT
from hundred_one.rules import Variant


def load_variant(base: NameOrPath, *addons: NameOrPath) -> Variant:
    """Load a base and its add-ons, each a bundled name or a path.

    A ``str`` is a path only if it ends in ``.rules``. Any fault raises ``VariantError``.

    >>> load_variant("classic", "spade-king", "soft-nine").name
    'classic+spade-king+soft-nine'
    """
    if not any(map(is_path, (base, *addons))):
        return _load_bundled(*map(str, (base, *addons)))
    faults = Faults()
    finder = Finder(faults, reads_disk=True)
    return _variant(finder.find(base), addons, finder, faults)


def parse_variant(text: str | bytes, *addons: str) -> Variant:
    r"""Load the text of a rule file. It and its add-ons can name only bundled variants.

    >>> parse_variant("extends classic\nplayers: 2..4").players
    range(2, 5)
    """
    faults = Faults()
    finder = Finder(faults, reads_disk=False)
    return _variant(read_file(text, TEXT, faults), addons, finder, faults)


@lru_cache(maxsize=256)
def _load_bundled(base: str, *addons: str) -> Variant:
    faults = Faults()
    finder = Finder(faults, reads_disk=False)
    return _variant(finder.find(base), addons, finder, faults)


def _variant(
    base: RuleFile | None, addons: Sequence[NameOrPath], finder: Finder, faults: Faults
) -> Variant:
    files = finder.layers(base, [finder.find(addon) for addon in addons])
    resolution = resolve(files, faults) if files else None
    if resolution is None or faults.has_errors:
        raise VariantError(faults.in_order())
    for warning in faults.in_order():
        warnings.warn(str(warning), stacklevel=3)
    return resolution.variant()
