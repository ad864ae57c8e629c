"""The rule language: reading, layering, checking and writing ``.rules`` files.

Each part imports only those before it: ``source`` gives lines, ``syntax`` gives trees, ``read``
gives statements, ``write`` turns rules back into text, ``resolve`` layers files into rules, and
``lint`` adds warnings.

Plain records here are named tuples, whose classes take less of a process's start than attrs ones.
"""

from hundred_one.language.loading import load_variant, parse_variant
from hundred_one.language.variant_list import VariantInfo, list_variants
from hundred_one.language.write.flat_file import flatten

__all__ = ["VariantInfo", "flatten", "list_variants", "load_variant", "parse_variant"]
