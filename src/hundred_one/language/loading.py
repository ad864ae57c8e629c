"""Loading a variant from names, paths or text.

A bundled game is usually in the store, so the rest of the language is imported only on need.
"""

from functools import lru_cache

from hundred_one.language.source.bundled import NameOrPath, is_path
from hundred_one.language.source.store import stored
from hundred_one.rules import Variant


def load_variant(base: NameOrPath, *addons: NameOrPath) -> Variant:
    """Load a base and its add-ons, each a bundled name or a path.

    A ``str`` is a path only if it ends in ``.rules``. Any fault raises ``VariantError``.

    >>> load_variant("classic", "spade-king", "soft-nine").name
    'classic+spade-king+soft-nine'
    """
    if not any(map(is_path, (base, *addons))):
        return _load_bundled(*map(str, (base, *addons)))
    from hundred_one.language.assembly import variant_of_files

    return variant_of_files(base, addons, reads_disk=True)


def parse_variant(text: str | bytes, *addons: str) -> Variant:
    r"""Load the text of a rule file. It and its add-ons can name only bundled variants.

    >>> parse_variant("extends classic\nplayers: 2..4").players
    range(2, 5)
    """
    from hundred_one.language.assembly import variant_of_text

    return variant_of_text(text, addons)


@lru_cache(maxsize=256)
def _load_bundled(base: str, *addons: str) -> Variant:
    if not addons and (game := stored(Variant, base)):
        return game
    from hundred_one.language.assembly import variant_of_files

    return variant_of_files(base, addons, reads_disk=False)
