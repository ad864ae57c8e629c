"""A match with its past."""

from hundred_one.match.records import Entry, Record

__all__ = ["Entry", "Record"]
