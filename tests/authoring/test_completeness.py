"""Whatever a rule file can say has words: no two values of any field of the model read alike.

The fields are found by looking at the model, so a new statement fails here until it is worded.
"""

import re
import types
import typing
from enum import Enum
from functools import cache
from itertools import pairwise

import attrs
import pytest

import hundred_one as h
from hundred_one.authoring import diff, rulebook
from hundred_one.model.cards import Card, Rank
from hundred_one.model.effects import EFFECTS
from hundred_one.rules import CardRule, Effects, Rules, Variant

# A game in which every setting can come into play, and the jack has one of everything.
EVERYTHING = """
deck: 6..A
jokers: 2
decks: 2, 3 for 5 players
deal: 4, 5 for 2 players
never open with: A
draw: up to 3, may play it
each refill: multiplier +1
several at once: J
announce: or draw 2
may end round: 4 in a row of 7..A
rounds: 9
on 8: must cover
on A: reverse
on J: next draws 2, next skips, stacked by J, goes on 6, not on 7, call rank of 9..10, play again
points: any=1
points if alone: J=20
points if one rank: J=10
out on J: score -20, hands times 2
total > 101: loses, becomes 0
"""
JACK = h.parse_card("JS")


def alternatives(kind, value):
    """Values of a type that differ from this one, by where they differ from it."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is types.UnionType:
        assert value is not None, f"give a {kind} to EVERYTHING"
        yield "", None
        yield from alternatives(arguments[0], value)
    elif kind is bool:
        yield "", not value
    elif kind is int:
        yield from (("", value + 1), ("", value + 2))
    elif origin is frozenset:
        members = [h.parse_card("9H"), h.parse_card("KC")] if Card in arguments else arguments[0]
        yield from (("", value ^ {member}) for member in members)
    elif kind == tuple[Rank, ...]:
        yield from (("", ()), ("", (Rank.SIX, *value)))
    elif kind == tuple[tuple[int, int], ...]:
        yield from (("", ()), ("", ((3, 7),)), ("", ((4, 7),)), ("", ((4, 8),)))
    elif origin is tuple:
        yield from _one_item_changed(arguments[0], value)
    elif issubclass(kind, Enum):
        yield from (("", member) for member in kind if member is not value)
    else:
        for field in attrs.fields(kind):
            for path, other in _field_changed(kind, field, getattr(value, field.name)):
                yield f".{field.name}{path}", attrs.evolve(value, **{field.name: other})


def _field_changed(kind, field, value):
    """An effect of fixed phrases has only their values, which may be fewer than its type's."""
    forms = EFFECTS[field.name].forms if kind is Effects else ()
    if forms and all(form.is_fixed for form in forms):
        others = [field.default, *(form.value for form in forms)]
        return [("", other) for other in others if other != value]
    return [] if field.type is Card else alternatives(field.type, value)


def _one_item_changed(kind, items):
    at = [rule.card for rule in items].index(JACK) if kind is CardRule else 0
    for path, other in [("", None), *alternatives(kind, items[at])]:
        yield path, (*items[:at], *([other] if other else []), *items[at + 1 :])


@cache
def changes():
    """For each field, the game and all its alternatives in that field."""
    rules = h.parse_variant(EVERYTHING).rules
    found = {}
    for path, other in alternatives(Rules, rules):
        found.setdefault(path[1:], [Variant(rules)]).append(Variant(other))
    return found


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("field", list(changes()))
@pytest.mark.thorough
def test_every_value_of_every_field_has_its_own_words(field, language):
    variants = changes()[field]
    books = [rulebook(variant, language).partition("\n")[2] for variant in variants]
    assert len(set(books)) == len(books)
    # English fills the gaps of a translation, so its absence is the proof of Russian words.
    assert language == "en" or not re.search("[a-z]", "".join(books), re.IGNORECASE)
    for one, other in pairwise(variants):
        assert "\n---" in diff(one, other, language)
