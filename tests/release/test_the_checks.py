"""The checks of this folder fail when they should, and only then."""

from enum import StrEnum

import attrs
import pytest

import hundred_one as h
from tests.release import stored
from tests.release.matches import digests_of
from tests.release.names import breaks, describe
from tests.release.saved import facts_of

MATCH = next(iter(stored.read("matches.json")))


def without_rules(outcome):
    state, events = outcome
    return state, tuple(attrs.evolve(event, rule=None) for event in events)


def changed_aspects(monkeypatch, call, spoil):
    sound, real = digests_of(MATCH), getattr(h, call)
    monkeypatch.setattr(h, call, lambda *args, **keywords: spoil(real(*args, **keywords)))
    return {aspect for aspect, digest in digests_of(MATCH).items() if digest != sound[aspect]}


@pytest.mark.parametrize(
    ("call", "spoil", "aspects"),
    [
        ("step", without_rules, {"events"}),
        ("leave", lambda outcome: (outcome[0], outcome[1][1:]), {"leavings"}),
        ("why_not", lambda no: no and attrs.evolve(no, message=f"{no}."), {"refusals"}),
        ("view", lambda seen: attrs.evolve(seen, announced=0), {"views", "leavings"}),
        ("default_move", lambda _: h.parse_move("draw"), {"moves"}),
    ],
)
def test_a_change_shows_in_its_own_digest(monkeypatch, call, spoil, aspects):
    assert changed_aspects(monkeypatch, call, spoil) == aspects


def test_another_order_of_legal_moves_is_noticed(monkeypatch):
    assert {"moves", "result"} <= changed_aspects(monkeypatch, "legal_moves", lambda m: m[::-1])


def test_a_new_field_of_a_view_changes_no_digest(monkeypatch):
    laps = attrs.field(default=3, kw_only=True)
    wider = attrs.make_class("View", {"laps": laps}, bases=(h.View,), frozen=True)

    def widen(seen):
        return wider(**attrs.asdict(seen, recurse=False))

    assert changed_aspects(monkeypatch, "view", widen) == set()


def test_a_save_that_loses_its_origins_or_its_chance_is_noticed(classic):
    def last_card(variant, seed):
        return h.position(variant, ["9S", "6C"], "8S", stock=rest, seed=seed)

    rest = [card for card in classic.rules.deck(2) if str(card) not in ("9S", "6C", "8S")]
    assert last_card(classic, 1).stock == last_card(classic, 2).stock
    facts = facts_of(last_card(classic, 1))
    assert facts_of(last_card(classic, 2)) != facts
    assert facts_of(last_card(attrs.evolve(classic, origins={}), 1)) != facts


@pytest.mark.parametrize(
    ("now", "is_broken"),
    [
        (lambda state, move, n=1, *, seat=None: 0, False),
        (lambda state, move, n=1, more=0, *, seat=None, other=0: 0, False),
        (lambda state, move=None, n=1, seat=None: 0, False),
        (lambda state, move, n=2, *, seat=None: 0, True),
        (lambda state, move, n=True, *, seat=None: 0, True),
        (lambda state, move, n, *, seat=None: 0, True),
        (lambda state, move, n=1: 0, True),
        (lambda state, action, n=1, *, seat=None: 0, True),
        (lambda move, state, n=1, *, seat=None: 0, True),
        (lambda state, move, more=0, n=1, *, seat=None: 0, True),
        (lambda state, move, *, n=1, seat=None: 0, True),
        (lambda state, /, move, n=1, *, seat=None: 0, True),
        (lambda state, move, n=1, *, seat=None, other: 0, True),
    ],
)
def test_a_signature_may_only_gain_what_is_optional(now, is_broken):
    was = describe(lambda state, move, n=1, *, seat=None: 0)
    assert any(breaks(was, describe(now))) == is_broken


@pytest.mark.parametrize(
    ("names", "is_broken"), [("a b", False), ("a b c", False), ("a", True), ("b a", True)]
)
def test_a_class_may_only_gain_fields_and_members(names, is_broken):
    for make in (StrEnum, attrs.make_class):
        was, now = (describe(make("It", each.split()), is_called=False) for each in ("a b", names))
        assert any(breaks(was, now)) == is_broken
