"""The formats: the objects that can stand at the top of a JSON text."""

from typing import Any

from attrs import evolve

from hundred_one.match.events import Event
from hundred_one.match.records import Record
from hundred_one.match.state import State
from hundred_one.match.views import View
from hundred_one.model.refusals import Refusal
from hundred_one.rules import Variant
from hundred_one.saves.classes import object_of
from hundred_one.saves.events import EVENT
from hundred_one.saves.records import RECORD
from hundred_one.saves.shapes import ListOf, Name, Object, Schema
from hundred_one.saves.states import STATE, VIEW
from hundred_one.saves.variants import VARIANT

VERSION = 1
"""It rises with any change to a format. Every earlier version stays readable."""

FORMAT = Name(
    "Format",
    {
        "state": State,
        "view": View,
        "record": Record,
        "event": Event,
        "events": tuple,
        "refusal": Refusal,
        "variant": Variant,
    },
)

SHAPES: dict[type, Object] = {
    State: STATE,
    View: VIEW,
    Record: RECORD,
    Event: Object("Event", {"event": EVENT}, lambda event: event, lambda one: {"event": one}),
    tuple: Object(
        "Events", {"events": ListOf(EVENT)}, lambda events: events, lambda many: {"events": many}
    ),
    Refusal: object_of(Refusal),
    Variant: VARIANT,
}


def build_schema() -> dict[str, Any]:
    """The JSON Schema of every format, as the classes now stand. ``schema.json`` is a copy."""
    definitions: Schema = {}
    choices = [
        evolve(shape, title=f"Saved{shape.title}").schema(
            definitions, format=FORMAT.write(kind), version=VERSION
        )
        for kind, shape in SHAPES.items()
    ]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"hundred_one saves, version {VERSION}",
        "anyOf": choices,
        "$defs": dict(sorted(definitions.items())),
    }
