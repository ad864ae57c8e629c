"""The shapes of the library's classes, worked out from their annotations."""

from enum import StrEnum
from types import NoneType
from typing import Any, get_args, get_origin

import attrs

from hundred_one.model.cards import CARDS, Card
from hundred_one.model.moves import MOVE_BY_TEXT, Move
from hundred_one.rules import MAX_PLAYERS
from hundred_one.saves.shapes import (
    MAX_INTEGER,
    Boolean,
    Integer,
    ListOf,
    Name,
    Nullable,
    Object,
    Shape,
    Text,
)

MAX_CARDS = 512
"""In one list. The largest deck that rules can ask for has 480."""

SEAT = Integer("Seat", 0, MAX_PLAYERS - 1)
COUNT = Integer("Count", 0)
POINTS = Integer("Points", -MAX_INTEGER)

# An annotation says only `int`, so a field's name picks its bounds. Any other field is a count.
_SEATS = {"seat", "turn", "dealer", "sender", "last_seat", "passed", "out", "winners", "losers"}
_POINTS = {"score", "scores", "points", "bonus", "gained", "reached", "total"}

_SIMPLE: dict[type, Shape] = {
    bool: Boolean(),
    str: Text(),
    Card: Name("Card", {str(card): card for card in CARDS}),
    Move: Name("Move", MOVE_BY_TEXT),
}


def shape_of(kind: Any, field: str = "") -> Shape:
    """The shape of the values that an annotation allows, in a field of this name."""
    arguments = get_args(kind)
    if kind is int:
        return SEAT if field in _SEATS else POINTS if field in _POINTS else COUNT
    if kind in _SIMPLE:
        return _SIMPLE[kind]
    if get_origin(kind) is tuple:
        item = arguments[0]
        return ListOf(shape_of(item, field), MAX_CARDS if item in (Card, Card | None) else None)
    if NoneType in arguments:
        return Nullable(shape_of(arguments[0], field))
    if issubclass(kind, StrEnum):
        return Name(kind.__name__, {member.value: member for member in kind})
    return object_of(kind)


def object_of(kind: type) -> Object:
    """The shape of an attrs class: an object with a field for each attribute."""
    return Object(kind.__name__, fields_of(kind), kind)


def fields_of(kind: type, *left_out: str) -> dict[str, Shape]:
    """The shape of each attribute of an attrs class."""
    fields = (field for field in attrs.fields(kind) if field.name not in left_out)
    return {field.name: shape_of(field.type, field.name) for field in fields}
