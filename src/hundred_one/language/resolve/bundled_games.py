"""The bundled games, on which add-ons are tried."""

from hundred_one.language.read.statements import RuleFile
from hundred_one.language.resolve.file_finder import Finder, bundled_file
from hundred_one.language.resolve.resolution import Resolution, resolve
from hundred_one.language.source.bundled import bundled_names
from hundred_one.language.source.faults import Faults

USUAL_BASE = "classic"


def bundled_bases() -> list[RuleFile]:
    """The bundled bases, the usual one first."""
    names = sorted(bundled_names(), key=lambda name: name != USUAL_BASE)
    return [file for file in map(bundled_file, names) if not file.addon_mark]


def resolved(base: RuleFile, *addons: RuleFile) -> Resolution | None:
    """A bundled base with add-ons, if they fit."""
    faults = Faults()
    resolution = resolve(Finder(faults, reads_disk=False).layers(base, addons), faults)
    return None if faults.has_errors else resolution
