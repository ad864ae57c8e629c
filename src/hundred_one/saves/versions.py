"""Every version of the formats. When a class gains anything, add a step here."""

from itertools import accumulate

from hundred_one.saves.declarations import Step, Version
from hundred_one.saves.version_1 import VERSION_1

_TO_VERSION_2 = Step(
    events={"Handed": {"rule": "Origin?", "seat": "Seat", "receiver": "Seat", "cards": "[Card?]"}},
)

VERSIONS = tuple(accumulate([_TO_VERSION_2], Version.after, initial=VERSION_1))
"""Oldest first. Once released, a step never changes."""
