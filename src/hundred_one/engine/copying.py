"""Copying a table quickly, without listing its fields a second time."""

from typing import Any, Self, TypeVar, get_args, get_origin

import attrs


class Copyable:
    """A record whose only mutable parts are flat lists."""

    __slots__ = ()

    def copy(self) -> Self:
        """A record that can be changed without changing this one."""
        raise NotImplementedError


_Record = TypeVar("_Record", bound=type[Any])


def copied_by_field(record: _Record) -> _Record:
    """Write out ``copy``, as attrs does ``__init__``: it is several times quicker than a loop."""
    steps = [
        f"new.{field.name} = old.{field.name}{'.copy()' if _is_list(field.type) else ''}"
        for field in attrs.fields(record)
    ]
    scope = {"blank": object.__new__, "record": record}
    exec(f"def copy(old): new = blank(record); {'; '.join(steps)}; return new", scope)
    record.copy = scope["copy"]
    return record


def _is_list(annotation: Any) -> bool:
    return any(get_origin(part) is list for part in (annotation, *get_args(annotation)))
