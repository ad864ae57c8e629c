"""The public names and signatures as plain data, and the changes that would break a caller."""

import inspect
import pkgutil
import re
from enum import Enum

import attrs

_POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_MAY_GROW = ("bases", "fields", "members", "items", "choices", "protocols")
_PROTOCOLS = ("__len__", "__lt__", "__hash__", "__call__")


def documented(api_page):
    """The dotted path of each name on the API page, and whether it may be called."""
    for kind, name, is_sealed in re.findall(r"\.\. auto(\w+):: ([\w.]+)(\(\))?", api_page):
        if kind == "module":
            yield from ((f"{name}.{each}", True) for each in pkgutil.resolve_name(name).__all__)
        else:
            yield name if "." in name else f"hundred_one.{name}", not is_sealed


def members_of(path):
    """The paths of a class's own public methods and properties."""
    value = pkgutil.resolve_name(path)
    if not isinstance(value, type):
        return []
    own = [base for base in value.__mro__ if base.__module__.startswith("hundred_one")]
    listed = {*getattr(value, "__members__", ()), *_fields(value)}
    names = {name for base in own for name in vars(base) if not name.startswith("_")}
    return [f"{path}.{name}" for name in sorted(names - listed)]


def describe(value, *, is_called=True):
    """What a caller can rely on."""
    if isinstance(value, type):
        return _describe_class(value, is_called)
    if inspect.isroutine(value) or hasattr(value, "__wrapped__"):
        return {"kind": "function", "parameters": _parameters(value)}
    if isinstance(value, tuple):
        return {"kind": "tuple", "items": list(map(_literal, value))}
    if isinstance(value, int):
        return {"kind": "number", "value": value}
    return {"kind": "attribute"}


def describe_path(path, *, is_called=True):
    owner, _, name = path.rpartition(".")
    owner = pkgutil.resolve_name(owner)
    if name in _fields(owner):  # a property may become a field
        return {"kind": "attribute"}
    return describe(getattr(owner, name), is_called=is_called)


def breaks(pinned, current):
    """Each way in which ``current`` lets down a program that was written against ``pinned``."""
    for key, was in pinned.items():
        now = current.get(key)
        if key == "parameters":
            yield from _parameter_breaks(was, now or [])
        elif key in _MAY_GROW and was:
            if [item for item in now or () if item in was] != was:
                yield f"{key}: {was} became {now}"
        elif key == "by_position":
            if (now or [])[: len(was)] != was:
                yield f"{key}: {was} became {now}"
        elif key not in _MAY_GROW and now != was:
            yield f"{key}: {was} became {now}"


def _parameter_breaks(was, now):
    old, new = ({name: rest for name, *rest in each} for each in (was, now))
    old_order, new_order = ([p[0] for p in each if p[1] in _POSITIONAL] for each in (was, now))
    if new_order[: len(old_order)] != old_order:
        yield f"the positional parameters {old_order} became {new_order}"
    for name, (kind, default) in old.items():
        if name not in new:
            yield f"{name} is gone"
        elif new[name][0] not in (kind, "POSITIONAL_OR_KEYWORD"):
            yield f"{name} became {new[name][0]}"
        elif default is not None and new[name][1] != default:
            yield f"the default of {name}, {default}, became {new[name][1]}"
    for name, (kind, default) in new.items():
        if name not in old and default is None and not kind.startswith("VAR"):
            yield f"{name} is new, and required"


def _describe_class(kind, is_called):
    bases = [base.__name__ for base in kind.__mro__[1:] if _is_public(base)]
    described = {"kind": "class", "bases": bases}
    if issubclass(kind, Enum):
        return described | {"members": [[member.name, member.value] for member in kind]}
    described["protocols"] = [name for name in _PROTOCOLS if _defines(kind, name)]
    if attrs.has(kind):
        matched = [name for name in kind.__match_args__ if not name.startswith("_")]
        described |= {"attrs": True, "fields": _fields(kind), "by_position": matched}
    if is_called and inspect.isfunction(kind.__init__):
        described["parameters"] = _parameters(kind)
    return described


def _is_public(base):
    is_ours = base.__name__.endswith("Error") or base.__name__ in ("Event", "Figures")
    return is_ours or base in (str, Enum, Exception, KeyboardInterrupt)


def _defines(kind, name):
    found = next((base for base in kind.__mro__ if name in vars(base)), object)
    return found is not object and vars(found)[name] is not None


def _fields(kind):
    names = attrs.fields_dict(kind) if isinstance(kind, type) and attrs.has(kind) else ()
    return [name for name in names if not name.startswith("_")]


def _parameters(function):
    return [
        [each.name, each.kind.name, None if each.default is each.empty else _literal(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def _literal(value):
    if value is attrs.NOTHING:
        return "a factory"
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if attrs.has(type(value)):
        fields = [(field, getattr(value, field.name)) for field in attrs.fields(type(value))]
        given = [
            f"{field.name}={_literal(held)}" for field, held in fields if held != field.default
        ]
        return f"{type(value).__name__}({', '.join(given)})"
    if isinstance(value, tuple | frozenset):
        items = map(_literal, sorted(value) if isinstance(value, frozenset) else value)
        return f"{type(value).__name__}({', '.join(items)})"
    return f'"{value}"' if isinstance(value, str) else str(value)
